"""The tiles that are still to come, which are one press away."""

from functools import partial

from engine.core.words import counted
from engine.games.attack.state import State
from engine.games.attack.view import unseen_tiles
from game.tables.attack import art
from game.tables.attack.pools import pool_face
from game.tables.table_screen import Sheet
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene


def unseen_sheet(state: State) -> Sheet:
    tiles = unseen_tiles(state)
    rows = max(1, -(-len(tiles) // 6))
    return Sheet(
        f"{counted(len(tiles), 'tile')} not yet seen", 912, 50 + 152 * rows, partial(_draw_unseen, tiles)
    )


def _draw_unseen(tiles: list[int], scene: Scene, room: Rect) -> None:
    scene.text(
        "In order of their numbers, which says nothing of the deck's.",
        (room.x, room.y + 14),
        colour=theme.MUTED,
    )
    for index, tile in enumerate(tiles):
        rect = Rect(room.x + index % 6 * 154, room.y + 50 + index // 6 * 152, 142, 142)
        scene.draw(pool_face(scene, tile, 0, rect), rect)
        scene.text(str(tile), (rect.x + 12, rect.bottom - 22), theme.SMALL, art.PRINT)
