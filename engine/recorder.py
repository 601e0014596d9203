"""Keeps a log on disk level with a match, so that nothing a screen has shown can be lost."""

import os
import sys
from contextlib import suppress
from io import FileIO
from pathlib import Path

from engine.errors import SaveError, SaveInUseError
from engine.files import cause, free_name, write_whole
from engine.limits import MOST_BYTES, MOST_RECORDS
from engine.log import LogWriter, read_log
from engine.match import Match
from engine.words import printable


class Recorder:
    """Appends each change of a match to one file, which it holds locked until `close`.

    A failed write never stops the game: it sets `trouble`, and the next change tries again.
    """

    def __init__(self, match: Match, path: Path, file: FileIO, size: int) -> None:
        self.match = match
        self.path = path
        self.trouble: str | None = None
        self.kept_aside: Path | None = None
        self._writer = LogWriter(match)
        self._file = file
        self._size = size
        match.on_change = self.catch_up

    @classmethod
    def create(cls, match: Match, path: Path) -> "Recorder":
        """Record the match, with all of its past, in a new file."""
        data = bytes(LogWriter(match).data())
        write_whole(path, data)
        return cls(match, path, open_locked(path), len(data))

    @classmethod
    def resume(cls, path: Path) -> "Recorder":
        """Go on recording in a log. A flawed one is first copied aside, then cut back to its good part."""
        file = open_locked(path)
        try:
            found = file.read(min(os.fstat(file.fileno()).st_size, MOST_BYTES))
            match = read_log(found)
            good = LogWriter(match).data()
            # A log that we would have written otherwise cannot be continued, only written anew.
            size = len(good) if found.startswith(good) else 0
            recorder = cls(match, path, file, size)
            if match.flaw or not size:
                recorder.kept_aside = free_name(path.with_name(f"{path.stem}.damaged"))
                write_whole(recorder.kept_aside, found)
        except BaseException:
            file.close()
            raise
        if recorder.kept_aside:
            recorder.catch_up()
        return recorder

    def catch_up(self) -> None:
        data = self._writer.data()
        if len(self.match.journal) > MOST_RECORDS or len(data) > MOST_BYTES:
            self.trouble = "the game has outgrown the largest log that can be opened again"
            return
        try:
            if not os.path.samestat(self.path.stat(), os.fstat(self._file.fileno())):
                raise OSError("another file has taken its place")
            self._cut_back()
            end = self._size
            while end < len(data):
                end += self._file.write(data[end:])
            os.fsync(self._file.fileno())
        except OSError as error:
            self.trouble = cause(error)
            with suppress(OSError):
                self._cut_back()
        else:
            self._size, self.trouble = end, None

    def close(self) -> None:
        if self.match.on_change == self.catch_up:
            self.match.on_change = None
        self._file.close()

    def _cut_back(self) -> None:
        """Drop the part of a record that a failed write or a crash left behind."""
        self._file.truncate(self._size)
        self._file.seek(self._size)


def open_locked(path: Path) -> FileIO:
    label = printable(str(path))
    try:
        file = FileIO(path, "r+")
    except OSError as error:
        raise SaveError(f"{label}: cannot be written: {cause(error)}") from None
    try:
        _lock(file)
    except OSError:
        file.close()
        raise SaveInUseError(f"{label}: this game is open in another window") from None
    return file


# The lock is on the log itself, so it holds under any name for the file and dies with the process.
# Locking libraries use a second file, or on Windows lock bytes that a viewer needs to read.
if sys.platform == "win32":
    import msvcrt

    def _lock(file: FileIO) -> None:
        file.seek(2 * MOST_BYTES)
        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        file.seek(0)

else:
    import fcntl

    def _lock(file: FileIO) -> None:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
