"""The action that waits in the pause before a draw. It is not in the log yet, so it has a file of its own."""

from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from engine.core.events import Event
from engine.errors import SaveError, ZeroDayError
from engine.match.match import Match
from engine.storage.log import digest
from engine.storage.writing import write_whole
from game.store.paths import home


def keep(save: Path, match: Match, action: Event) -> bool:
    """Whether it could be written."""
    try:
        write_whole(_path(save), f"{_place(match)}\n{action.line}".encode(), overwrite=True)
    except SaveError:
        return False
    return True


def recall(save: Path, match: Match) -> Event | None:
    """None too if the game has moved on since, or the file is damaged."""
    with suppress(OSError, ValueError, ZeroDayError):
        place, line = _path(save).read_text(encoding="utf-8").split("\n")
        action = match.game.parse(line)
        if place == _place(match) and action in match.game.legal(match.state):
            return action
    return None


def forget(save: Path) -> None:
    with suppress(OSError):
        _path(save).unlink()


def _place(match: Match) -> str:
    return digest(match.game, match.state).hex()


def _path(save: Path) -> Path:
    return home() / "pauses" / f"{blake2b(bytes(save.resolve()), digest_size=12).hexdigest()}.txt"
