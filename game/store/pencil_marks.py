"""What players jot down for themselves. It is kept apart from the save, which is shown and passed round."""

from collections.abc import Mapping
from contextlib import suppress

import msgspec

from game.store.side_file import SideFile

_Pages = dict[str, dict[str, str]]


class PencilMarks:
    def __init__(self, file: SideFile | None = None) -> None:
        """A file that is damaged counts as blank."""
        self._file = file
        self._pages: _Pages = {}
        if file:
            with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
                self._pages = msgspec.json.decode(file.data, type=_Pages)

    def on(self, page: str) -> Mapping[str, str]:
        return self._pages.get(page, {})

    def mark(self, page: str, thing: str, mark: str) -> None:
        """An empty mark rubs out. It stays on the page even if this raises a `SaveError`."""
        self._pages[page] = {key: each for key, each in {**self.on(page), thing: mark}.items() if each}
        if self._file:
            self._file.write(msgspec.json.encode(self._pages))
