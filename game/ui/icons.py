"""The icons of commands. Each is a few strokes on a grid of 24, in one colour."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

from game.ui.art import drawing
from game.ui.geometry import Point
from game.ui.pen import Pen, arc, regular
from game.ui.theme import Colour

Stroke: TypeAlias = Sequence[Point]
"""One of a single point is a dot."""

_WEIGHT = 1.9


def through(*numbers: float) -> Stroke:
    """From x, y, x, y and so on."""
    return list(zip(numbers[::2], numbers[1::2], strict=True))


def ring(x: float, y: float, radius: float) -> Stroke:
    return arc((x, y), radius, 0, 360, 32)


def frame(left: float, top: float, right: float, bottom: float, radius: float = 2) -> Stroke:
    left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
    corners = ((right, bottom), (left, bottom), (left, top), (right, top))
    points = [p for turn, at in enumerate(corners) for p in arc(at, radius, 90 * turn, 90 * turn + 90, 4)]
    return [*points, points[0]]


def mirrored(*strokes: Stroke) -> list[Stroke]:
    return [[(24 - x, y) for x, y in stroke] for stroke in strokes]


def draw_strokes(pen: Pen, strokes: Sequence[Stroke], colour: Colour, weight: float = _WEIGHT) -> None:
    for stroke in strokes:
        if len(stroke) == 1:
            pen.disc(stroke[0], weight * 0.9, colour)
        for ends in pairwise(stroke):
            pen.line(ends, colour, weight, round_ends=True)


_UNDO = [through(9, 4, 4, 9, 9, 14), [(4, 9), *arc((14.5, 14.5), 5.5, -90, 90), (10, 20)]]
_PREVIOUS = through(15, 5, 8, 12, 15, 19)
_FIRST = [through(6, 5, 6, 19), through(18, 5, 11, 12, 18, 19)]
_EYE = [arc((12, 18), 11.5, -148, -32), arc((12, 6), 11.5, 32, 148), ring(12, 12, 2.4)]
_TRAY = through(4, 14, 4, 20, 20, 20, 20, 14)
_STAR = [
    p for both in zip(regular((12, 13), 10, 5), regular((12, 13), 4.6, 5, -54), strict=True) for p in both
]

ICONS: dict[str, Sequence[Stroke]] = {
    "arrow": [through(5, 19, 19, 5), through(10, 5, 19, 5, 19, 14)],
    "back": [through(20, 12, 4, 12), through(11, 5, 4, 12, 11, 19)],
    "book": [through(12, 6, 8, 4, 3, 4, 3, 18, 8, 18, 12, 20, 16, 18, 21, 18, 21, 4, 16, 4, 12, 6, 12, 20)],
    "branch": [ring(6, 19, 2.4), ring(18, 5, 2.4), through(6, 3, 6, 16), arc((9, 8), 9, 0, 75)],
    "chart": [through(3, 4, 3, 20, 21, 20), through(7, 15, 11, 9, 15, 13, 20, 6)],
    "clock": [ring(12, 12, 9), through(12, 7, 12, 12, 15.5, 14)],
    "close": [through(6, 6, 18, 18), through(18, 6, 6, 18)],
    "copy": [frame(9, 9, 21, 21), through(5, 15, 3, 15, 3, 3, 15, 3, 15, 5)],
    "discard": [through(4, 6, 20, 6), through(9, 3, 15, 3), through(6, 6, 7, 21, 17, 21, 18, 6)],
    "done": [through(4, 13, 9.5, 18, 20, 6)],
    "down": [through(5, 9, 12, 16, 19, 9)],
    "draw": [frame(4, 4, 20, 20, 3), through(12, 8, 12, 16), through(8, 12, 16, 12)],
    "export": [_TRAY, through(12, 15, 12, 3), through(7.5, 7.5, 12, 3, 16.5, 7.5)],
    "first": _FIRST,
    "flag": [through(5, 21, 5, 4, 19, 4, 16, 9, 19, 14, 5, 14)],
    "folder": [through(3, 5, 9, 5, 11, 8, 21, 8, 21, 19, 3, 19, 3, 5)],
    "hide": [*_EYE, through(4, 20, 20, 4)],
    "hint": [[(9, 17), *arc((12, 9), 6.2, 125, 415), (15, 17), (9, 17)], through(10, 21, 14, 21)],
    "history": [
        arc((12, 12), 8.5, -160, 150),
        through(3.5, 4, 3.8, 9, 8.8, 9),
        through(12, 8, 12, 12.5, 15, 14),
    ],
    "home": [through(4, 10, 12, 3, 20, 10, 20, 20, 15, 20, 15, 14, 9, 14, 9, 20, 4, 20, 4, 10)],
    "keyboard": [
        frame(2, 5, 22, 19),
        through(8, 15, 16, 15),
        *(through(x, 10, x + 0.5, 10) for x in (6, 10, 14, 18)),
    ],
    "last": mirrored(*_FIRST),
    "lock": [frame(5, 11, 19, 21), [(8, 11), *arc((12, 7.5), 4, 180, 360), (16, 11)]],
    "log": [stroke for y in (6, 12, 18) for stroke in ([(4.5, y)], through(10, y, 20, y))],
    "look": _EYE,
    "menu": [through(4, y, 20, y) for y in (6, 12, 18)],
    "minus": [through(5, 12, 19, 12)],
    "more": [[(x, 12)] for x in (5, 12, 19)],
    "next": mirrored(_PREVIOUS),
    "paste": [through(8, 5, 5, 5, 5, 21, 19, 21, 19, 5, 16, 5), frame(8.5, 3, 15.5, 7.5, 1)],
    "pause": [through(8.5, 5, 8.5, 19), through(15.5, 5, 15.5, 19)],
    "pencil": [through(4, 20, 5, 15, 16, 4, 20, 8, 9, 19, 4, 20), through(13.5, 6.5, 17.5, 10.5)],
    "people": [
        ring(9, 8, 3.6),
        arc((9, 21), 6.5, 180, 360),
        arc((15, 8), 3.6, -70, 70),
        arc((15, 21), 6.5, 290, 360),
    ],
    "phone": [frame(6.5, 2.5, 17.5, 21.5), through(11, 18, 13, 18)],
    "picture": [frame(3, 4, 21, 20), through(3, 17, 9, 11, 17, 20), [(15.5, 9.5)]],
    "play": [through(7, 4, 20, 12, 7, 20, 7, 4)],
    "plus": [through(12, 5, 12, 19), through(5, 12, 19, 12)],
    "previous": [_PREVIOUS],
    "quit": [arc((12, 13), 8, -50, 230), through(12, 3, 12, 12)],
    "redo": mirrored(*_UNDO),
    "rotate": [arc((12, 12), 8.5, 30, 340), through(20.5, 4, 20.2, 9, 15.2, 9)],
    "search": [ring(10.5, 10.5, 6.5), through(15.5, 15.5, 21, 21)],
    "settings": [
        stroke
        for x, y in ((15, 7), (9, 17))
        for stroke in (ring(x, y, 2.6), through(3, y, x - 3, y), through(x + 3, y, 21, y))
    ],
    "star": [[*_STAR, _STAR[0]]],
    "swap": [through(4, 8, 20, 8, 16, 4), through(20, 16, 4, 16, 8, 20)],
    "talk": [through(3, 4, 21, 4, 21, 16, 11, 16, 6, 21, 6, 16, 3, 16, 3, 4)],
    "target": [ring(12, 12, 9), ring(12, 12, 4.6), [(12, 12)]],
    "undo": _UNDO,
    "up": [through(5, 15, 12, 8, 19, 15)],
}


@drawing(24)
def icon(pen: Pen, name: str, colour: Colour) -> None:
    draw_strokes(pen, ICONS[name], colour)
