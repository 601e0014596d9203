"""Each operation, as a few strokes."""

from game.tables.z3r0d4y.icons import BUG, COIN, RISE, SHIELD
from game.tables.z3r0d4y.strokes import Figure, both_sides, closed, placed
from game.ui.icons import ICONS, frame, ring, through
from game.ui.pen import arc

OPERATION_PICTURES: dict[str, Figure] = {
    "invest": [through(3, 18, 9, 11, 13, 15, 21, 6), through(15.5, 6, 21, 6, 21, 11.5), [(3, 18)]],
    "progress": RISE,
    "scramble": [
        through(3, 7, 7, 7, 15, 17, 21, 17),
        through(3, 17, 7, 17, 15, 7, 21, 7),
        *(through(18, y - 3, 21, y, 18, y + 3) for y in (7, 17)),
    ],
    "booster": [closed(through(14, 2, 5, 14, 11, 14, 10, 22, 19, 10, 13, 10))],
    "eject": [closed(through(12, 4, 20, 14, 4, 14)), through(4, 19, 20, 19)],
    "scan": [
        arc((12, 12), 9.5, -20, 290),
        arc((12, 12), 5, -10, 280),
        through(12, 12, 18.7, 5.3),
        [(12, 12)],
    ],
    "purge": [*placed(BUG, 12, 12, 0.9), through(3, 21, 21, 3)],
    "singularity": [[(12, 12)], *(arc((12, 12), 3 + 1.7 * n, 130 * n, 130 * n + 250) for n in (1, 2.5, 4))],
    "protection": [*SHIELD, through(8.5, 11.5, 11, 14, 15.5, 9)],
    "shell": [frame(2.5, 4, 21.5, 20), through(6.5, 9, 10, 12, 6.5, 15), through(13, 15, 17, 15)],
    "optimize": ICONS["settings"],
    "tax": [ring(7, 7, 3), ring(17, 17, 3), through(19, 4, 5, 20)],
    "toll": [*placed(COIN, 12, 7.5, 0.6), through(3, 17, 21, 17), *both_sides(through(3, 13, 3, 21))],
}
