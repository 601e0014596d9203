"""Tiles, pawns, tokens and cards. Each player and each type has its own shape as well as its colour.

Pieces are printed, and look the same in both themes.
"""

from engine.games.z3r0d4y.cards import ADMIN, HIDDEN, OPERATIONS, SEATS, VIRUS_TYPES
from game.tables.z3r0d4y.brush import CYAN, GOLD, NIGHT, STEEL, VIOLET, WHITE, Brush, blend, dim, pale
from game.tables.z3r0d4y.district_art import GROUND, VIEWS
from game.tables.z3r0d4y.operation_art import OPERATION_PICTURES
from game.tables.z3r0d4y.virus_art import VIRUS_PICTURES
from game.ui import theme
from game.ui.art import drawing
from game.ui.geometry import Point, Rect
from game.ui.pen import Pen, regular
from game.ui.scene import Scene
from game.ui.theme import Colour, fixed

PAINTS = dict(zip(SEATS, (0xBB88FF, 0x44BBFF, 0xFF9A5C, 0xB4F58C), strict=True))
INKS: dict[str, Colour] = {seat: theme.ink(paint) for seat, paint in PAINTS.items()}
TYPE_PAINTS = {"defense": 0xFF6B81, "offense": 0xFF6B81, "econ": GOLD, "util": CYAN, None: STEEL}
VIRUS_PAINTS = {virus: TYPE_PAINTS[kind] for kind, viruses in VIRUS_TYPES.items() for virus in viruses}
PRINT, SMALL_PRINT, BLACK = fixed(WHITE), fixed(0xC4CAE0), fixed(NIGHT)
"""For words on a piece."""
_SHADOW = theme.faded(fixed(0), 0.4)


def ground(paint: int) -> int:
    """What a card's picture stands on."""
    return blend(0x141833, paint, 0.16)


@drawing(150)
def hexagon(pen: Pen, district: str) -> None:
    view, b, (x, y) = VIEWS[district], Brush(pen), pen.area.centre
    b.sky(view.sky, view.horizon, 0, 0, 150, GROUND)
    view.paint(b)
    b.sky(dim(view.colour, 0.84), dim(view.colour, 0.72), 0, GROUND, 150, 70)
    rim = regular((x, y - 2), 80.5, 6)
    pen.clip(rim)
    b.shape(dim(view.colour, 0.6), [*rim[2:5], *((left, top + 6.5) for left, top in rim[4:1:-1])])
    b.line(dim(view.colour, 0.25), 2.4, rim[1:])
    b.line(pale(view.colour, 0.3), 2.4, [rim[5], *rim[:2]])


@drawing(150)
def hexagon_edge(pen: Pen, paint: int) -> None:
    corners = regular(pen.area.centre, 82.5, 6)
    pen.polygon(corners, None, BLACK, 8)
    pen.polygon(corners, None, fixed(paint), 5)


@drawing(150)
def hexagon_shade(pen: Pen) -> None:
    """Over a tile that cannot be chosen, while others can."""
    pen.polygon(regular(pen.area.centre, 83.5, 6), theme.faded(BLACK, 0.58))


@drawing(160)
def circuit(pen: Pen, across: int, down: int) -> None:
    """Traces for a corner of the city's mat. The arguments are 1 or -1, and say which corner."""
    x, y = pen.area.centre
    colour = theme.mix(theme.SURFACE, theme.PURPLE, 0.26)
    for index, reach in enumerate((150, 112, 128, 96)):
        for flipped in (False, True):
            first, bend = 10 + 14 * index, 30 + 14 * index
            trace = [(bend - 10, first + 10), (bend, first), (reach, first)]
            turned = [(b, a) if flipped else (a, b) for a, b in trace]
            points = [(x + (a - x) * across, y + (b - y) * down) for a, b in turned]
            pen.line(points[:2], colour, 2, round_ends=True)
            pen.line(points[1:], colour, 2)
            pen.disc(points[-1], 4, theme.SURFACE, colour)


@drawing(100)
def operation_picture(pen: Pen, name: str) -> None:
    paint, (x, y) = TYPE_PAINTS[OPERATIONS[name].type], pen.area.centre
    b = Brush(pen)
    b.box(ground(paint), *pen.area, 8)
    b.aura(blend(ground(paint), paint, 0.3), ground(paint), x, y, min(x, y))
    OPERATION_PICTURES[name](b.at(x, y, min(x, y) / 45))


@drawing(100)
def virus_picture(pen: Pen, name: str) -> None:
    paint, b = VIRUS_PAINTS[name], Brush(pen, pen.area.centre)
    b.aura(blend(ground(paint), paint, 0.3), ground(paint), 0, 0, 50)
    VIRUS_PICTURES[name](b)


