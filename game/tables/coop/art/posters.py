"""The large pictures: the box's lid, the two endings, and the game's big moments."""

from engine.games.coop import cards
from engine.games.coop.world import COLOUR_OF, COLOURS, LINKS
from game.tables.coop.art.faces import ICONS
from game.tables.coop.art.malware import put_malware
from game.tables.coop.art.palette import ALARM, BLACK, FILLS, GOLD, MINT, WHITE, darker, lighter, points, sky
from game.tables.coop.art.pieces import put_burst, put_shield
from game.tables.coop.art.portraits import put_bust
from game.tables.coop.art.world import put_land
from game.tables.coop.layout import SPOTS
from game.ui.art import drawing
from game.ui.geometry import Point, Rect
from game.ui.pen import Pen, arc, regular
from game.ui.theme import Colour, faded, fixed, mix

_SPAN = 320
_NIGHT, _OCEAN, _FOREST = fixed(0x0A1230), fixed(0x1668B8), fixed(0x3FBF86)
_HEMISPHERE = Rect(150, -60, 1000, 1000)


def _rays(pen: Pen, centre: Point, colour: Colour) -> None:
    with pen.inset(pen.area, pen.area.w) as inner:
        for angle in range(0, 360, 20):
            inner.polygon([centre, *arc(centre, 400, angle, angle + 9, 1)], faded(colour, 0.13))


def _globe(pen: Pen, centre: Point, radius: float, sea: Colour, land: Colour, lights: Colour) -> None:
    with pen.inset(pen.area, pen.area.w) as inner:
        for step in range(10):
            inner.disc(centre, radius * (1.2 - step / 50), faded(lights, 0.04 * step))
    with pen.inset(Rect.around(centre, 2 * radius), _HEMISPHERE.w) as inner:
        middle, half = inner.area.centre, _HEMISPHERE.w / 2
        spots = {place: (x - _HEMISPHERE.x, y - _HEMISPHERE.y) for place, (x, y) in SPOTS.items()}
        sky(inner, lighter(sea, 0.1), darker(sea, 0.55))
        put_land(inner, _HEMISPHERE, land)
        for one, other in LINKS:
            if abs(spots[one][0] - spots[other][0]) < half:
                inner.line([spots[one], spots[other]], lights, 5)
        for place, spot in spots.items():
            inner.disc(spot, 17, FILLS[COLOUR_OF[place]], lights, 6)
        # Strokes replace what is under them, so a clear ring cuts the square to a disc.
        inner.disc(middle, 1.5 * half, None, faded(BLACK, 0), half / 2)
        inner.disc(middle, half, None, lighter(lights, 0.3), 9)


def _team(pen: Pen, roles: tuple[str | None, ...], size: float) -> None:
    for index, role in enumerate(roles):
        x = _SPAN / 2 + (index - (len(roles) - 1) / 2) * size * 0.74
        put_bust(pen, role, Rect(x - size / 2, pen.area.h - size, size, size))


def _swarm(pen: Pen, colours: tuple[str, ...], *spots: tuple[float, float, float]) -> None:
    for index, (x, y, size) in enumerate(spots):
        put_malware(pen, colours[index % len(colours)], Rect.around((x, y), size))


@drawing(_SPAN)
def cover(pen: Pen) -> None:
    sky(pen, _NIGHT, fixed(0x1B4F86))
    _rays(pen, (160, 110), MINT)
    _globe(pen, (160, 104), 88, _OCEAN, _FOREST, WHITE)
    _swarm(pen, COLOURS, (44, 40, 56), (278, 40, 52), (290, 108, 38), (28, 108, 42))
    _swarm(pen, COLOURS[::-1], (236, 16, 22), (92, 15, 20), (20, 158, 22), (302, 158, 24))
    _team(pen, (cards.SYSADMIN, cards.HELP_DESK, cards.WHITE_HAT, cards.DEVELOPER), 80)


