"""Finding, naming and deleting saved games."""

import os
from collections.abc import Iterable
from contextlib import closing, suppress
from pathlib import Path

from engine.core.words import printable
from engine.errors import SaveError, SaveInUseError, ZeroDayError
from engine.match.match import Match
from engine.storage.reading import load
from engine.storage.recorder import Recorder, open_locked
from engine.storage.writing import LOG_SUFFIX, TEXT_SUFFIX, cause, free_name
from game.store.paths import bundled, saves_folder


def is_game_name(name: str) -> bool:
    return name.lower().endswith((LOG_SUFFIX, TEXT_SUFFIX)) and not name.startswith(".")


def saved_games(folder: Path | None = None) -> list[str]:
    """The file names in a folder, by default that of the saves, the latest first. No file is opened."""
    dated = []
    with suppress(OSError), os.scandir(folder or saves_folder()) as entries:
        for entry in entries:
            with suppress(OSError):
                if is_game_name(entry.name) and entry.is_file():
                    dated.append((entry.stat().st_mtime_ns, entry.name))
    return [name for _, name in sorted(dated, reverse=True)]


def first_unfinished(names: Iterable[str]) -> tuple[Path, Match] | None:
    for name in names:
        with suppress(ZeroDayError):
            match = load(saves_folder() / name)
            if match.shown.state.mover:
                return saves_folder() / name, match
    return None


def examples() -> list[Path]:
    return sorted(path for path in bundled("replays").rglob("*") if is_game_name(path.name))


def title_of(match: Match) -> str:
    return printable(match.tags.get("title", "")) or ", ".join(map(match.name, match.players))


def retitle(path: Path, title: str) -> None:
    """The title is a record in the log. The game keeps its place among the saves."""
    with closing(Recorder.resume(path)) as recorder:
        times = path.stat()
        recorder.match.set_tag("title", title)
        if recorder.trouble:
            raise SaveError(f"{path}: cannot be written: {recorder.trouble}")
    with suppress(OSError):
        os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns))


def move(path: Path, folder: Path) -> Path:
    """Move a save to or from the deleted games, unless a window is playing it."""
    try:
        open_locked(path).close()
    except SaveInUseError:
        raise
    except SaveError:
        pass  # Nobody can be playing a file that cannot be written.
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return path.rename(free_name(folder / path.name))
    except OSError as error:
        raise SaveError(f"{path}: cannot be moved: {cause(error)}") from None
