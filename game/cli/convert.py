"""`zeroday convert`: between logs and text."""

from pathlib import Path

import click

from engine.core.game import EVERYTHING
from engine.core.words import counted, quoted
from engine.storage.text import Selection
from engine.storage.writing import LOG_SUFFIX, TEXT_SUFFIX, save, save_text
from game.cli.game_files import check_target, load_to_write
from game.cli.output import complain
from game.cli.parameters import PATH, force_option, partial_option


def _read_encoding(context: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    if name is not None:
        try:
            "game".encode(name)  # Unlike a look-up, this refuses what is no encoding of text, such as hex.
        except (LookupError, ValueError):
            raise click.BadParameter(f"{quoted(name)} is no encoding: try utf-8 or cp1251") from None
    return name


@click.command()
@click.argument("source", metavar="IN", type=PATH)
@click.argument("out", type=PATH)
@click.option("--variations", is_flag=True, help="Keep in text even the lines that were only undone.")
@click.option("--main-line", is_flag=True, help="Keep no variation in text.")
@click.option("--encoding", metavar="NAME", callback=_read_encoding, help="That of IN, such as cp1251.")
@partial_option
@force_option
def convert(
    source: Path,
    out: Path,
    variations: bool,
    main_line: bool,
    encoding: str | None,
    partial: bool,
    force: bool,
) -> None:
    """Write a game as a log (.zday) or as text (.txt), by OUT's extension."""
    as_text = out.suffix.lower() == TEXT_SUFFIX
    if main_line and variations:
        raise click.UsageError("give either --main-line or --variations")
    if main_line and out.suffix.lower() == LOG_SUFFIX:
        raise click.UsageError("--main-line is for text: a log holds the whole game")
    check_target(out, (LOG_SUFFIX, TEXT_SUFFIX), force)
    match = load_to_write(source, out, partial, encoding)
    if main_line:
        save_text(match, out, match.history.main, EVERYTHING, overwrite=force, variations=False)
        if match.ending and match.ending is not match.history.main:
            complain(
                f"{out}: the ending that stands is on another line, so this text is not the game's result"
            )
        return
    save(match, out, overwrite=force, variations=variations or None)
    if as_text and not variations and (count := Selection(match, viewer=EVERYTHING).lines_left_out()):
        complain(f"{out}: {counted(count, 'undone line')} left out; add --variations to keep all of the game")
