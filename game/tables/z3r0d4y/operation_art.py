"""A picture for each operation, drawn round the origin to a reach of about 40."""

from collections.abc import Callable

from game.tables.z3r0d4y import icons
from game.tables.z3r0d4y.brush import (
    CYAN,
    GOLD,
    LIME,
    NIGHT,
    PINK,
    RED,
    STEEL,
    VIOLET,
    WHITE,
    Brush,
    blend,
    dim,
    pale,
)

_FLAME = 0xFF8A3C


def coins(b: Brush, count: int) -> None:
    for index in range(count):
        b.oval(dim(GOLD, 0.5), 0, 2 - index * 6, 12, 5.5)
        b.oval(GOLD, 0, -1 - index * 6, 12, 5)
    b.oval(pale(GOLD), 0, 5 - count * 6, 7, 2.5)


def _invest(b: Brush) -> None:
    for x, count in ((-25, 2), (0, 4), (25, 7)):
        coins(b.at(x, 29), count)
    b.line(LIME, 5, "-34,2 -18,-14 -8,-8 10,-27")
    b.shape(LIME, "2,-33 19,-36 16,-19")


def _progress(b: Brush) -> None:
    b.box(dim(STEEL), -7, 18, 14, 12)
    b.box(STEEL, -20, 28, 40, 5, 2)
    b.box(pale(STEEL), -37, -32, 74, 53, 5)
    b.box(0x1A1440, -33, -28, 66, 45, 2)
    icons.progress(b.at(0, -12, 0.68))
    b.box(dim(STEEL, 0.5), -27, 5, 54, 7, 3)
    b.box(LIME, -27, 5, 38, 7, 3)


def _scramble(b: Brush) -> None:
    for turn in (0, 180):
        b.bow(CYAN if turn else PINK, 6, 0, 0, 32, 25 + turn, 150 + turn)
    b.shape(PINK, "-38,22 -35,2 -18,13")
    b.shape(CYAN, "38,-22 35,-2 18,-13")
    icons.credential(b.at(0, -1, 1.05))


def _booster(b: Brush) -> None:
    b.blob(_FLAME, "-9,18 9,18 7,30 0,42 -7,30")
    b.blob(pale(GOLD), "-5,18 5,18 0,33")
    for side in b.both_sides():
        side.shape(RED, "10,0 24,16 24,27 9,17")
        side.line(pale(STEEL), 2, "31,-22 31,0")
    b.blob(WHITE, "0,-39 11,-22 13,0 9,19 -9,19 -13,0 -11,-22")
    b.shape(0xC2C9DE, "6,-24 11,-22 13,0 9,19 5,20")
    b.shape(RED, "0,-41 6,-35 10,-25 -10,-25 -6,-35")
    b.disc(NIGHT, 0, -9, 7.5)
    b.ball(CYAN, 0, -9, 5.5, 5.5)


def _eject(b: Brush) -> None:
    b.box(pale(STEEL), 14, -22, 24, 50, 5)
    for y in (-8, 10):
        b.box(NIGHT, 19, y, 12, 5, 2)
        b.box(GOLD, -8, y - 2, 13, 5, 2)
    b.curve(WHITE, 5, "-26,1 -35,8 -30,24 -38,34")
    b.box(WHITE, -28, -13, 20, 29, 7)
    b.box(0xC2C9DE, -12, -16, 6, 35, 2)
    b.shape(GOLD, "10,-40 -4,-22 4,-22 0,-12 16,-29 8,-29")
    b.spark(CYAN, 6, 27, 8)


def _scan(b: Brush) -> None:
    b.disc(pale(STEEL), 0, 0, 37)
    b.disc(0x06281E, 0, 0, 34)
    for step, tip in enumerate(("-17,-29 -4,-34", "-4,-34 9,-33", "9,-33 20,-27", "20,-27 28,-19")):
        b.shape(blend(0x06281E, LIME, 0.2 + step * 0.17), "0,0 " + tip)
    for radius in (12, 23):
        b.ring(dim(LIME, 0.4), 1.3, 0, 0, radius)
    b.line(dim(LIME, 0.4), 1, "-33,0 33,0")
    b.line(dim(LIME, 0.4), 1, "0,-33 0,33")
    b.line(WHITE, 2, "0,0 28,-19")
    icons.pawn(b.at(-15, 11, 0.5))
    icons.pawn(b.at(14, 16, 0.4))


