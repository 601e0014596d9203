"""The 25 cells and 60 nodes, their names, and what touches what. A set of either is a bit mask."""

from collections.abc import Iterator

SIZE = 5
SIDES = "nesw"
CELLS = range(SIZE * SIZE)
"""Numbered a1, a2 ... a5, b1 ... e5."""
CELL_NAMES = tuple(f"{'abcde'[cell // SIZE]}{cell % SIZE + 1}" for cell in CELLS)
CELL_BY_NAME = {name: cell for cell, name in enumerate(CELL_NAMES)}

_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def _midpoint(cell: int, side: int) -> tuple[int, int]:
    return 2 * (cell // SIZE) + 1 + _STEPS[side][0], 2 * (cell % SIZE) + 1 + _STEPS[side][1]


NODE_POINTS = tuple(sorted({_midpoint(cell, side) for cell in CELLS for side in range(4)}))
"""Where each node is, in half cells from the board's south-west corner."""
NODES = range(len(NODE_POINTS))
CELL_NODES = tuple(tuple(NODE_POINTS.index(_midpoint(cell, side)) for side in range(4)) for cell in CELLS)
NODE_CELLS = tuple(tuple(cell for cell in CELLS if node in CELL_NODES[cell]) for node in NODES)
NODE_BY_NAME = {CELL_NAMES[cell] + SIDES[side]: CELL_NODES[cell][side] for cell in CELLS for side in range(4)}
# The lower-numbered cell lies south or west of the node, which gives the node its `n` or `e` name.
NODE_NAMES = tuple(
    CELL_NAMES[cells[0]] + SIDES[CELL_NODES[cells[0]].index(node)] for node, cells in enumerate(NODE_CELLS)
)
NEIGHBOURS = tuple(
    tuple(other for node in CELL_NODES[cell] for other in NODE_CELLS[node] if other != cell) for cell in CELLS
)
CELL_MASKS = tuple(sum(1 << node for node in nodes) for nodes in CELL_NODES)
FIREWALL = sum(1 << node for node in NODES if len(NODE_CELLS[node]) == 1)

CENTRE = CELL_BY_NAME["c3"]
OPENING_CELLS = (CELL_BY_NAME["c2"], CELL_BY_NAME["c4"])


def members(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest
