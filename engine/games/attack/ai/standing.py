"""What a player can count on the board: a best path, its open ends, and the way to the firewall.

Reasons quote these figures, so each is exact, where the network's traits may cut a corner.
"""

from functools import lru_cache
from typing import NamedTuple

from engine.games.attack.ai.path_features import (
    nodes_of,
    segment_masks,
    segments_at,
    trails_from,
    within_moves,
)
from engine.games.attack.board import Board
from engine.games.attack.grid import CELL_MASKS, CELLS, FIREWALL, members
from engine.games.attack.rules.scoring import best_trail
from engine.games.attack.state import State
from engine.games.attack.tiles import BLUE


class Standing(NamedTuple):
    best: int
    """The own segments of the best path: from the Exploit, or else anywhere that the token can get to."""
    ends: tuple[int, int]
    """Of one such path, the second an open end if there is one."""
    growth: frozenset[int]
    """The empty cells at which a best path ends."""
    here: int
    """The own segments of the best path that ends at the token."""
    network: int
    """The own segments that the token can get to."""
    gap: int | None
    """The fewest tiles that could join the token to the firewall. None if it is shut out for good."""


def standing(state: State, player: str) -> Standing:
    side = state.side(player)
    return _standing(state.board, player, side.token, side.exploit)


def best_path(state: State, player: str) -> tuple[int, ...]:
    """Its nodes, in order."""
    return path_between(state.board, player, *standing(state, player).ends)


def path_between(board: Board, player: str, start: int | None, end: int) -> tuple[int, ...]:
    links = () if start is None else best_trail(board, player, start, end).path
    return (links[0].start, *(link.end for link in links)) if links else ()


def a_move_away(state: State, player: str) -> int:
    """The nodes on which the token is, or could be after one move."""
    return within_moves(_networks(state.board, player), state.side(player).token)[:2][-1]


def in_reach(state: State, player: str) -> int:
    """The nodes to which any number of moves could take the token."""
    return within_moves(_networks(state.board, player), state.side(player).token)[-1]


def moves_to(state: State, player: str, cell: int) -> int | None:
    """The fewest that put the token beside this cell."""
    reached = within_moves(_networks(state.board, player), state.side(player).token)
    return next((moves for moves, nodes in enumerate(reached) if nodes & CELL_MASKS[cell]), None)


def _networks(board: Board, player: str) -> tuple[int, ...]:
    return (board.blue if player == BLUE else board.red) + board.purple


def empty_cells_at(board: Board, nodes: int) -> list[int]:
    return [cell for cell in CELLS if CELL_MASKS[cell] & nodes and not board.cells[cell]]


@lru_cache(maxsize=1024)
def _standing(board: Board, player: str, token: int, exploit: int | None) -> Standing:
    networks = _networks(board, player)
    reached = within_moves(networks, token)[-1]
    own, purple = (laid & segments_at(reached) for laid in segment_masks(board, player))
    paths = [
        (int(worth), start, bit)
        for start in (members(reached) if exploit is None else [exploit])
        for worth, bit in trails_from(own, purple, start).ends
    ]
    best = max(paths)[0]
    longest = [
        (bool(empty_cells_at(board, bit)), start, bit) for length, start, bit in paths if length == best
    ]
    _, start, bit = max(longest)
    return Standing(
        best,
        (start, bit.bit_length() - 1),
        frozenset(cell for *_, end in longest for cell in empty_cells_at(board, end)),
        max(length for length, _, end in paths if end == 1 << token),
        own.bit_count(),
        _gap(board, networks, reached),
    )


def _gap(board: Board, networks: tuple[int, ...], reached: int) -> int | None:
    tiles = 0
    while not reached & FIREWALL:
        wider = reached | nodes_of(sum(1 << cell for cell in empty_cells_at(board, reached)))
        if wider == reached:
            return None
        for node in members(wider & ~reached):
            wider |= within_moves(networks, node)[-1]
        tiles, reached = tiles + 1, wider
    return tiles
