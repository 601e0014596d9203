"""The lid of the box: a shield at the heart of a network, and malware closing in."""

from game.tables.coop.art.marks import MARKS
from game.tables.coop.art.palette import FACE, FILLS, MINT
from game.tables.coop.art.pieces import put_cube, shape
from game.ui.art import drawing
from game.ui.geometry import Rect
from game.ui.icons import draw_strokes, through
from game.ui.pen import Pen, arc
from game.ui.theme import mix

_CENTRE = (160, 90)
_ARMS = {
    "blue": (through(132, 72, 96, 40, 46, 54), 2),
    "yellow": (through(132, 106, 88, 112, 52, 146), 1),
    "black": (through(188, 72, 226, 66, 262, 34), 1),
    "red": (through(188, 106, 218, 140, 268, 122), 3),
}
"""A colour's links from the shield outwards, and the cubes at their end."""


@drawing(320)
def cover(pen: Pen) -> None:
    pen.box(pen.area, FACE)
    globe = mix(FACE, FILLS["blue"], 0.16)
    for width in (1, 0.66, 0.24):
        pen.line([(160 + (x - 160) * width, y) for x, y in arc(_CENTRE, 78, 0, 360, 72)], globe, 1.2)
    for y, half in ((51, 67), (90, 78), (129, 67)):
        pen.line(through(160 - half, y, 160 + half, y), globe, 1.2)
    for colour, (links, cubes) in _ARMS.items():
        draw_strokes(pen, [links], FILLS[colour], 2.2)
        pen.disc(links[0], 3, FILLS[colour])
        for spot in links[1:]:
            pen.polygon(shape(colour, spot, 7), FACE, FILLS[colour], 2.2)
        end, low = links[-1][0], links[-1][1] + 19
        for index in range(cubes):
            put_cube(pen, colour, Rect.around((end + (index - (cubes - 1) / 2) * 14, low), 14))
    with pen.inset(Rect.around(_CENTRE, 64), 24) as inner:
        inner.polygon(MARKS["host"][0], mix(FACE, MINT, 0.16))
        draw_strokes(inner, MARKS["patch"], MINT, 1.3)
