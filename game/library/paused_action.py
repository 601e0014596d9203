"""The action that waits in the pause before a draw. It is not in the log yet, so it has a file of its own."""

from contextlib import suppress
from pathlib import Path

from engine.core.events import Event
from engine.errors import SaveError, ZeroDayError
from engine.match.match import Match
from engine.storage.log import digest
from game.library.side_file import SideFile


class PausedAction:
    """It lasts only as long as this object until it is tied to a save."""

    def __init__(self) -> None:
        self._file: SideFile | None = None
        self._data = b""

    def tie(self, match: Match, save: Path) -> None:
        self._file = SideFile("pauses", ".txt", match, save)
        with suppress(SaveError):
            self._data = self._data or self._file.read() or b""
            if self._data:
                self._file.catch_up(self._data)

    def keep(self, match: Match, action: Event) -> bool:
        """Whether it could be written."""
        self._data = f"{_place(match)}\n{action.line}".encode()
        try:
            if self._file:
                self._file.write(self._data)
        except SaveError:
            self.forget()
            return False
        return True

    def recall(self, match: Match) -> Event | None:
        """None too if the game has moved on since, or the file is damaged."""
        with suppress(ValueError, ZeroDayError):
            place, line = self._data.decode().split("\n")
            action = match.game.parse(line)
            if place == _place(match) and action in match.game.legal(match.state):
                return action
        return None

    def forget(self) -> None:
        self._data = b""
        if self._file:
            self._file.clear()


def _place(match: Match) -> str:
    return digest(match.game, match.state).hex()
