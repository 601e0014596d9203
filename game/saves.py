"""Finding saved games."""

import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from engine.errors import ZeroDayError
from engine.files import LOG_SUFFIX, TEXT_SUFFIX, load
from engine.match import Match
from game.paths import saves_folder


def is_game_name(name: str) -> bool:
    return name.lower().endswith((LOG_SUFFIX, TEXT_SUFFIX)) and not name.startswith(".")


def saved_games() -> list[str]:
    """The file names in the saves folder, the latest first. No file is opened."""
    dated = []
    with suppress(OSError), os.scandir(saves_folder()) as entries:
        for entry in entries:
            if is_game_name(entry.name):
                with suppress(OSError):
                    dated.append((entry.stat().st_mtime_ns, entry.name))
    return [name for _, name in sorted(dated, reverse=True)]


def first_unfinished(names: Iterable[str]) -> tuple[Path, Match] | None:
    for name in names:
        with suppress(ZeroDayError):
            match = load(saves_folder() / name)
            if match.to_move:
                return saves_folder() / name, match
    return None
