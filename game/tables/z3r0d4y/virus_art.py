"""Each virus as a creature that shows what it does, drawn round the origin to a reach of about 46."""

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
    dim,
    pale,
)
from game.tables.z3r0d4y.operation_art import coins

_ORANGE = 0xFF8A3C


def _eye(b: Brush, x: float, y: float, radius: float) -> None:
    b.disc(NIGHT, x, y, radius + 1)
    b.disc(WHITE, x, y, radius)
    b.disc(NIGHT, x, y + radius * 0.15, radius * 0.55)
    b.disc(WHITE, x - radius * 0.2, y - radius * 0.1, radius * 0.18)


def _alice(b: Brush) -> None:
    """A scarab that rolls a coin."""
    for side in b.both_sides():
        for leg in ("12,2 26,-8 17,-24", "16,14 33,10 39,22", "14,28 28,32 30,44"):
            side.line(pale(STEEL), 3, leg)
    icons.credit(b.at(0, -28, 0.95))
    b.ball(0x2FC8A0, 0, 22, 21, 22)
    b.line(dim(0x2FC8A0, 0.7), 1.6, "0,6 0,43")
    b.ball(0x1E8A80, 0, 1, 14, 11)
    for side in b.both_sides():
        side.line(GOLD, 1.3, "6,16 13,22 13,30")
        side.disc(GOLD, 13, 31, 2)
        _eye(side, 6, 0, 4.2)


def _carol(b: Brush) -> None:
    """A moth that eats files, and has coins on its wings."""
    for side in b.both_sides():
        side.blob(dim(PINK, 0.3), "3,2 26,4 34,22 20,34 6,20")
        side.blob(pale(PINK, 0.2), "3,-8 22,-30 44,-30 42,-6 24,6 4,4")
        side.line(dim(PINK), 1, "6,-2 40,-27")
        icons.credit(side.at(27, -14, 0.5))
        side.disc(pale(PINK), 22, 20, 4)
        side.curve(WHITE, 1.6, "2,-22 6,-35 15,-41")
    b.ball(0xF0E0C8, 0, 4, 7.5, 21)
    b.ball(0xF0E0C8, 0, -17, 10, 9)
    for side in b.both_sides():
        _eye(side, 4.6, -17, 3.6)
    icons.info(b.at(0, 32, 0.6))


def _matilda(b: Brush) -> None:
    """A crab that weighs a coin against a proxy."""
    for side in b.both_sides():
        for leg in ("20,20 37,20 43,31", "18,25 31,29 35,40", "12,29 21,35 22,44"):
            side.line(dim(_ORANGE, 0.25), 3.6, leg)
        side.line(_ORANGE, 5, "20,12 33,3 31,-8")
        side.bow(_ORANGE, 7, 30, -20, 12, -20, 200)
        side.line(_ORANGE, 3, "7,4 9,-6")
    icons.credit(b.at(-30, -27, 0.62))
    icons.proxy(b.at(30, -27, 0.62))
    b.ball(_ORANGE, 0, 17, 27, 18)
    b.bow(NIGHT, 2, 0, 12, 10, 40, 140)
    for side in b.both_sides():
        _eye(side, 9, -8, 5)


def _dave(b: Brush) -> None:
    """A snail whose house is a hoard."""
    b.blob(dim(LIME, 0.15), "44,36 10,39 -26,37 -38,18 -38,-4 -24,-6 -18,18 20,26")
    b.line(dim(LIME, 0.15), 3, "-35,-4 -39,-20")
    b.line(dim(LIME, 0.15), 3, "-27,-4 -23,-22")
    _eye(b, -39, -22, 5)
    _eye(b, -23, -24, 5)
    b.bow(NIGHT, 1.8, -31, 3, 6, 30, 150)
    coins(b.at(12, -21, 0.9), 3)
    b.ball(_ORANGE, 11, 6, 27, 26)
    b.curve(dim(_ORANGE, 0.6), 2.6, "-12,18 -7,-6 12,-13 28,0 25,18 10,22 1,10 9,0 17,6 12,12")


