"""Positions written in a line, so that a test shows its case."""

from pathlib import Path

from engine.games.attack.board import STARTING_BOARD
from engine.games.attack.game import GAME
from engine.games.attack.grid import CELL_BY_NAME, NODE_BY_NAME
from engine.games.attack.state import Phase, PlayerPhase, Side, State, Turn
from tests.engine.games.playing import helpers_for

DATA = Path(__file__).with_name("data")
event, after, refusal, legal = helpers_for(GAME)


def table(board="", *, blue=(), red=(), blue_at="c3w", red_at="c3e", deck=(4, 5, 7), limit=None, quiet=0):
    """Blue is about to start a turn.

    `board` adds to tile 13 on c3: "b3=22 a3=2/90" has tile 2 turned by 90 degrees on a3.
    A token is "c3w" in the attack phase, "a3w!" on its Exploit, and "a3w>c3n" as a Ghost on c3n.
    """
    laid = STARTING_BOARD
    for word in board.split():
        cell, _, piece = word.partition("=")
        tile, _, degrees = piece.partition("/")
        laid = laid.lay(int(tile), CELL_BY_NAME[cell], int(degrees or 0))
    sides = _side("blue", blue_at, blue), _side("red", red_at, red)
    return State(Phase.PLAY, laid, *sides, Turn(2, quiet), tuple(deck), (), limit)


def _side(player, token, pool):
    phase = PlayerPhase.GHOST if ">" in token else PlayerPhase.EXPLOIT if "!" in token else PlayerPhase.ATTACK
    nodes = [NODE_BY_NAME[name] for name in token.rstrip("!").split(">")]
    exploit = None if phase is PlayerPhase.ATTACK else nodes[0]
    return Side(player, phase, nodes[-1], exploit, tuple(sorted(pool)))


def shown(state, *keys):
    """One value of the position's JSON, or a tuple of several. "blue.pool" reaches into a player."""
    described = GAME.describe(state)
    for player, side in described["players"].items():
        described |= {f"{player}.{key}": value for key, value in side.items()}
    values = tuple(described[key] for key in keys)
    return values if len(keys) > 1 else values[0]
