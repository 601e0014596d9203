"""The lid of the box: two paths across a field of tiles."""

from PIL import Image

from engine.games.attack.board import EMPTY_BOARD
from engine.games.attack.grid import CELL_BY_NAME, NODE_BY_NAME
from engine.games.attack.rules.scoring import best_trail
from engine.games.attack.state import PlayerPhase
from engine.games.attack.tiles import BLUE, RED
from game.tables.attack import art
from game.tables.attack.board import draw_tiles, light
from game.tables.attack.layout import NODE_CENTRES
from game.ui import theme
from game.ui.art import Art, Size
from game.ui.geometry import CANVAS, Rect
from game.ui.painter import paint_excerpt
from game.ui.scene import Scene

_LAID = (
    "2 a2 0, 3 a3 0, 4 a4 0, 7 b2 0, 8 b3 0, 9 b4 0, 12 c2 0, 13 c3 0, "
    "14 c4 0, 17 d2 0, 18 d3 0, 19 d4 0, 22 e2 0, 23 e3 0, 24 e4 0"
)
_PATHS = ((BLUE, "a2w", "b3n"), (RED, "d4e", "c3e"))
_TOKENS = (
    (BLUE, PlayerPhase.EXPLOIT, "a2w"),
    (BLUE, PlayerPhase.GHOST, "b3n"),
    (RED, PlayerPhase.ATTACK, "c3e"),
)
_CROP = Rect(404, 227, 1112, 626)


def _scene() -> Scene:
    scene, board = Scene(), EMPTY_BOARD
    for tile, cell, degrees in map(str.split, _LAID.split(", ")):
        board = board.lay(int(tile), CELL_BY_NAME[cell], int(degrees))
    scene.box(CANVAS, theme.BACKGROUND, radius=0)
    draw_tiles(scene, board)
    trails = (
        best_trail(board, player, NODE_BY_NAME[start], NODE_BY_NAME[end]) for player, start, end in _PATHS
    )
    light(scene, board, (link for trail in trails for link in trail.path))
    for player, phase, name in _TOKENS:
        scene.draw(art.token(player, phase, False), Rect.around(NODE_CENTRES[NODE_BY_NAME[name]], 88))
    return scene


def _paint(size: Size, scale: float, light_theme: bool) -> Image.Image:
    return paint_excerpt(size, scale, False, tuple(_scene().stamps), _CROP)


COVER = Art(_paint, ())
