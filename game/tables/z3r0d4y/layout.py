"""Where things are: the city in the middle, with a narrow column on either side."""

from math import sqrt

from engine.games.z3r0d4y.city import Layout
from game.ui.geometry import Point, Rect

ROUND = Rect(24, 16, 392, 32)
PANELS = Rect(24, 52, 392, 972)
TRACK = Rect(440, 12, 1040, 108)
CITY = Rect(440, 128, 1040, 748)
PROMPT = Rect(440, 876, 1040, 84)
HAND = Rect(440, 968, 1040, 56)
"""The cards in use, and then the buttons."""
_RIGHT = Rect(1504, 52, 392, 972)

HINT = PANELS._replace(y=PANELS.bottom - 170, h=170).inset(8)
"""The foot of the side panel, which makes way for a hint."""
_HEX_HEIGHT, _MOST_WIDTH, _WIDEST_TILE = 2 / sqrt(3), 1.08, 244
_PLAYER_HEIGHT, _GAP = 116, 8


def player_panel(index: int) -> Rect:
    return PANELS._replace(y=PANELS.y + (_PLAYER_HEIGHT + _GAP) * index, h=_PLAYER_HEIGHT)


def operations_and_viruses(advanced: bool) -> tuple[Rect, Rect]:
    """The advanced game needs room for personal viruses. Each part's title goes above it."""
    height = 508 if advanced else 604
    return _RIGHT._replace(h=height), _RIGHT._replace(y=_RIGHT.y + height + 48, h=_RIGHT.h - height - 48)


def side_panel(players: int) -> Rect:
    top = player_panel(players).y + _GAP
    return PANELS._replace(y=top, h=PANELS.bottom - top)


def _centres(layout: Layout) -> dict[str, Point]:
    return {cell: (q + r / 2, r * 0.75) for cell, (q, r) in layout.places.items()}


def city_size(layout: Layout) -> tuple[float, float]:
    """In the width and the height of a tile."""
    xs, ys = zip(*_centres(layout).values(), strict=True)
    return max(xs) - min(xs) + 1, max(ys) - min(ys) + 1


def cell_rects(layout: Layout, room: Rect = CITY, tallest: float = _HEX_HEIGHT) -> dict[str, Rect]:
    """A tall city has wider tiles, to use the room. `tallest` is a tile's height over its width."""
    centres, (columns, rows) = _centres(layout), city_size(layout)
    xs, ys = zip(*centres.values(), strict=True)
    across, down = (room.w - 2) / columns, (room.h - 2) / rows
    width = int(min(across, down * _MOST_WIDTH, _WIDEST_TILE))
    height = int(min(down, width * tallest))
    left = room.centre[0] - width * (max(xs) + min(xs)) / 2
    top = room.centre[1] - height * (max(ys) + min(ys)) / 2
    return {
        cell: Rect.around((left + width * x, top + height * y), width, height)
        for cell, (x, y) in centres.items()
    }
