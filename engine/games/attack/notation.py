"""The words of Zero-Day Attack's notation."""

from engine.core.grammar import Vocabulary
from engine.games.attack.grid import CELL_BY_NAME, NODE_BY_NAME
from engine.games.attack.tiles import ANGLES, TILES

_TILE = Vocabulary("a tile", TILES, advice="they are numbered 1 to 25")

VOCABULARY = {
    **dict.fromkeys(("tile", "tiles", "returned"), _TILE),
    "cell": Vocabulary("a cell", aliases=CELL_BY_NAME, advice="they run from a1 to e5"),
    "node": Vocabulary(
        "a node", aliases=NODE_BY_NAME, advice="write a cell and then n, e, s or w, as in c3n"
    ),
    "degrees": Vocabulary("a rotation", ANGLES),
}
