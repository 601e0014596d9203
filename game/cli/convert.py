"""`zeroday convert`: between logs and text."""

from pathlib import Path

import click

from engine.core.words import counted
from engine.storage.text import count_variations
from engine.storage.writing import LOG_SUFFIX, TEXT_SUFFIX, save
from game.cli.game_files import check_target, load_to_write
from game.cli.output import complain
from game.cli.parameters import PATH, force_option, partial_option


@click.command()
@click.argument("source", metavar="IN", type=PATH)
@click.argument("out", type=PATH)
@click.option("--variations", is_flag=True, help="Write the variations into text too.")
@partial_option
@force_option
def convert(source: Path, out: Path, variations: bool, partial: bool, force: bool) -> None:
    """Write a game as a log (.zday) or as text (.txt), by OUT's extension."""
    check_target(out, (LOG_SUFFIX, TEXT_SUFFIX), force)
    match = load_to_write(source, out, partial)
    save(match, out, overwrite=force, variations=variations)
    if out.suffix.lower() == TEXT_SUFFIX and not variations and (count := count_variations(match)):
        complain(f"{out}: {counted(count, 'variation')} left out; add --variations to keep all of the game")
