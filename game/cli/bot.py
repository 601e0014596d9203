"""`zeroday bot`: the computer as a player on a pipe."""

import sys

import click

from engine.ai.advice import advise
from engine.errors import UnreadableError, ZeroDayError
from engine.match.view import movers_view
from engine.storage.decoding import decode
from engine.storage.limits import LONGEST_RECORD
from engine.storage.text import TextStream
from engine.storage.text.lines import read_line
from engine.storage.text.reader import TextReader
from game.cli.output import require_input, warn
from game.cli.parameters import level_option, seed_option


@click.command()
@level_option
@seed_option
def bot(level: str, seed: int) -> None:
    """Play on a pipe: read notation, and on the line 'go' print one action for the player to move."""
    require_input("game")
    games = TextStream()
    lines = iter(lambda: sys.stdin.buffer.readline(4 * LONGEST_RECORD + 8), b"")
    try:
        for number, raw in enumerate(lines, 1):
            line = read_line(number, decode(raw)[0].rstrip("\r\n"))
            if line.words == "go":
                click.echo(_answer(games.catch_up(), number, level, seed))
            else:
                games.take(line)
        if reader := games.catch_up():
            reader.flush()
    except ZeroDayError as error:
        raise type(error)(f"standard input: {error}") from None


def _answer(reader: TextReader | None, number: int, level: str, seed: int) -> str:
    if reader is None:
        raise UnreadableError(f"line {number}: 'go' comes before any 'game:' line")
    match = reader.finish()
    warn(f"standard input: {warning}" for warning in match.warnings)
    match.warnings.clear()
    if match.to_move is None:
        raise UnreadableError(f"line {number}: 'go' comes after the game is over")
    return str(advise(movers_view(match), level, seed).action)
