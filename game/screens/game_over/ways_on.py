"""The row of commands at the foot of an end screen."""

from collections.abc import Sequence

from game.ui import theme
from game.ui.fonts import text_width
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, icon_button

_NEXT_STEP = 288


def draw_ways_on(scene: Scene, commands: Sequence[Command], row: Rect, starts: str) -> Rect:
    """The first is the next step. Under it is what it `starts`. Returns the room that is left in the row."""
    next_step, *others = commands
    button(scene, next_step, place := row._replace(x=row.right - _NEXT_STEP, w=_NEXT_STEP))
    x = row.x
    for command in others:
        width = row.h if command.icon else text_width(command.label, theme.BODY) + 64
        (icon_button if command.icon else button)(scene, command, row._replace(x=x, w=width))
        x += width + 8
    scene.text(starts, (row.right, row.bottom + 18), theme.SMALL, theme.MUTED, align="right", width=row.w)
    return row._replace(x=x + 16, w=place.x - x - 40)
