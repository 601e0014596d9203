"""All that one seat knows, as plain data. Tables and computer players are given this, and nothing else."""

from itertools import pairwise
from typing import Any, Generic
from weakref import WeakKeyDictionary

from engine.core.events import Event
from engine.core.game import EVERYTHING, ONLOOKER
from engine.core.rules import S
from engine.core.values import Value
from engine.errors import IllegalActionError
from engine.match.history import Position
from engine.match.match import Match


class PastAction(Value):
    action: Event
    chance: tuple[Event, ...]
    """The chance events that it called for."""
    turn: int
    """The turn in which it was taken, counted from 0."""


class SeatView(Value, Generic[S]):
    """Every state and event in it has had its secrets blanked out."""

    game: str
    seat: str
    """Or `ONLOOKER`, or `EVERYTHING`."""
    state: S
    turn: int
    deal: tuple[Event, ...]
    past: tuple[PastAction, ...]
    """From the first action on."""
    earlier: tuple[S, ...]
    """The states before the last few actions, the latest first."""
    legal: tuple[Event, ...]
    """Empty unless this seat is to move."""


_PASTS: WeakKeyDictionary[Match[Any], dict[str, dict[Position[Any], tuple[PastAction, int]]]] = (
    WeakKeyDictionary()
)
"""By viewer, each action as they saw it and the turn after it. Masking them anew was 40% of self-play."""


def seat_view(match: Match[S], position: Position[S], seat: str = ONLOOKER, recall: int = 0) -> SeatView[S]:
    """`recall` is how many earlier states to include."""
    game, line = match.game, position.line()
    known, past, turn = _PASTS.setdefault(match, {}).setdefault(seat, {}), [], 0
    for before, after in pairwise(line):
        if after not in known:
            events, ends_turn = (
                match.seen_events(after, seat),
                game.turn(before.state) != game.turn(after.state),
            )
            known[after] = PastAction(events[0], events[1:], turn), turn + ends_turn
        action, turn = known[after]
        past.append(action)
    state = match.seen(position, seat)
    return SeatView(
        game=game.name,
        seat=seat,
        state=state,
        turn=turn,
        deal=match.seen_events(line[0], seat),
        past=tuple(past),
        earlier=tuple(match.seen(each, seat) for each in line[-2 : -2 - recall : -1]),
        legal=tuple(game.legal(state)) if seat in (EVERYTHING, state.mover) else (),
    )


def movers_view(match: Match[S], position: Position[S] | None = None) -> SeatView[S]:
    position = position or match.history.current
    if position.state.mover is None:
        raise IllegalActionError("the game is over, so nobody is to move")
    return seat_view(match, position, position.state.mover)
