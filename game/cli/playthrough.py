"""`zeroday playthrough`: a saved game written out for reading, so that a change of rules shows as a diff."""

from pathlib import Path

import click

from engine.checks.playthrough import SUFFIX, narrate
from engine.core.words import printable
from engine.errors import SaveError, ZeroDayError
from engine.storage.writing import write_whole
from game.cli.game_files import games_in, load_whole
from game.cli.output import complain
from game.cli.parameters import PATH


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PATH)
@click.pass_context
def playthrough(context: click.Context, paths: tuple[Path, ...]) -> None:
    """Write a readable NAME.playthrough beside each game, or every game in a folder."""
    failed = False
    sources: dict[Path, Path] = {}
    for path in games_in(paths):
        try:
            text = narrate(load_whole(path))
            target = path.with_suffix(SUFFIX)
            if target == path or sources.setdefault(target, path) != path:
                raise SaveError(f"{path}: {target.name} is taken; give this game another name")
            write_whole(target, text.encode(), overwrite=True)
        except ZeroDayError as error:
            failed = True
            complain(str(error))
        else:
            click.echo(printable(str(target)))
    context.exit(int(failed))
