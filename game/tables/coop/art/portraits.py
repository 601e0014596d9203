"""A portrait of each role: one bust, with its own hair, clothes and tools."""

from collections.abc import Callable
from typing import NamedTuple

from engine.games.coop import cards
from game.tables.coop.art.palette import BLACK, GOLD, ROLE_FILLS, WHITE, darker, lighter, oval, points, sky
from game.ui.art import drawing
from game.ui.geometry import Rect
from game.ui.pen import Pen, arc
from game.ui.theme import Colour, fixed, mix

_SPAN = 100
_STEEL, _GLASS = fixed(0x2B3140), fixed(0xBFE9FF)


class _Sitter(NamedTuple):
    skin: Colour
    hair: Colour
    coat: Colour
    dress: Callable[[Pen, "_Sitter"], None]
    """Draws all that goes over the face and the coat."""
    mane: Rect | None = None
    """Hair that shows behind the head."""


def _fringe(pen: Pen, hair: Colour, parting: float) -> None:
    pen.polygon([*arc((50, 42), 21.5, 175, 365), *points(66, 37, parting, 29, 35, 37)], hair)


def _smile(pen: Pen, colour: Colour) -> None:
    pen.polygon(arc((50, 56.5), 6.5, 15, 165, 10), colour)


def _sysadmin(pen: Pen, sitter: _Sitter) -> None:
    pen.polygon(
        [*arc((50, 52), 20.5, -5, 185), *points(35, 52, 42, 55, 50, 53.5, 58, 55, 65, 52)], sitter.hair
    )
    pen.polygon(points(35, 65, 50, 80, 65, 65), sitter.hair)
    _smile(pen, WHITE)
    hat = fixed(0xF07F1C)
    pen.polygon(arc((50, 33), 21, 180, 360), hat)
    pen.box(Rect(27.5, 28, 45, 9), darker(hat, 0.22), radius=3)
    for x in (41.5, 58.5):
        pen.box(Rect.around((x, 46), 14, 10), None, BLACK, 1.6, 2.5)
    pen.line(points(48, 45, 52, 45), BLACK, 1.6)
    pen.text((50, 91), ">_", 13, hat)


def _help_desk(pen: Pen, sitter: _Sitter) -> None:
    pen.disc((50, 15), 10, sitter.hair)
    _fringe(pen, sitter.hair, 50)
    pen.line(arc((50, 43), 23.5, 180, 360), WHITE, 2.6)
    for x in (24, 69):
        pen.box(Rect(x, 39, 7, 15), WHITE, radius=3)
    pen.line(arc((54, 48), 18, 15, 75, 8), WHITE, 1.8)
    oval(pen, Rect(54, 63, 8, 5), _STEEL)
    for side in (-1, 1):
        pen.polygon(points(50, 84, 50 + 9 * side, 72, 50 + 17 * side, 76, 50 + 10 * side, 88), WHITE)


def _researcher(pen: Pen, sitter: _Sitter) -> None:
    pen.polygon([*arc((50, 40), 22, 180, 360), *points(70, 38, 30, 38)], sitter.hair)
    pen.polygon(points(41, 74, 50, 80, 59, 74, 54, 100, 46, 100), fixed(0x8A5A30))
    pen.line(points(67, 57, 80, 80), fixed(0x5A3418), 4.5, round_ends=True)
    pen.disc((79, 80), 6.5, sitter.skin)
    pen.disc((61, 47), 12.5, mix(sitter.skin, _GLASS, 0.6), GOLD, 2.6)
    oval(pen, Rect(54, 42.5, 14, 9.5), WHITE)
    pen.disc((61, 47), 4, BLACK)
    pen.disc((62.4, 45.6), 1.2, WHITE)


def _developer(pen: Pen, sitter: _Sitter) -> None:
    for centre in arc((50, 41), 19, 190, 350, 6):
        pen.disc(centre, 8.5, sitter.hair)
    for x in (41.5, 58.5):
        pen.disc((x, 46), 7, None, GOLD, 1.4)
    pen.line(arc((50, 62), 17, 30, 150, 10), _STEEL, 3)
    for x in (27, 62):
        pen.box(Rect(x, 66, 11, 14), _STEEL, lighter(_STEEL, 0.4), 1, 5)
    pen.box(Rect(24, 83, 52, 24), fixed(0xCBD2E0), radius=3)
    pen.text((50, 92), "</>", 12, _STEEL)


def _specialist(pen: Pen, sitter: _Sitter) -> None:
    pen.polygon(arc((50, 35), 22, 180, 360), GOLD)
    pen.polygon([(50, 35), *arc((50, 35), 22, 290, 360)], darker(GOLD, 0.12))
    pen.box(Rect(46, 11, 8, 23), lighter(GOLD, 0.4), radius=3)
    pen.box(Rect(23, 32, 54, 5.5), darker(GOLD, 0.22), radius=2.7)
    pen.polygon(points(41, 57.5, 45, 54, 55, 54, 59, 57.5, 50, 56.5), sitter.hair)
    for x in (32, 68):
        pen.line(points(x, 77, x, 100), fixed(0xE8F58A), 6)
    for shift in (0, 4):
        pen.line(arc((22 + shift, 92), 13, 0, 360), fixed(0x38AEFF), 2)
    pen.box(Rect(35, 80, 6, 8), WHITE, radius=1)


