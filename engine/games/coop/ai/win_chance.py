"""The team's chance, for reviews and analysis."""

from collections.abc import Mapping, Sequence

from engine.ai.win_chance import FORCED, WinChance
from engine.games.coop.ai.evaluation import WON, Judge, Weights
from engine.games.coop.ai.search import plans
from engine.games.coop.distances import distances
from engine.games.coop.state import ACTIONS_PER_TURN, Phase, State, cards_needed
from engine.games.coop.world import COLOUR_OF, COLOURS

TEAM = "team"
_UNDEALT = {4: 0.35, 5: 0.15, 6: 0.05}
"""By the number of Discoveries: roughly how often the computer wins."""
_WIDTH = 20


class CoopChance(WinChance[State]):
    coefficients = (-9.93, 2.601, 1.627, -1.312, -0.204, -2.787, 0.193, -0.472, -1.297)

    def features(self, state: State) -> Mapping[str, Sequence[float]]:
        judge, steps, turn = Judge(state, Weights()), distances(state.hosts), state.turn
        figures = (
            1.0,
            judge.patch_value(state, steps) / 10,
            state.turns_left,
            judge.risk(state, steps) / 10,
            state.outbreaks,
            state.setup.discoveries - state.discoveries,
            ACTIONS_PER_TURN if turn.drawn else turn.actions_left,
            state.rate - turn.turned if turn.drawn else 0,
            len(state.team) - 3,
        )
        return {TEAM: [figure * _urgency(state) for figure in figures]}

    def slope(self, state: State) -> float:
        """The log-odds that one unit of the judge's value is really worth."""
        return (self.coefficients[1] - self.coefficients[3]) / 20 * _urgency(state)

    def known(self, state: State) -> Mapping[str, float] | None:
        if state.phase is Phase.SETUP:
            return {TEAM: _UNDEALT[state.setup.discoveries]}
        if _can_win(state):
            return {TEAM: FORCED}
        return {TEAM: 1 - FORCED} if _is_last_turn(state) else None

    def unless_won(self, state: State) -> float:
        """The chance when the turn ends here."""
        return 1 - FORCED if _is_last_turn(state) else self.estimate(state.with_turn(actions_left=0))[TEAM]


def _urgency(state: State) -> float:
    """The less time is left, the more each figure says."""
    return float((2 + state.turns_left) ** -0.5)


def _is_last_turn(state: State) -> bool:
    return state.turns_left == 1 and not state.turn.drawn


def _can_win(state: State) -> bool:
    wanted = [colour for colour in COLOURS if colour not in state.patched]
    if not state.taking_actions or len(wanted) > 2:
        return False
    me = state.member(state.turn.seat)
    held = [sum(COLOUR_OF.get(card) == colour for card in me.hand) for colour in wanted]
    if sum(1 + max(0, cards_needed(me) - count) for count in held) > state.turn.actions_left:
        return False
    return plans(state, Judge(state, Weights()), _WIDTH)[0].value > WON - 1
