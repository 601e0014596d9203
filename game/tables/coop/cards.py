"""Cards as they are drawn: in a hand, on a pile or on a sheet."""

from math import ceil

from engine.games.coop.cards import DISCOVERY, HIDDEN, named
from engine.games.coop.world import COLOUR_OF, COLOURS
from game.tables.coop.art import marks, pieces
from game.tables.coop.art.palette import FACE, FILLS, GOLD, VIOLET, WHITE
from game.ui import theme
from game.ui.fonts import text_width, wrapped
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.theme import Colour, mix

_LEAST_WIDTH, _GAP, _LINE = 148, 4, 19
_TALL = 96
_ROOMY = 168
"""From this width on, the longest word leaves room for a larger mark."""


def by_colour(name: str) -> tuple[int, str]:
    return COLOURS.index(COLOUR_OF[name]) if name in COLOUR_OF else len(COLOURS) + (name == HIDDEN), name


def card_places(room: Rect, count: int) -> list[Rect]:
    """Row by row, none covering another."""
    across = min(6, int((room.w + _GAP) / (_LEAST_WIDTH + _GAP)))
    across = across if count <= across else min(5, across)
    return room.grid(across, max(1, ceil(count / across)), _GAP)[:count]


def cards_height(count: int, each: float) -> float:
    """Of the room that `card_places` needs on an upright phone, where a row has three."""
    return max(1, ceil(count / 3)) * (each + _GAP) - _GAP


def draw_card(scene: Scene, name: str, rect: Rect, edge: Colour | None = None) -> None:
    if name == HIDDEN:
        scene.draw(pieces.back(False), rect)
        return
    colour = COLOUR_OF.get(name)
    ink = FILLS[colour] if colour else GOLD if name == DISCOVERY else VIOLET
    scene.box(rect, mix(FACE, ink, 0.08), edge or mix(FACE, ink, 0.55), width=4 if edge else 2, radius=10)
    mark = pieces.emblem(colour, ink) if colour else marks.mark(name, ink)
    if rect.h >= _TALL:
        scene.draw(mark, Rect.around((rect.centre[0], rect.centre[1] - 20), 44))
        words = Rect(rect.x + 6, rect.centre[1] + 4, rect.w - 12, 54)
        scene.paragraph(named(name), words, theme.SMALL, WHITE, align="centre", middle=True)
        return
    longest = max(text_width(word, theme.SMALL) for word in named(name).split())
    lead = min(42 if rect.w >= _ROOMY else 30, rect.w - longest - 6)
    scene.draw(mark, Rect.around((rect.x + lead / 2 + 1, rect.centre[1]), max(12, min(22, lead - 12))))
    width = rect.w - lead - 5
    lines = wrapped(named(name), theme.SMALL, width) if rect.h >= 2 * _LINE else (named(name),)
    for index, line in enumerate(lines):
        y = rect.centre[1] + _LINE * (index - (len(lines) - 1) / 2)
        scene.text(line, (rect.x + lead, y), theme.SMALL, WHITE, width=width)
