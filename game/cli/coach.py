"""Commands that ask the computer for its opinion."""

import json
import sys
from pathlib import Path
from typing import Any

import click

from engine.ai.advice import advise
from engine.ai.review import Review, assess_each, decisions, summarise
from engine.core.words import plain
from engine.errors import UnreadableError, ZeroDayError
from engine.match.match import Match
from engine.match.tags import LEVELS
from engine.match.view import movers_view
from engine.storage.files import decode
from engine.storage.limits import LONGEST_RECORD
from engine.storage.text import TextReader, TextStream
from game.cli.files import position_in
from game.cli.output import load_and_warn, with_progress
from game.cli.parameters import PATH, SEED, at_option, json_option

_BARS = "▁▂▃▄▅▆▇█"

level_option = click.option(
    "--level", type=click.Choice(LEVELS, case_sensitive=False), default="hard", help="The default is hard."
)
seed_option = click.option(
    "--seed", type=SEED, default=0, metavar="N", help="The same seed gives the same action."
)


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
        action, why = advise(movers_view(match, position), level, seed)
    except ZeroDayError as error:
        raise type(error)(f"{file}: {error}; choose an earlier position with --at") from None
    answer = {"action": str(action), "player": action.actor, "why": why}
    click.echo(json.dumps(answer) if as_json else f"{action.line}  # {why}")


@click.command()
@click.argument("file", type=PATH)
@json_option
def review(file: Path, as_json: bool) -> None:
    """Print each side's chances through the game, and the turns that cost most."""
    match = load_and_warn(file)
    line = match.shown.line()
    asked = decisions(match, line)
    found = summarise(match, line, list(with_progress(assess_each(asked), len(asked), "Reviewing")))
    click.echo(json.dumps(_as_json(found)) if as_json else _in_text(match, found))


def _as_json(found: Review) -> dict[str, Any]:
    return {
        "chances": [{side: round(chance, 3) for side, chance in each.items()} for each in found.chances],
        "mistakes": [
            {
                "at": at,
                "player": played.actor,
                "played": str(played),
                "better": str(better.action),
                "why": better.why,
                "loss": round(loss, 3),
            }
            for at, played, better, loss in found.mistakes
        ],
    }


def _in_text(match: Match, found: Review) -> str:
    lines = ["Chances, from the deal on:"]
    for side in found.chances[0]:
        bars = "".join(_BARS[round(each[side] * (len(_BARS) - 1))] for each in found.chances)
        lines.append(f"  {side:<8} {bars} {found.chances[-1][side]:.0%}")
    lines.append("The turns that cost most:" if found.mistakes else "No turn gave much away.")
    for at, played, better, loss in found.mistakes:
        lines.append(f"  action {at + 1}, {match.name(played.actor)}: '{played}' cost {loss:.0%}.")
        lines.append(f"    Better: '{better.action}'. {better.why}")
    return "\n".join(lines)


@click.command()
@level_option
@seed_option
def bot(level: str, seed: int) -> None:
    """Play on a pipe: read notation, and on the line 'go' print one action for the player to move."""
    if sys.stdin is None:
        raise UnreadableError("standard input is closed, so there is no game to read")
    games = TextStream()
    lines = iter(lambda: sys.stdin.buffer.readline(4 * LONGEST_RECORD + 8), b"")
    try:
        for number, line in enumerate((decode(raw).rstrip("\r\n") for raw in lines), 1):
            if plain(line.partition("#")[0]) == "go":
                click.echo(_answer(games.catch_up(), number, level, seed))
            else:
                games.take(number, line)
        games.catch_up()
    except ZeroDayError as error:
        raise type(error)(f"standard input: {error}") from None


def _answer(reader: TextReader | None, number: int, level: str, seed: int) -> str:
    if reader is None:
        raise UnreadableError(f"line {number}: 'go' comes before any 'game:' line")
    match = reader.finish()
    if match.to_move is None:
        raise UnreadableError(f"line {number}: 'go' comes after the game is over")
    return str(advise(movers_view(match), level, seed).action)


COMMANDS = (hint, review, bot)
