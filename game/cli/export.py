"""`zeroday export`: a picture or an animation of a game."""

from pathlib import Path

import click

from engine.core.game import EVERYTHING
from engine.live.secrets import first_view
from game.cli.game_files import check_target, load_to_write
from game.cli.output import with_progress
from game.cli.parameters import (
    PATH,
    as_option,
    at_option,
    force_option,
    partial_option,
    position_in,
    viewer_in,
)
from game.library.settings import Settings


@click.command()
@click.argument("file", type=PATH)
@click.argument("out", type=PATH)
@at_option
@as_option
@click.option("--secrets", is_flag=True, help="Show every secret, even of an unfinished game.")
@click.option("--patterns", is_flag=True, help="Tell colours apart by pattern as well.")
@partial_option
@force_option
def export(
    file: Path,
    out: Path,
    at: int | None,
    player: str | None,
    secrets: bool,
    patterns: bool,
    partial: bool,
    force: bool,
) -> None:
    """Write a picture of a position (.png), or an animation of the game up to it (.gif)."""
    # Not at the top, so that the other commands start without Pillow.
    from game.tables.export import Export

    if secrets and player is not None:
        raise click.UsageError("give --as or --secrets, not both")
    check_target(out, (".png", ".gif"), force)
    match = load_to_write(file, out, partial)
    end = position_in(match, file, at)
    viewer = viewer_in(match, player, EVERYTHING if secrets else first_view(match))
    work = Export(match, end, viewer, out, Settings(patterns=patterns), overwrite=force)
    for _ in with_progress(work, len(work), "Painting"):
        pass
