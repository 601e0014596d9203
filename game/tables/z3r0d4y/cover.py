"""The lid of the box: a Hacker on a roof, facing the Central."""

from game.tables.z3r0d4y import icons
from game.tables.z3r0d4y.brush import CYAN, GOLD, NIGHT, PINK, Brush, dim
from game.tables.z3r0d4y.district_art import VIEWS, skyline, tower
from game.tables.z3r0d4y.virus_art import VIRUS_PICTURES
from game.ui.art import drawing
from game.ui.pen import Pen
from game.ui.theme import fixed


@drawing(320)
def cover(pen: Pen) -> None:
    b = Brush(pen)
    b.sky(0x1A0C50, 0xE868C8, 0, 0, 320, 181)
    skyline(b.at(-4, 26, 1.5), 0x5A309C)
    VIEWS["central"].paint(b.at(96, -2, 1.76))
    for x, w, h, lamps in (
        (112, 22, 30, PINK),
        (140, 28, 20, GOLD),
        (176, 18, 13, CYAN),
        (276, 24, 24, GOLD),
    ):
        tower(b.at(0, 77), 0x1C1448, x, w, h, lamps)
    b.box(NIGHT, 0, 160, 112, 21)
    for colour, shift in ((CYAN, 1.5), (0x141030, 0)):
        hacker = b.at(shift, -shift / 2)
        hacker.blob(colour, "12,164 14,126 32,108 60,110 72,134 90,150 84,164")
        hacker.blob(colour, "30,110 26,88 40,68 60,74 69,94 60,112")
    b.blob(0x05040E, "48,84 60,80 67,94 58,107 49,100")
    b.line(CYAN, 3, "54,91 65,90")
    b.shape(CYAN, "92,158 100,130 104,131 97,160")
    b.box(dim(CYAN), 68, 157, 29, 3)
    for index, digit in enumerate("0734"):
        x, y = 100 + index * 22, 104 - index * 15 + index * index * 2
        b.box(CYAN, x - 9, y - 12, 18, 24, 3)
        b.box(dim(CYAN, 0.8), x - 7.8, y - 10.8, 15.6, 21.6, 2)
        pen.text((x, y), digit, 15, fixed(0xFFFFFF))
    VIRUS_PICTURES["victor"](b.at(42, 36, 0.5))
    VIRUS_PICTURES["trudy"](b.at(112, 40, 0.34))
    icons.credential(b.at(228, 140, 0.75))