def _eve(b: Brush) -> None:
    """A serpent that brings one more key."""
    body = "38,34 16,39 -14,36 -26,24 -10,14 16,14 26,0 16,-14 0,-22"
    b.curve(dim(LIME, 0.45), 14, body)
    b.at(0, -1.5).curve(LIME, 9, body)
    for x, y in ((16, 37), (-8, 36), (-24, 23), (2, 13), (22, 7), (21, -10)):
        b.spark(dim(LIME, 0.6), x, y, 4, 4, 0.6)
    b.line(RED, 1.8, "-22,-24 -32,-20 -32,-12")
    icons.key(b.at(-29, -3, 0.7))
    b.ball(LIME, -6, -27, 18, 12)
    for x in (-13, 1):
        b.oval(GOLD, x, -30, 4.2, 5)
        b.oval(NIGHT, x, -30, 1.3, 4.4)
    b.shape(WHITE, "-16,-19 -12,-18 -14,-11")
    b.shape(WHITE, "-6,-17 -2,-17 -4,-10")


def _mallory(b: Brush) -> None:
    """An anglerfish that fishes in the pile."""
    b.shape(dim(VIOLET, 0.2), "26,10 46,-8 41,11 46,30")
    b.shape(dim(VIOLET, 0.2), "4,-14 14,-24 17,-12 27,-15 26,0")
    b.curve(pale(VIOLET), 2, "-2,-14 -6,-35 -22,-41 -33,-33")
    icons.card(b.at(-34, -23, 0.6))
    b.ball(VIOLET, 2, 12, 31, 28)
    b.shape(NIGHT, "-29,6 8,18 -22,30 -28,20")
    for x, y in ((-26, 7), (-18, 9.5), (-10, 12)):
        b.at(x, y).shape(WHITE, "-2,-1 5,1 0,10")
    for x, y in ((-21, 30), (-13, 27), (-5, 23.5)):
        b.at(x, y).shape(WHITE, "-2,1 5,-2 0,-8")
    b.shape(dim(VIOLET, 0.5), "14,16 27,12 24,27")
    _eye(b, -2, -1, 7)


def _oscar(b: Brush) -> None:
    """A worm with a second head, a little smaller."""
    for index, (x, y) in enumerate(
        ((-24, -2), (-26, 11), (-20, 24), (-8, 32), (6, 33), (19, 28), (26, 17), (27, 7))
    ):
        b.ball((RED, pale(RED, 0.25))[index % 2], x, y, 11 - index * 0.4, 10.5 - index * 0.4)
    for head in (b.at(-20, -20), b.at(26, -8, 0.75)):
        head.ball(pale(RED, 0.15), 0, 0, 19, 17)
        head.oval(NIGHT, 0, 8, 9, 5)
        for side in head.both_sides():
            side.shape(WHITE, "1,3 7,4 4,10")
            side.shape(GOLD, "7,-15 16,-25 14,-11")
            _eye(side, 7, -4, 4.6)
            side.line(NIGHT, 2, "2,-7 12,-11")


def _trudy(b: Brush) -> None:
    """A wasp that stings once, with a key."""
    for side in b.both_sides():
        side.blob(pale(CYAN, 0.6), "5,-14 24,-34 44,-32 34,-15")
        side.blob(pale(CYAN, 0.2), "5,-11 28,-12 37,-1 20,1")
        side.line(dim(CYAN), 0.9, "8,-15 38,-30")
        side.line(pale(STEEL), 2, "6,-6 19,7 21,19")
        side.curve(pale(STEEL), 1.6, "3,-35 7,-43 14,-45")
    b.line(WHITE, 3.6, "0,24 0,45 7,45")
    b.line(WHITE, 3, "0,38 6,38")
    b.ball(GOLD, 0, 12, 13, 19)
    for y, reach in ((4, 11), (13, 12), (22, 9.5)):
        b.line(NIGHT, 4, [(-reach, y), (0, y + 1.5), (reach, y)])
    b.ball(dim(GOLD, 0.4), 0, -12, 9, 9)
    b.ball(GOLD, 0, -27, 12, 10)
    for side in b.both_sides():
        side.shape(0xA01028, "2,-25 11,-33 11,-24 6,-21")


