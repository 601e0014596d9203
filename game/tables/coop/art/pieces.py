"""What stands on the map. A data center is hollow and malware is solid, and each colour has its own shape."""

from game.tables.coop.art.marks import MARKS, SHIELD
from game.tables.coop.art.palette import FACE, FILLS, GOLD, LINES, MINT, ROLE_FILLS
from game.ui import theme
from game.ui.art import drawing
from game.ui.geometry import Point, Rect
from game.ui.icons import draw_strokes
from game.ui.pen import Pen, arc, regular
from game.ui.theme import Colour, faded, mix

_HOLLOW = theme.pair(0x0D0F14, 0xFFFFFF)


def shape(colour: str, centre: Point, radius: float) -> list[Point]:
    """A disc, a triangle, a square or a diamond."""
    corners, reach, start = {
        "blue": (32, 1, 0),
        "yellow": (3, 1.36, -90),
        "black": (4, 1.24, 45),
        "red": (4, 1.2, 0),
    }[colour]
    return regular(centre, radius * reach, corners, start)


def _pie(pen: Pen, centre: Point, radius: float, quarters: int, colour: Colour) -> None:
    pen.disc(centre, radius, mix(_HOLLOW, colour, 0.22))
    if quarters:
        pen.polygon([centre, *arc(centre, radius, -90, 90 * quarters - 90)], colour)


@drawing(52)
def marker(pen: Pen, colour: str, hosted: bool, cost: int) -> None:
    """A data center. A dial in it shows how much of a turn it takes to get there."""
    centre = (26, 26 + (3 - 4 * hosted) * (colour == "yellow") - hosted)
    if hosted:
        outline = [(26 + (x - 12) * 2.55, 26 + (y - 12) * 2.42) for x, y in SHIELD]
        pen.polygon(outline, mix(theme.BACKGROUND, theme.GREEN, 0.3), theme.GREEN, 3)
    pen.polygon(shape(colour, centre, 14 - 2 * hosted), _HOLLOW, LINES[colour], 3)
    if cost:
        _pie(pen, centre, 7 - hosted * (colour == "yellow"), cost, mix(_HOLLOW, theme.GREEN, 0.8))


@drawing(32)
def dial(pen: Pen, actions: int) -> None:
    pen.disc((16, 16), 15, _HOLLOW, theme.GREEN)
    _pie(pen, (16, 16), 10, actions, theme.GREEN)


def put_cube(pen: Pen, colour: str, rect: Rect) -> None:
    with pen.inset(rect, 24) as inner:
        inner.box(inner.area, FACE, radius=6)
        inner.box(inner.area.inset(1.5), FILLS[colour], radius=4.5)
        inner.polygon(
            shape(colour, (12, 12 + 1.4 * (colour == "yellow")), 3.6 if colour == "black" else 4.8), FACE
        )


@drawing()
def cube(pen: Pen, colour: str) -> None:
    put_cube(pen, colour, pen.area)


@drawing(20)
def emblem(pen: Pen, colour: str, ink: Colour) -> None:
    pen.polygon(shape(colour, (10, 10 + 2 * (colour == "yellow")), 7), None, ink, 2.4)


@drawing(40)
def pawn(pen: Pen, role: str | None, number: str) -> None:
    """The only large solid disc on the map. It bears its seat's number until it has a role."""
    pen.disc((20, 20), 20, FACE)
    pen.disc((20, 20), 18.4, ROLE_FILLS[role])
    if role is None:
        pen.text((20, 20), number, 22, FACE)
        return
    with pen.inset(pen.area.inset(8), 24) as inner:
        draw_strokes(inner, MARKS[role], FACE, 2.5)


@drawing(18)
def threat(pen: Pen) -> None:
    """A very small Infection card."""
    pen.box(pen.area, FACE, GOLD, 1.6, 4)
    draw_strokes(pen, [[(9, 6), (9, 13)], [(9, 18)]], GOLD, 2.2)


@drawing()
def back(pen: Pen, infection: bool) -> None:
    pen.box(pen.area, FACE, theme.bright(theme.OUTLINE), radius=10)
    with pen.inset(Rect.around(pen.area.centre, 28), 24) as inner:
        draw_strokes(
            inner, MARKS["outbreak" if infection else "host"], mix(FACE, GOLD if infection else MINT, 0.5)
        )


@drawing(100)
def meeting_place(pen: Pen, colour: Colour) -> None:
    """Round a data center to which a pawn of this colour is asked to come."""
    pen.disc((50, 50), 46, faded(colour, 0.16))
    pen.dashes(arc((50, 50), 46, 0, 360, 72), colour, 4, 24)


@drawing(100)
def wave(pen: Pen, colour: Colour) -> None:
    pen.disc((50, 50), 49, None, colour)


@drawing()
def stroke(pen: Pen, rising: bool, colour: Colour) -> None:
    """From corner to corner, 4 units inside the picture."""
    x, y, w, h = pen.area.inset(4)
    pen.line([(x, y + h * rising), (x + w, y + h * (not rising))], colour, 5, round_ends=True)
