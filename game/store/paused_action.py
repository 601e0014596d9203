"""The action that waits in the pause before a draw. It is not in the log yet, so it has a file of its own."""

from contextlib import suppress

from engine.core.events import Event
from engine.errors import SaveError, ZeroDayError
from engine.match.match import Match
from engine.storage.log import digest
from game.store.side_file import SideFile


class PausedAction:
    def __init__(self, file: SideFile) -> None:
        self._file = file

    def keep(self, match: Match, action: Event) -> bool:
        """Whether it could be written."""
        try:
            self._file.write(f"{_place(match)}\n{action.line}".encode())
        except SaveError:
            self.forget()
            return False
        return True

    def recall(self, match: Match) -> Event | None:
        """None too if the game has moved on since, or the file is damaged."""
        with suppress(ValueError, ZeroDayError):
            place, line = self._file.data.decode().split("\n")
            action = match.game.parse(line)
            if place == _place(match) and action in match.game.legal(match.state):
                return action
        return None

    def forget(self) -> None:
        self._file.clear()


def _place(match: Match) -> str:
    return digest(match.game, match.state).hex()
