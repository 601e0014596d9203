"""A position."""

from enum import StrEnum, auto

from engine.core.rules import GameState
from engine.core.values import Value
from engine.games.attack.board import Board
from engine.games.attack.tiles import BLUE, RED

PLAYERS = (BLUE, RED)
HAND_SIZE = 5
ACTIONS_PER_TURN = 2
STALL_TURNS = 20
STALL_WARNING_TURNS = 14


class Phase(StrEnum):
    SETUP = auto()
    PLAY = auto()
    ENDGAME = auto()
    OVER = auto()


class PlayerPhase(StrEnum):
    ATTACK = auto()
    EXPLOIT = auto()
    GHOST = auto()


class Side(Value):
    player: str
    phase: PlayerPhase
    token: int
    """The node from which the player acts."""
    exploit: int | None = None
    pool: tuple[int, ...] = ()
    """Sorted. During setup, the hand."""


class Turn(Value):
    actions_left: int
    quiet_before: int = 0
    """Finished turns in a row with no draw, place or discard."""
    guarded: tuple[int, ...] = ()
    """The two tiles that the opponent has just stolen, of which only one may be taken back."""
    stolen: tuple[int, ...] = ()
    quiet: bool = True


class State(GameState):
    phase: Phase
    board: Board
    active: Side
    waiting: Side
    turn: Turn
    deck: tuple[int, ...]
    """From the top."""
    discarded: tuple[int, ...] = ()
    pool_limit: int | None = None
    chance_due: str | None = None
    ended_by: str | None = None

    @property
    def seats(self) -> tuple[str, ...]:
        return PLAYERS

    @property
    def mover(self) -> str | None:
        return None if self.ended_by or self.chance_due else self.active.player

    def side(self, player: str) -> Side:
        return self.active if self.active.player == player else self.waiting


def opponent(player: str) -> str:
    return RED if player == BLUE else BLUE


def both_opened(state: State) -> bool:
    return state.board.occupied.bit_count() > len(PLAYERS)
