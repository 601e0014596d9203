"""The icons for costs and gains, and lines of text that have them among their words."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from engine.games.z3r0d4y.cards import Price
from game.tables.z3r0d4y.brush import (
    CYAN,
    GOLD,
    LIME,
    NIGHT,
    PINK,
    RED,
    STEEL,
    VIOLET,
    WHITE,
    Brush,
    dim,
    pale,
)
from game.ui import theme
from game.ui.art import LINE_HEIGHT, drawing
from game.ui.fonts import text_width
from game.ui.geometry import Point, Rect
from game.ui.pen import Pen
from game.ui.scene import Scene
from game.ui.stamps import Align
from game.ui.theme import Colour

# Each is drawn round the origin, and reaches 20 units from it.


def credit(b: Brush) -> None:
    b.disc(dim(GOLD, 0.55), 0, 0, 19)
    b.disc(GOLD, 0, -1, 17)
    b.disc(dim(GOLD, 0.14), 0, -1, 13)
    b.bow(dim(GOLD, 0.75), 3.6, 0, -1, 7, 45, 315)
    b.line(dim(GOLD, 0.75), 2.4, "0,-12 0,10")
    b.bow(pale(GOLD, 0.8), 2, 0, -1, 15, 190, 260)


def proxy(b: Brush) -> None:
    b.hexagon(dim(CYAN, 0.7), 0, 0, 20)
    b.shape(pale(CYAN, 0.6), "0,-17.5 15,-9 0,0 -15,-9")
    b.shape(CYAN, "-15,-9 0,0 0,17.5 -15,9")
    b.shape(dim(CYAN, 0.4), "15,-9 0,0 0,17.5 15,9")


def info(b: Brush) -> None:
    b.shape(dim(PINK, 0.6), "-16,-19 7,-19 16,-10 16,19 -16,19")
    b.shape(PINK, "-14,-17 6,-17 14,-9 14,16 -14,16")
    b.shape(pale(PINK, 0.7), "6,-17 14,-9 6,-9")
    b.disc(WHITE, -1, -8, 3.2)
    b.box(WHITE, -3.7, -2, 5.4, 14, 1.5)


def progress(b: Brush) -> None:
    b.spark(dim(VIOLET, 0.55), 0, 0, 21, 8, 0.74)
    b.spark(VIOLET, 0, 0, 18.5, 8, 0.76)
    b.line(WHITE, 4.4, "-7,1 -2,6 7,-6")


def protection(b: Brush) -> None:
    b.shape(0x173A78, "0,-20 17,-14 16,5 10,14 0,20 -10,14 -16,5 -17,-14")
    b.shape(0xA9D2FF, "0,-17 0,17 -8,12 -13.5,4 -14.5,-12")
    b.shape(0x4A96F5, "0,-17 0,17 8,12 13.5,4 14.5,-12")


def key(b: Brush) -> None:
    for colour, more in ((NIGHT, 3), (0xDDE4F6, 0)):
        b.line(colour, 5 + more, "-4,-4 14,14")
        b.line(colour, 4 + more, "13,13 8,17")
        b.line(colour, 4 + more, "7,7 2,12")
        b.disc(colour, -8, -8, 10 + more / 2)
    b.disc(NIGHT, -9, -9, 3.8)


def card(b: Brush) -> None:
    b.box(NIGHT, -15, -19, 30, 38, 5)
    b.box(pale(VIOLET), -13.5, -17.5, 27, 35, 4)
    b.box(0x452A8C, -11, -15, 22, 30, 2)
    b.hexagon(pale(VIOLET), 0, 0, 8)
    b.hexagon(0x452A8C, 0, 0, 4.5)


def credential(b: Brush) -> None:
    b.ring(dim(STEEL, 0.6), 7, 0, -7, 12.5)
    b.ring(pale(STEEL), 4, 0, -7, 11)
    b.box(dim(GOLD, 0.6), -16, -5, 32, 24, 5)
    b.box(GOLD, -14, -3.5, 28, 20, 4)
    b.disc(NIGHT, 0, 4, 3.6)
    b.box(NIGHT, -1.5, 5, 3, 8)


def pawn(b: Brush) -> None:
    b.oval(NIGHT, 0, 14.5, 14, 5.5)
    b.shape(NIGHT, "-6,-6 6,-6 13,14 -13,14")
    b.disc(NIGHT, 0, -10, 9.8)
    b.oval(0xC2C9DE, 0, 14, 12, 4)
    b.shape(WHITE, "-4,-5 4,-5 11,14 -11,14")
    b.shape(0xC2C9DE, "1,-5 4,-5 11,14 4,15")
    b.disc(0xC2C9DE, 0, -10, 8)
    b.disc(WHITE, -1, -11, 6.6)


def virus(b: Brush) -> None:
    b.spark(dim(LIME, 0.6), 0, 0, 21, 9, 0.62)
    b.disc(LIME, 0, 0, 12.5)
    for side in b.both_sides():
        side.shape(NIGHT, "2,-1 9,-5 7,3 3,3")


def _badge(b: Brush, colour: int) -> None:
    b.disc(dim(colour, 0.25), 0, 0, 19.5)
    b.disc(dim(colour, 0.78), 0, 0, 17)


def jump(b: Brush) -> None:
    _badge(b, CYAN)
    for x in (-9, 1):
        b.line(WHITE, 4, [(x, -8), (x + 8, 0), (x, 8)])


def free(b: Brush) -> None:
    credit(b.at(0, 0, 0.8))
    b.ring(RED, 3.5, 0, 0, 20)
    b.line(RED, 4.5, "-12,12 12,-12")


def swap(b: Brush) -> None:
    _badge(b, CYAN)
    for facing, y in ((1, -5.5), (-1, 5.5)):
        arrow = b.at(0, y, 1, facing)
        arrow.line(WHITE, 3.2, "-9,0 5,0")
        arrow.shape(WHITE, "4,-5.5 12,0 4,5.5")


def point(b: Brush) -> None:
    progress(b.at(-6, -5, 0.72))
    info(b.at(8, 6, 0.68))


def admin(b: Brush) -> None:
    b.hexagon(dim(VIOLET, 0.6), 0, 0, 20)
    b.hexagon(pale(VIOLET, 0.15), 0, 0, 17.5)
    b.line(NIGHT, 3.6, "-7,8 0,-9 7,8")
    b.line(NIGHT, 3, "-4,3 4,3")


def entry(b: Brush) -> None:
    _badge(b, LIME)
    b.shape(LIME, "-3.5,-12 3.5,-12 3.5,-4 9,-4 0,6 -9,-4 -3.5,-4")
    b.line(WHITE, 3, "-10,5 -10,10 10,10 10,5")


class Icon(NamedTuple):
    paint: Callable[[Brush], None]
    name: str
    meaning: str


ICONS = {
    "credit": Icon(credit, "Credit", "Credits pay for operations, hacks, initiative tiles and most else."),
    "proxy": Icon(proxy, "Proxy", "Only Hackers have proxies, which pay for viruses and remote hacks."),
    "progress": Icon(progress, "Progress", "The Admin's score."),
    "info": Icon(info, "Info", "A Hacker's score."),
    "point": Icon(point, "Point", "1 progress for the Admin, or 1 info for a Hacker."),
    "protection": Icon(
        protection, "Protection", "Spending one changes a hack's payout by up to 1, in secret."
    ),
    "credential": Icon(credential, "Credential", "One of the Admin's four secret cards."),
    "key": Icon(key, "Key", "One of a Hacker's cards 0 to 9, for hacks and for installing viruses."),
    "card": Icon(card, "Card", "A card of the Admin's pile, or of a stack. It is not a credential."),
    "pawn": Icon(pawn, "Neutral pawn", "A Hacker who lands on a tile uses one up."),
    "virus": Icon(virus, "Virus", "A program that a Hacker installs, for its price and a key."),
    "entry": Icon(entry, "Jack in here", "A Hacker who is jacked out can enter here, for 2 credits."),
    "jump": Icon(jump, "Long jump", "Next turn, a jump may go two tiles."),
    "free": Icon(free, "No fee", "Next turn, the initiative tile charges nothing."),
    "swap": Icon(
        swap, "Swap", "The Slum swaps credits and proxies. The Pointer and Optimize swap initiative tiles."
    ),
    "admin": Icon(admin, "Admin only", "Only the Admin may move to this initiative spot."),
}
_ICON_SIZE, _SPACE_BEFORE, _SPACE_AFTER = 1.3, 0.16, 0.3
"""As shares of the text's size. An icon keeps close to the number before it."""


