"""The little that the library and the players' records need to know of a saved game."""

import os
from contextlib import suppress
from datetime import UTC, datetime
from hashlib import blake2b
from pathlib import Path
from zlib import crc32

import msgspec

from engine.core.game import Outcome
from engine.core.own_words import own_words
from engine.core.words import name_key, printable
from engine.match.history import Position
from engine.match.match import Match
from engine.match.tags import FINISHED, ID, IMPORTED, STARTED, is_bookkeeping, name_tag, read_instant
from engine.storage.writing import TEXT_SUFFIX
from game.library.guessing import guessed_instant, guessed_order
from game.library.paths import saves_folder
from game.library.search import searchable

DEAL_BYTES = 8
_LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


class Seat(msgspec.Struct, frozen=True, array_like=True, gc=False):
    seat: str
    name: str
    level: str | None
    """None for a person."""
    role: str | None
    typed_name: str
    """Empty for a computer, and for a seat that nobody put a name to."""

    def __post_init__(self) -> None:
        own_words(self.name)


class Summary(msgspec.Struct, frozen=True, array_like=True, gc=False):
    """It speaks of the first ending played, or of the main line while there is none.

    The ledger keeps rated results in this form for ever, so a new field goes last and has a default.
    """

    id: str
    started: datetime
    finished: datetime | None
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
    acted: bool
    """Whether anybody has acted, on any line."""
    playable: bool
    """Whether the main line goes on and is not given up. It may, after a result that was undone."""
    rated: bool
    """Never before the person has acted."""
    imported: bool
    damaged: bool
    is_text: bool
    fingerprint: bytes
    """The same for every copy of this deal and play, in any format and under any names."""
    lines: tuple[bytes, ...]
    """That play, then the oldest ending and the main line if they differ. A line's past is a prefix of it."""
    guess: str
    """Its order by date and file name, while `id` or an instant is only guessed. Empty once it is placed."""
    file: bytes
    """Its name, which need not be valid text. Empty for a rated result whose save is gone."""
    words: str
    """What a search looks through."""

    @property
    def day(self) -> str:
        """The local day of its result, or else of its start."""
        instant = self.finished or self.started
        with suppress(ValueError, OverflowError, OSError):  # A tag may name either end of the calendar.
            instant = instant.astimezone()
        return instant.date().isoformat()

    @property
    def path(self) -> Path:
        """Of a game among the saves."""
        return saves_folder() / os.fsdecode(self.file)


def summarise(match: Match, written_on: str = "", file_name: str = "") -> Summary:
    """What the tags do not say is guessed here, and settled by the index."""
    game, main, tags = match.game, match.history.main, match.tags
    # A result stands as it was recorded, whatever the rules now make of it.
    recorded = match.disputed_result
    end = match.history.find(recorded.position) if recorded else match.ending or main
    outcome = Outcome(recorded.winners, recorded.ended_by) if recorded else match.outcome_at(end)
    date = tags.get("date") or written_on
    described = game.describe(end.state).get("players", {})
    seats = tuple(_seat(match, seat, described.get(seat, {}).get("role")) for seat in match.players)
    rated = match.rated and _person_acted(match, end)
    words = [
        game.title,
        date,
        match.result(end) if outcome else "" if match.given_up else match.result(match.shown),
        outcome.ended_by if outcome else "given up" if match.given_up else "unfinished",
        *(seat.level.replace("-", " ") for seat in seats if seat.level),
        "rated" * rated,
        "resigned" * bool(outcome and outcome.ended_by == "resign"),
        "imported" * (tags.get(IMPORTED) == "yes"),
        *(word for seat in seats for word in (seat.name, seat.level, seat.role) if word),
        *(value for key, value in tags.items() if not is_bookkeeping(key, match.players)),
    ]
    first = next((each for each in match.history.positions if outcome and match.outcome_at(each)), end)
    lines = tuple(_line(match, each) for each in dict.fromkeys([end, first, main]))
    fingerprint = _fingerprint(match, end)
    started, finished = (read_instant(tags.get(key, "")) for key in (STARTED, FINISHED))
    placed = tags.get(ID) and started and (finished or not outcome)
    guess = "" if placed else guessed_order(tags, written_on, file_name)
    started = started or finished or guessed_instant(guess) or _LONG_AGO
    return Summary(
        id=tags.get(ID) or fingerprint.hex(),
        started=started,
        finished=(finished or started) if outcome else None,
        game=game.name,
        options=dict(match.options),
        tags=dict(tags),
        date=date,
        seats=seats,
        ended_by=outcome.ended_by if outcome else None,
        winners=outcome.winners if outcome else (),
        scores=dict(recorded.scores if recorded else game.scores(end.state)),
        actions=end.depth,
        acted=len(match.history.positions) > 1,
        playable=not (match.finished or match.given_up),
        rated=rated,
        imported=tags.get(IMPORTED) == "yes",
        damaged=bool(match.flaw),
        is_text=file_name.lower().endswith(TEXT_SUFFIX),
        fingerprint=fingerprint,
        lines=lines,
        guess=guess,
        file=os.fsencode(file_name),
        words=searchable(words),
    )


def _seat(match: Match, seat: str, role: str | None) -> Seat:
    if not match.is_person(seat):
        return Seat(seat, match.name(seat), match.seat(seat), role, "")
    typed = match.tags.get(name_tag(seat), "")
    return Seat(
        seat, match.name(seat), None, role, printable(" ".join(typed.split())) if name_key(typed) else ""
    )


def _person_acted(match: Match, end: Position) -> bool:
    """To resign is to act. To run out of time is not."""
    return any(
        each.parent and match.is_person(each.action.actor) and not match.out_of_time(each)
        for each in end.ancestry()
    )


def _fingerprint(match: Match, end: Position) -> bytes:
    events = [str(event) for position in end.line() for event in position.events]
    played = msgspec.msgpack.encode([match.game.name, sorted(match.options.items()), events])
    return blake2b(played, digest_size=16).digest()


def _line(match: Match, end: Position) -> bytes:
    deal, *actions = ("\n".join(event.line for event in position.events).encode() for position in end.line())
    start = msgspec.msgpack.encode([match.game.name, sorted(match.options.items()), deal])
    steps = (crc32(action).to_bytes(4, "big") for action in actions)
    return blake2b(start, digest_size=DEAL_BYTES).digest() + b"".join(steps)
