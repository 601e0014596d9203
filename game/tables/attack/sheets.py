"""The tiles that are still to come, which are one press away."""

from functools import partial
from math import ceil

from engine.core.words import counted
from engine.games.attack.state import State
from engine.games.attack.view import unseen_tiles
from game.tables.attack.pools import draw_number, pool_face
from game.tables.table_screen import Sheet, TableScreen
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command

_COLUMNS, _GAP, _HEAD = 6, 12, 50


def unseen_command(state: State, screen: TableScreen, width: float = 912) -> Command:
    tiles = unseen_tiles(state)
    side = (width - _GAP * (_COLUMNS - 1)) / _COLUMNS
    height = _HEAD + (side + 10) * max(1, ceil(len(tiles) / _COLUMNS))
    sheet = Sheet(
        f"{counted(len(tiles), 'tile')} not yet seen", width, height, partial(_draw_unseen, tiles, side)
    )
    gone = None if tiles else "every tile has been seen"
    return Command("Tiles to come", partial(screen.show, sheet), "", ("t",), gone, "unseen", icon="look")


def _draw_unseen(tiles: list[int], side: float, scene: Scene, room: Rect) -> None:
    order = "By number, and not in the deck's order."
    scene.text(order, (room.x, room.y + 14), colour=theme.MUTED, width=room.w)
    for index, tile in enumerate(tiles):
        row, column = divmod(index, _COLUMNS)
        rect = Rect(room.x + column * (side + _GAP), room.y + _HEAD + row * (side + 10), side, side)
        scene.draw(pool_face(scene, tile, 0, rect), rect)
        draw_number(scene, tile, rect)
