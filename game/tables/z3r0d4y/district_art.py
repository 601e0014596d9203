"""Each district, as a few strokes in its own colour."""

from game.tables.z3r0d4y.strokes import (
    BLUE,
    CYAN,
    GOLD,
    GREEN,
    ORANGE,
    PINK,
    RED,
    STEEL,
    VIOLET,
    Figure,
    polygon,
)
from game.ui.icons import Stroke, ring, through
from game.ui.pen import arc, regular


def _street(y: float = 22) -> list[Stroke]:
    return [through(0.5, y, 23.5, y), [(0.5, y)], [(23.5, y)]]


def _wave(y: float) -> Stroke:
    return [point for x in (4.5, 9.5, 14.5, 19.5) for point in arc((x, y - 2), 3.2, 141, 39, 6)]


def _fir(x: float, top: float, reach: float) -> list[Stroke]:
    waist = top + (18.5 - top) / 2
    half = [(0, top), (reach * 0.7, waist), (reach * 0.3, waist), (reach, 18.5), (0, 18.5), (0, 22)]
    return [[(x + side * out, y) for out, y in half] for side in (1, -1)]


_CENTRAL = [
    polygon(12, 12, 7.6, 6),
    ring(12, 10.8, 1.9),
    through(12, 12.8, 12, 15.6),
    *(
        stroke
        for near, far in zip(regular((12, 12), 7.6, 6), regular((12, 12), 11.2, 6), strict=True)
        for stroke in ([near, far], [far])
    ),
]
_WHEEL = [
    ring(12, 10, 7.6),
    *([(12, 10), tip] for tip in regular((12, 10), 7.6, 6, 0)),
    *([tip] for tip in regular((12, 10), 7.6, 6, 0)),
    through(8.6, 22, 12, 10, 15.4, 22),
    *_street(),
]
_TOWERS = [
    through(8.5, 22, 8.5, 5.5, 15.5, 2.5, 15.5, 22),
    through(3.5, 22, 3.5, 12, 8.5, 12),
    through(15.5, 9, 20.5, 9, 20.5, 22),
    *(through(11, y, 13, y) for y in (8.5, 12, 15.5)),
    *_street(),
]
_HOMES = [
    through(1.5, 12.5, 8.5, 5, 15.5, 12.5),
    through(3.2, 11, 3.2, 22),
    through(13.8, 11, 13.8, 22),
    through(6.8, 22, 6.8, 16, 10.2, 16, 10.2, 22),
    through(15, 8.2, 17, 6.5, 22.5, 12.5),
    through(21, 11, 21, 22),
    [(17.4, 15)],
    *_street(),
]
_SHACKS = [
    through(2, 14.5, 12.5, 12.5),
    through(3.2, 14.3, 3.2, 22),
    through(11.5, 12.8, 11.5, 22),
    through(11.5, 15, 22, 16.5),
    through(20.8, 16.4, 20.8, 22),
    through(7.5, 13.4, 7.5, 7),
    through(6.2, 6.8, 18.2, 8.4),
    through(17, 8.3, 17, 15.7),
    through(14.5, 7.8, 14.5, 5, 12.5, 2.5),
    through(14.5, 5, 16.5, 2.5),
    through(6, 22, 6, 17.8, 8.7, 17.8, 8.7, 22),
    *_street(),
]
_SHIP = [
    through(4.5, 18, 2, 13, 22.5, 13, 19, 18),
    through(5, 13, 5, 6, 9, 6, 9, 13),
    through(7, 6, 7, 3),
    [(7, 3)],
    through(11.5, 13, 11.5, 9, 19.5, 9, 19.5, 13),
    through(15.5, 9, 15.5, 13),
    _wave(20.8),
]
_WORKS = [
    through(3, 22, 3, 14, 7.5, 10.5, 7.5, 14, 12, 10.5, 12, 14, 16.5, 14, 17.2, 6, 20.3, 6, 21, 22),
    through(18.7, 3.6, 17, 2.2, 12, 2.2),
    [(12, 2.2)],
    *(through(x, 18, x + 1.5, 18) for x in (6.2, 10.7, 15.2)),
    *_street(),
]
_NOTHING = [arc((12, 12), 8.5, start, start + 22, 4) for start in range(0, 360, 45)]

DISTRICT_PICTURES: dict[str, tuple[Figure, int]] = {
    "central": (_CENTRAL, VIOLET),
    "entertainment": (_WHEEL, PINK),
    "business": (_TOWERS, BLUE),
    "residential": (_HOMES, GOLD),
    "slum": (_SHACKS, RED),
    "maritime": (_SHIP, CYAN),
    "nature": ([*_fir(8, 2.5, 5.5), *_fir(18.5, 9, 3.5), *_street()], GREEN),
    "industrial": (_WORKS, ORANGE),
    "void": (_NOTHING, STEEL),
}
