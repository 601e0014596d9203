"""Arrows, rings and comments, as they are shown over any game's table."""

from collections.abc import Iterable, Sequence
from math import dist
from typing import Any

from engine.core.game import EVERYTHING
from engine.core.own_words import own_words
from engine.core.words import printable
from engine.match.annotations import NO_NOTE, Arrow, Note
from engine.match.history import Position
from engine.match.match import Match
from game.tables.table import Table
from game.ui import theme
from game.ui.art import drawing
from game.ui.geometry import Point, Rect, between
from game.ui.pen import Pen
from game.ui.scene import Scene
from game.ui.theme import Colour

RING = 40
EDGE = theme.bright(theme.BACKGROUND)
"""Marks are bright with this dark edge in both themes, since a board may be dark in either."""
_MARGIN = 30


def hides_notes(match: Match, viewer: str) -> bool:
    """Whoever wrote a note may have seen more than this viewer may."""
    return viewer != EVERYTHING and not match.finished


def note_for(match: Match, position: Position, viewer: str) -> Note:
    return NO_NOTE if hides_notes(match, viewer) else match.note(position)


def readable(comment: str) -> str:
    """With its line breaks, and any other control character spelled out."""
    return "\n".join(own_words(printable(line.replace("\t", " "))) for line in comment.splitlines())


def draw_arrows(scene: Scene, table: Table[Any], arrows: Iterable[Arrow]) -> None:
    spots = table.spots()
    for arrow in arrows:
        # A small city has fewer cells than the game has names for.
        if arrow.start in spots and arrow.end in spots:
            draw_course(scene, (spots[arrow.start], spots[arrow.end]), theme.GREEN)


def draw_course(
    scene: Scene, points: Sequence[Point], colour: Colour, width: float = 14, ring: float = RING
) -> None:
    """An arrow from the first point to the last, or a ring if they are the same."""
    start, end, colour = points[0], points[-1], theme.bright(colour)
    if dist(start, end) < 1:
        scene.disc(end, ring + 2, None, EDGE, width / 2 + 4)
        scene.disc(end, ring, None, colour, width / 2)
        return
    start = between(
        start, end, min(0.2, _MARGIN / 1.5 / dist(start, end))
    )  # What it starts on stays readable.
    rect = Rect(*start, 0, 0).union(Rect(*end, 0, 0)).inset(-_MARGIN)
    start, end = ((x - rect.x, y - rect.y) for x, y in (start, end))
    scene.draw(_arrow(start, end, colour, width), rect)


@drawing()
def _arrow(pen: Pen, start: Point, end: Point, colour: Colour, width: float) -> None:
    length = dist(start, end)
    across = (start[1] - end[1]) / length, (end[0] - start[0]) / length
    neck = between(end, start, min(0.6, 2.8 * width / length))
    half = [(start, width / 2), (neck, width / 2), (neck, width * 1.5)]
    left, right = (
        [(x + side * reach * across[0], y + side * reach * across[1]) for (x, y), reach in half]
        for side in (1, -1)
    )
    pen.polygon([*left, end, *right[::-1]], theme.faded(colour, 0.88), EDGE)
