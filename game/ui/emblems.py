"""The pictures that the shared screens have in common. Each is square, and 100 units wide."""

from math import cos, radians, sin

from game.ui import theme
from game.ui.art import drawing
from game.ui.geometry import Point, Rect
from game.ui.pen import Pen, arc, regular
from game.ui.theme import Colour, fixed, mix

_WHITE, _NIGHT = fixed(0xFFFFFF), fixed(0x0E1020)
_GOLD, _OLD_GOLD, _PALE_GOLD = fixed(0xF5B93C), fixed(0xB97D14), fixed(0xFFE7A3)
_STEEL, _DARK_STEEL = fixed(0xC5CCE0), fixed(0x6C7590)


def _shield(size: float, drop: float = 0) -> list[Point]:
    flank = [(40 * cos(radians(a)) ** 0.8, 47 * sin(radians(a)) ** 1.3) for a in range(0, 90, 6)]
    half = [(0, -46), (12, -40), (26, -36), (40, -35), *flank, (0, 47)]
    return [(50 + x * size, 49 + drop + y * size) for x, y in (*half, *((-x, y) for x, y in half[-2:0:-1]))]


def _plate(pen: Pen, face: Colour) -> None:
    pen.polygon(_shield(1, 2.5), mix(_DARK_STEEL, _NIGHT, 0.6))
    for size, lit, shaded in ((1, _STEEL, _DARK_STEEL), (0.88, face, mix(face, _NIGHT, 0.3))):
        pen.polygon(_shield(size), shaded)
        pen.polygon([point for point in _shield(size) if point[0] <= 50], lit)


@drawing(100)
def crest(pen: Pen) -> None:
    """A shield with a slashed zero."""
    _plate(pen, fixed(0x4A2C96))
    for drop, colour in ((1.6, _NIGHT), (0, _WHITE)):
        pen.box(Rect(34, 24 + drop, 32, 47), None, colour, 7, 16)
    pen.line([(69, 22), (31, 73)], _NIGHT, 7.5, round_ends=True)
    pen.line([(69, 22), (31, 73)], fixed(0xFF3355), 4.5, round_ends=True)


@drawing(100)
def breached(pen: Pen) -> None:
    """A shield, split from top to bottom."""
    _plate(pen, fixed(0x8E1F35))
    left = [(43, 0), (52, 24), (39, 42), (53, 60), (45, 78), (49, 100)]
    right = [(52, 100), (50, 78), (60, 60), (47, 42), (61, 24), (56, 0)]
    pen.polygon([*left, *right], theme.faded(_NIGHT, 0))
    for crack in ([(39, 42), (29, 46), (24, 40)], [(60, 60), (69, 53), (76, 56)]):
        pen.line(crack, _NIGHT, 1.6)


@drawing(100)
def trophy(pen: Pen, ribbon: Colour) -> None:
    for x in (24, 76):
        pen.disc((x, 29), 16, None, _OLD_GOLD, 5)
    pen.polygon([(45, 56), (55, 56), (54, 70), (63, 79), (37, 79), (46, 70)], _OLD_GOLD)
    bowl = [(50 + 27 * cos(radians(a)), 14 + 48 * sin(radians(a)) ** 0.8) for a in range(0, 181, 6)]
    pen.polygon(bowl, _GOLD)
    pen.polygon([*bowl[:14], (62, 44), (66, 14)], mix(_GOLD, _OLD_GOLD, 0.55))
    pen.line([(30, 20), (31, 32), (35, 44)], _PALE_GOLD, 3, round_ends=True)
    pen.box(Rect(20, 8, 60, 7), _PALE_GOLD, _OLD_GOLD, 0.8, 3)
    tips, dips = regular((50, 34), 12, 5), regular((50, 34), 5, 5, -54)
    pen.polygon([point for both in zip(tips, dips, strict=True) for point in both], _WHITE)
    pen.box(Rect(28, 78, 44, 16), fixed(0x3B3552), radius=3)
    pen.box(Rect(35, 83, 30, 6), theme.bright(ribbon), radius=2)


@drawing(100)
def scales(pen: Pen) -> None:
    pen.line([(50, 14), (50, 86)], _DARK_STEEL, 5, round_ends=True)
    pen.box(Rect(30, 84, 40, 8), _DARK_STEEL, radius=4)
    for x in (19, 81):
        pen.polygon([(x, 25), (x + 15, 58), (x - 15, 58)], None, _DARK_STEEL, 1.5)
        pen.polygon(arc((x, 57), 17, 0, 180), _GOLD, _OLD_GOLD, 1.2)
    pen.line([(19, 24), (81, 24)], _OLD_GOLD, 4.5, round_ends=True)
    pen.disc((50, 24), 6, _GOLD, _OLD_GOLD, 1.2)


@drawing(100)
def hooded(pen: Pen, colour: Colour) -> None:
    """Somebody at a laptop, in a medallion."""
    bright = theme.bright(colour)
    cloth = mix(_NIGHT, bright, 0.2)
    pen.disc((50, 50), 49, mix(_NIGHT, bright, 0.6))
    pen.disc((50, 44), 38, mix(_NIGHT, bright, 0.8))
    pen.polygon(arc((50, 92), 38, 180, 360), cloth)
    pen.polygon([(50, 11), (62, 17), (71, 30), *arc((50, 44), 24, -10, 190), (29, 30), (38, 17)], cloth)
    pen.polygon([(50, 24), (60, 30), *arc((50, 44), 16, -10, 190), (40, 30)], _NIGHT)
    for side in (-1, 1):
        pen.polygon([(50 + side * x, y) for x, y in ((3, 44), (12, 40), (11, 45), (5, 46.5))], bright)
    pen.box(Rect(27, 65, 46, 36), _STEEL, _DARK_STEEL, 1, 3)
    pen.disc((50, 79), 4.5, cloth)
    pen.clip(arc((50, 50), 48, 0, 360, 72))
    pen.disc((50, 50), 50, None, colour, 3.5)


@drawing(100)
def players(pen: Pen, colour: Colour) -> None:
    for x, y, size in ((70, 34, 0.8), (36, 32, 1.0)):
        for rim, fill in ((6, theme.faded(colour, 0)), (0, colour)):
            pen.disc((x, y), 18 * size + rim, fill)
            pen.polygon(arc((x, 88), 33 * size + rim, 180, 360), fill)


@drawing(100)
def hourglass(pen: Pen, colour: Colour) -> None:
    pen.polygon(
        [(26, 12), (74, 12), (70, 32), (54, 50), (70, 68), (74, 88), (26, 88), (30, 68), (46, 50), (30, 32)],
        None,
        colour,
        7,
    )
    pen.polygon([(30, 88), (50, 66), (70, 88)], colour)
    pen.polygon([(34, 32), (66, 32), (50, 52)], colour)
    for y in (10, 90):
        pen.line([(19, y), (81, y)], colour, 10, round_ends=True)