@drawing(42)
def icon(pen: Pen, name: str) -> None:
    ICONS[name].paint(Brush(pen, pen.area.centre))


def about_icon(name: str) -> str:
    return f"{ICONS[name].name}. {ICONS[name].meaning}"


@lru_cache(maxsize=512)
def _parts(line: str, size: float, bold: bool) -> tuple[tuple[str, float], ...]:
    """Each run of words or {icon}, and its width with the space that follows it."""
    parts = filter(None, map(str.strip, re.split(r"(\{\w+\})", line)))
    icon_width = size * (_ICON_SIZE + _SPACE_AFTER)
    return tuple(
        (part, icon_width if part[0] == "{" else text_width(part, size, bold) + size * _SPACE_BEFORE)
        for part in parts
    )


def phrase_width(line: str, size: float, bold: bool = True) -> float:
    return sum(width for _, width in _parts(line, size, bold)) - size * _SPACE_AFTER


def phrase(
    scene: Scene,
    words: str,
    at: Point,
    size: float = theme.BODY,
    colour: Colour = theme.TEXT,
    *,
    align: Align = "left",
    bold: bool = True,
) -> None:
    """Words with icons named in braces, as in '+2 {credit}'. `at` is on the first of its lines."""
    for row, line in enumerate(words.splitlines()):
        x = at[0] - phrase_width(line, size, bold) * {"left": 0, "centre": 0.5, "right": 1}[align]
        y, side = at[1] + row * size * LINE_HEIGHT, size * _ICON_SIZE
        for part, width in _parts(line, size, bold):
            if part[0] == "{":
                scene.draw(icon(part[1:-1]), Rect(x, y - side / 2, side, side))
            else:
                scene.text(part, (x, y), size, colour, bold=bold)
            x += width


def lettering(scene: Scene, label: str, centre: Point, size: float, ink: Colour) -> None:
    """For a button."""
    phrase(scene, label, centre, size, ink, align="centre", bold=False)


def price_tag(price: Price) -> str:
    parts = [f"{price.credits} {{credit}}"] * bool(price.credits or not price.proxies)
    return " ".join(parts + [f"{price.proxies} {{proxy}}"] * bool(price.proxies))
