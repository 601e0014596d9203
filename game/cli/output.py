"""How the commands talk to a terminal."""

import io
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import TypeVar

import click

from engine.core.words import printable
from engine.errors import UnreadableError
from engine.match.match import Match
from engine.storage import system
from engine.storage.reading import load

T = TypeVar("T")


def prepare_streams() -> None:
    encoding = None if os.environ.get("PYTHONIOENCODING") else system.REDIRECTED_ENCODING
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:  # As in a Windows program that has no console.
            setattr(sys, name, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            # A name that the terminal's encoding lacks is spelled out rather than fatal.
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def require_input(wanted: str) -> None:
    if sys.stdin is None:
        raise UnreadableError(f"standard input is closed, so there is no {wanted} to read")


def can_print(text: str) -> bool:
    encoding = sys.stdout.encoding
    return text.encode(encoding, "replace").decode(encoding) == text


def complain(message: str) -> None:
    click.echo(f"zeroday: {printable(message)}", err=True)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        complain(f"warning: {warning}")


def warn_about(match: Match) -> None:
    warn(filter(None, [match.flaw, match.torn, *match.warnings]))


def load_and_warn(path: Path) -> Match:
    """For a command that only looks: a flawed log gives its good part."""
    match = load(path, partial=True)
    warn_about(match)
    return match


def with_progress(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    """Draws on standard error, so that results can be piped."""
    # Rich is slow to import, and most commands show no progress.
    from rich.console import Console
    from rich.progress import Progress

    # What is printed meanwhile goes above the bar, unless it is meant for a pipe or a file.
    console = Console(file=sys.stderr, soft_wrap=True)
    with Progress(console=console, redirect_stdout=sys.stdout.isatty()) as progress:
        yield from progress.track(items, total, description=label)
