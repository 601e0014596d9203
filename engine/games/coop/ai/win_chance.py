"""The team's chance, for reviews and analysis."""

from collections.abc import Mapping, Sequence

from engine.ai.win_chance import FORCED, WinChance
from engine.games.coop.ai.evaluation import Judge
from engine.games.coop.ai.model import ALL_PATCHED
from engine.games.coop.ai.moves import Limits, Moves
from engine.games.coop.ai.teamwork import ALL_HELP, searched
from engine.games.coop.ai.translation import node_of, situation_of
from engine.games.coop.rules.clues import after_intensify
from engine.games.coop.rules.hands import over_limit
from engine.games.coop.state import Phase, State, cards_needed
from engine.games.coop.world import COLOUR_OF, COLOURS

TEAM = "team"
_UNDEALT = {4: 0.7, 5: 0.4, 6: 0.2}
"""By the number of Discoveries: roughly how often the computer wins."""
_WIDTH = 5
_SUREST = 6.0


class CoopChance(WinChance[State]):
    coefficients = (-0.045, 1.07, -0.452, 0.076, 0.2, -0.638, 0.166, -0.38)

    def features(self, state: State) -> Mapping[str, Sequence[float]]:
        """The planner's own log-odds are for a turn that ends here, and for strong play."""
        turn, odds = state.turn, max(-_SUREST, min(_SUREST, _value(state)))
        urgency, actions = 4 / (2 + state.turns_left), 0 if turn.drawn else turn.actions_left
        infections = state.rate - turn.turned if turn.drawn else 0
        private = not state.setup.open_hands
        return {
            TEAM: [
                1.0,
                odds,
                state.turns_left / 10,
                actions,
                actions * urgency,
                turn.drawn,
                infections,
                private,
            ]
        }

    def slope(self) -> float:
        """The log-odds that one unit of the judge's value is really worth."""
        return self.coefficients[1]

    def known(self, state: State) -> Mapping[str, float] | None:
        if state.phase is Phase.SETUP:
            return {TEAM: _UNDEALT[state.setup.discoveries]}
        if _can_win(state):
            return {TEAM: FORCED}
        return {TEAM: 1 - FORCED} if _is_last_turn(state) else None

    def unless_won(self, state: State) -> float:
        """The chance when the turn ends here."""
        return 1 - FORCED if _is_last_turn(state) else self.estimate(state.with_turn(actions_left=0))[TEAM]


def _value(state: State) -> float:
    """The network knows no position with a shuffle or a discard still due, so those are done first."""
    if state.turn.intensify_due:
        clues = after_intensify(state.clues, state.infection_discards)
        state = state.replace(clues=clues, infection_discards=())
    node = node_of(state)
    judge = Judge(situation_of(state), node)
    return judge.value(Moves(judge, Limits()).all_within_limit(node) if over_limit(state) else node)


def _is_last_turn(state: State) -> bool:
    return state.turns_left == 1 and not state.turn.drawn


def _can_win(state: State) -> bool:
    wanted = [colour for colour in COLOURS if colour not in state.patched]
    if state.phase not in (Phase.ACTIONS, Phase.DISCARD) or state.turn.drawn or len(wanted) > 2:
        return False
    me = state.member(state.turn.seat)
    held = [sum(COLOUR_OF.get(card) == colour for card in me.hand) for colour in wanted]
    if sum(1 + max(0, cards_needed(me) - count) for count in held) > state.turn.actions_left:
        return False
    return searched(state, _WIDTH, ALL_HELP)[0].patched == ALL_PATCHED
