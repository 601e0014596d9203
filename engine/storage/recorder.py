"""Keeps a log on disk level with a match, so that nothing a screen has shown can be lost."""

import os
from contextlib import suppress
from io import FileIO
from pathlib import Path

from engine.core.words import printable
from engine.errors import FlawedLogError, SaveError, SaveInUseError
from engine.match.match import Match
from engine.storage import system
from engine.storage.frames import BLANK_CHECK
from engine.storage.log import OUTGROWN, LogWriter, read_log, version_of
from engine.storage.reading import check_size
from engine.storage.upgrades import FORMAT_VERSION
from engine.storage.writing import cause, free_name, write_log, write_whole


class Recorder:
    """Appends each change of a match to one file, which it holds locked until `close`.

    A failed write never stops the game: it sets `trouble`, and the next change tries again.
    """

    def __init__(self, match: Match, path: Path, file: FileIO, size: int) -> None:
        self.match = match
        self.path = path
        self._failure: str | None = None
        self.kept_aside: Path | None = None
        self._writer = LogWriter(match)
        self._file = file
        self._size = size
        self._outdated: bytes | None = None
        """What the file holds, for as long as that is in an older format."""
        match.on_change = self.catch_up

    @classmethod
    def create(cls, match: Match, path: Path) -> "Recorder":
        """Record the match, with all of its past, in a new file."""
        size = write_log(match, path)
        return cls(match, path, open_locked(path), size)

    @classmethod
    def resume(cls, path: Path, *, partial: bool = False) -> "Recorder":
        """Go on recording in a log. A flawed one is refused, unless `partial` asks for its good part.

        Whatever is not whole is first copied aside, then replaced by its good part.
        One of an older format stays as it is until the first change.
        """
        file, aside = open_locked(path), None
        try:
            check_size(os.fstat(file.fileno()).st_size)
            found = file.readall()
            match = read_log(found)
            if match.flaw and not partial:
                raise FlawedLogError(f"{printable(str(path))}: {match.flaw}")
            kept = bytes(LogWriter(match, version_of(found)).data())
            # A log that we would have written otherwise cannot be continued, only written anew.
            if match.flaw or match.torn or not (found.startswith(kept) or kept.startswith(found)):
                aside = keep_aside(path, found)
            if found != kept:
                file = _replace(file, path, kept)
        except BaseException:
            file.close()
            raise
        recorder = cls(match, path, file, len(kept))
        recorder.kept_aside = aside
        recorder._outdated = kept if version_of(kept) < FORMAT_VERSION else None
        return recorder

    @property
    def trouble(self) -> str | None:
        """Why the file does not hold the match. It is looked at anew, since it can go at any time."""
        return self._failure or self._interference()

    def catch_up(self) -> None:
        data = self._writer.data()
        self._failure = OUTGROWN if self._writer.outgrown() else self._interference()
        if self._failure:
            return
        if self._outdated:
            self._upgrade(bytes(data))
            return
        try:
            self._cut_back()
            end = self._size
            while end < len(data):
                end += self._file.write(data[end:])
            system.sync(self._file.fileno())
        except OSError as error:
            self._failure = cause(error)
            with suppress(OSError):
                self._cut_back()
        else:
            self._size = end

    def close(self) -> None:
        if self.match.on_change == self.catch_up:
            self.match.on_change = None
        self._file.close()

    def _upgrade(self, data: bytes) -> None:
        """The new file takes the old one's place in one step, so a kill leaves one or the other, whole."""
        try:
            self._file = _replace(self._file, self.path, data)
        except SaveError as error:
            self._failure = str(error)
            with suppress(SaveError):
                self._file = open_locked(self.path)
        else:
            self._size, self._outdated = len(data), None

    def _interference(self) -> str | None:
        """The lock stops other windows, but not a copy or a sync program, whose work must be left alone."""
        data, start = self._outdated or self._writer.data(), self._size - len(BLANK_CHECK)
        if self._file.closed:
            return self._failure
        try:
            if not os.path.samestat(self.path.stat(), os.fstat(self._file.fileno())):
                return "another file has taken its place"
            self._file.seek(start)
            tail = self._file.read(len(data) - start + 1)
        except FileNotFoundError:
            return "its file has been deleted, moved or renamed"
        except OSError as error:
            return cause(error)
        # The last checksum stands for all that is before it. Only a failed write of ours may follow it.
        ours = len(tail) >= len(BLANK_CHECK) and data.startswith(tail, start)
        return None if ours else "another program has changed the file"

    def _cut_back(self) -> None:
        """Drop the part of a record that a failed write left behind."""
        self._file.truncate(self._size)
        self._file.seek(self._size)


def keep_aside(path: Path, data: bytes) -> Path:
    """Keep what a log holds, before its good part takes its place."""
    aside = free_name(path.with_name(f"{path.stem}.damaged"))
    write_whole(aside, data, like=path)
    return aside


def _replace(file: FileIO, path: Path, data: bytes) -> FileIO:
    file.close()  # Windows cannot replace an open file.
    write_whole(path.resolve(), data, overwrite=True)
    return open_locked(path)


def open_locked(path: Path) -> FileIO:
    label = printable(str(path))
    try:
        file = system.open_to_update(path)
    except OSError as error:
        if system.is_held(error):
            raise SaveInUseError(f"{label}: {cause(error)}") from None
        raise SaveError(f"{label}: cannot be written: {cause(error)}") from None
    if not system.lock(file):
        file.close()
        raise SaveInUseError(f"{label}: this game is open in another window")
    return file
