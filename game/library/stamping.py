"""Writing into a game's tags which game it is, and when it was played. It is told the time."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from uuid import uuid4

from engine.errors import SaveError
from engine.match.match import Match
from engine.match.tags import FINISHED, ID, STARTED, read_instant, write_instant
from game.library.index import index_in_a_moment, placed
from game.library.records.placing import after_every_result
from game.library.saves import stamp_of
from game.library.summary import summarise


def stamp_new(match: Match, now: datetime) -> None:
    """Make it a game of its own, unless it is one already."""
    if not match.tags.get(ID):
        new = {ID: uuid4().hex, STARTED: write_instant(now)}
        if match.ending:
            new[FINISHED] = write_instant(_finishing_time(match, now))
        match.tags.update(new)
        match.first_tags.update(new)


def _finishing_time(match: Match, now: datetime) -> datetime:
    """A clock that was set back must not put this game before any other, or before its own start."""
    with suppress(SaveError):
        now = after_every_result(index_in_a_moment().summaries(), now)
    return max(now, read_instant(match.tags.get(STARTED, "")) or now)


class Stamper:
    """Adds the tags that a match lacks at its next change, before that change is written."""

    def __init__(self, match: Match, source: Path | None, clock: Callable[[], datetime]) -> None:
        """`source` is the file that it was read from, by which a game that has no id is placed."""
        self._match, self._clock = match, clock
        self._write: Callable[[], None] | None = None
        self._on_result: Callable[[], None] | None = None
        day = stamp_of(source).day if source else f"{clock().astimezone():%Y-%m-%d}"
        as_read = summarise(match, day, source.name if source else "")
        self._unplaced = as_read if as_read.guess else None
        self._ended = match.ending is not None

    def watch(self, on_result: Callable[[], None] | None = None) -> None:
        """Step in before whatever records the match. `on_result` follows the write of a new result."""
        self._on_result = on_result
        if self._match.on_change != self._changed:
            self._write, self._match.on_change = self._match.on_change, self._changed

    def stop(self) -> None:
        if self._match.on_change == self._changed:
            self._match.on_change = self._write

    def stamp(self) -> None:
        tags: dict[str, str] = {}
        if self._unplaced:
            with suppress(SaveError):  # Play goes on, and the next change tries again.
                game, self._unplaced = placed(self._unplaced), None
                tags = {ID: game.id, STARTED: write_instant(game.started)}
                tags |= {FINISHED: write_instant(game.finished)} if game.finished else {}
        if self._match.ending and not self._ended:
            tags[FINISHED] = write_instant(_finishing_time(self._match, self._clock()))
        self._set_quietly(tags)

    def _changed(self) -> None:
        self.stamp()
        just_ended, self._ended = self._match.ending and not self._ended, self._match.ending is not None
        if self._write:
            self._write()
        if just_ended and self._on_result:
            self._on_result()

    def _set_quietly(self, tags: Mapping[str, str]) -> None:
        match = self._match
        listener, match.on_change = match.on_change, None
        for key, value in tags.items():
            if match.tags.get(key) != value:
                match.set_tag(key, value)
        match.on_change = listener
