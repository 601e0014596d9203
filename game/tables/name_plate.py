"""A player's name in a panel that has one line for it."""

from typing import Any

from game.tables.view import TableView
from game.ui import theme
from game.ui.fonts import text_width
from game.ui.geometry import Point
from game.ui.scene import Scene

_GAP = 6


def draw_name(scene: Scene, view: TableView[Any], seat: str, at: Point, width: float) -> None:
    """A computer's level follows it, or where the line is too short goes under it."""
    (x, y), name = at, view.names[seat]
    level = f"({view.levels[seat]})" if seat in view.levels else ""
    if level and text_width(name, theme.BODY, True) + _GAP + text_width(level, theme.SMALL) > width:
        scene.text(name, (x, y - 10), theme.SMALL, bold=True, width=width)
        scene.text(level, (x, y + 10), theme.SMALL, theme.MUTED)
    else:
        used = scene.text(name, at, bold=True, width=width)
        scene.text(level, (x + used + _GAP, y), theme.SMALL, theme.MUTED)
