"""The puzzles of the cooperative game."""

from collections.abc import Sequence

from engine.ai.puzzles import GOING, Finding, Theme, Verdict
from engine.ai.shortest_plans import Plan
from engine.core.events import Event
from engine.core.words import counted
from engine.games.coop.ai.goal_puzzles import (
    WON,
    Eradicate,
    HandOver,
    StopTheOutbreak,
    before_the_draw,
    states_after,
)
from engine.games.coop.cards import GRANT, VPN, named
from engine.games.coop.events import End, Give, Harden, Holiday, Patch, Search
from engine.games.coop.game import GAME
from engine.games.coop.rules.hands import holds
from engine.games.coop.state import ACTIONS_PER_TURN, Phase, State, cards_needed
from engine.games.coop.world import COLOUR_OF, COLOURS

_OBVIOUS = (["patch"], ["direct", "patch"])
_NO_HELP = (End, Give, Harden, Holiday, Search)
"""None of these brings this turn's player nearer to a patch."""


def _last_colour(state: State) -> str:
    return next(colour for colour in COLOURS if colour not in state.patched)


def _cards_short(state: State) -> int:
    me, colour = state.member(state.turn.seat), _last_colour(state)
    return max(0, cards_needed(me) - sum(COLOUR_OF.get(card) == colour for card in me.hand))


class _Planner:
    """Tries every action of this turn's player, and the discards that the hand limit forces."""

    def __init__(self) -> None:
        self._plans: dict[tuple[object, ...], Plan | None] = {}

    def win(self, state: State) -> Plan | None:
        if state.ended_by:
            return ()
        turn = state.turn
        # Each missing card takes an action, and so does the patch.
        if _cards_short(state) >= turn.actions_left:
            return None
        key = (state.team, state.hosts, state.stored, turn.actions_left, turn.hopped)
        if key not in self._plans:
            self._plans[key] = None
            for action in self._useful(state):
                if (rest := self.win(before_the_draw(state, action))) is not None:
                    self._plans[key] = (action, *rest)
                    break
        return self._plans[key]

    @staticmethod
    def _useful(state: State) -> list[Event]:
        if state.turn.actions_left == 1 and state.phase is Phase.ACTIONS:
            return GAME.offered(state, state.turn.seat, [Patch.verb, "vpn", "grant"])
        return [action for action in GAME.legal(state) if not isinstance(action, _NO_HELP)]


class WinThisTurn(Theme[State]):
    name, title = "win-this-turn", "Win this turn"

    def find(self, start: State) -> Finding | None:
        fresh = start.taking_actions and start.turn.actions_left == ACTIONS_PER_TURN
        if not fresh or len(start.patched) != len(COLOURS) - 1:
            return None
        seen = GAME.view(start, start.turn.seat)
        # Either Event does away with the journey, which is the puzzle, and multiplies the search.
        if any(holds(seen, seen.turn.seat, card) for card in (VPN, GRANT)):
            return None
        others = [card for member in seen.team if member.seat != seen.turn.seat for card in member.hand]
        if sum(COLOUR_OF.get(card) == _last_colour(seen) for card in others) < _cards_short(seen):
            return None
        planner = _Planner()
        for allowed in range(1, ACTIONS_PER_TURN + 1):
            if plan := planner.win(seen.with_turn(actions_left=allowed)):
                break
        if not plan or [action.verb for action in plan] in _OBVIOUS:
            return None
        first = GAME.legal(seen)
        good = [
            a
            for a in first
            if not isinstance(a, _NO_HELP) and planner.win(before_the_draw(seen, a)) is not None
        ]
        return Finding(plan, len(first) / len(good), len(plan))

    def task(self, start: State, solution: Sequence[Event]) -> str:
        return f"Win on this turn, by developing the {_last_colour(start)} patch."

    def judge(self, start: State, solution: Sequence[Event], actions: Sequence[Event]) -> Verdict:
        for state in states_after(start, actions):
            if state.ended_by:
                return WON
            if not state.turn.actions_left:
                return Verdict("wrong", _shortfall(state))
        return GOING


def _shortfall(state: State) -> str:
    place, short = state.member(state.turn.seat).place, _cards_short(state)
    lacks = [f"you were {counted(short, f'{_last_colour(state)} card')} short"] * bool(short)
    lacks += [f"{named(place)} has no Secure Host"] * (place not in state.hosts)
    if not lacks:
        return "You had the cards and a Secure Host, but the patch takes an action too."
    return f"Your actions ran out: {', and '.join(lacks)}."


THEMES = (WinThisTurn(), StopTheOutbreak(), Eradicate(), HandOver())
