"""A position, and what each player may see of it."""

from typing import NamedTuple

from engine.games.attack.board import STARTING_BOARD, Board
from engine.games.attack.grid import NODE_BY_NAME
from engine.games.attack.phases import PLAYER, TABLE, Phase, PlayerPhase
from engine.games.attack.tiles import BLUE, DECK_TILES, HIDDEN, RED

PLAYERS = (BLUE, RED)
HAND_SIZE = 5
ACTIONS_PER_TURN = 2
STALL_TURNS = 20
STALL_WARNING_TURNS = 14

_STARTING_NODES = {BLUE: NODE_BY_NAME["c3w"], RED: NODE_BY_NAME["c3e"]}


class Side(NamedTuple):
    player: str
    phase: PlayerPhase
    token: int
    """The node from which the player acts."""
    exploit: int | None
    pool: tuple[int, ...]
    """Sorted. During setup, the hand."""


class Turn(NamedTuple):
    actions_left: int
    quiet_before: int = 0
    """Finished turns in a row with no draw, place or discard."""
    guarded: tuple[int, ...] = ()
    """The two tiles that the opponent has just stolen, of which only one may be taken back."""
    stolen: tuple[int, ...] = ()
    quiet: bool = True


class State(NamedTuple):
    phase: Phase
    board: Board
    active: Side
    waiting: Side
    turn: Turn
    deck: tuple[int, ...]
    """From the top."""
    discarded: tuple[int, ...]
    pool_limit: int | None
    shuffle_due: bool = False
    ended_by: str | None = None

    def side(self, player: str) -> Side:
        return self.active if self.active.player == player else self.waiting


def starting_state(first: str, pool_limit: int | None) -> State:
    active, waiting = (
        Side(player, PLAYER.initial, _STARTING_NODES[player], None, ()) for player in (first, opponent(first))
    )
    return State(TABLE.initial, STARTING_BOARD, active, waiting, Turn(1), DECK_TILES, (), pool_limit, True)


def opponent(player: str) -> str:
    return RED if player == BLUE else BLUE


def view(state: State, player: str) -> State:
    """The deck's order is always hidden, and the other hand until both players have opened."""

    def seen(side: Side) -> Side:
        if side.player == player or pools_are_open(state):
            return side
        return side._replace(pool=(HIDDEN,) * len(side.pool))

    return state._replace(
        deck=(HIDDEN,) * len(state.deck), active=seen(state.active), waiting=seen(state.waiting)
    )


def pools_are_open(state: State) -> bool:
    return state.board.occupied.bit_count() > len(PLAYERS)


def unseen_tiles(seen: State) -> list[int]:
    """The tiles that a view hides, in numerical order."""
    shown = {
        *seen.active.pool,
        *seen.waiting.pool,
        *seen.discarded,
        *(tile for tile, _, _ in seen.board.tiles()),
    }
    return [tile for tile in DECK_TILES if tile not in shown]
