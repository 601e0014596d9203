"""Something that belongs with a save but not in it, and so is kept beside the settings."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from engine.errors import SaveError
from engine.match.match import Match
from engine.storage import system
from engine.storage.writing import write_whole
from game.store.paths import home


class SideFile:
    """Its `data` lasts only as long as this object until it is tied to a save."""

    def __init__(self, folder: str, suffix: str) -> None:
        self._folder, self._suffix = folder, suffix
        self._file: Path | None = None
        self.data = b""

    def resume(self, match: Match, save: Path) -> None:
        """A file that cannot be read counts as blank."""
        with suppress(OSError, SaveError):
            self._file = self._file_for(match, save)
            self.data = system.patiently(self._file.read_bytes)

    def follow(self, match: Match, save: Path) -> None:
        """To a new save, which must not inherit from an earlier one of that name."""
        with suppress(OSError, SaveError):  # The next `write` says so, if it cannot be written.
            self._file = self._file_for(match, save)
            if self.data:
                self.write(self.data)
            else:
                self.clear()

    def write(self, data: bytes) -> None:
        """The data is held even if this raises a `SaveError`."""
        self.data = data
        if self._file:
            write_whole(self._file, data, overwrite=True)

    def clear(self) -> None:
        self.data = b""
        if self._file:
            with suppress(OSError):
                system.remove(self._file)

    def _file_for(self, match: Match, save: Path) -> Path:
        """By the file's name and the deal, which a new title, deleting and restoring leave as they are."""
        deal = "\n".join(event.line for event in match.history.root.events)
        name = sha256(os.fsencode(save.name) + deal.encode()).hexdigest()[:24]
        return home() / self._folder / (name + self._suffix)
