"""What one side could make of a board: its longest trails, its open ends and its way to the firewall."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations
from operator import getitem
from typing import NamedTuple

from engine.games.attack.board import Board, footprint
from engine.games.attack.grid import CELL_MASKS, CELL_NODES, CELLS, FIREWALL, NEIGHBOURS, NODES, members
from engine.games.attack.tiles import ANGLES, BLUE, PURPLE, RED, TILES

# A set of segments is a bit mask, with a bit for each pair of nodes on one cell.
_PAIRS = [pair for nodes in CELL_NODES for pair in combinations(sorted(nodes), 2)]
_PAIR_BITS = {pair: 1 << index for index, pair in enumerate(_PAIRS)}
_EXITS = [[(bit, sum(pair) - node) for pair, bit in _PAIR_BITS.items() if node in pair] for node in NODES]
_TOUCHING = [sum(bit for bit, _ in exits) for exits in _EXITS]
_EVERY_PAIR = (1 << len(_PAIRS)) - 1
_SHIFTS = {BLUE: 0, RED: len(_PAIRS), PURPLE: 2 * len(_PAIRS)}
_EDGE_CELLS = sum(1 << cell for cell in CELLS if CELL_MASKS[cell] & FIREWALL)

PURPLE_WORTH = 1 / 64
"""Small enough that purple segments only break ties, and exact in floating point."""
NO_WAY = 4
"""The gap of a side that has no open way to the firewall."""
_ENOUGH_ROOM = 5
_POINTS_PER_MOVE = 0.5
_MOST_BREACHES = 3


class Prospects(NamedTuple):
    """Lengths are in points. Before a breach they are counted from the most promising place for one."""

    now: float
    after_one_move: float
    after_two_moves: float
    longest: float
    longest_less_moves: float
    """The best of: a trail's length, less the cost of walking to its end."""
    growing: float
    """The same, but counting the room for more tiles at the trail's end."""
    growing_here: float
    """1 if the token is at an open end of a trail that is nearly the longest."""
    room: float
    """The empty cells beyond the best open end, up to a few."""
    open_ends: float
    connected: float
    """Own segments that the token can get to."""
    on_board: float
    unbreached: float
    moves_to_breach: float
    gap: float
    """Tiles that must be laid before a breach is possible."""
    shut_in: float


class Trails(NamedTuple):
    ends: tuple[tuple[float, int], ...]
    """The worth of the best trail to each node, and that node's bit. The best comes first."""
    work: int


class Space(NamedTuple):
    open_nodes: int
    room: dict[int, int]
    """By the bit of each open node."""
    by_gap: tuple[int, ...]
    """The open nodes that are 1, 2 and 3 tiles from the firewall."""


@cache
def _segment_tables() -> list[list[int]]:
    def bits(tile: int, cell: int, degrees: int) -> int:
        return sum(
            _PAIR_BITS[min(start, end), max(start, end)] << _SHIFTS[colour]
            for colour, _, start, end in footprint(tile, cell, degrees).links
        )

    return [[0] * 4 + [bits(tile, cell, angle) for tile in TILES for angle in ANGLES] for cell in CELLS]


def segment_masks(board: Board, player: str) -> tuple[int, int]:
    """The player's own segments, and the purple ones."""
    laid: int = sum(map(getitem, _segment_tables(), board.cells))
    return laid >> _SHIFTS[player] & _EVERY_PAIR, laid >> _SHIFTS[PURPLE]


@lru_cache(maxsize=1 << 14)
def segments_at(nodes: int) -> int:
    found = 0
    for node in members(nodes):
        found |= _TOUCHING[node]
    return found


@lru_cache(maxsize=1 << 12)
def _exits(node: int, own: int, purple: int) -> list[tuple[int, int, float]]:
    return [
        (bit, other, 1.0 if bit & own else PURPLE_WORTH)
        for bit, other in _EXITS[node]
        if bit & (own | purple)
    ]


@lru_cache(maxsize=1 << 14)
def trails_from(own: int, purple: int, start: int) -> Trails:
    exits: dict[int, list[tuple[int, int, float]]] = {}
    best: dict[int, float] = {}
    # The segments used settle where a trail ends, so each set of them needs one visit.
    visited: set[int] = set()
    stack = [(start, 0, 0.0)]
    while stack:
        node, used, worth = stack.pop()
        if node not in best:
            best[node] = worth
            exits[node] = _exits(node, own & _TOUCHING[node], purple & _TOUCHING[node])
        elif worth > best[node]:
            best[node] = worth
        for bit, other, gain in exits[node]:
            if not used & bit and (longer := used | bit) not in visited:
                visited.add(longer)
                stack.append((other, longer, worth + gain))
    best[start] = 0.0
    ends = sorted([(worth, 1 << node) for node, worth in best.items()], reverse=True)
    return Trails(tuple(ends), len(visited))


