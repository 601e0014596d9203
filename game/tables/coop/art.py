"""The map's backdrop, its markers, cubes and pawns. Each colour always has its own shape."""

import json

from engine.games.coop import cards
from engine.games.coop.world import COLOUR_OF, LINKS
from game.store.paths import bundled
from game.tables.coop.layout import MAP, link_lines
from game.ui import theme
from game.ui.art import drawing
from game.ui.pen import Pen, regular
from game.ui.theme import Colour, mix

INKS: dict[str, Colour] = {
    "blue": theme.BLUE,
    "yellow": theme.ink(0xFFDC4E),
    "black": theme.ink(0xC9CFDC),
    "red": theme.RED_TEXT,
}
FILLS: dict[str, Colour] = INKS | {"black": theme.fixed(0x050508), "red": theme.fixed(0xFF455E)}
ROLE_INKS: dict[str | None, Colour] = {
    cards.SYSADMIN: theme.ink(0xFF9A3C),
    cards.HELP_DESK: theme.ink(0xFF72E0),
    cards.RESEARCHER: theme.ink(0xCB9A6E),
    cards.DEVELOPER: theme.ink(0xB4F58C),
    cards.SPECIALIST: theme.ink(0x36B36E),
    cards.MANAGER: theme.ink(0x5CECEC),
    cards.WHITE_HAT: theme.STARK,
    None: theme.MUTED,
}
SEA = theme.pair(0x0B101B, 0xD5E3F2)
_LAND = theme.pair(0x172030, 0xF4F3EC)
_LINK = theme.pair(0x6B7896, 0x7A859E)


def _shape(pen: Pen, colour: str, radius: float, fill: Colour, outline: Colour, width: float) -> None:
    x, y = pen.area.centre
    if colour == "blue":
        pen.disc((x, y), radius, fill, outline, width)
        return
    corners = {
        "yellow": regular((x, y + radius * 0.22), radius * 1.13, 3),
        "black": regular((x, y), radius * 1.12, 4, 45),
        "red": regular((x, y), radius * 1.05, 4),
    }
    pen.polygon(corners[colour], fill, outline, width)


@drawing(40)
def cube(pen: Pen, colour: str) -> None:
    _shape(pen, colour, 17, FILLS[colour], INKS[colour], 4)


@drawing(48)
def marker(pen: Pen, colour: str, hosted: bool) -> None:
    """A data center. A Secure Host is a white shield round it."""
    if hosted:
        shield = [(3.0, 2.0), (45.0, 2.0), (45.0, 32.0), (24.0, 46.5), (3.0, 32.0)]
        pen.polygon(shield, theme.fixed(0x2A5A4C), theme.STARK, 3)
    _shape(pen, colour, 14 if hosted else 16, mix(SEA, FILLS[colour], 0.28), INKS[colour], 3)


@drawing(30)
def pawn(pen: Pen, role: str | None, number: str) -> None:
    bottom = pen.area.h
    for grow, ink in ((2, theme.BACKGROUND), (0, ROLE_INKS[role])):
        pen.polygon([(15, 8 - grow), (27 + grow, bottom - 2 + grow), (3 - grow, bottom - 2 + grow)], ink)
        pen.disc((15, 13.5), 11.5 + grow, ink)
    pen.text((15, 14), number, 19, theme.BACKGROUND)


@drawing(MAP.w)
def world(pen: Pen) -> None:
    pen.box(pen.area, SEA)
    for coast in json.loads((bundled("assets") / "map.json").read_text(encoding="utf-8"))["coasts"]:
        points = [(x, y - MAP.y) for x, y in zip(coast[::2], coast[1::2], strict=True)]
        pen.polygon(points, _LAND)
    for one, other in LINKS:
        within = COLOUR_OF[one] == COLOUR_OF[other]
        for ends in link_lines(one, other):
            colour = mix(_LINK, INKS[COLOUR_OF[one]], 0.2 * within)
            pen.line([(x, y - MAP.y) for x, y in ends], mix(colour, SEA, 0.15), 2.5)


@drawing()
def stroke(pen: Pen, rising: bool, colour: Colour) -> None:
    """From corner to corner, 4 units inside the picture."""
    x, y, w, h = pen.area.inset(4)
    pen.line([(x, y + h * rising), (x + w, y + h * (not rising))], colour, 6, round_ends=True)
