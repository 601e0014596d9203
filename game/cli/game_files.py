"""The files that commands are given: finding them, loading them, and not overwriting them."""

import os
from collections.abc import Iterator
from pathlib import Path

import click

from engine.core.words import listed
from engine.errors import SaveError, UnreadableError
from engine.match.match import Match
from engine.storage import system
from engine.storage.reading import load
from engine.storage.writing import LOG_SUFFIX, TEXT_SUFFIX
from game.cli.output import complain, warn, warn_about
from game.library.saves import is_game_name, keep_if_flawed


def games_in(paths: tuple[Path, ...]) -> Iterator[Path]:
    """Each path, or the games under it. A folder with none stands for itself."""
    for path in paths:
        inside = (Path(folder, name) for folder, _, names in os.walk(path) for name in names)
        yield from sorted(file for file in inside if is_game_name(file.name)) or [path]


def load_whole(path: Path) -> Match:
    """A path from `games_in`, refused unless all of it can be read."""
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        raise UnreadableError(f"{path}: this folder holds no {LOG_SUFFIX} or {TEXT_SUFFIX} file")
    match = load(path)
    if match.torn:
        raise UnreadableError(match.torn)
    warn(match.warnings)
    return match


def load_to_write(path: Path, out: Path, partial: bool, encoding: str | None = None) -> Match:
    """For a command that writes the game to `out`, which would pass a good part off as the whole."""
    match = load(path, partial=True, encoding=encoding)
    if match.flaw and not partial:
        raise UnreadableError(f"{match.flaw}; add --partial to write only that")
    warn_about(match)
    if aside := keep_if_flawed(out):
        complain(f"{out}: the original is kept as {aside}")
    return as_shown(match)


def as_shown(match: Match) -> Match:
    """The match at the position that stands for it. Its journal, and so its log, stays as it is."""
    match.history.go_to(match.shown.number)
    return match


def check_target(out: Path, suffixes: tuple[str, ...], force: bool) -> None:
    if out.suffix.lower() not in suffixes:
        raise click.BadParameter(f"the name must end in {listed(suffixes)}", param_hint="OUT")
    if refusal := system.name_refusal(out):
        raise SaveError(f"{out}: cannot be written: {refusal}")
    if not force and os.path.lexists(out):
        raise SaveError(f"{out}: the file already exists; add --force to overwrite it")