@drawing(_SPAN)
def victory(pen: Pen, roles: tuple[str | None, ...]) -> None:
    sky(pen, fixed(0x1C6FC4), fixed(0xFFD98A))
    _rays(pen, (160, 130), WHITE)
    for index in range(60):
        x, y = index * 97 % _SPAN, index * index * 13 % 150
        pen.polygon(regular((x, y), 2.2, 4, index * 25), (GOLD, WHITE, MINT, FILLS["red"])[index % 4])
    _globe(pen, (160, 132), 80, _OCEAN, _FOREST, WHITE)
    for colour, centre in zip(COLOURS, arc((160, 140), 120, 205, 335, 3), strict=True):
        put_shield(pen, Rect.around(centre, 38, 44), darker(FILLS[colour], 0.1), ticked=True)
    _team(pen, roles, 76)


@drawing(_SPAN)
def defeat(pen: Pen, colours: tuple[str, ...]) -> None:
    """Of the malware that won."""
    sky(pen, BLACK, fixed(0x6A0E1E))
    _rays(pen, (160, 100), ALARM)
    _globe(pen, (160, 96), 70, fixed(0x3A1420), fixed(0x5E2A32), ALARM)
    crack = points(
        166, 27, 150, 60, 172, 82, 146, 108, 164, 130, 154, 165, 173, 130, 158, 108, 184, 80, 160, 58
    )
    pen.polygon(crack, GOLD, ALARM, 1.5)
    _swarm(pen, colours, (72, 62, 72), (252, 112, 78), (244, 34, 44), (66, 140, 46))
    _swarm(pen, colours, (18, 24, 24), (298, 58, 24), (22, 108, 22), (208, 164, 24), (116, 16, 20))
    for x, y, w in ((0, 84, 30), (270, 14, 50), (96, 170, 60), (286, 160, 34), (8, 164, 26)):
        pen.box(Rect(x, y, w, 1.6), ALARM)


@drawing(_SPAN)
def discovery(pen: Pen, colour: str) -> None:
    middle = pen.area.h / 2
    sky(pen, BLACK, fixed(0x5A1460))
    _rays(pen, (160, middle), GOLD)
    with pen.inset(Rect.around((160, middle), 118), 100) as inner:
        ICONS[cards.DISCOVERY](inner)
    _swarm(pen, (colour,), (56, middle, 74), (252, middle - 24, 54), (278, middle + 30, 42))
    for y in (0, pen.area.h - 9):
        pen.box(Rect(0, y, _SPAN, 9), BLACK)
        for x in range(-10, _SPAN, 22):
            pen.polygon(points(x, y + 9, x + 9, y, x + 20, y, x + 11, y + 9), GOLD)


@drawing(_SPAN)
def outbreak(pen: Pen, colour: str) -> None:
    centre = pen.area.centre
    sky(pen, fixed(0x30060E), fixed(0x8A1424))
    _rays(pen, centre, GOLD)
    flying = [(x, centre[1] + y) for x, y in points(36, -34, 286, -36, 54, 38, 268, 36)]
    for spot in flying:
        pen.polygon([centre, (spot[0], spot[1] - 9), (spot[0], spot[1] + 9)], mix(ALARM, GOLD, 0.4))
        put_malware(pen, colour, Rect.around(spot, 46))
    put_burst(pen, centre, 78)
    pen.disc(centre, 38, fixed(0x30060E))
    put_malware(pen, colour, Rect.around(centre, 58))


@drawing(_SPAN)
def patch(pen: Pen, colour: str) -> None:
    centre = pen.area.centre
    sky(pen, fixed(0x06302A), fixed(0x14875A))
    _rays(pen, centre, WHITE)
    for x in (52, 268):
        put_malware(pen, colour, Rect.around((x, centre[1]), 50))
        pen.disc((x, centre[1]), 34, None, WHITE, 5)
        pen.line(points(x - 22, centre[1] - 22, x + 22, centre[1] + 22), WHITE, 5)
    put_shield(pen, Rect.around(centre, 98, 114), darker(FILLS[colour], 0.1), ticked=True)
