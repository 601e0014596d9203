"""The paints and the few shapes that this game's pictures share."""

from collections.abc import Sequence
from typing import TypeAlias

from game.ui import theme
from game.ui.icons import Stroke, mirrored
from game.ui.pen import regular

Figure: TypeAlias = Sequence[Stroke]
"""On a grid of 24."""

WHITE, GOLD, CYAN, PINK, GREEN = 0xE9ECF4, 0xFFC857, 0x5CD6E8, 0xFF7DB8, 0x5FE0A0
VIOLET, RED, BLUE, STEEL, ORANGE = 0xBB88FF, 0xFF6B81, 0x6FB4FF, 0x9AA6C4, 0xFF9A5C
FACE, NIGHT = theme.fixed(0x1A1F2D), theme.fixed(0x0D0F14)
"""Of a piece, which is dark in both themes."""


def both_sides(*strokes: Stroke) -> list[Stroke]:
    return [*strokes, *mirrored(*strokes)]


def closed(stroke: Stroke) -> Stroke:
    return [*stroke, stroke[0]]


def polygon(x: float, y: float, radius: float, corners: int, start: float = -90) -> Stroke:
    return closed(regular((x, y), radius, corners, start))


def placed(figure: Figure, x: float, y: float, scale: float) -> list[Stroke]:
    """With its middle there."""
    return [[(x + (a - 12) * scale, y + (b - 12) * scale) for a, b in stroke] for stroke in figure]
