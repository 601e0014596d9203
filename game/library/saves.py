"""Finding, naming and deleting saved games."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from engine.core.own_words import own_words
from engine.core.words import printable
from engine.errors import SaveError, SaveInUseError, ZeroDayError
from engine.match.match import Match
from engine.storage import system
from engine.storage.reading import load
from engine.storage.recorder import keep_aside, open_locked
from engine.storage.writing import LOG_SUFFIX, TEXT_SUFFIX, cause, free_name
from game.library.paths import bundled


class Stamp(NamedTuple):
    """A file as its folder lists it. While this stays the same, so does what is in the file."""

    modified_ns: int
    name: str
    size: int

    @property
    def day(self) -> str:
        try:
            return date.fromtimestamp(self.modified_ns / 1e9).isoformat()
        except (OSError, OverflowError, ValueError):
            return ""


def is_game_name(name: str) -> bool:
    return name.lower().endswith((LOG_SUFFIX, TEXT_SUFFIX)) and not name.startswith(".")


def stamp_of(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return Stamp(0, path.name, 0)
    return Stamp(status.st_mtime_ns, path.name, status.st_size)


def stamps(folder: Path) -> list[Stamp]:
    """The games in a folder, the latest first. No file is opened."""
    found = []
    try:
        # By way of the dot, a folder that can be listed but not entered is refused too.
        with os.scandir(f"{folder}{os.sep}.") as entries:
            for entry in entries:
                try:
                    if is_game_name(entry.name) and entry.is_file():
                        status = entry.stat()
                        found.append(Stamp(status.st_mtime_ns, entry.name, status.st_size))
                except OSError:
                    continue
    except OSError as error:
        # A folder that was never made holds no games. A link to a drive that is gone may hold many.
        if not isinstance(error, FileNotFoundError) or os.path.lexists(folder):
            raise SaveError(f"{printable(str(folder))}: cannot be read: {cause(error)}") from None
    return sorted(found, key=tuple, reverse=True)  # Plain tuples sort far quicker.


def examples_folder() -> Path:
    """The games that players are shown. The rest of `replays` is for the tests."""
    return bundled("replays") / "examples"


def examples() -> list[Stamp]:
    """Named by their paths under their folder."""
    root = examples_folder()
    files = ((path, path.stat()) for path in sorted(root.rglob("*")) if is_game_name(path.name))
    return [Stamp(status.st_mtime_ns, str(path.relative_to(root)), status.st_size) for path, status in files]


def title_of(match: Match) -> str:
    return own_words(printable(match.tags.get("title", ""))) or ", ".join(map(match.name, match.players))


def keep_if_flawed(path: Path) -> Path | None:
    """Before a file is replaced, perhaps by its own good part. Returns where a flawed log is kept."""
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file raises for a name that is too long)
        return None
    try:
        match, data = load(path, partial=True), path.read_bytes()
    except (ZeroDayError, OSError):
        return None
    return keep_aside(path, data) if match.flaw or match.torn else None


def check_not_in_use(path: Path) -> None:
    try:
        open_locked(path).close()
    except SaveInUseError:
        raise
    except SaveError:
        pass  # Nobody can be playing a file that cannot be written.


def move(path: Path, folder: Path) -> Path:
    """Move a save to or from the deleted games, unless a window is playing it."""
    check_not_in_use(path)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        system.rename(path, target := free_name(folder / path.name))
    except OSError as error:
        raise SaveError(f"{path}: cannot be moved: {cause(error)}") from None
    return target


@contextmanager
def replacing(path: Path) -> Iterator[None]:
    """Clear the way for a new file. The old one comes back if that cannot be written."""
    if not path.is_file():
        yield
        return
    aside = free_name(path.with_stem(f"{path.stem}-replaced"))
    try:
        system.rename(path, aside)
    except OSError as error:
        raise SaveError(f"{printable(str(path))}: cannot be replaced: {cause(error)}") from None
    try:
        yield
    except BaseException:
        with suppress(OSError):
            system.rename(aside, path)
        raise
    with suppress(OSError):
        system.remove(aside)
