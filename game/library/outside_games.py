"""Games from outside the saves folder, which are somebody else's unless they were begun here."""

from contextlib import suppress
from copy import deepcopy
from pathlib import Path

from engine.errors import SaveError
from engine.match.match import Match
from engine.match.tags import ID, IMPORTED
from engine.storage.writing import LOG_SUFFIX, free_name, write_log
from game.library.index import index_in_a_moment, placed
from game.library.paths import deleted_folder, saves_folder
from game.library.records.ledger import open_ledger
from game.library.saves import stamp_of
from game.library.summary import summarise


def note_begun(match: Match, path: Path) -> None:
    """That a game which is recorded elsewhere is the player's own."""
    if not _lies_in(path, saves_folder()):
        # Without the note, the player has only to claim the game.
        with suppress(SaveError), open_ledger() as ledger:
            ledger.add_begun_here(match.tags[ID])


def mark_if_imported(match: Match, source: Path | None) -> None:
    """For a match that is about to be copied among the saves. One that was pasted has no source."""
    if source and (_lies_in(source, saves_folder()) or _lies_in(source, deleted_folder())):
        return
    with suppress(SaveError), open_ledger() as ledger:
        if ledger.is_begun_here(match.tags.get(ID, "")):
            return
    match.set_tag(IMPORTED, "yes")


def keep_among_saves(match: Match, path: Path | None) -> None:
    """Only the saved games count for a series or a rating, so one recorded elsewhere gets a copy there."""
    if not (path and match.ending and (match.rated or "series-id" in match.tags)):
        return
    if _lies_in(path, saves_folder()):
        return
    game = placed(summarise(match, stamp_of(path).day, path.name))
    if not any(each.id == game.id and each.finished for each in index_in_a_moment().summaries()):
        mark_if_imported(copy := deepcopy(match), path)
        write_log(copy, free_name(saves_folder() / f"{game.game}-{game.fingerprint.hex()}{LOG_SUFFIX}"))


def _lies_in(path: Path, folder: Path) -> bool:
    return path.parent.resolve() == folder.resolve()
