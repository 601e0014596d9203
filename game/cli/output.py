"""How the commands talk to a terminal."""

import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

import click

from engine.core.words import printable
from engine.match.match import Match
from engine.storage.reading import load

T = TypeVar("T")


def complain(message: str) -> None:
    click.echo(f"zeroday: {printable(message)}", err=True)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        complain(f"warning: {warning}")


def load_and_warn(path: Path) -> Match:
    match = load(path)
    warn([match.flaw] if match.flaw else [])
    warn(match.warnings)
    return match


def with_progress(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    """Draws on standard error, so that results can be piped."""
    # Rich is slow to import, and most commands show no progress.
    from rich.console import Console
    from rich.progress import track

    return track(items, label, total=total, console=Console(file=sys.stderr))
