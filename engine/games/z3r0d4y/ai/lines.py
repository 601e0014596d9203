"""Turns played out by the rules, on which every reason rests: the mover's own, and the replies to it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from engine.core.events import Event
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.ai.between_turns import at_turn_of, settled
from engine.games.z3r0d4y.ai.race import SCORING
from engine.games.z3r0d4y.cards import ADMIN
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.rules.hackers import can_deny
from engine.games.z3r0d4y.rules.hacks import key_range
from engine.games.z3r0d4y.rules.initiative import wait_for
from engine.games.z3r0d4y.state import HackTerms, Phase, State

_LONGEST_REPLY = 6


class Line(NamedTuple):
    """The rest of one turn. It skips the picks of a hack or a Scramble, and a hack pays nothing in it."""

    actions: tuple[Event, ...]
    after: State

    def taken(self, kind: type[Event]) -> int:
        return sum(isinstance(action, kind) for action in self.actions)

    @property
    def lost(self) -> bool:
        """Whether the turn ended at an initiative tile that could not be paid for."""
        return self.after.phase is Phase.MARKER and not self.taken(events.Move)


def line_of(seen: State, plan: Sequence[Event]) -> Line:
    state = seen
    for count, action in enumerate(plan, 1):
        state = settled(GAME.take(state, action))
        if isinstance(action, events.Attempt):
            state = past_hack(state)
        if state.ended_by or state.phase is Phase.MARKER:
            return Line(tuple(plan[:count]), state)
    return Line(tuple(plan), state)


def past_hack(state: State) -> State:
    """When the hack that has begun has been made with every key that it can take, and has paid nothing."""
    trudys = state.active.keys_on("trudy")
    terms = HackTerms(keys=key_range(state)[1] + len(trudys))
    return state.uninstalling(state.turn.seat, *trudys).replace(hack=terms, phase=Phase.LANDED)


def is_before(state: State, seat: str, other: str) -> bool:
    """Whether the marker comes to the first one sooner, once a turn has ended."""
    return wait_for(state, state.player(seat).spot or 0) < wait_for(state, state.player(other).spot or 0)


def admins_win(line: Line) -> Line | None:
    """The Admin's next turn, if it can win, and the Hacker whose line this may be does not play first."""
    state = line.after
    if state.phase is not Phase.MARKER or is_before(state, state.turn.seat, ADMIN):
        return None

    def helps(now: State, action: Event) -> bool:
        if isinstance(action, events.Stack):
            return action.card == now.pile[0] and action.operation in (*SCORING, "booster")
        if isinstance(action, events.Resolve):
            return action.operation in (*SCORING, "invest")
        return isinstance(action, events.Swap)

    return next((turn for turn in _turns(state, ADMIN, helps) if ADMIN in turn.after.winners), None)


def denials(line: Line) -> dict[str, Line]:
    """For each operation that a Hacker can deny before the Admin's next turn, the shortest way to."""
    state, found = line.after, dict[str, Line]()
    stacked = [name for name, stack in state.row if stack]

    def helps(now: State, action: Event) -> bool:
        if isinstance(action, events.JackIn | events.Jump):
            return any(can_deny(now.token_on(action.cell), name) for name in stacked)
        return action.verb in ("begin", "swap", "use", "take", "deny")

    for hacker in state.hackers if stacked and state.phase is Phase.MARKER else ():
        for turn in _turns(state, hacker.seat, helps) if is_before(state, hacker.seat, ADMIN) else ():
            if turn.actions and isinstance(deny := turn.actions[-1], events.Deny):
                found.setdefault(deny.operation, turn)
    return found


def _turns(state: State, seat: str, helps: Callable[[State, Event], bool]) -> Iterator[Line]:
    """Each start of that seat's next turn that is made of helpful actions, the shortest first."""
    frontier = [Line((), at_turn_of(state, seat))]
    for _ in range(_LONGEST_REPLY):
        yield from frontier
        frontier = [
            Line((*actions, action), settled(GAME.take(now, action)))
            for actions, now in frontier
            if now.mover
            for action in GAME.legal(now)
            if helps(now, action)
        ]
