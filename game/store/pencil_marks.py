"""What players jot down for themselves. It is kept apart from the save, which is shown and passed round."""

import os
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec

from engine.errors import SaveError
from engine.match.match import Match
from engine.storage.writing import write_whole
from game.store.paths import home

_Pages = dict[str, dict[str, str]]


class PencilMarks:
    """Pages of marks, which last only as long as this object until they are tied to a save."""

    def __init__(self) -> None:
        self._pages: _Pages = {}
        self._file: Path | None = None

    def resume(self, match: Match, save: Path) -> None:
        """A file that cannot be read counts as blank."""
        with suppress(OSError, SaveError, msgspec.DecodeError, UnicodeError, RecursionError):
            self._file = _file_for(match, save)
            self._pages = msgspec.json.decode(self._file.read_bytes(), type=_Pages)

    def follow(self, match: Match, save: Path) -> None:
        """To a new save, which must not inherit the marks of an earlier one of that name."""
        with suppress(OSError, SaveError):  # The next mark says so, if they cannot be written.
            self._file = _file_for(match, save)
            if self._pages:
                self._write()
            else:
                self._file.unlink(missing_ok=True)

    def on(self, page: str) -> Mapping[str, str]:
        return self._pages.get(page, {})

    def mark(self, page: str, thing: str, mark: str) -> None:
        """An empty mark rubs out. It stays on the page even if this raises a `SaveError`."""
        self._pages[page] = {key: each for key, each in {**self.on(page), thing: mark}.items() if each}
        self._write()

    def _write(self) -> None:
        if self._file:
            write_whole(self._file, msgspec.json.encode(self._pages), overwrite=True)


def _file_for(match: Match, save: Path) -> Path:
    """By the file's name and the deal, which a new title, deleting and restoring all leave as they are."""
    deal = "\n".join(event.line for event in match.history.root.events)
    return home() / "marks" / f"{sha256(os.fsencode(save.name) + deal.encode()).hexdigest()[:24]}.json"
