"""The marks of the roles, the Events and the game's moments: strokes on the icons' grid of 24."""

from collections.abc import Sequence

from engine.games.coop import cards
from game.ui.art import drawing
from game.ui.icons import ICONS, Stroke, draw_strokes, frame, mirrored, ring, through
from game.ui.pen import Pen, arc, regular
from game.ui.theme import Colour

_HALF_SHIELD = through(12, 2, 16, 3.8, 20.5, 4.5, 20.5, 12, 19.6, 15.6, 16.6, 19.4, 12, 22)
SHIELD: Stroke = [*_HALF_SHIELD, *mirrored(_HALF_SHIELD)[0][::-1]]


def _rays(centre: tuple[float, float], inner: float, outer: float) -> list[Stroke]:
    return list(zip(regular(centre, inner, 8), regular(centre, outer, 8), strict=True))


MARKS: dict[str, Sequence[Stroke]] = {
    cards.SYSADMIN: [through(4, 6, 11, 12, 4, 18), through(13, 18, 20, 18)],
    cards.HELP_DESK: [
        [(4, 15), *arc((12, 11), 8, 180, 360), *through(20, 18, 17, 21, 12, 21)],
        *(frame(x, 11, x + 3.5, 17, 1) for x in (3.5, 17)),
    ],
    cards.RESEARCHER: [through(9.5, 3, 9.5, 9, 4, 20, 20, 20, 14.5, 9, 14.5, 3), through(8, 3, 16, 3)],
    cards.DEVELOPER: [
        through(7, 7, 2, 12, 7, 17),
        through(17, 7, 22, 12, 17, 17),
        through(13.5, 5, 10.5, 19),
    ],
    cards.SPECIALIST: [[(12, 19)], *(arc((12, 19), radius, 222, 318) for radius in (7, 13.5))],
    cards.MANAGER: [frame(5, 4, 19, 21), through(9, 2.5, 15, 2.5), through(8.5, 13, 11, 15.5, 15.5, 10)],
    cards.WHITE_HAT: [through(2, 17, 22, 17), through(6, 17, 7.5, 6, 12, 7.5, 16.5, 6, 18, 17)],
    cards.VPN: ICONS["lock"],
    cards.SEARCH: ICONS["search"],
    cards.GRANT: [
        through(3, 9, 12, 3, 21, 9, 3, 9),
        through(3, 21, 21, 21),
        *(through(x, 13, x, 17.5) for x in (6, 12, 18)),
    ],
    cards.HOLIDAY: [[*arc((12, 12), 9, 180, 360), (3, 12)], [(12, 12), *arc((14.5, 18.5), 2.5, 180, 0)]],
    cards.HARDEN: [
        frame(3, 4, 21, 10.5),
        frame(3, 13.5, 21, 20),
        *(through(7, y, 9, y) for y in (7.2, 16.8)),
    ],
    cards.DISCOVERY: [through(12, 3, 22, 20, 2, 20, 12, 3), through(12, 9.5, 12, 13), [(12, 16.6)]],
    "outbreak": [ring(12, 12, 3.2), *_rays((12, 12), 7, 10)],
    "host": [SHIELD],
    "patch": [SHIELD, through(8, 12, 11, 15, 16, 9)],
}


@drawing(24)
def mark(pen: Pen, name: str, colour: Colour) -> None:
    draw_strokes(pen, MARKS[name], colour)
