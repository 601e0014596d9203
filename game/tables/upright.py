"""A table for a seat of its own on a narrow screen: panes, one under another, and the choices in words."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.geometry import Point, Rect
from game.ui.scene import Scene
from game.ui.widgets import Command

WIDTH = 560
"""The units that a phone's width stands for. On one of 360 pixels, the smallest text has 12."""
THUMB = 68
"""The least side of anything that is pressed, which is 44 pixels there."""
MARGIN, GAP = 14, 8
INSIDE = WIDTH - 2 * MARGIN


class Pane(NamedTuple):
    title: str
    height: float
    draw: Callable[[Scene, Rect], None]
    width: float = WIDTH
    """A wider one slides sideways."""
    focus: Point | None = None
    """What a wider one shows first."""
    titled: bool = True
    """Whether the title is shown. A screen reader has it either way."""


class Choices(NamedTuple):
    """What is asked of the seat now, and the answers that are not pieces in a pane."""

    prompt: str
    commands: Sequence[Command] = ()
