"""Where things are."""

from math import sqrt

from engine.games.z3r0d4y.cards import SPOTS
from engine.games.z3r0d4y.city import Layout
from game.ui.geometry import Rect

ROUND = Rect(10, 8, 150, 142)
SPOT_RECTS = Rect(168, 8, 1742, 142).columns(len(SPOTS), 6)
PANELS = Rect(10, 160, 420, 876)
CITY = Rect(438, 156, 804, 690)
PROMPT = Rect(446, 846, 790, 76)
CARDS = Rect(446, 931, 790, 58)
BUTTONS = Rect(446, 994, 790, 44)
OPERATIONS = Rect(1250, 160, 660, 460)
VIRUSES = Rect(1250, 628, 660, 408)

HEX = Rect(0, 0, 150, 150 * 2 / sqrt(3))
"""A tile is drawn at this size, and then scaled."""
_TILES = CITY.inset(6, 0)
HINT = PANELS._replace(y=PANELS.bottom - 170, h=170).inset(24, 8)
"""The foot of the side panel, which makes way for a hint."""
_ADMIN_HEIGHT, _HACKER_HEIGHT, _GAP = 176, 122, 6


def player_panel(index: int) -> Rect:
    if index == 0:
        return PANELS._replace(h=_ADMIN_HEIGHT)
    top = PANELS.y + _ADMIN_HEIGHT + _GAP + (_HACKER_HEIGHT + _GAP) * (index - 1)
    return PANELS._replace(y=top, h=_HACKER_HEIGHT)


def side_panel(players: int) -> Rect:
    top = player_panel(players).y
    return PANELS._replace(y=top, h=PANELS.bottom - top)


def cell_rects(layout: Layout, room: Rect = _TILES) -> dict[str, Rect]:
    centres = {cell: ((q + r / 2) * HEX.w, r * HEX.h * 0.75) for cell, (q, r) in layout.places.items()}
    xs, ys = zip(*centres.values(), strict=True)
    scale = min(room.w / (max(xs) - min(xs) + HEX.w), room.h / (max(ys) - min(ys) + HEX.h))
    left = room.centre[0] - scale * (max(xs) + min(xs)) / 2
    top = room.centre[1] - scale * (max(ys) + min(ys)) / 2
    return {
        cell: Rect.around((left + scale * x, top + scale * y), scale * HEX.w, scale * HEX.h)
        for cell, (x, y) in centres.items()
    }