def _manager(pen: Pen, sitter: _Sitter) -> None:
    _fringe(pen, sitter.hair, 60)
    for x in (30, 70):
        pen.disc((x, 56), 2.2, GOLD)
    pen.polygon(points(41, 74, 50, 81, 59, 74, 50, 100), WHITE)
    pen.box(Rect(62, 72, 27, 34), fixed(0x9A6A3A), radius=2)
    pen.box(Rect(65, 76, 21, 30), WHITE)
    pen.box(Rect(70, 70, 11, 6), _STEEL, radius=2)
    for y in (82, 88, 94):
        pen.disc((69, y), 1.7, fixed(0x1FA56C))
        pen.line(points(73, y, 83, y), _STEEL, 1.3)


def _white_hat(pen: Pen, sitter: _Sitter) -> None:
    for side in (-1, 1):
        collar = points(50, 92, 50 + 12 * side, 68, 50 + 27 * side, 62, 50 + 22 * side, 84)
        pen.polygon(collar, lighter(sitter.coat, 0.16))
        pen.box(Rect.around((50 + 9 * side, 46), 16, 10), BLACK, radius=4)
        pen.line(points(46 + 9 * side, 48, 51 + 9 * side, 43.5), fixed(0x5FE0A0), 1.3)
    pen.line(points(31, 43, 69, 43), BLACK, 2)
    pen.polygon(points(31, 33, 35, 13, 42, 10, 50, 13, 58, 10, 65, 13, 69, 33), WHITE)
    pen.polygon(points(56, 33, 58, 10, 65, 13, 69, 33), darker(WHITE, 0.12))
    pen.polygon(points(31, 32, 32.3, 25, 67.7, 25, 69, 32), _STEEL)
    oval(pen, Rect(16, 31, 68, 7), WHITE)


_SITTERS = {
    cards.SYSADMIN: _Sitter(fixed(0xF0BE98), fixed(0x8A4420), fixed(0x2A2F3C), _sysadmin),
    cards.HELP_DESK: _Sitter(fixed(0xB9794E), fixed(0x241418), fixed(0xD846B6), _help_desk),
    cards.RESEARCHER: _Sitter(
        fixed(0xF3CFA8), fixed(0x15161E), fixed(0xEDEFF5), _researcher, Rect(26, 20, 48, 52)
    ),
    cards.DEVELOPER: _Sitter(fixed(0x8A5634), fixed(0x1A1210), fixed(0x86CF58), _developer),
    cards.SPECIALIST: _Sitter(fixed(0xD39A68), fixed(0x2A1A14), fixed(0x1C8A4E), _specialist),
    cards.MANAGER: _Sitter(fixed(0xF2C6A6), fixed(0xD5D8E2), fixed(0x1B8C9C), _manager, Rect(25, 20, 50, 66)),
    cards.WHITE_HAT: _Sitter(fixed(0xDDA880), fixed(0x20181A), fixed(0x20242F), _white_hat),
}


def _bust(pen: Pen, sitter: _Sitter) -> None:
    if sitter.mane:
        pen.box(sitter.mane, darker(sitter.hair, 0.2), radius=20)
    pen.box(Rect(12, 73, 76, 70), darker(sitter.coat, 0.2), radius=24)
    pen.box(Rect(12, 73, 66, 70), sitter.coat, radius=24)
    shade = mix(sitter.skin, fixed(0x5A2418), 0.22)
    oval(pen, Rect(42, 56, 16, 25), shade)
    for x in (30.5, 69.5):
        pen.disc((x, 48), 4, shade)
    oval(pen, Rect(31, 22, 38, 48), shade)
    oval(pen, Rect(31, 22, 35, 46.5), sitter.skin)
    for x in (41.5, 58.5):
        oval(pen, Rect.around((x, 46), 7.5, 5), WHITE)
        pen.disc((x, 46), 2.2, BLACK)
        pen.line(arc((x, 47), 7, 235, 305, 5), darker(sitter.hair, 0.3), 1.5, round_ends=True)
    pen.polygon(points(50.5, 47, 53, 54, 48, 54), shade)
    _smile(pen, fixed(0x7A2630))
    pen.box(Rect(44.6, 58.2, 10.8, 2), WHITE, radius=1)


def put_bust(pen: Pen, role: str | None, rect: Rect) -> None:
    """In a square, with no background."""
    with pen.inset(rect, _SPAN) as inner:
        if role is None:
            inner.box(Rect(12, 73, 76, 70), _STEEL, radius=24)
            oval(inner, Rect(31, 22, 38, 48), _STEEL)
            inner.text((50, 46), "?", 28, WHITE)
        else:
            _bust(inner, _SITTERS[role])
            _SITTERS[role].dress(inner, _SITTERS[role])


@drawing(_SPAN)
def portrait(pen: Pen, role: str | None) -> None:
    """Square, or taller."""
    colour, height = ROLE_FILLS[role], pen.area.h
    size = max(108, height * 0.92)
    sky(pen, darker(colour, 0.72), darker(colour, 0.35))
    for radius, share in ((0.52, 0.5), (0.42, 0.38)):
        pen.disc((50, height - size * 0.55), size * radius, darker(colour, share))
    put_bust(pen, role, Rect(50 - size / 2, height - size * 0.99, size, size))
