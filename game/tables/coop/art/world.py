"""The map's backdrop: the land, and the links over it."""

import json
from functools import cache

from engine.games.coop.world import COLOUR_OF, LINKS, PLACES
from game.library.paths import bundled
from game.tables.coop.art.palette import LINES
from game.tables.coop.layout import MAP, label_rect, link_lines
from game.ui import theme
from game.ui.art import drawing
from game.ui.geometry import Point
from game.ui.pen import Pen
from game.ui.theme import mix

_LAND = theme.pair(0x171C28, 0xFAFBFD)


@cache
def _coasts() -> list[list[Point]]:
    coasts = json.loads((bundled("assets") / "map.json").read_text(encoding="utf-8"))["coasts"]
    return [[(x, y - MAP.y) for x, y in zip(coast[::2], coast[1::2], strict=True)] for coast in coasts]


@drawing(MAP.w)
def world(pen: Pen, named: bool) -> None:
    for coast in _coasts():
        pen.polygon(coast, _LAND)
    for y in (1, MAP.h - 1):
        pen.line([(0, y), (MAP.w, y)], theme.RAISED, 2)
    for one, other in LINKS:
        ink = LINES[COLOUR_OF[one]] if COLOUR_OF[one] == COLOUR_OF[other] else theme.FAINT
        for ends in link_lines(one, other):
            pen.line([(x, y - MAP.y) for x, y in ends], mix(_LAND, ink, 0.5), 2.4)
    for place in PLACES if named else ():  # No link runs through a name.
        pen.box(label_rect(place).moved(0, -MAP.y), _LAND, radius=8)
