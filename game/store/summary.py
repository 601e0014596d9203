"""The little that the library and the players' records need to know of a saved game."""

from hashlib import blake2b

import msgspec

from engine.match.history import Position
from engine.match.match import Match
from engine.match.tags import PERSON, seat_tag
from game.store.search import searchable

_UNSEARCHED_TAGS = ("seed", "undo")


class Seat(msgspec.Struct, frozen=True, array_like=True, gc=False):
    seat: str
    name: str
    level: str | None
    """None for a person."""
    role: str | None


class Summary(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """It speaks of the main line, whatever variations there are."""

    game: str
    options: dict[str, str]
    tags: dict[str, str]
    date: str
    """The `date` tag, which is free text, or else the day on which the file was last written."""
    seats: tuple[Seat, ...]
    ended_by: str | None
    """None while the game is unfinished."""
    winners: tuple[str, ...]
    scores: dict[str, int]
    actions: int
    damaged: bool
    fingerprint: bytes
    """The same for every copy of this deal and play, in any format and under any names."""
    words: str
    """What a search looks through."""


def summarise(match: Match, written_on: str = "") -> Summary:
    game, main = match.game, match.history.main
    outcome, date = game.outcome(main.state), match.tags.get("date") or written_on
    described = game.describe(main.state).get("players", {})
    seats = tuple(
        Seat(seat, match.name(seat), level_of(match, seat), described.get(seat, {}).get("role"))
        for seat in match.players
    )
    unsearched = (*_UNSEARCHED_TAGS, *map(seat_tag, match.players))
    words = [
        game.title,
        date,
        match.result(match.shown),
        outcome.ended_by if outcome else "unfinished",
        *(word for seat in seats for word in (seat.name, seat.level, seat.role) if word),
        *(value for key, value in match.tags.items() if key not in unsearched),
    ]
    return Summary(
        game=game.name,
        options=dict(match.options),
        tags=dict(match.tags),
        date=date,
        seats=seats,
        ended_by=outcome.ended_by if outcome else None,
        winners=outcome.winners if outcome else (),
        scores=dict(game.scores(main.state)),
        actions=main.depth,
        damaged=bool(match.flaw),
        fingerprint=_fingerprint(match, main),
        words=searchable(words),
    )


def level_of(match: Match, seat: str) -> str | None:
    return None if match.seat(seat) == PERSON else match.seat(seat)


def _fingerprint(match: Match, end: Position) -> bytes:
    events = [str(event) for position in end.line() for event in position.events]
    played = msgspec.msgpack.encode([match.game.name, sorted(match.options.items()), events])
    return blake2b(played, digest_size=16).digest()
