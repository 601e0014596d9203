"""What players jot down for themselves. It is kept apart from the save, which is shown and passed round."""

from collections.abc import Mapping
from pathlib import Path

import msgspec

from engine.errors import SaveError
from engine.match.match import Match
from game.library.side_file import SideFile

_Pages = dict[str, dict[str, str]]


class PencilMarks:
    """They last only as long as this object until they are tied to a save."""

    def __init__(self) -> None:
        self._file: SideFile | None = None
        self._stored: _Pages = {}
        self._unwritten: _Pages = {}

    def tie(self, match: Match, save: Path) -> str | None:
        """Returns a notice, if anything is wrong with their file."""
        self._file = SideFile("marks", ".json", match, save)
        try:
            return self._agree_with(self._file)
        except SaveError as error:
            return f"The pencil marks are out of reach: {error}"

    def on(self, page: str) -> Mapping[str, str]:
        marks = self._stored.get(page, {}) | self._unwritten.get(page, {})
        return {thing: mark for thing, mark in marks.items() if mark}

    def mark(self, page: str, thing: str, mark: str) -> None:
        """An empty mark rubs out. It stays on the page even if this raises a `SaveError`."""
        self._unwritten.setdefault(page, {})[thing] = mark
        if self._file and (damage := self._agree_with(self._file)):
            raise SaveError(damage)

    def _agree_with(self, file: SideFile) -> str | None:
        """It is read before every write, since another window may have a copy of this game."""
        damage = None
        if (data := file.read()) is not None:
            try:
                self._stored = msgspec.json.decode(data, type=_Pages)
            except (msgspec.DecodeError, UnicodeError, RecursionError):
                damage = f"The file of this game's pencil marks is damaged. It is kept as {file.move_aside()}"
            else:
                file.catch_up(data)
        if self._unwritten:
            pages = self._stored | {page: dict(self.on(page)) for page in self._unwritten}
            file.write(msgspec.json.encode(pages))
            self._stored, self._unwritten = pages, {}
        return damage
