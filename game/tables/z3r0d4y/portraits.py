"""The two roles: the Admin, in a headset and wearing a shield, and a Hacker, hooded behind a laptop."""

from game.tables.z3r0d4y.strokes import FACE, both_sides
from game.ui import theme
from game.ui.art import drawing
from game.ui.icons import draw_strokes, frame, ring, through
from game.ui.pen import Pen, arc
from game.ui.theme import Colour

ADMIN_FIGURE = [
    ring(12, 8.4, 3.5),
    arc((12, 8.4), 4.9, 185, 355),
    arc((14.5, 9.6), 2.4, 0, 75),
    through(12, 15, 14.8, 16, 14.6, 18.8, 12, 21, 9.4, 18.8, 9.2, 16, 12, 15),
    through(10.9, 17.8, 11.8, 18.7, 13.2, 17),
    *both_sides(
        through(7.1, 7.6, 7.1, 9.6),
        through(10.7, 8, 10.7, 8.5),
        [*arc((8.5, 17.5), 4, 270, 180), (4.5, 20)],
        through(8.5, 13.5, 12, 13.5),
    ),
]
HACKER_FIGURE = [
    frame(7.5, 14.5, 16.5, 20.5, 1),
    [(12, 17.5)],
    *both_sides(
        [(12, 3), *arc((12, 9.4), 5, 230, 140)],
        [(12, 6), *arc((12, 9.6), 2.9, 225, 90)],
        through(10.4, 9.2, 11.2, 9.6),
        [(8.2, 12.6), *arc((8.5, 16.8), 4, 250, 180), (4.5, 20.5)],
    ),
]


@drawing(24)
def portrait(pen: Pen, admin: bool, colour: Colour) -> None:
    pen.box(pen.area, theme.mix(FACE, colour, 0.08), radius=4)
    draw_strokes(pen, ADMIN_FIGURE if admin else HACKER_FIGURE, colour, 0.6)