def _purge(b: Brush) -> None:
    b.blob(RED, "0,36 -26,26 -31,2 -22,-18 -16,-6 -6,-26 4,-40 13,-16 22,-24 31,2 26,26")
    b.blob(_FLAME, "0,35 -20,26 -22,6 -12,2 0,-20 10,-2 20,-4 21,24")
    b.blob(pale(GOLD), "0,35 -14,26 -10,8 2,-4 14,22")
    icons.virus(b.at(0, 15, 0.85))


def _singularity(b: Brush) -> None:
    for step, colour in enumerate((VIOLET, PINK, _FLAME, pale(GOLD))):
        b.disc(colour, 0, 0, 28 - step * 3)
    b.disc(0x020208, 0, 0, 17)
    b.shape(PINK, "-42,13 -4,-4 42,-13 4,8")
    b.shape(WHITE, "-34,10 -2,-1 34,-10 2,4")
    for x, y, size in ((-29, -26, 6), (30, 25, 7), (24, -31, 3)):
        b.spark(WHITE, x, y, size)


def _protection(b: Brush) -> None:
    for row in range(5):
        for column in range(4 - row % 2):
            b.box(
                dim(_FLAME, 0.15 + (row + column) % 3 * 0.13),
                -38 + column * 19 + row % 2 * 9.5,
                -18 + row * 11,
                18,
                10,
                1,
            )
    icons.protection(b.at(0, -4, 1.55))
    b.spark(WHITE, -14, -24, 9)


def _shell(b: Brush) -> None:
    b.box(pale(STEEL), -38, -33, 66, 54, 4)
    b.box(0x061810, -36, -23, 62, 42, 2)
    for x, colour in ((-31, RED), (-24, GOLD), (-17, LIME)):
        b.disc(colour, x, -28, 2.4)
    b.line(LIME, 4, "-29,-14 -19,-6 -29,2")
    b.line(LIME, 4, "-13,3 -3,3")
    for step in range(3):
        icons.card(b.at(10 + step * 8, 12 + step * 4, 0.85))


def _optimize(b: Brush) -> None:
    for x, y, knob, colour in ((-24, -32, 12, CYAN), (0, -32, -16, PINK), (24, -32, 2, LIME)):
        b.box(NIGHT, x - 4, y, 8, 66, 4)
        b.box(colour, x - 2, knob, 4, 32 - knob, 2)
        b.box(dim(STEEL), x - 10, knob - 6, 20, 15, 3)
        b.box(WHITE, x - 10, knob - 7, 20, 12, 3)
        b.box(colour, x - 7, knob - 2.5, 14, 3)


def _tax(b: Brush) -> None:
    b.shape(WHITE, "-30,-36 18,-36 18,34 10,29 2,34 -6,29 -14,34 -22,29 -30,34")
    for y in (12, 20):
        b.line(STEEL, 2.5, [(-23, y), (4, y)])
    b.line(RED, 4, "-17,1 5,-27")
    b.ring(RED, 3.4, -16, -22, 7)
    b.ring(RED, 3.4, 4, -4, 7)
    icons.credit(b.at(22, 19, 0.85))


def _toll(b: Brush) -> None:
    b.shape(0x3A3E54, "-40,36 -30,22 34,22 42,36")
    b.box(pale(STEEL), -36, -18, 24, 48, 2)
    b.box(CYAN, -32, -11, 16, 13, 1)
    b.shape(RED, "-41,-17 -24,-30 -7,-17")
    b.line(WHITE, 7, "-14,14 36,-2")
    for x in (-4, 12, 28):
        b.at(x, 9.5 - x * 0.32).shape(RED, "-3,-2.7 5,-5.2 5,2 -3,4.6")
    b.disc(NIGHT, -15, 14, 4)
    icons.credit(b.at(16, -23, 0.68))


OPERATION_PICTURES: dict[str, Callable[[Brush], None]] = {
    "invest": _invest, "progress": _progress, "scramble": _scramble, "booster": _booster, "eject": _eject,
    "scan": _scan, "purge": _purge, "singularity": _singularity, "protection": _protection, "shell": _shell,
    "optimize": _optimize, "tax": _tax, "toll": _toll,
}  # fmt: skip
