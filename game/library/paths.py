"""Where the program's own files are, and where a user's files go."""

import os
from pathlib import Path

import platformdirs

from engine.core.words import printable
from engine.errors import SaveError


def bundled(name: str) -> Path:
    """`assets` or `replays`: inside the package once it is installed, beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    packed = package / "_data" / name
    return packed if packed.is_dir() else package.parent / name


def home() -> Path:
    chosen = os.environ.get("ZERODAY_HOME")
    try:
        return (
            Path(chosen).expanduser() if chosen else platformdirs.user_data_path("zeroday", appauthor=False)
        )
    except RuntimeError:
        folder = printable(chosen or "~")
        raise SaveError(f"{folder}: there is no such home folder; set ZERODAY_HOME to another") from None


def saves_folder() -> Path:
    return home() / "saves"


def deleted_folder() -> Path:
    return home() / "deleted"


def crashes_folder() -> Path:
    return home() / "crashes"


def cache_folder() -> Path:
    """All that is here can be worked out again."""
    return home() / "cache"
