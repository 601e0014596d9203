"""The little that the library and the players' records need to know of a saved game."""

import re
from hashlib import blake2b

import msgspec

from engine.match.history import Position
from engine.match.match import Match
from engine.match.tags import PERSON, is_bookkeeping
from game.store.search import searchable

_DAY = re.compile(r"\s*(\d{4})[-./](\d\d?)[-./](\d\d?)\b", re.ASCII)
_OUR_FILE_NAME = re.compile(r"(\d{4}-\d\d-\d\d)-(\d{4})-.*?(?:-(\d{1,4}))?\.\w+", re.ASCII)
_NO_TIME = "9999"
"""After every time of day, so that an original comes before a copy that has lost its name."""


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
    first_fingerprint: bytes
    """That of the line which was finished first. It stays when study makes another line the main one."""
    started: str
    """The day, as YYYY-MM-DD, and then whatever puts that day's games in order."""
    words: str
    """What a search looks through."""


def summarise(match: Match, written_on: str = "", file_name: str = "") -> Summary:
    game, main = match.game, match.history.main
    outcome, date = match.outcome_at(main), match.tags.get("date") or written_on
    described = game.describe(main.state).get("players", {})
    seats = tuple(
        Seat(seat, match.name(seat), level_of(match, seat), described.get(seat, {}).get("role"))
        for seat in match.players
    )
    first = next((each for each in match.history.positions if match.outcome_at(each)), main)
    fingerprint = _fingerprint(match, main)
    words = [
        game.title,
        date,
        "" if match.given_up else match.result(match.shown),
        outcome.ended_by if outcome else "given up" if match.given_up else "unfinished",
        *(seat.level.replace("-", " ") for seat in seats if seat.level),
        "rated" * match.rated,
        *(word for seat in seats for word in (seat.name, seat.level, seat.role) if word),
        *(value for key, value in match.tags.items() if not is_bookkeeping(key, match.players)),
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
        fingerprint=fingerprint,
        first_fingerprint=fingerprint if first is main else _fingerprint(match, first),
        started=_started(match, written_on, file_name),
        words=searchable(words),
    )


def level_of(match: Match, seat: str) -> str | None:
    return None if match.seat(seat) == PERSON else match.seat(seat)


def _started(match: Match, written_on: str, file_name: str) -> str:
    """A copy's name has the time of copying, so a name counts only if the `date` tag does not gainsay it."""
    dated, named = _DAY.match(match.tags.get("date", "")), _OUR_FILE_NAME.fullmatch(file_name)
    day = "{}-{:0>2}-{:0>2}".format(*dated.groups()) if dated else named[1] if named else written_on
    time, repeat = (named[2], named[3] or "") if named and named[1] == day else (_NO_TIME, "")
    return f"{day} {time} {match.tags.get('series-game', ''):0>3} {repeat:0>4}"


def _fingerprint(match: Match, end: Position) -> bytes:
    events = [str(event) for position in end.line() for event in position.events]
    played = msgspec.msgpack.encode([match.game.name, sorted(match.options.items()), events])
    return blake2b(played, digest_size=16).digest()