def nodes_of(cells: int) -> int:
    nodes = 0
    for cell in members(cells):
        nodes |= CELL_MASKS[cell]
    return nodes


def _spread(cells: int, within: int) -> int:
    for cell in members(cells):
        for near in NEIGHBOURS[cell]:
            cells |= 1 << near
    return cells & within


@lru_cache(maxsize=1 << 12)
def space(occupied: int) -> Space:
    empty = ~occupied & (1 << len(CELLS)) - 1
    open_nodes = nodes_of(occupied) & nodes_of(empty)
    room: dict[int, int] = {}
    left = empty
    while left:
        region = left & -left
        while (wider := _spread(region, empty)) != region:
            region = wider
        left ^= region
        for node in members(nodes_of(region) & open_nodes):
            room[1 << node] = min(region.bit_count(), _ENOUGH_ROOM)
    by_gap, near_edge = [], empty & _EDGE_CELLS
    for _ in range(1, NO_WAY):
        by_gap.append(nodes_of(near_edge) & open_nodes)
        near_edge = _spread(near_edge, empty)
    return Space(open_nodes, room, tuple(by_gap))


def within_moves(networks: Iterable[int], node: int) -> list[int]:
    """The nodes that a token can be on after 0, 1, 2 ... moves. The last has all that it can ever reach."""
    reached = 1 << node
    layers = [reached]
    while True:
        wider, apart = reached, []
        for network in networks:
            if network & reached:
                wider |= network
            else:
                apart.append(network)
        if wider == reached:
            return layers
        layers.append(wider)
        reached, networks = wider, apart


def moves_to(layers: list[int], bit: int) -> int:
    moves = 0
    while not layers[moves] & bit:
        moves += 1
    return moves


def best_within(trails: Trails, layers: list[int], moves: int) -> float:
    if moves < 0:
        return 0.0
    nodes = layers[min(moves, len(layers) - 1)]
    for worth, bit in trails.ends:
        if bit & nodes:
            return worth
    return 0.0


def best_breach(layers: list[int], around: Space, own: int, purple: int) -> tuple[int, int, int, int]:
    """The most promising node to breach on or to build out from, the moves to it, its gap, and the work."""
    choices, work = [], 0
    for gap, nodes in enumerate((FIREWALL, *around.by_gap)):
        if nodes & layers[-1]:
            nearest = sorted((moves_to(layers, 1 << node), node) for node in members(nodes & layers[-1]))
            for moves, node in nearest[:_MOST_BREACHES]:
                trails = trails_from(own, purple, node)
                work += trails.work
                choices.append((trails.ends[0][0] - _POINTS_PER_MOVE * moves, node, moves))
            return *max(choices)[1:], gap, work
    return layers[0].bit_length() - 1, 0, NO_WAY, work


def prospects(board: Board, player: str, token: int, exploit: int | None) -> tuple[Prospects, int]:
    """The side's prospects, and the steps that they take to work out when nothing is cached."""
    networks = (board.blue if player == BLUE else board.red) + board.purple
    layers = within_moves(networks, token)
    every_own, every_purple = segment_masks(board, player)
    reachable = segments_at(layers[-1])
    own, purple = every_own & reachable, every_purple & reachable
    around = space(board.occupied)
    origin, delay, gap, work = (
        (exploit, 0, 0, 0) if exploit is not None else best_breach(layers, around, own, purple)
    )
    trails = trails_from(own, purple, origin)
    longest = trails.ends[0][0]
    here = 1 << token
    if exploit is None:
        layers = within_moves(networks, origin)
    less_moves = growing = growing_here = 0.0
    room = 0
    for worth, bit in trails.ends:
        if worth + _ENOUGH_ROOM / 2 <= growing and worth <= less_moves:
            break
        net = worth - _POINTS_PER_MOVE * moves_to(layers, bit)
        beyond = around.room.get(bit, 0)
        if net > less_moves:
            less_moves = net
        if net + beyond / 2 > growing:
            growing, room = net + beyond / 2, beyond
        if bit == here and beyond and worth > longest - 1.5:
            growing_here = 1.0
    if exploit is None:
        growing_here = float(gap > 0 and not delay)
    found = Prospects(
        0.0 if gap else best_within(trails, layers, -delay),
        0.0 if gap else best_within(trails, layers, 1 - delay),
        0.0 if gap else best_within(trails, layers, 2 - delay),
        longest,
        less_moves,
        growing,
        growing_here,
        room,
        min((layers[-1] & around.open_nodes).bit_count(), 4),
        own.bit_count(),
        every_own.bit_count(),
        exploit is None,
        delay,
        gap,
        gap == NO_WAY,
    )
    return found, work + trails.work
