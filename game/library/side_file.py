"""Something that belongs with a save but not in it, and so is kept beside the settings."""

import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from engine.core.words import printable
from engine.errors import SaveError
from engine.match.journal import Acted, Branched, Tagged
from engine.match.match import Match
from engine.match.tags import ID, STARTED
from engine.storage import system
from engine.storage.writing import cause, free_name, write_whole
from game.library.paths import home

_KEY_LENGTH = 24


class SideFile:
    """It is named after the game, not after the save, and so follows one that is renamed or copied."""

    def __init__(self, folder: str, suffix: str, match: Match, save: Path) -> None:
        self._folder, self._suffix = home() / folder, suffix
        self._match, self._save = match, save

    def read(self) -> bytes | None:
        """None if there is no file."""
        try:
            return system.patiently(found[0].read_bytes) if (found := self._existing()) else None
        except OSError as error:
            raise SaveError(f"{printable(str(error.filename))}: cannot be read: {cause(error)}") from None

    def write(self, data: bytes) -> None:
        write_whole(self._files()[0], data, overwrite=True)

    def catch_up(self, data: bytes) -> None:
        """Give what was read under an earlier name the present one too."""
        if not os.path.lexists(self._files()[0]):
            with suppress(SaveError):  # It is still there under the earlier one.
                self.write(data)

    def clear(self) -> None:
        with suppress(OSError):
            for file in self._existing():
                system.remove(file)

    def move_aside(self) -> Path:
        """For when what was read is damaged. Returns where it is now."""
        try:
            file = self._existing()[0]
            system.rename(file, aside := free_name(file.with_stem(f"{file.stem}-damaged")))
        except OSError as error:
            raise SaveError(f"{printable(str(error.filename))}: cannot be moved: {cause(error)}") from None
        return aside

    def _existing(self) -> list[Path]:
        return [file for file in self._files() if os.path.lexists(file)]

    def _files(self) -> list[Path]:
        return [self._folder / (key[:_KEY_LENGTH] + self._suffix) for key in _keys(self._match, self._save)]


def _keys(match: Match, save: Path) -> list[str]:
    """Every name that the game has gone by, the present one first."""
    deal = "\n".join(event.line for event in match.history.root.events)
    by_id = [sha256(ascii((match.tags[ID], deal)).encode()).hexdigest()] if match.tags.get(ID) else []
    if by_id and {ID, STARTED} <= match.first_tags.keys():
        return by_id
    # Until it has an id, a game is known by its header and its actions so far.
    past = sha256(ascii((sorted(match.first_tags.items()), deal)).encode())
    by_past = [past.hexdigest()]
    for entry, _ in match.journal:
        if isinstance(entry, Tagged) and entry.key == ID and by_id:
            break
        if isinstance(entry, Acted | Branched):
            past.update(entry.event.line.encode())
            by_past.append(past.hexdigest())
    by_name = sha256(os.fsencode(save.name) + deal.encode()).hexdigest()  # As up to release 5d75ce9.
    return [*by_id, *reversed(by_past), by_name]
