"""`zeroday convert`: between logs and text."""

from pathlib import Path

import click

from engine.storage.writing import LOG_SUFFIX, TEXT_SUFFIX, save
from game.cli.game_files import as_shown, check_target
from game.cli.output import load_and_warn
from game.cli.parameters import PATH, force_option


@click.command()
@click.argument("source", metavar="IN", type=PATH)
@click.argument("out", type=PATH)
@force_option
def convert(source: Path, out: Path, force: bool) -> None:
    """Write a game as a log (.zday) or as text (.txt), by OUT's extension."""
    check_target(out, (LOG_SUFFIX, TEXT_SUFFIX), force)
    save(as_shown(load_and_warn(source)), out, overwrite=force)
