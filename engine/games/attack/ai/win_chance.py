"""Each player's chance, for reviews and analysis."""

from collections.abc import Mapping, Sequence
from random import Random

from engine.ai.win_chance import WinChance, forced_for
from engine.core.game import ONLOOKER
from engine.games.attack.ai.evaluation import Judge, share_to_come
from engine.games.attack.ai.search import Effort, Search
from engine.games.attack.state import ACTIONS_PER_TURN, PLAYERS, STALL_TURNS, Phase, State, Turn
from engine.games.attack.view import view

GLANCE = Effort(work=0, width=1, turns=0, draws=1)
_ENDINGS_TRIED = 3
_EVEN = dict.fromkeys(PLAYERS, 0.5)


class AttackChance(WinChance[State]):
    coefficients = (0.141, 1.403, -0.04, -0.276, 0.057, 0.238)

    def features(self, state: State) -> Mapping[str, Sequence[float]]:
        # In mid-turn the judge makes no guess at who can end the game, which `known` works out.
        lead, early = Judge().value(state.replace(turn=Turn(1))), share_to_come(state)
        figures = (lead, 1.0, float(state.turn.actions_left == ACTIONS_PER_TURN))
        mine = [figure * share for figure in figures for share in (early, 1 - early)]
        return {player: mine if player == state.active.player else [0.0] * len(mine) for player in PLAYERS}

    def slope(self, state: State) -> float:
        """The log-odds that one unit of the judge's value is really worth."""
        early = share_to_come(state)
        return self.coefficients[0] * early + self.coefficients[1] * (1 - early)

    def known(self, state: State) -> Mapping[str, float] | None:
        if state.phase is Phase.SETUP:
            return _EVEN
        seen, me, other = view(state, ONLOOKER), state.active.player, state.waiting.player
        if seen.phase is Phase.ENDGAME:
            value = _final_turn(seen)
            return forced_for(me if value > 0 else other, PLAYERS) if value else _EVEN
        can_run_out = len(seen.deck) * 2 + len(seen.active.pool) <= seen.turn.actions_left
        if can_run_out or seen.turn.quiet_before == STALL_TURNS - 1:
            lines = Search(seen, GLANCE, Random(0)).rank()
            endings = [line for line in lines if line.after.phase is not Phase.PLAY and line.value > 0]
            for line in endings[:_ENDINGS_TRIED]:
                if _final_turn(line.after) < 0:
                    return forced_for(me, PLAYERS)
        return None


def _final_turn(state: State) -> float:
    """For the player who has it, by trying every way to play it."""
    if state.phase is Phase.OVER:
        return Judge().value(state)
    return Search(state, GLANCE, Random(0)).rank()[0].value
