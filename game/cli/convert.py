"""`zeroday convert`: between logs and text."""

from pathlib import Path

import click

from engine.core.words import counted
from engine.storage.text import count_variations
from engine.storage.writing import LOG_SUFFIX, TEXT_SUFFIX, save
from game.cli.game_files import as_shown, check_target
from game.cli.output import complain, load_and_warn
from game.cli.parameters import PATH, force_option


@click.command()
@click.argument("source", metavar="IN", type=PATH)
@click.argument("out", type=PATH)
@click.option("--variations", is_flag=True, help="Write the variations into text too.")
@force_option
def convert(source: Path, out: Path, variations: bool, force: bool) -> None:
    """Write a game as a log (.zday) or as text (.txt), by OUT's extension."""
    check_target(out, (LOG_SUFFIX, TEXT_SUFFIX), force)
    match = as_shown(load_and_warn(source))
    save(match, out, overwrite=force, variations=variations)
    if out.suffix.lower() == TEXT_SUFFIX and not variations and (count := count_variations(match)):
        complain(f"{out}: {counted(count, 'variation')} left out; add --variations to keep all of the game")
