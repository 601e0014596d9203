"""A face for each player. It follows from the name, so it is the same everywhere and nothing is stored."""

from collections.abc import Sequence
from zlib import crc32

from engine.core.words import name_key
from game.ui import theme
from game.ui.art import Art, drawing
from game.ui.geometry import Rect
from game.ui.icons import Stroke, draw_strokes, frame, mirrored, ring, through
from game.ui.pen import Pen, arc
from game.ui.theme import Colour

_FACE = theme.fixed(0x141926)


def _both_sides(*strokes: Stroke) -> list[Stroke]:
    return [*strokes, *mirrored(*strokes)]


_HEADS: Sequence[Sequence[Stroke]] = (
    _both_sides([(12, 7.5), (9.5, 7.5), (5.5, 4), *arc((12, 12), 7, 180, 90)]),  # A cat.
    _both_sides(through(12, 7.5, 9, 7.5, 5, 4.5, 4.5, 13, 12, 20)),  # A fox.
    _both_sides([*arc((12, 11), 6.5, 270, 180), *through(5.5, 19, 7.7, 17.3, 9.8, 19, 12, 17.3)]),  # A ghost.
    _both_sides([*arc((12, 11), 7, 270, 130), *through(8.5, 17, 8.5, 19.5, 12, 19.5, 12, 17.5)]),  # A skull.
    _both_sides([(12, 3.5), *arc((12, 12), 7.2, 225, 150), (12, 19), (9.5, 20.5)]),  # A hood.
    [ring(12, 13, 6.6), *_both_sides(arc((6.8, 6.8), 2.4, 120, 340))],  # A bear.
    [ring(12, 13, 6.6), *_both_sides(through(9.5, 6.6, 8, 4), [(7.8, 3.8)])],  # A bug.
    [arc((12, 12), 6.4, -30, 210), through(4, 8.5, 20, 8.5), through(7.5, 8.5, 8.5, 4, 15.5, 4, 16.5, 8.5)],
)
_EYES: Sequence[Sequence[Stroke]] = (
    _both_sides([(9.4, 12.3)]),
    _both_sides(through(8.3, 11.5, 10.3, 12.7)),
    _both_sides(arc((9.3, 13), 1.3, 180, 360, 8)),
    [frame(7.8, 11, 16.2, 13.6, 1.3)],
    [[(9.4, 12.3)], through(13.6, 12.3, 15.8, 12.3)],
)
_PINS = [
    pin
    for at in (9, 12, 15)
    for a, b in ((4, 6), (18, 20))
    for pin in (through(at, a, at, b), through(a, at, b, at))
]
_CHIP = [frame(6.3, 6.3, 17.7, 17.7), *_PINS, through(10, 15, 14, 15), *_both_sides([(9.7, 11)])]


def avatar(name: str, colour: Colour = theme.ACCENT, *, computer: bool = False) -> Art:
    """It is square. At a table it has the seat's colour."""
    return _avatar(None if computer else crc32(name_key(name).encode(errors="replace")), theme.bright(colour))


@drawing(24)
def _avatar(pen: Pen, number: int | None, colour: Colour) -> None:
    pen.box(Rect(0, 0, 24, 24), theme.mix(_FACE, colour, 0.14), radius=6)
    if number is None:
        draw_strokes(pen, _CHIP, colour, 1.2)
    else:
        eyes, head = divmod(number, len(_HEADS))
        draw_strokes(pen, [*_HEADS[head], *_EYES[eyes % len(_EYES)]], colour, 1.2)
