"""A player's name in a panel that has one line for it."""

from typing import Any

from game.tables.view import TableView
from game.ui import theme
from game.ui.fonts import text_width
from game.ui.geometry import Point
from game.ui.scene import Scene

_GAP = 6


def draw_name(scene: Scene, view: TableView[Any], seat: str, at: Point, width: float) -> None:
    """A computer's level follows it, and is never the part that is cut."""
    x, y = at
    level = f"({view.levels[seat]})" if seat in view.levels else ""
    room = width - (text_width(level, theme.SMALL) + _GAP if level else 0)
    used = scene.text(view.names[seat], at, bold=True, width=room)
    scene.text(level, (x + used + _GAP, y), theme.SMALL, theme.MUTED)
