"""Saying that a saved game is one's own, and deleting one."""

from contextlib import closing
from pathlib import Path

from engine.errors import SaveError
from engine.match.tags import IMPORTED
from engine.storage.reading import load
from engine.storage.recorder import Recorder
from engine.storage.writing import LOG_SUFFIX, free_name, write_log
from game.store.index import placed, summarise_save
from game.store.paths import deleted_folder
from game.store.saves import move
from game.store.session import is_own_log


def claim(path: Path) -> None:
    """Put an imported game on the records. A text or a read-only log gets a copy that says so."""
    match = load(path)
    if not is_own_log(path):
        match.set_tag(IMPORTED, "no")
        write_log(match, free_name(path.with_suffix(LOG_SUFFIX)))
        return
    with closing(Recorder.resume(path)) as recorder:
        recorder.match.set_tag(IMPORTED, "no")
        if recorder.trouble:
            raise SaveError(f"{path}: cannot be written: {recorder.trouble}")


def delete(path: Path) -> Path:
    """Move a save to the deleted games. A rated result goes into the ledger first, and so stands."""
    if (summary := summarise_save(path)) and summary.rated and summary.finished:
        placed(summary, among_saves=True)
    return move(path, deleted_folder())
