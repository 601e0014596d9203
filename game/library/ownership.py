"""What the library does to a saved game: claiming it as one's own, giving it a title, and deleting it."""

import os
from contextlib import closing, suppress
from pathlib import Path

from engine.errors import SaveError
from engine.match.tags import IMPORTED
from engine.storage import system
from engine.storage.reading import load
from engine.storage.recorder import Recorder
from engine.storage.writing import LOG_SUFFIX, free_name, write_log
from game.library.index import now, placed, summarise_save
from game.library.open_save import is_own_log
from game.library.paths import deleted_folder
from game.library.saves import move
from game.library.stamping import Stamper


def claim(path: Path) -> None:
    """Put an imported game on the records. A text or a read-only log gets a copy that says so."""
    if is_own_log(path):
        _set_tag(path, IMPORTED, "no")
    else:
        match = load(path)
        Stamper(match, path, now).stamp()
        match.set_tag(IMPORTED, "no")
        write_log(match, path := free_name(path.with_suffix(LOG_SUFFIX)))
    _let_stand(path)


def retitle(path: Path, title: str) -> None:
    _set_tag(path, "title", title)


def delete(path: Path) -> Path:
    """Move a save to the deleted games."""
    _let_stand(path)
    return move(path, deleted_folder())


def _let_stand(path: Path) -> None:
    """A rated result goes into the ledger, however many other saves are still unread."""
    if (summary := summarise_save(path)) and summary.rated and summary.finished:
        placed(summary, among_saves=True)


def _set_tag(path: Path, key: str, value: str) -> None:
    """It is a record in the log. The game keeps its place among the saves."""
    with closing(Recorder.resume(path)) as recorder:
        times = path.stat()
        Stamper(recorder.match, path, now).watch()
        recorder.match.set_tag(key, value)
        if recorder.trouble:
            raise SaveError(f"{path}: cannot be written: {recorder.trouble}")
    with suppress(OSError):
        system.patiently(lambda: os.utime(path, ns=(times.st_atime_ns, times.st_mtime_ns)))
