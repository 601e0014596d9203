"""What the network is told about a position: small whole numbers, each with a name and a greatest value."""

from functools import cache, lru_cache
from typing import NamedTuple

from engine.games.attack.ai.path_features import (
    best_breach,
    best_within,
    moves_to,
    space,
    trails_from,
    within_moves,
)
from engine.games.attack.ai.whole_turns import UNKNOWN, known_tiles, pool_size
from engine.games.attack.board import clashes, footprint
from engine.games.attack.grid import CELL_MASKS, FIREWALL, NEIGHBOURS, NODE_CELLS, members
from engine.games.attack.tiles import DECK_TILES, PURPLE, distinct_angles, segments

PATH = {
    "now": 18,
    "after_one_move": 18,
    "after_two_moves": 18,
    "longest": 18,
    "purple_in_longest": 8,
    "moves_to_longest": 4,
    "tip": 18,
    "room_at_tip": 5,
    "moves_to_tip": 4,
    "second_tip": 18,
    "room_at_token": 5,
    "token_behind_tip": 6,
    "open_ends": 7,
    "open_ends_in_a_move": 4,
    "connected": 20,
    "purple_connected": 14,
    "gap": 5,
    "moves_to_breach": 4,
    "ways_to_breach": 3,
    "loops_at_tip": 2,
}
"""The tip is the end of a trail from which the side can best build on."""
SURROUNDINGS = {"loose": 10, "joined_at_tip": 6, "hostile_at_tip": 3, "exits_at_tip": 3}
_TILE_KINDS = ((2, 0, 0), (1, 0, 1), (1, 1, 1), (1, 1, 0), (0, 0, 2), (0, 1, 1), (0, 2, 0))
"""By a tile's segments: the holder's, the opponent's and purple ones."""
POOL = {"tiles": 9, "unknown": 3} | {f"tiles_{a}{b}{c}": 4 for a, b, c in _TILE_KINDS}
CONTEST = {"tile_for_tip": 3, "rival_at_tip": 2}
TABLE = {"deck": 17, "laid": 25, "guarded": 1, "lead": 10, "lead_on_ending": 11}
TRAITS = TABLE | {
    f"{role}.{name}": most
    for role in ("mover", "waiter")
    for name, most in (PATH | SURROUNDINGS | POOL | CONTEST).items()
}


class Path(NamedTuple):
    traits: tuple[int, ...]
    """In the order of PATH."""
    scores: tuple[float, float, float]
    """After no move, one and two."""
    tip: int
    """The bit of a node, or 0."""
    tip_cell: int
    beside: int
    """The cell on which the token can place with one action, as a mask."""
    near: int
    """The cells on which it can place within a turn."""
    work: int


@lru_cache(maxsize=1 << 15)
def _empty_cell(node_bit: int, occupied: int) -> int:
    return next(cell for cell in NODE_CELLS[node_bit.bit_length() - 1] if not occupied >> cell & 1)


@lru_cache(maxsize=1 << 15)
def _sites(token: int, open_nodes: int, occupied: int) -> tuple[int, int]:
    touched = NODE_CELLS[token]
    near = {other for cell in touched if occupied >> cell & 1 for other in NEIGHBOURS[cell]}
    near.update(_empty_cell(1 << node, occupied) for node in members(open_nodes))
    return sum(1 << cell for cell in touched) & ~occupied, sum(1 << cell for cell in near) & ~occupied


def path(
    networks: tuple[int, ...], layers: list[int], own: int, purple: int, exploit: int | None, occupied: int
) -> Path:
    """`layers` are the token's, and `own` and `purple` the segments that it can get to."""
    around, here, reachable = space(occupied), layers[0], layers[-1]
    rooms = around.room
    origin, delay, gap, work = (
        (exploit, 0, 0, 0) if exploit is not None else best_breach(layers, around, own, purple)
    )
    trails = trails_from(own, purple, origin)
    onward = layers if exploit is not None or not delay else within_moves(networks, origin)
    longest, far_end = trails.ends[0]
    best, tip, tip_worth, second, at_token = -9.0, 0, 0.0, 0.0, 0.0
    for worth, bit in trails.ends:
        if bit == here:
            at_token = worth
        if bit in rooms and worth + 2.5 > min(best, second + 2.5):
            promise = worth + (rooms[bit] - moves_to(layers, bit)) / 2
            if promise > best:
                best, tip, tip_worth, second = promise, bit, worth, max(second, tip_worth)
            elif worth > second:
                second = worth
    if gap:
        scores = (0.0, 0.0, 0.0)
    else:
        scores = (
            0.0 if exploit is None else at_token,
            best_within(trails, onward, 1 - delay),
            best_within(trails, onward, 2 - delay),
        )
    tip_cell = _empty_cell(tip, occupied) if tip else 0
    in_a_move = layers[len(layers) > 1] & around.open_nodes
    traits = (
        int(scores[0]),
        int(scores[1]),
        int(scores[2]),
        int(longest),
        int(longest % 1 * 64),
        moves_to(onward, far_end),
        int(tip_worth),
        rooms.get(tip, 0),
        tip and moves_to(layers, tip),
        int(second),
        rooms.get(here, 0),
        int(tip_worth) - int(at_token) if tip_worth > at_token else 0,
        (reachable & around.open_nodes).bit_count(),
        in_a_move.bit_count(),
        own.bit_count(),
        purple.bit_count(),
        gap + (exploit is None),
        delay,
        0 if exploit is not None else (reachable & (FIREWALL | around.by_gap[0])).bit_count(),
        tip and (reachable & CELL_MASKS[tip_cell]).bit_count() - 1,
    )
    beside, near = _sites(here.bit_length() - 1, in_a_move, occupied)
    return Path(traits, scores, tip, tip_cell, beside, near, work + trails.work)


@cache
def extending_tiles(player: str, tip: int, cell: int, red_alone: int, blue_alone: int) -> int:
    """The tiles that fit the cell with a segment of the player's colour that starts at the tip."""
    found = 0
    for tile in DECK_TILES:
        for degrees in distinct_angles(tile):
            piece = footprint(tile, cell, degrees)
            if not clashes(piece, red_alone, blue_alone) and any(
                link.colour == player and tip in (1 << link.start, 1 << link.end) for link in piece.links
            ):
                found |= 1 << tile
    return found


@cache
def _kind(tile: int, player: str) -> tuple[int, int, int]:
    colours = [colour for colour, _ in segments(tile, 0)]
    own, purple = colours.count(player), colours.count(PURPLE)
    return own, len(colours) - own - purple, purple


def pool_traits(pool: int, player: str) -> tuple[int, ...]:
    """In the order of POOL."""
    kinds = [_kind(tile, player) for tile in known_tiles(pool)]
    return pool_size(pool), pool // UNKNOWN, *map(kinds.count, _TILE_KINDS)