def _outline(seat: str, centre: Point, size: float) -> list[Point]:
    """The Admin's is a hexagon; the Hackers' are a disc, a square and a diamond."""
    radius, corners, start = ((18, 6, -90), (17, 32, 0), (21.5, 4, 45), (18.5, 4, -90))[SEATS.index(seat)]
    return regular(centre, radius * size, corners, start)


@drawing(40)
def pawn(pen: Pen, seat: str) -> None:
    paint = PAINTS[seat]
    pen.polygon(_outline(seat, (20, 21.2), 1), fixed(dim(paint, 0.55)), BLACK, 1.2)
    pen.polygon(_outline(seat, (20, 18.4), 0.97), fixed(pale(paint)), fixed(dim(paint, 0.55)), 1)
    pen.polygon(_outline(seat, (20, 19), 0.86), fixed(paint))
    pen.text((20, 18.6), "A" if seat == ADMIN else str(SEATS.index(seat)), 21, BLACK)


@drawing(40)
def token(pen: Pen, kind: str | None) -> None:
    """An operation token, and the same mark on the operations that it can deny."""
    paint = TYPE_PAINTS[kind]
    shield = [(5.0, 2.0), (35.0, 2.0), (35.0, 24.0), (20.0, 36.0), (5.0, 24.0)]
    corners, start = (5, -90.0) if kind == "util" else (8, -67.5)
    shape = shield if kind == "defense" else regular((20, 19), 18, corners, start)
    pen.polygon([(x, y + 3) for x, y in shape], fixed(dim(paint, 0.6)), BLACK, 1.6)
    pen.polygon(shape, fixed(paint), fixed(dim(paint, 0.6)), 1.4)
    pen.text((20, 18.5), (kind or "*")[0].upper(), 21, BLACK)


@drawing(40)
def card_blank(pen: Pen, paint: int, face: int) -> None:
    """A chip card with room for its number, and a shadow."""
    b, h = Brush(pen), pen.area.h
    pen.box(Rect(1, 2, 39, h - 2), _SHADOW, radius=5)
    b.box(dim(paint, 0.3), 0, 0, 39, h - 1.5, 5)
    b.box(paint, 0.6, 0.6, 37.8, h - 3.4, 4.5)
    b.box(face, 2.4, 2.4, 34.2, h - 7, 3)
    for x in range(9, 30, 6):
        b.box(dim(paint, 0.3), x, h - 7.5, 3.4, 5)


@drawing(40)
def card_back(pen: Pen, paint: int) -> None:
    b, (x, y) = Brush(pen), (19.5, pen.area.h / 2 - 1)
    pen.box(Rect(1, 2, 39, pen.area.h - 2), _SHADOW, radius=5)
    b.box(paint, 0, 0, 39, 2 * y + 0.5, 5)
    b.box(dim(paint, 0.68), 2, 2, 35, 2 * y - 3.5, 3.5)
    for side in b.at(x, y).both_sides():
        for down in (1, -1):
            side.line(dim(paint, 0.3), 1.1, [(4, 6 * down), (12, 12 * down), (12, (y - 6) * down)])
    b.hexagon(paint, x, y, 10.5)
    b.hexagon(dim(paint, 0.68), x, y, 8)
    b.disc(pale(paint), x, y, 3.5)


def draw_card(
    scene: Scene, card: str, rect: Rect, paint: int = VIOLET, *, filled: bool = False, gone: bool = False
) -> None:
    """A card that is `gone` leaves only its place."""
    if card == HIDDEN:
        scene.draw(card_back(paint), rect)
        return
    if gone:
        scene.box(rect, None, theme.OUTLINE, radius=7)
    else:
        scene.draw(card_blank(paint, pale(paint, 0.25) if filled else dim(paint, 0.78)), rect)
    size, (x, y) = max(theme.SMALL, round(min(rect.h, rect.w * 1.2) * 0.56)), rect.centre
    colour = theme.FAINT if gone else BLACK if filled else PRINT
    scene.text(card.upper(), (x - rect.w / 80, y - rect.w / 16), size, colour, align="centre", bold=True)


def draw_cards(
    scene: Scene, cards: tuple[str, ...], start: Point, height: float, paint: int = VIOLET
) -> None:
    for index, card in enumerate(cards):
        draw_card(scene, card, Rect(start[0] + index * height * 0.9, start[1], height * 0.8, height), paint)


def draw_edge(scene: Scene, rect: Rect, *, lit: bool, hot: bool) -> None:
    """Round a printed piece. It is lit when it is among the legal choices."""
    if lit or hot:
        scene.box(rect.inset(-2), None, theme.STARK if hot else theme.GREEN, width=4, radius=11)