def _bob(b: Brush) -> None:
    """A phage with a proxy for a head."""
    for side in b.both_sides():
        for leg in ("4,22 24,8 41,34", "4,24 18,20 28,42", "2,24 9,30 11,45"):
            side.line(pale(VIOLET), 3, leg)
    for y in range(2, 22, 5):
        b.box(pale(STEEL), -6, y, 12, 4, 2)
    b.oval(VIOLET, 0, 24, 12, 4.5)
    icons.proxy(b.at(0, -19, 1.35))
    for side in b.both_sides():
        _eye(side, 9, -15, 5.5)
    b.bow(NIGHT, 1.8, 0, -8, 5, 30, 150)


def _walter(b: Brush) -> None:
    """A frog in mid-leap."""
    green = 0x4CD080
    for side in b.both_sides():
        side.line(dim(green, 0.3), 9, "10,14 31,12 22,32")
        side.line(dim(green, 0.15), 5, "14,-6 30,-6 37,-20")
        for toe in (
            "22,33 34,41",
            "22,33 25,44",
            "22,33 15,43",
            "37,-20 44,-25",
            "37,-20 38,-29",
            "37,-20 31,-27",
        ):
            side.line(_ORANGE, 3.2, toe)
    b.ball(green, 0, 4, 18, 22)
    b.oval(pale(GOLD, 0.6), 0, 9, 11, 14)
    b.ball(green, 0, -18, 23, 14)
    b.curve(NIGHT, 2, "-15,-17 0,-11 15,-17")
    for side in b.both_sides():
        side.disc(green, 12, -30, 9)
        _eye(side, 12, -30, 6)


def _victor(b: Brush) -> None:
    """An eye on wings, that has snatched a card."""
    for side in b.both_sides():
        side.shape(VIOLET, "14,-16 30,-36 47,-18 46,4 38,-5 32,7 25,-1 16,8")
        for tip in ("46,3", "32,6", "18,4"):
            side.line(dim(VIOLET, 0.5), 1.3, "30,-35 " + tip)
        side.shape(dim(VIOLET, 0.2), "5,-26 15,-38 17,-18")
    icons.card(b.at(0, 31, 0.72))
    for side in b.both_sides():
        side.line(GOLD, 2.6, "7,10 11,18 7,23")
    b.ball(dim(VIOLET, 0.1), 0, -7, 23, 22)
    b.oval(WHITE, 0, -6, 18, 14)
    b.disc(dim(CYAN, 0.25), 0, -6, 11)
    b.disc(NIGHT, 0, -6, 6)
    b.disc(WHITE, -3.5, -10, 2.8)


def _sybil(b: Brush) -> None:
    """A ghost that passes for a pawn."""
    b.disc(pale(CYAN, 0.7), -8, -14, 25)
    b.shape(pale(CYAN, 0.7), "-33,-14 17,-14 20,34 11,27 2,38 -8,28 -18,38 -27,28 -39,35")
    b.shape(pale(CYAN, 0.1), "11,-24 17,-14 20,34 11,27 7,32")
    for x, y in ((-44, 18), (-42, 4), (-32, 42), (-6, 43)):
        b.box(pale(CYAN, 0.3), x, y, 4, 4)
    b.blob(VIOLET, "-32,-24 -8,-20 16,-24 10,-7 -8,-11 -26,-7")
    for x in (-18, 2):
        b.oval(NIGHT, x, -15, 5, 3.4)
    b.oval(NIGHT, -8, 2, 4, 5.5)
    b.line(pale(CYAN, 0.7), 7, "14,8 30,14")
    icons.pawn(b.at(33, -2, 0.8))


VIRUS_PICTURES: dict[str, Callable[[Brush], None]] = {
    "alice": _alice, "carol": _carol, "matilda": _matilda, "dave": _dave,
    "eve": _eve, "mallory": _mallory, "oscar": _oscar, "trudy": _trudy,
    "bob": _bob, "walter": _walter, "victor": _victor, "sybil": _sybil,
}  # fmt: skip
