"""The pictures on the cards, and their backs."""

from collections.abc import Callable

from engine.games.coop import cards
from engine.games.coop.world import COLOUR_OF
from game.tables.coop.art.palette import (
    ALARM,
    BLACK,
    FILLS,
    GOLD,
    MINT,
    TOXIC,
    WHITE,
    darker,
    lighter,
    oval,
    points,
    sky,
)
from game.tables.coop.art.pieces import put_burst, put_shield
from game.tables.coop.art.world import put_land
from game.tables.coop.layout import MAP, SPOTS
from game.ui.art import drawing
from game.ui.geometry import Rect
from game.ui.pen import Pen, arc, regular
from game.ui.theme import Colour, fixed, mix

STOCK = fixed(0xF2EFE6)
EVENT = fixed(0x6A3CC4)
PLAYER_BACK, INFECTION_BACK = fixed(0x1D4488), fixed(0x1E5426)
_PIN = 9


def _vpn(pen: Pen) -> None:
    for step in range(5):
        pen.disc((50, 50), 48 - 7 * step, mix(lighter(EVENT, 0.4), BLACK, step / 5))
    pen.line(arc((50, 43), 11, 170, 370), WHITE, 5)
    pen.box(Rect(33, 44, 34, 27), GOLD, radius=4)
    pen.disc((50, 54), 4, BLACK)
    pen.line(points(50, 54, 50, 65), BLACK, 3.5)


def _search(pen: Pen) -> None:
    web = lighter(EVENT, 0.45)
    for radius in (24, 36, 48):
        pen.polygon(regular((50, 50), radius, 8), None, web, 1.5)
    for tip in regular((50, 50), 50, 8):
        pen.line([(50, 50), tip], web, 1.5)
    pen.line(points(60, 60, 86, 86), GOLD, 10, round_ends=True)
    pen.disc((45, 45), 28, BLACK, GOLD, 6)
    pen.polygon([*arc((45, 56), 21, 212, 328), *arc((45, 34), 21, 32, 148)], WHITE)
    pen.disc((45, 45), 7, ALARM)


def _grant(pen: Pen) -> None:
    pen.polygon(points(50, 8, 92, 34, 8, 34), WHITE)
    pen.disc((50, 24), 5, GOLD)
    for x in (17, 35, 53, 71):
        pen.box(Rect(x, 38, 12, 38), darker(WHITE, 0.15))
    pen.box(Rect(8, 79, 84, 10), WHITE, radius=2)
    pen.disc((78, 74), 18, GOLD, darker(GOLD, 0.35), 3)
    pen.text((78, 74), "$", 24, darker(GOLD, 0.6))


def _holiday(pen: Pen) -> None:
    pen.disc((80, 22), 16, GOLD)
    oval(pen, Rect(0, 78, 100, 16), fixed(0x38AEFF))
    oval(pen, Rect(14, 74, 62, 14), fixed(0xF4DFA4))
    pen.line(points(40, 40, 48, 80), WHITE, 3.5)
    for index in range(5):
        pen.polygon(
            [(41, 46), *arc((41, 46), 36, 168 + 36 * index, 204 + 36 * index, 6)], (ALARM, WHITE)[index % 2]
        )


def _harden(pen: Pen) -> None:
    for y in (8, 26, 44):
        pen.box(Rect(24, y, 52, 15), fixed(0xCBD2E0), radius=3)
        pen.line(points(31, y + 7.5, 54, y + 7.5), BLACK, 2.5)
        pen.disc((67, y + 7.5), 3, fixed(0x1FA56C))
    for row, y in enumerate((54, 68, 82)):
        for brick in Rect(4 + 11.5 * (row % 2), y, 92 - 23 * (row % 2), 12).columns(4 - row % 2, 2):
            pen.box(brick, fixed(0xE8834A), radius=2)


def _discovery(pen: Pen) -> None:
    put_burst(pen, (50, 50), 50, (GOLD, ALARM))
    pen.disc((50, 50), 24, BLACK)
    pen.text((50, 50), "0", 40, WHITE)


ICONS: dict[str, Callable[[Pen], None]] = {
    cards.VPN: _vpn,
    cards.SEARCH: _search,
    cards.GRANT: _grant,
    cards.HOLIDAY: _holiday,
    cards.HARDEN: _harden,
    cards.DISCOVERY: _discovery,
}


def band_colours(card: str) -> tuple[Colour, Colour]:
    """Of the band that bears its name, and of the name."""
    return {
        "blue": (fixed(0x1268BC), WHITE),
        "yellow": (FILLS["yellow"], BLACK),
        "black": (FILLS["black"], WHITE),
        "red": (fixed(0xC81E3A), WHITE),
    }.get(COLOUR_OF.get(card, ""), (fixed(0x7A1020) if card == cards.DISCOVERY else EVENT, WHITE))


def _locator(pen: Pen, place: str) -> None:
    """As much of the map as fits, with a pin in the place."""
    band, area = band_colours(place)[0], pen.area
    zoom = max(area.h / MAP.h, area.w / 900)
    window = Rect.around(SPOTS[place], area.w / zoom, area.h / zoom).kept_inside(MAP.inset(0, -110))
    sky(pen, mix(STOCK, band, 0.12), mix(STOCK, band, 0.3), 12)
    put_land(pen, window, mix(darker(STOCK, 0.3), band, 0.5))
    x, y = (SPOTS[place][0] - window.x) * zoom, (SPOTS[place][1] - window.y) * zoom
    pen.line(points(0, y, area.w, y), WHITE, 1.2)
    pen.line(points(x, 0, x, area.h), WHITE, 1.2)
    pen.disc((x, y), _PIN, WHITE, BLACK, 2)
    pen.disc((x, y), _PIN / 2, darker(band, 0.15))


@drawing()
def face(pen: Pen, card: str) -> None:
    if card in COLOUR_OF:
        _locator(pen, card)
        return
    band = band_colours(card)[0]
    sky(pen, darker(band, 0.65), darker(band, 0.25), 12)
    with pen.inset(Rect.around(pen.area.centre, min(pen.area.w, pen.area.h) - 6), 100) as inner:
        ICONS[card](inner)


@drawing()
def back(pen: Pen, infection: bool) -> None:
    colour, area = INFECTION_BACK if infection else PLAYER_BACK, pen.area
    pen.box(area, colour, STOCK, 2.5, 9)
    with pen.inset(area.inset(7), area.w - 14) as inner:
        for x in range(-int(area.h), int(area.w), 14):
            for ends in (points(x, 0, x + area.h, area.h), points(x + area.h, 0, x, area.h)):
                inner.line(ends, lighter(colour, 0.12), 1.2)
    pen.box(area.inset(6), None, lighter(colour, 0.35), 1.2, 5)
    with pen.inset(Rect.around((area.w / 2, area.h / 2 + 10), min(area.w, area.h) * 0.56), 100) as inner:
        inner.disc((50, 50), 50, darker(colour, 0.45), TOXIC if infection else MINT, 3)
        if infection:
            inner.polygon(regular((50, 54), 35, 3), TOXIC, TOXIC, 7)
            inner.text((50, 52), "!", 42, BLACK)
        else:
            put_shield(inner, Rect(24, 19, 52, 64), fixed(0x1FA56C))
