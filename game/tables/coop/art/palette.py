"""The colours of the four vulnerabilities, the roles and the map, and strokes that the pictures share."""

from engine.games.coop import cards
from game.ui import theme
from game.ui.geometry import Point, Rect
from game.ui.pen import Pen
from game.ui.theme import Colour, fixed, mix

WHITE, BLACK = fixed(0xFFFFFF), fixed(0x0A0C12)
GOLD, MINT, ALARM, TOXIC = fixed(0xFFC857), fixed(0x5FE0A0), fixed(0xFF3B52), fixed(0xA5F03C)

INKS: dict[str, Colour] = {
    "blue": theme.BLUE,
    "yellow": theme.ink(0xFFDC4E),
    "black": theme.ink(0xC9CFDC),
    "red": theme.RED_TEXT,
}
"""For lines and words, which must stand out in either theme."""
FILLS: dict[str, Colour] = {
    "blue": fixed(0x38AEFF),
    "yellow": fixed(0xFFD230),
    "black": fixed(0x20232C),
    "red": fixed(0xFF455E),
}
ROLE_INKS: dict[str | None, Colour] = {
    cards.SYSADMIN: theme.pair(0xFF9A3C, 0xA63E00),
    cards.HELP_DESK: theme.ink(0xFF72E0),
    cards.RESEARCHER: theme.ink(0xA99BFF),
    cards.DEVELOPER: theme.pair(0xC4F56E, 0x5A6600),
    cards.SPECIALIST: theme.ink(0x36B36E),
    cards.MANAGER: theme.pair(0x5CECEC, 0x00647E),
    cards.WHITE_HAT: theme.STARK,
    None: theme.MUTED,
}
ROLE_FILLS = {role: Colour(ink.dark, ink.dark) for role, ink in ROLE_INKS.items()}
SEA = theme.pair(0x0A1830, 0xBFDCF2)


def darker(colour: Colour, share: float) -> Colour:
    return mix(colour, BLACK, share)


def lighter(colour: Colour, share: float) -> Colour:
    return mix(colour, WHITE, share)


def points(*numbers: float) -> list[Point]:
    """From x, y, x, y and so on."""
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def oval(pen: Pen, rect: Rect, fill: Colour) -> None:
    pen.box(rect, fill, radius=min(rect.w, rect.h) / 2)


def sky(pen: Pen, top: Colour, bottom: Colour, bands: int = 40) -> None:
    """Fill the picture, shading from one colour to the other."""
    for index, band in enumerate(pen.area.rows(bands, 0)):
        pen.box(band._replace(h=band.h + 1), mix(top, bottom, index / bands))
