"""`zeroday hint`: the action that the computer would take."""

import json
from pathlib import Path

import click

from engine.ai.advice import advise
from engine.errors import ZeroDayError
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
    try:
        action, why, *_ = advise(movers_view(match, position), level, seed)
    except ZeroDayError as error:
        advice = "" if position.state.mover else "; choose an earlier position with --at"
        raise type(error)(f"{file}: {error}{advice}") from None
    answer = {"action": str(action), "player": action.actor, "why": why}
    click.echo(json.dumps(answer) if as_json else f"{action.line}  # {why}")
