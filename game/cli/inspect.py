"""`zeroday inspect`: a position, as text or JSON."""

import json
from pathlib import Path

import click

from engine.core.game import EVERYTHING
from engine.core.words import counted, printable
from engine.match.history import Position
from engine.match.match import Match
from game.cli.output import load_and_warn
from game.cli.parameters import PATH, as_option, at_option, json_option, position_in, viewer_in


@click.command()
@click.argument("file", type=PATH)
@at_option
@click.option("--all", "every", is_flag=True, help="Every position from the deal on.")
@as_option
@json_option
def inspect(file: Path, at: int | None, every: bool, player: str | None, as_json: bool) -> None:
    """Print a position of a saved game: by default the current one."""
    if every and at is not None:
        raise click.UsageError("give --at or --all, not both")
    match = load_and_warn(file)
    viewer = viewer_in(match, player, EVERYTHING)
    for position in match.history.current.line() if every else [position_in(match, file, at)]:
        if as_json:
            click.echo(json.dumps(match.seen_as_json(position, viewer), separators=(",", ":")))
        else:
            click.echo(_in_text(match, position, viewer) + ("\n" if every else ""))


def _in_text(match: Match, position: Position, viewer: str) -> str:
    game = match.game
    names = ", ".join(
        name if (name := match.name(seat)) == seat.capitalize() else f"{name} ({seat})"
        for seat in match.players
    )
    when = f"after {counted(position.depth, 'action')}" if position.parent else "the deal"
    if position.parent:
        action = "out of time" if match.out_of_time(position) else match.seen_events(position, viewer)[0]
        when += f" ({position.action.actor}: {action})"
    lines = [f"{game.title}: {names}; {when}", match.diagram(position, viewer)]
    if forfeit := match.annotations.forfeits.get(position.number):
        seat, cause = forfeit
        errors = cause.splitlines()[1:] if viewer in (seat, EVERYTHING) else []
        lines += [match.forfeit_story(position), *map(printable, errors)]
    return "\n".join(lines)
