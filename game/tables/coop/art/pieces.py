"""What stands on the map and its tracks, besides malware."""

from game.tables.coop.art.malware import put_malware
from game.tables.coop.art.palette import (
    ALARM,
    BLACK,
    FILLS,
    GOLD,
    INKS,
    MINT,
    ROLE_FILLS,
    TOXIC,
    WHITE,
    darker,
    lighter,
    oval,
    points,
)
from game.ui import theme
from game.ui.art import drawing
from game.ui.geometry import Point, Rect
from game.ui.pen import Pen, arc, regular
from game.ui.theme import Colour, faded, fixed, mix


def shape(pen: Pen, colour: str, centre: Point, radius: float, fill: Colour) -> None:
    """Each colour's own outline: a disc, a triangle, a square or a diamond."""
    x, y = centre
    corners = {
        "blue": regular(centre, radius, 32),
        "yellow": regular((x, y + radius * 0.2), radius * 1.2, 3),
        "black": regular(centre, radius * 1.15, 4, 45),
        "red": regular(centre, radius * 1.1, 4),
    }
    pen.polygon(corners[colour], fill, None if colour == "blue" else fill, radius / 5)


def shield(rect: Rect) -> list[Point]:
    half = points(0, 0, 0.22, 0.1, 0.5, 0.13, 0.5, 0.52, 0.44, 0.7, 0.28, 0.87, 0, 1)
    sides = [*half, *((-x, y) for x, y in half[-2:0:-1])]
    return [(rect.centre[0] + x * rect.w, rect.y + y * rect.h) for x, y in sides]


def put_shield(pen: Pen, rect: Rect, fill: Colour, *, ticked: bool = False) -> None:
    pen.polygon(shield(rect), WHITE, darker(fill, 0.6), rect.w / 40)
    face = shield(rect.inset(rect.w / 13))
    pen.polygon(face, fill)
    pen.polygon(face[:7], darker(fill, 0.2))
    if ticked:
        tick = [
            (rect.x + x * rect.w, rect.y + y * rect.h) for x, y in points(0.29, 0.5, 0.45, 0.66, 0.72, 0.33)
        ]
        for stroke_ends in (tick[:2], tick[1:]):
            pen.line(stroke_ends, WHITE, rect.w / 8, round_ends=True)


def put_burst(
    pen: Pen, centre: Point, radius: float, fills: tuple[Colour, ...] = (ALARM, GOLD, WHITE)
) -> None:
    for index, fill in enumerate(fills):
        reach, turn = radius * (1 - 0.3 * index), 18 * index
        spikes = zip(
            regular(centre, reach, 10, turn), regular(centre, reach * 0.58, 10, turn + 18), strict=True
        )
        pen.polygon([corner for pair in spikes for corner in pair], fill)


@drawing(56)
def marker(pen: Pen, colour: str, hosted: bool, bare: bool) -> None:
    """A data center: a rack of servers on a plate, unless it is left bare for a number."""
    if hosted:
        put_shield(pen, Rect(2, 0.8, 52, 54.4), fixed(0x1FA56C))
    radius, rim = 15.5 if hosted else 18.5, fixed(0xB9C1D2) if colour == "black" else FILLS[colour]
    centre = (28, 27)
    shape(pen, colour, (28, 29.5), radius, darker(rim, 0.62))
    shape(pen, colour, centre, radius, rim)
    shape(pen, colour, (28, 27 + 0.7 * (colour == "yellow")), radius - 3.6, darker(FILLS[colour], 0.72))
    if not bare:
        wide = 6.5 if colour in ("blue", "black") else 5
        for y in (27.2, 32) if colour == "yellow" else (21, 25.5, 30):
            pen.box(Rect(28 - wide, y, 2 * wide, 3.2), lighter(rim, 0.25), radius=1)
            pen.disc((26.2 + wide, y + 1.6), 0.9, BLACK)


@drawing(20)
def emblem(pen: Pen, colour: str, ink: Colour) -> None:
    shape(pen, colour, (10, 10), 7.4, ink)


@drawing(30)
def pawn(pen: Pen, role: str | None, number: str) -> None:
    fill, foot = ROLE_FILLS[role], pen.area.h - 3
    for grow, ink in ((1.6, BLACK), (0, darker(fill, 0.25))):
        oval(pen, Rect(3, foot - 7, 24, 8).inset(-grow), ink)
        pen.polygon(points(15, 6 - grow, 24 + grow, foot - 4, 6 - grow, foot - 4), ink)
        pen.disc((15, 13), 11.3 + grow, ink)
    pen.disc((14.5, 12.3), 10.3, fill)
    pen.line(arc((15, 13), 9, 195, 245, 6), lighter(fill, 0.7), 1.6, round_ends=True)
    pen.text((15, 13.4), number, 18, BLACK)


@drawing(24)
def threat(pen: Pen) -> None:
    """A very small Infection card."""
    pen.box(pen.area.inset(0.5), TOXIC, darker(TOXIC, 0.8), 1.5, 4)
    pen.box(Rect(10, 4, 4, pen.area.h - 14), BLACK, radius=2)
    pen.disc((12, pen.area.h - 6), 2.3, BLACK)


@drawing(100)
def heat(pen: Pen) -> None:
    """Under a data center that one more cube would break out."""
    for step in range(16):
        pen.disc((50, 50), 50 - 2 * step, faded(ALARM, 0.04 * step))


@drawing(100)
def meeting_place(pen: Pen, colour: Colour) -> None:
    """Round a data center to which a pawn of this colour is asked to come."""
    pen.disc((50, 50), 46, faded(colour, 0.22))
    pen.dashes(arc((50, 50), 46, 0, 360, 72), colour, 5, 24)


@drawing(100)
def wave(pen: Pen, colour: Colour) -> None:
    for step in range(6):
        pen.disc((50, 50), 49 - 2 * step, None, faded(colour, 0.9 - 0.15 * step), 2.2)


@drawing(40)
def burst(pen: Pen) -> None:
    put_burst(pen, (20, 20), 20)


@drawing(40)
def patch_seal(pen: Pen, colour: str, patched: bool) -> None:
    """An empty socket, until the patch is made."""
    rect = Rect(3, 1, 34, 38)
    if patched:
        put_shield(pen, rect, mix(FILLS[colour], BLACK if colour != "black" else WHITE, 0.18), ticked=True)
    else:
        pen.polygon(shield(rect), theme.BACKGROUND, mix(theme.OUTLINE, INKS[colour], 0.45), 2)


@drawing(40)
def wiped_out(pen: Pen, colour: str) -> None:
    put_malware(pen, colour, pen.area.inset(5))
    pen.disc((20, 20), 19.5, None, MINT, 3.5)
    pen.line(points(8, 8, 32, 32), MINT, 3.5)


@drawing()
def stroke(pen: Pen, rising: bool, colour: Colour) -> None:
    """From corner to corner, 4 units inside the picture."""
    x, y, w, h = pen.area.inset(4)
    pen.line([(x, y + h * rising), (x + w, y + h * (not rising))], colour, 6, round_ends=True)
