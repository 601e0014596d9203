"""Tiles, pawns, tokens and cards. Each player and each type has its own shape as well as its colour."""

from engine.games.z3r0d4y.cards import ADMIN, HIDDEN, SEATS
from game.ui import theme
from game.ui.art import drawing
from game.ui.geometry import Point, Rect
from game.ui.pen import Pen, regular
from game.ui.scene import Scene
from game.ui.theme import Colour, mix

INKS: dict[str, Colour] = dict(
    zip(SEATS, (theme.PURPLE, theme.BLUE, theme.ink(0xFF9A5C), theme.ink(0xB4F58C)), strict=True)
)
TYPE_INKS: dict[str | None, Colour] = {
    "defense": theme.RED_TEXT,
    "offense": theme.RED_TEXT,
    "econ": theme.AMBER,
    "util": theme.ink(0x5CECEC),
    None: theme.TEXT,
}
DISTRICT_INKS: dict[str, Colour] = {
    "central": theme.PURPLE,
    "entertainment": theme.ink(0xFF72E0),
    "business": theme.ink(0x7C9CFF),
    "residential": theme.ink(0xE8C090),
    "slum": theme.ink(0xC08A6A),
    "maritime": theme.ink(0x3CB8E8),
    "nature": theme.ink(0x58C878),
    "industrial": theme.ink(0xA8B0C0),
    "void": theme.OUTLINE,
}
_SKYLINES = {
    "central": (3, 5, 8, 13, 8, 5, 3),
    "entertainment": (4, 8, 5, 10, 6, 9, 4),
    "business": (6, 10, 12, 7, 12, 9, 6),
    "residential": (4, 5, 4, 5, 4, 5, 4),
    "slum": (2, 4, 1, 3, 5, 2, 3),
    "maritime": (1, 1, 8, 2, 2, 8, 1),
    "nature": (3, 6, 4, 7, 3, 5, 2),
    "industrial": (4, 4, 11, 4, 9, 4, 4),
    "void": (),
}


@drawing(150)
def hexagon(pen: Pen, district: str, edge: Colour | None) -> None:
    ink, centre = DISTRICT_INKS[district], pen.area.centre
    pen.polygon(regular(centre, 83, 6), mix(theme.BACKGROUND, ink, 0.12))
    for index, height in enumerate(_SKYLINES[district]):
        pen.box(Rect(13 + 18 * index, 126 - 3 * height, 16, 3 * height), mix(theme.BACKGROUND, ink, 0.22))
    pen.polygon(regular(centre, 83, 6), None, edge or mix(theme.BACKGROUND, ink, 0.55), 4 if edge else 2)


@drawing(40)
def pawn(pen: Pen, seat: str) -> None:
    """The Admin's is a hexagon; the Hackers' are a disc, a square and a diamond."""
    centre, number = pen.area.centre, SEATS.index(seat)
    corners = (
        regular(centre, 19, 6),
        regular(centre, 18, 32),
        regular(centre, 23, 4, 45),
        regular(centre, 19.5, 4),
    )
    pen.polygon(corners[number], INKS[seat], theme.BACKGROUND, 1.5)
    pen.text(centre, "A" if seat == ADMIN else str(number), 22, theme.BACKGROUND)


@drawing(24)
def neutral_pawn(pen: Pen) -> None:
    pen.polygon([(12, 10), (21, pen.area.h - 1), (3, pen.area.h - 1)], theme.TEXT)
    pen.disc((12, 8), 7, theme.TEXT)


@drawing(40)
def token(pen: Pen, kind: str | None) -> None:
    """An operation token, and the same mark on the operations that it can deny."""
    centre, ink = pen.area.centre, TYPE_INKS[kind]
    shield = [(4.0, 3.0), (36.0, 3.0), (36.0, 25.0), (20.0, 38.0), (4.0, 25.0)]
    shape = (
        shield
        if kind == "defense"
        else regular(centre, 18, 5 if kind == "util" else 8, -90 + 22.5 * (kind != "util"))
    )
    pen.polygon(shape, theme.BACKGROUND, ink, 3)
    pen.text(centre, (kind or "*")[0].upper(), 21, ink)


@drawing(40)
def card_back(pen: Pen) -> None:
    pen.box(pen.area, mix(theme.SURFACE, theme.PURPLE, 0.3), mix(theme.SURFACE, theme.PURPLE, 0.7), 2, 6)
    pen.polygon(regular(pen.area.centre, 10, 6), None, theme.PURPLE, 2)


def draw_card(
    scene: Scene,
    card: str,
    rect: Rect,
    ink: Colour = theme.PURPLE,
    *,
    filled: bool = False,
    lit: bool = False,
) -> None:
    if card == HIDDEN:
        scene.draw(card_back(), rect)
        return
    scene.box(
        rect,
        ink if filled else mix(theme.SURFACE, ink, 0.12),
        theme.GREEN if lit else ink,
        width=3 if lit else 2,
        radius=7,
    )
    size = max(theme.SMALL, round(min(rect.h, rect.w * 1.2) * 0.56))
    scene.text(
        card.upper(), rect.centre, size, theme.BACKGROUND if filled else theme.TEXT, align="centre", bold=True
    )


def draw_cards(
    scene: Scene, cards: tuple[str, ...], start: Point, height: float, ink: Colour = theme.PURPLE
) -> None:
    for index, card in enumerate(cards):
        draw_card(scene, card, Rect(start[0] + index * height * 0.9, start[1], height * 0.8, height), ink)
