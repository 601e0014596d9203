"""The row of commands at the foot of an end screen."""

from collections.abc import Sequence

from game.ui import theme
from game.ui.fonts import text_width
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, icon_button

_NEXT_STEP = 288


def draw_ways_on(scene: Scene, commands: Sequence[Command], row: Rect, starts: str = "") -> None:
    """The first is the next step. It stands at the right, beside the words for what it `starts`."""
    next_step, *others = commands
    button(scene, next_step, place := row._replace(x=row.right - _NEXT_STEP, w=_NEXT_STEP))
    x = row.x
    for command in others:
        width = row.h if command.icon else text_width(command.label, theme.BODY) + 64
        (icon_button if command.icon else button)(scene, command, row._replace(x=x, w=width))
        x += width + 8
    at = (place.x - 24, row.centre[1])
    scene.text(starts, at, colour=theme.MUTED, align="right", width=at[0] - x - 16)
