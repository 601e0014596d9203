"""Writing a file in one piece."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from engine.core.game import EVERYTHING, ONLOOKER
from engine.core.words import printable
from engine.errors import SaveError
from engine.match.history import Position
from engine.match.match import Match
from engine.storage import system
from engine.storage.log import OUTGROWN, LogWriter
from engine.storage.text import write_text

LOG_SUFFIX, TEXT_SUFFIX = ".zday", ".txt"


def save(
    match: Match, path: str | os.PathLike[str], *, overwrite: bool = False, variations: bool | None = None
) -> None:
    """Write the whole history as a log (`.zday`), or as text (`.txt`).

    Text has every variation but those that were only undone, unless `variations` asks for all or for none.
    """
    target = Path(path)
    match.check_savable()
    if target.suffix.lower() == LOG_SUFFIX:
        write_log(match, target, overwrite=overwrite)
    elif target.suffix.lower() == TEXT_SUFFIX:
        save_text(match, target, viewer=EVERYTHING, overwrite=overwrite, variations=variations)
    else:
        raise SaveError(f"{printable(str(target))}: the name must end in {LOG_SUFFIX} or {TEXT_SUFFIX}")


def save_text(
    match: Match,
    path: Path,
    end: Position | None = None,
    viewer: str = ONLOOKER,
    *,
    overwrite: bool = False,
    variations: bool | None = None,
) -> None:
    try:
        text = write_text(match, end, viewer, variations=variations)
    except SaveError as error:
        raise SaveError(f"{printable(str(path))}: {error}") from None
    write_whole(path, text.encode(), overwrite=overwrite)


def write_log(match: Match, path: Path, *, overwrite: bool = False) -> int:
    """Returns the log's size."""
    data = log_bytes(match, printable(str(path)))
    write_whole(path, data, overwrite=overwrite)
    return len(data)


def log_bytes(match: Match, called: str) -> bytes:
    """An error names it as it is `called`."""
    writer = LogWriter(match)
    if writer.outgrown():
        raise SaveError(f"{called}: {OUTGROWN}; save it as text")
    return bytes(writer.data())


def write_whole(path: Path, data: bytes, *, overwrite: bool = False, like: Path | None = None) -> None:
    """All of the data or none of it, even if the process is killed.

    The file gets the mode of the one that it replaces, or of `like`.
    """
    if refusal := system.name_refusal(path):
        raise SaveError(f"{printable(str(path))}: cannot be written: {refusal}")
    draft = path.parent / f".zeroday-{os.urandom(6).hex()}.part"
    try:
        if not overwrite and os.path.lexists(path):
            raise SaveError(f"{printable(str(path))}: the file already exists")
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("xb") as file:
            with suppress(OSError):  # There may be no such file, and some drives have no modes.
                shutil.copymode(like or path, draft)
            file.write(data)
            file.flush()
            system.sync(file.fileno())
        if overwrite:
            system.rename(draft, path)
        else:
            system.claim(draft, path)
    except (OSError, ValueError) as error:
        raise SaveError(f"{printable(str(path))}: cannot be written: {cause(error)}") from None
    except RecursionError:
        raise SaveError(f"{printable(str(path))}: cannot be written: too many folders deep") from None
    finally:
        with suppress(OSError, ValueError):
            system.remove(draft)


def free_name(path: Path) -> Path:
    """The path itself, or the first of `name-2`, `name-3`... that is not taken."""
    candidate, number = path, 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate


def cause(error: Exception) -> str:
    if system.is_held(error):
        return "another program is using the file; try again in a moment"
    return str(getattr(error, "strerror", None) or error).lower().rstrip(".")
