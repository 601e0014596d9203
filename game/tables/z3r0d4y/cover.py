"""The lid of the box: a Hacker, whose trace runs through the city to the Central."""

from math import sqrt

from game.tables.z3r0d4y.district_art import DISTRICT_PICTURES
from game.tables.z3r0d4y.portraits import HACKER_FIGURE
from game.tables.z3r0d4y.strokes import CYAN, FACE, NIGHT, placed
from game.ui import theme
from game.ui.art import drawing
from game.ui.icons import draw_strokes, through
from game.ui.pen import Pen, regular
from game.ui.theme import fixed

_CENTRAL, _TILE = (216, 90), 62
_CITY = {
    (0, 0): "central", (1, 0): "maritime", (1, -1): "entertainment", (0, -1): "business",
    (-1, 1): "nature", (0, 1): "industrial", (-1, 0): "residential",
}  # fmt: skip


@drawing(320)
def cover(pen: Pen) -> None:
    pen.box(pen.area, NIGHT)
    centres = {
        name: (_CENTRAL[0] + _TILE * (q + r / 2), _CENTRAL[1] + _TILE * r * sqrt(3) / 2)
        for (q, r), name in _CITY.items()
    }
    for name, centre in centres.items():
        edge = theme.PURPLE if name == "central" else theme.OUTLINE
        pen.polygon(regular(centre, _TILE * 0.545, 6), FACE, theme.bright(edge), 1.2)
        figure, paint = DISTRICT_PICTURES[name]
        draw_strokes(pen, placed(figure, *centre, 1.9 if name == "central" else 1.35), fixed(paint), 1.6)
    trace = [through(102, 126, 154, 126, 185, 108, 195, 102), [(195, 102)], [(102, 126)]]
    draw_strokes(pen, [*placed(HACKER_FIGURE, 56, 90, 5), *trace], fixed(CYAN), 2.2)
