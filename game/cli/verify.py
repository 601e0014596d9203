"""`zeroday verify`: whether saved games are whole and legal."""

from pathlib import Path

import click

from engine.core.words import counted, printable
from engine.errors import ZeroDayError
from engine.match.expectations import false_expectations, illustrated
from game.cli.game_files import as_shown, games_in, load_whole
from game.cli.output import complain
from game.cli.parameters import PATH


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PATH)
@click.pass_context
def verify(context: click.Context, paths: tuple[Path, ...]) -> None:
    """Replay games, or every game in a folder, through the rules and against their recorded checks."""
    failed = False
    for path in games_in(paths):
        try:
            match = as_shown(load_whole(path))
        except ZeroDayError as error:
            failed = True
            complain(str(error))
            continue
        failures = list(false_expectations(match))
        for position, sentences in failures:
            failed = True
            for sentence in sentences:
                complain(f"{path}: {sentence}")
            click.echo(illustrated(match, position), err=True)
        if not failures:
            actions = counted(match.history.current.depth, "action")
            verdict = f"ok with {counted(len(match.warnings), 'warning')}" if match.warnings else "ok"
            click.echo(f"{printable(str(path))}: {verdict}, {match.game.name}, {actions}, {match.result()}")
    context.exit(int(failed))
