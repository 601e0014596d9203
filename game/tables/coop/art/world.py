"""The map's backdrop, whole or in part."""

import json
from functools import cache

from engine.games.coop.world import COLOUR_OF, LINKS
from game.library.paths import bundled
from game.tables.coop.art.palette import INKS, SEA, darker, points, sky
from game.tables.coop.layout import MAP, link_lines
from game.ui import theme
from game.ui.art import drawing
from game.ui.geometry import Point, Rect
from game.ui.pen import Pen
from game.ui.theme import Colour, mix

_DEEP = theme.pair(0x0C2444, 0xA9CFEC)
_GRID = theme.pair(0x152E50, 0xCBE3F6)
_LAND = theme.pair(0x1C3552, 0xF7F3E4)
_SHORE = theme.pair(0x35648C, 0xFFFFFF)
_CLIFF = theme.pair(0x050D1C, 0x86AECD)
_LINK = theme.pair(0x8FA6C6, 0x6A7890)


@cache
def _coasts() -> list[tuple[Rect, list[Point]]]:
    """Each with its bounds."""
    found = []
    for coast in json.loads((bundled("assets") / "map.json").read_text(encoding="utf-8"))["coasts"]:
        xs, ys = coast[::2], coast[1::2]
        found.append((Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)), points(*coast)))
    return found


def put_land(pen: Pen, window: Rect, colour: Colour) -> None:
    """The land in that part of the table, across the whole picture."""
    left, top, zoom = window.x, window.y, pen.area.w / window.w
    for bounds, coast in _coasts():
        if bounds.overlaps(window):
            pen.polygon([((x - left) * zoom, (y - top) * zoom) for x, y in coast], colour)


@drawing(MAP.w)
def world(pen: Pen) -> None:
    sky(pen, SEA, _DEEP)
    for x in range(60, int(MAP.w), 120):
        pen.line(points(x, 0, x, MAP.h), _GRID, 1.2)
    for y in range(60, int(MAP.h), 120):
        pen.line(points(0, y, MAP.w, y), _GRID, 1.2)
    for (dx, dy), colour in (((2, 5), _CLIFF), ((-1, -1.5), _SHORE), ((0, 0), _LAND)):
        put_land(pen, MAP.moved(-dx, -dy), colour)
    for one, other in LINKS:
        colour = mix(_LINK, INKS[COLOUR_OF[one]], 0.55 * (COLOUR_OF[one] == COLOUR_OF[other]))
        for ends in link_lines(one, other):
            line = [(x, y - MAP.y) for x, y in ends]
            pen.line(line, mix(_LAND, colour, 0.14), 7)
            pen.line(line, mix(colour, _LAND, 0.2), 2.4)
    for edge in (1, MAP.h - 1):
        pen.line(points(0, edge, MAP.w, edge), darker(_SHORE, 0.3), 2)
