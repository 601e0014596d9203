"""`zeroday hint`: the action that the computer would take."""

import json
from pathlib import Path

import click

from engine.ai.advice import advise
from engine.errors import IllegalActionError, ZeroDayError
from engine.match.view import movers_view
from game.cli.output import load_and_warn
from game.cli.parameters import PATH, at_option, json_option, level_option, position_in, seed_option


@click.command()
@click.argument("file", type=PATH)
@at_option
@level_option
@seed_option
@json_option
def hint(file: Path, at: int | None, level: str, seed: int, as_json: bool) -> None:
    """Print the action that the computer would take, and why."""
    match = load_and_warn(file)
    position = position_in(match, file, at)
    if match.mover_at(position) is None:
        advice = "choose an earlier position with --at"
        raise IllegalActionError(f"{file}: the game is over, so nobody is to move; {advice}")
    try:
        action, why, *_ = advise(movers_view(match, position), level, seed)
    except ZeroDayError as error:
        raise type(error)(f"{file}: {error}") from None
    answer = {"action": str(action), "player": action.actor, "why": why}
    click.echo(json.dumps(answer) if as_json else f"{action.line}  # {why}")
