"""The icons for costs and gains, and lines of text that have them among their words."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from engine.games.z3r0d4y.cards import Price
from game.tables.z3r0d4y.strokes import (
    BLUE,
    CYAN,
    GOLD,
    GREEN,
    PINK,
    STEEL,
    VIOLET,
    WHITE,
    Figure,
    both_sides,
    closed,
    polygon,
)
from game.ui import icons, theme
from game.ui.art import Art, drawing
from game.ui.fonts import text_width
from game.ui.geometry import Point, Rect
from game.ui.icons import draw_strokes, frame, ring, through
from game.ui.pen import Pen, arc
from game.ui.scene import Scene
from game.ui.stamps import Align
from game.ui.theme import Colour

COIN = [
    ring(12, 12, 10.3),
    arc((12.3, 12), 3.9, 50, 310),
    through(12.3, 6, 12.3, 8),
    through(12.3, 16, 12.3, 18),
]
CUBE = [polygon(12, 12, 10, 6), through(3.4, 7, 12, 12, 20.6, 7), through(12, 12, 12, 22)]
RISE = [through(5, y + 7, 12, y, 19, y + 7) for y in (4, 12)]
PAGE = [
    closed(through(5, 2.5, 14, 2.5, 19, 7.5, 19, 21.5, 5, 21.5)),
    through(9, 12, 15, 12),
    through(9, 16.5, 15, 16.5),
]
SHIELD = both_sides(through(12, 2.5, 20, 5.5, 19.5, 13, 16.5, 18, 12, 21.5))
KEY = [
    ring(7.5, 7.5, 4.8),
    through(11, 11, 20.5, 20.5),
    through(15.5, 15.5, 13, 18),
    through(19, 19, 16.5, 21.5),
]
CARD = [frame(5, 2.5, 19, 21.5, 2.5), [(12, 12)]]
PAWN = [ring(12, 7, 3.8), through(10.5, 11, 6.5, 21, 17.5, 21, 13.5, 11)]
BUG = [
    frame(7.5, 7, 16.5, 21, 4.5),
    *both_sides(through(10, 7, 8, 3), through(7.5, 12, 3, 10), through(7.5, 16, 3, 18)),
]
_ENTRY = [through(12, 3, 12, 15), through(7, 10, 12, 15, 17, 10), through(4, 16, 4, 21, 20, 21, 20, 16)]
_LEAP = [arc((11.5, 16), 8.5, 180, 355), through(15.5, 12, 20, 16.5, 23, 11)]


class Icon(NamedTuple):
    figure: Figure
    paint: int
    name: str
    meaning: str


ICONS = {
    "credit": Icon(
        COIN, GOLD, "Credit", "Credits pay for operations, hacks, initiative tiles and most else."
    ),
    "proxy": Icon(CUBE, CYAN, "Proxy", "Only Hackers have proxies, which pay for viruses and remote hacks."),
    "progress": Icon(RISE, VIOLET, "Progress", "The Admin's score."),
    "info": Icon(PAGE, PINK, "Info", "A Hacker's score."),
    "point": Icon(icons.ICONS["star"], PINK, "Point", "1 progress for the Admin, or 1 info for a Hacker."),
    "protection": Icon(
        SHIELD, BLUE, "Protection", "Spending one changes a hack's payout by up to 1, in secret."
    ),
    "credential": Icon(icons.ICONS["lock"], GOLD, "Credential", "One of the Admin's four secret cards."),
    "key": Icon(KEY, WHITE, "Key", "One of a Hacker's cards 0 to 9, for hacks and for installing viruses."),
    "card": Icon(CARD, VIOLET, "Card", "A card of the Admin's pile, or of a stack. It is not a credential."),
    "pawn": Icon(PAWN, WHITE, "Neutral pawn", "A Hacker who lands on a tile uses one up."),
    "virus": Icon(BUG, STEEL, "Virus", "A program that a Hacker installs, for its price and a key."),
    "entry": Icon(_ENTRY, GREEN, "Jack in here", "A Hacker who is jacked out can enter here, for 2 credits."),
    "jump": Icon(_LEAP, CYAN, "Long jump", "Next turn, a jump may go two tiles."),
    "free": Icon(
        [*COIN, through(3, 21, 21, 3)], STEEL, "No fee", "Next turn, the initiative tile charges nothing."
    ),
    "swap": Icon(
        icons.ICONS["swap"],
        CYAN,
        "Swap",
        "The Slum swaps credits and proxies. The Pointer and Optimize swap initiative tiles.",
    ),
    "admin": Icon(
        [polygon(12, 12, 10.5, 6), through(8.5, 16, 12, 7, 15.5, 16), through(10, 13.5, 14, 13.5)],
        VIOLET,
        "Admin only",
        "Only the Admin may move to this initiative spot.",
    ),
}
_INKS = {name: theme.TEXT if each.paint == WHITE else theme.ink(each.paint) for name, each in ICONS.items()}
_PLURALS = {"proxy": "proxies", "virus": "viruses"} | {n: n for n in ("info", "progress", "protection")}
_ICON_SIZE, _SPACE_BEFORE, _SPACE_AFTER = 1.1, 0.2, 0.3
"""As shares of the text's size. An icon keeps close to the number before it."""


@drawing(24)
def _icon(pen: Pen, name: str, colour: Colour) -> None:
    draw_strokes(pen, ICONS[name].figure, colour, 2.1)


def icon(name: str, beside: Colour = theme.TEXT) -> Art:
    """It suits the ground of the words `beside` it: a dark piece, a filled button, or the table."""
    if beside == theme.BACKGROUND:
        return _icon(name, beside)
    return _icon(name, theme.bright(_INKS[name]) if beside.dark == beside.light else _INKS[name])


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
    """Words with icons named in braces, as in '+2 {credit}'."""
    x = at[0] - phrase_width(words, size, bold) * {"left": 0, "centre": 0.5, "right": 1}[align]
    y, side = at[1], round(size * _ICON_SIZE)
    for part, width in _parts(words, size, bold):
        if part[0] == "{":
            scene.draw(icon(part[1:-1], colour), Rect(x, y - side / 2, side, side))
        else:
            scene.text(part, (x, y), size, colour, bold=bold)
        x += width


@dataclass(frozen=True)
class IconLabel:
    """A button's lettering. The button's name is the same words, `spelled_out`."""

    words: str

    def __call__(self, scene: Scene, _: str, centre: Point, size: float, ink: Colour) -> None:
        phrase(scene, self.words, centre, size, ink, align="centre", bold=ink == theme.BACKGROUND)


def spelled_out(words: str) -> str:
    """With no icons, as in '+2 credits'."""

    def noun(found: re.Match[str]) -> str:
        count, name = found[1] or "", found[2]
        return f"{count}{name if count == '1 ' else _PLURALS.get(name, name + 's')} "

    return " ".join(re.sub(r"(\d+ )?\{(\w+)\}", noun, words).replace("→", "for").split())


def price_tag(price: Price) -> str:
    parts = [f"{price.credits} {{credit}}"] * bool(price.credits or not price.proxies)
    return " ".join(parts + [f"{price.proxies} {{proxy}}"] * bool(price.proxies))
