"""Each virus, as a small creature of a few strokes."""

from game.tables.z3r0d4y.strokes import Figure, both_sides, closed
from game.ui.icons import frame, ring, through
from game.ui.pen import arc

VIRUS_PICTURES: dict[str, Figure] = {
    # A beetle.
    "alice": [
        frame(7, 8, 17, 21, 5),
        arc((12, 8), 3, 180, 360),
        through(12, 8, 12, 21),
        *both_sides(
            through(10, 5.5, 8, 3), through(7, 12, 3, 10), through(7, 15, 3, 15), through(7.5, 18, 4, 21)
        ),
    ],
    # A moth.
    "carol": [
        through(12, 7, 12, 19),
        *both_sides(through(12, 11, 3, 5, 4, 13, 12, 13, 5.5, 17, 8, 21, 12, 15), through(12, 7, 9.5, 3)),
    ],
    # A crab.
    "matilda": [
        frame(6, 11, 18, 18, 3.5),
        *both_sides(
            arc((5.5, 6), 3, -20, 240),
            through(6, 9, 7.5, 11.5),
            through(6, 15, 2.5, 17),
            through(8, 18, 6, 21),
        ),
    ],
    # A snail.
    "dave": [
        [*arc((10, 12), 7, 90, 360), *arc((12.5, 12), 4.5, 0, 180), *arc((10.2, 12), 2.2, 180, 360)],
        through(2, 19, 18, 19, 21, 15, 21, 8),
        [(21, 8)],
    ],
    # A spider.
    "eve": [
        ring(12, 14, 3.8),
        through(12, 2, 12, 10),
        *both_sides(
            through(9.5, 11, 6, 8, 6, 4), through(8, 13.5, 4, 12, 2, 15), through(9, 16.5, 6, 18, 6, 22)
        ),
    ],
    # An anglerfish.
    "mallory": [
        [(10, 14), *arc((11, 14), 7, 205, 515), (10, 14)],
        through(18, 14, 22, 10, 22, 18, 18, 14),
        arc((7.5, 6), 3.8, 10, -160),
        [(3.8, 5)],
    ],
    # A snake.
    "oscar": [
        [(3, 20), *arc((15, 16.5), 3.5, 90, -90), *arc((9, 9.5), 3.5, 90, 270), (14, 6)],
        frame(14, 3.5, 21, 8.5, 2.5),
    ],
    # A wasp.
    "trudy": [
        ring(12, 5, 2.4),
        through(9, 15, 15, 15),
        *both_sides(through(12, 8, 9, 12, 9, 16, 12, 22), closed(through(10, 10, 3, 6, 2.5, 11))),
    ],
    # A jellyfish.
    "bob": [
        closed(arc((12, 11), 8, 180, 360)),
        through(12, 11, 12, 21),
        [(12, 21)],
        *both_sides(through(8, 11, 8, 16, 5, 19), [(5, 19)]),
    ],
    # A frog.
    "walter": [
        arc((12, 12), 5, 40, 140),
        through(10.5, 7.5, 13.5, 7.5),
        *both_sides(ring(7.5, 7, 3), [(5, 9), *arc((9, 14), 6.5, 200, 90), (12, 20.5)]),
    ],
    # An owl.
    "victor": both_sides(
        [(12, 6), (8, 6), (4, 3), *arc((12, 13), 8, 180, 90)], ring(8.6, 11.5, 2), through(10.8, 15.5, 12, 17)
    ),
    # A ghost.
    "sybil": both_sides([*arc((12, 10), 7, 270, 180), *through(5, 21, 8.5, 18, 12, 21)], [(9.3, 10.5)]),
}
