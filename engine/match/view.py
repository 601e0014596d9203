"""All that one seat knows, as plain data. Tables and computer players are given this, and nothing else."""

from typing import Generic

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


def seat_view(match: Match[S], position: Position[S], seat: str = ONLOOKER, recall: int = 0) -> SeatView[S]:
    """`recall` is how many earlier states to include."""
    game, line = match.game, position.line()
    past, turn, was = [], 0, game.turn(line[0].state)
    for each in line[1:]:
        events, now = match.seen_events(each, seat), game.turn(each.state)
        past.append(PastAction(events[0], events[1:], turn))
        turn, was = turn + (now != was), now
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
