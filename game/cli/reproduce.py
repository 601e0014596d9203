"""`zeroday reproduce`: trying again what a crash report says went wrong."""

import os
import traceback
from pathlib import Path

import click

from engine.checks.crash_replay import attempts_in, try_again
from engine.core.words import printable
from engine.errors import UnreadableError
from engine.match.tags import CRASH
from game.cli.game_files import load_whole
from game.cli.parameters import PATH
from game.shell.crash_reports import TEST


@click.command()
@click.argument("report", type=PATH)
@click.pass_context
def reproduce(context: click.Context, report: Path) -> None:
    """Replay a crash report, given as its folder or its crash.txt. Fails if the error is still there."""
    path = report / TEST if os.path.isdir(report) else report  # noqa: PTH112
    match = load_whole(path)
    try:
        if CRASH not in match.tags:
            raise UnreadableError(f"this game is no crash report: it has no '{CRASH}:' header")
        attempts = attempts_in(match)
    except UnreadableError as error:
        raise UnreadableError(f"{path}: {error}") from None
    click.echo(f"Reported: {printable(match.tags[CRASH])}")
    for line in (line for attempt in attempts for line in attempt.lines()):
        click.echo(f"Trying: {line}")
    try:
        try_again(match)
    except Exception:
        click.echo(traceback.format_exc(), err=True, nl=False)
        context.exit(1)
    click.echo("No error now: it is mended, or it lay outside the rules and the computer player.")
