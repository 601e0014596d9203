"""Tiles, pawns, tokens and cards. Each player and each type has its own shape as well as its colour.

Pieces are printed, and look the same in both themes.
"""

from collections.abc import Container

from engine.games.z3r0d4y.cards import ADMIN, HIDDEN, OPERATIONS, SEATS, VIRUS_TYPES
from game.tables.z3r0d4y.district_art import DISTRICT_PICTURES
from game.tables.z3r0d4y.operation_art import OPERATION_PICTURES
from game.tables.z3r0d4y.strokes import (
    CYAN,
    FACE,
    GOLD,
    NIGHT,
    ORANGE,
    RED,
    STEEL,
    VIOLET,
    WHITE,
    Figure,
    placed,
    polygon,
)
from game.tables.z3r0d4y.virus_art import VIRUS_PICTURES
from game.ui import theme
from game.ui.art import drawing
from game.ui.geometry import Point, Rect
from game.ui.icons import draw_strokes
from game.ui.pen import Pen, regular
from game.ui.scene import Scene
from game.ui.theme import Colour, fixed, mix

PAINTS = dict(zip(SEATS, (VIOLET, 0x44BBFF, ORANGE, 0xB4F58C), strict=True))
INKS: dict[str, Colour] = {seat: theme.ink(paint) for seat, paint in PAINTS.items()}
TYPE_PAINTS = {"defense": RED, "offense": RED, "econ": GOLD, "util": CYAN, None: STEEL}
VIRUS_PAINTS = {virus: TYPE_PAINTS[kind] for kind, viruses in VIRUS_TYPES.items() for virus in viruses}
PRINT, SMALL_PRINT = fixed(WHITE), theme.bright(theme.MUTED)
"""For words on a piece."""
LEGAL = theme.pair(0x5FE0A0, 0x14C474)
"""A green that shows both against a piece and against the light theme's paper."""
HEXAGON = ((0.5, 0), (1, 0.25), (1, 0.75), (0.5, 1), (0, 0.75), (0, 0.25))
"""A tile's corners, in shares of its rect."""


@drawing(150)
def hexagon(pen: Pen, edge: Colour | None) -> None:
    """A tile's face. It has an `edge` while it can be chosen."""
    x, y, w, h = pen.area.inset(3.5, 4)
    corners = [(x + w * across, y + h * down) for across, down in HEXAGON]
    if edge:
        pen.polygon(corners, mix(FACE, theme.bright(edge), 0.05), edge, 2.8)
    else:
        pen.polygon(corners, FACE, theme.bright(theme.OUTLINE), 1)


@drawing(32)
def district_picture(pen: Pen, district: str, live: bool) -> None:
    figure, paint = DISTRICT_PICTURES[district]
    colour = fixed(paint) if live else mix(FACE, fixed(paint), 0.45)
    draw_strokes(pen, placed(figure, 16, 16, 1), colour, 0.95)
    if live:
        pen.glow(mix(FACE, colour, 0.55), 1.3)


def _plaque(pen: Pen, figure: Figure, paint: int) -> None:
    pen.box(pen.area, FACE, radius=7)
    draw_strokes(pen, placed(figure, 17, 17, 1), fixed(paint), 1.4)


@drawing(34)
def operation_picture(pen: Pen, name: str) -> None:
    _plaque(pen, OPERATION_PICTURES[name], TYPE_PAINTS[OPERATIONS[name].type])


@drawing(34)
def virus_picture(pen: Pen, name: str) -> None:
    _plaque(pen, VIRUS_PICTURES[name], VIRUS_PAINTS[name])


@drawing(40)
def pawn(pen: Pen, seat: str) -> None:
    """The Admin's is a hexagon; the Hackers' are a disc, a square and a diamond."""
    radius, corners, start = ((18, 6, -90), (17, 32, 0), (21, 4, 45), (18, 4, -90))[SEATS.index(seat)]
    paint = fixed(PAINTS[seat])
    pen.polygon(regular((20, 20), radius, corners, start), paint, paint, 3)
    pen.text((20, 19.6), "A" if seat == ADMIN else str(SEATS.index(seat)), 23, NIGHT)


@drawing(24)
def neutral_pawn(pen: Pen) -> None:
    pen.disc((12, 6.5), 4.6, PRINT)
    pen.polygon([(11, 11), (13, 11), (17.5, 21), (6.5, 21)], PRINT, PRINT, 2)


@drawing(40)
def token(pen: Pen, kind: str | None) -> None:
    """An operation token, and the same mark on the operations that it can deny."""
    paint = fixed(TYPE_PAINTS[kind])
    shield = [(5.0, 3.0), (35.0, 3.0), (35.0, 25.0), (20.0, 38.0), (5.0, 25.0)]
    shape = (
        shield if kind == "defense" else polygon(20, 20.5, 18, *((5, -90) if kind == "util" else (8, -67.5)))
    )
    pen.polygon(shape, NIGHT, paint, 2.6)
    pen.text((20, 20), (kind or "*")[0].upper(), 22, paint)


def draw_card(
    scene: Scene, card: str, rect: Rect, paint: int = VIOLET, *, filled: bool = False, gone: bool = False
) -> None:
    """A card that is `gone` leaves only its place."""
    colour, radius = fixed(paint), max(5, round(rect.w / 7))
    if gone:
        scene.box(rect, None, theme.OUTLINE, width=1, radius=radius)
    elif filled and card != HIDDEN:
        scene.box(rect, colour, radius=radius)
    else:
        scene.box(rect, mix(FACE, colour, 0.08), mix(FACE, colour, 0.6), radius=radius)
    if card == HIDDEN:
        scene.disc(rect.centre, max(4, round(rect.w / 8)), None, colour)
        return
    size = max(theme.SMALL, round(min(rect.h, rect.w * 1.2) * 0.5))
    ink = theme.FAINT if gone else NIGHT if filled else PRINT
    scene.text(card.upper(), rect.centre, size, ink, align="centre", bold=not gone)


def draw_cards(
    scene: Scene, cards: tuple[str, ...], start: Point, height: float, paint: int, golden: Container[str] = ()
) -> None:
    """The `golden` ones stand out as credentials."""
    for index, card in enumerate(cards):
        rect = Rect(start[0] + index * height * 0.86, start[1], height * 0.76, height)
        draw_card(scene, card, rect, GOLD if card in golden else paint, filled=card in golden)


def draw_edge(scene: Scene, rect: Rect, *, lit: bool, hot: bool) -> None:
    """Round a card. It is lit when it is among the legal choices."""
    if lit or hot:
        scene.box(
            rect.inset(-1),
            None,
            theme.STARK if hot else LEGAL,
            width=3,
            radius=max(6, round(rect.w / 7) + 1),
        )


def draw_row(scene: Scene, rect: Rect, *, lit: bool, hot: bool) -> None:
    """The ground of an operation or a virus."""
    edge = theme.STARK if hot and lit else theme.GREEN if lit else None
    scene.box(rect, theme.RAISED if hot else theme.SURFACE, edge, radius=12)
