"""Where things are on the canvas."""

from functools import cache
from math import ceil

from engine.games.attack.board import Link
from engine.games.attack.grid import CELL_NODES, CELLS, NODE_POINTS, NODES, SIZE
from engine.games.attack.tiles import BLUE, RED
from game.ui.geometry import Point, Rect
from game.ui.pen import arc

TILE = 200
BOARD = Rect(460, 40, SIZE * TILE, SIZE * TILE)
PANELS = {BLUE: Rect(16, 40, 184, 1000), RED: Rect(1720, 40, 184, 1000)}
FIREWALL_RIM = BOARD.inset(-8)
TRAY = BOARD.inset(-34)
"""The board, with room for tokens on the firewall."""
POOLS = {BLUE: Rect(216, 44, 208, 840), RED: Rect(1496, 44, 208, 840)}
DECK, DISCARDS = (Rect(pool.x + 8, 896, 104, 104) for pool in POOLS.values())
FACING = {BLUE: 1, RED: 3}
"""The quarter turns that make text face a player at their end of a tabletop."""
POOL_SLOTS = 5
NODE_REACH = 76

CELL_RECTS = tuple(
    Rect(BOARD.x + cell // SIZE * TILE, BOARD.bottom - (cell % SIZE + 1) * TILE, TILE, TILE) for cell in CELLS
)
NODE_CENTRES = tuple((BOARD.x + x * TILE / 2, BOARD.bottom - y * TILE / 2) for x, y in NODE_POINTS)

_GLOW = 40
_SIDE_POINTS = ((TILE / 2, 0.0), (TILE, TILE / 2), (TILE / 2, TILE), (0.0, TILE / 2))
# For two adjacent sides: the corner between them, and the angles at which its circle meets each.
_CORNERS = {
    (0, 1): ((TILE, 0), 180, 90),
    (1, 2): ((TILE, TILE), 270, 180),
    (2, 3): ((0, TILE), 360, 270),
    (0, 3): ((0, 0), 0, 90),
}


def segment_points(sides: tuple[int, int], offset: Point = (0, 0)) -> list[Point]:
    """A segment within its tile, from the first side to the second."""
    low, high = sorted(sides)
    if (low, high) in _CORNERS:
        corner, start, end = _CORNERS[low, high]
        points = arc(corner, TILE / 2, start, end)
    else:
        points = [_SIDE_POINTS[low], _SIDE_POINTS[high]]
    return [(x + offset[0], y + offset[1]) for x, y in (points if sides[0] == low else points[::-1])]


@cache
def segment_room(sides: tuple[int, int]) -> Rect:
    """The part of a tile that a segment and its glow take up."""
    xs, ys = zip(*(_SIDE_POINTS[side] for side in sides), strict=True)
    left, top = max(0, min(xs) - _GLOW), max(0, min(ys) - _GLOW)
    return Rect(left, top, min(TILE, max(xs) + _GLOW) - left, min(TILE, max(ys) + _GLOW) - top)


def link_sides(link: Link) -> tuple[int, int]:
    return CELL_NODES[link.cell].index(link.start), CELL_NODES[link.cell].index(link.end)


def link_points(link: Link) -> list[Point]:
    return segment_points(link_sides(link), CELL_RECTS[link.cell][:2])


def link_rect(link: Link) -> Rect:
    """The room that its line takes."""
    return Rect.around(NODE_CENTRES[link.start], 16).union(Rect.around(NODE_CENTRES[link.end], 16))


def pool_slots(player: str, count: int) -> list[Rect]:
    """Five slots, or as many smaller ones as it takes."""
    pool, count = POOLS[player], max(count, POOL_SLOTS)
    pitch, columns = max(
        (min(pool.w / across, pool.h / ceil(count / across)), across) for across in (1, 2, 3)
    )
    gap = min(32, pitch * 0.36)  # Room for a tab with a word on it.
    left, top = pool.centre[0] - pitch * columns / 2, pool.y - gap / 2
    return [
        Rect(left + i % columns * pitch, top + i // columns * pitch, pitch, pitch).inset(gap / 2)
        for i in range(count)
    ]


def cell_at(point: Point) -> int | None:
    return next((cell for cell in CELLS if CELL_RECTS[cell].holds(point)), None)


def node_rect(node: int) -> Rect:
    return Rect.around(NODE_CENTRES[node], NODE_REACH)


def node_at(point: Point) -> int | None:
    return next((node for node in NODES if node_rect(node).holds(point)), None)
