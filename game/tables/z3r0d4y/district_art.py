"""A view of each district at dusk, 150 units wide, with the ground at 104."""

from collections.abc import Callable
from typing import NamedTuple

from game.tables.z3r0d4y.brush import (
    CYAN,
    GOLD,
    LIME,
    NIGHT,
    PINK,
    RED,
    VIOLET,
    WHITE,
    Brush,
    blend,
    dim,
    pale,
)
from game.ui.pen import regular

GROUND = 104


def tower(b: Brush, colour: int, x: float, w: float, h: float, lamps: int = GOLD) -> None:
    top = GROUND - h
    b.box(colour, x, top, w, h)
    b.shape(dim(colour, 0.45), [(x + w, top), (x + w + 5, top + 3), (x + w + 5, GROUND), (x + w, GROUND)])
    b.box(pale(colour, 0.35), x, top, w, 1.6)
    across = int(w // 5.5)
    for row in range(int((h - 6) // 7)):
        for column in range(across):
            lit = (row * row + column * 3 + int(x)) % 5 < 3
            left = x + (w - across * 5.5 + 2.5) / 2 + column * 5.5
            b.box(lamps if lit else dim(colour), left, top + 5 + row * 7, 3, 3.6)


def skyline(b: Brush, colour: int) -> None:
    for index, height in enumerate((34, 48, 28, 42, 56, 36, 46, 30, 52, 38, 44)):
        b.box(colour, index * 14 - 2, GROUND - height, 12.5, height)


def _central(b: Brush) -> None:
    for x in (10, 42, 108, 140):
        b.shape(0x8A5CE0, [(75, 46), (x - 7, 0), (x + 7, 0)])
    skyline(b, 0x4A2C96)
    for side in b.at(75, 0).both_sides():
        tower(side, 0x35217A, 36, 20, 40, CYAN)
        side.shape(0x23155A, "14,104 18,62 30,72 34,104")
        side.line(CYAN, 1.2, "24,74 25,102")
    b.shape(0xCDB8FF, "75,6 75,104 56,104 66,44")
    b.shape(0x7652D0, "75,6 75,104 94,104 84,44")
    b.bow(CYAN, 1.6, 75, 46, 23, -50, 50)
    b.bow(CYAN, 1.6, 75, 46, 23, 130, 230)
    b.hexagon(WHITE, 75, 46, 17)
    b.hexagon(0x23155A, 75, 46, 14.5)
    b.disc(CYAN, 75, 46, 9)
    b.disc(NIGHT, 75, 46, 4.5)
    b.disc(WHITE, 72.5, 43, 2)


def _entertainment(b: Brush) -> None:
    skyline(b, 0x8E2A86)
    cabins = regular((68, 56), 31, 10)
    for x, y in cabins:
        b.line(pale(PINK), 1, [(68, 56), (x, y)])
    b.ring(WHITE, 2, 68, 56, 32)
    b.ring(CYAN, 1.4, 68, 56, 19)
    for index, (x, y) in enumerate(cabins):
        b.box((GOLD, CYAN)[index % 2], x - 4, y - 2, 8, 8, 2.5)
    b.line(0x2A0E42, 3.5, "52,104 68,56 84,104")
    b.disc(GOLD, 68, 56, 4.5)
    b.box(0x2A0E42, 2, 82, 38, 22)
    b.shape(WHITE, "-2,84 21,62 44,84")
    for x in (-2, 16, 35):
        b.shape(RED, [(21, 62), (x, 84), (x + 9, 84)])
    b.shape(GOLD, "14,104 21,88 28,104")
    tower(b, 0x3A1456, 108, 34, 36, PINK)
    b.spark(GOLD, 120, 52, 11, 5, 0.45)
    b.spark(WHITE, 26, 46, 5)


def _business(b: Brush) -> None:
    b.disc(0xDCEBFF, 112, 46, 11)
    skyline(b, 0x3F62C4)
    tower(b, 0x22398C, 8, 22, 44, pale(CYAN))
    tower(b, 0x2C4CB0, 35, 20, 66, WHITE)
    b.shape(0xA8D4FF, "62,104 62,36 86,22 86,104")
    b.shape(0x4678DC, "86,22 94,30 94,104 86,104")
    for y in range(42, 104, 7):
        b.line(0x4678DC, 1, [(62.5, y), (86, y)])
    b.shape(WHITE, "62,74 86,50 86,56 62,80")
    tower(b, 0x1B2E76, 100, 36, 38, GOLD)
    b.box(NIGHT, 22, 72, 34, 22, 2)
    b.line(LIME, 2, "26,90 34,83 40,87 52,76")


def _residential(b: Brush) -> None:
    b.disc(0xFFE9B0, 74, 58, 22)
    skyline(b.at(0, 21, 0.8), 0xC8705E)
    skyline(b.at(120, 21, 0.8), 0xC8705E)
    for x, top, wall, roof in (
        (4, 72, 0xF2D2A8, 0x8E3438),
        (100, 70, 0xE8B0A0, 0x3C4A80),
        (48, 62, 0xFFF0D8, 0x6A2C48),
    ):
        house = b.at(x, top)
        house.box(dim(roof), 28, -20, 6, 14)
        house.box(wall, 2, 0, 38, GROUND - top)
        house.box(dim(wall, 0.3), 33, 0, 7, GROUND - top)
        house.shape(roof, "-3,2 21,-20 45,2")
        house.shape(dim(roof, 0.3), "21,-20 45,2 33,2")
        house.disc(GOLD, 20, -6, 3)
        for left in (7, 21):
            house.box(dim(roof), left - 1, 7, 10, 11)
            house.box(GOLD, left, 8, 8, 9)
        house.box(roof, 14, GROUND - top - 12, 9, 12)
    for x in (46, 96, 146):
        b.ball(0x3E8E58, x, 97, 8, 9)


def _slum(b: Brush) -> None:
    skyline(b.at(0, -31, 1.3), 0x6A4A3A)
    shacks = (
        (52, 40, 28, 0x9A5A3A), (30, 60, 32, 0x4E7A78), (66, 60, 34, 0xB8863E), (104, 62, 26, 0x7A4A5E),
        (4, 82, 36, 0xA8503A), (44, 82, 36, 0x6E6A7E), (84, 82, 28, 0x3E6A8A), (116, 82, 32, 0x8E6A3A),
    )  # fmt: skip
    for x, y, w, wall in shacks:
        shack = b.at(x, y)
        shack.box(wall, 0, 0, w, 22)
        for rib in range(3, w, 4):
            shack.box(dim(wall, 0.25), rib, 0, 1, 22)
        shack.line(0x2A1C1C, 3, [(-2, x % 3 * 2 - 2), (w + 2, 0)])
        shack.box(NIGHT, 5, 7, 9, 9)
        shack.box(GOLD if x % 3 else CYAN, 6, 8, 7, 7)
    b.line(0x2A1C1C, 2, "96,60 96,32")
    b.line(0x2A1C1C, 1.6, "89,37 103,37")
    b.curve(0x2A1C1C, 0.9, "0,48 28,52 54,40")
    b.curve(0x2A1C1C, 0.9, "96,38 122,50 150,46")
    for x, y, cloth in ((16, 51, WHITE), (27, 52, RED), (112, 47, PINK), (124, 50, WHITE)):
        b.box(cloth, x, y, 6, 7)


def _maritime(b: Brush) -> None:
    b.disc(0xFFF2C8, 56, 44, 12)
    b.shape(0xB8F0E8, "118,47 70,32 70,52")
    b.sky(0x1C86B8, 0x0C3C74, 0, 78, 150, 26)
    b.shape(0x1C2C48, "102,86 110,76 130,76 142,86")
    b.shape(WHITE, "114,52 124,52 127,78 111,78")
    b.shape(RED, "113.2,59 124.8,59 125.6,66 112.4,66")
    b.box(GOLD, 115, 44, 8, 8)
    b.shape(RED, "112,44 119,37 126,44")
    b.box(WHITE, 18, 56, 14, 24)
    b.box(NIGHT, 20, 60, 10, 3)
    b.box(RED, 22, 49, 6, 7)
    for index, colour in enumerate((RED, GOLD, LIME, 0xFF8A3C, VIOLET, PINK, WHITE)):
        x, y = 36 + index % 4 * 14 + index // 4 * 5, 71 - index // 4 * 9
        b.box(dim(colour), x, y, 13, 9)
        b.box(colour, x, y, 11, 7.5)
    b.shape(0x16203C, "10,79 102,77 92,94 16,94")
    b.shape(0xC03040, "15,90 94.5,90 92,94 16,94")
    for x, y in ((4, 98), (44, 100), (84, 98), (118, 94)):
        b.at(x, y).curve(pale(CYAN), 1.2, "0,0 6,-2 12,0 18,-2 24,0")


def _nature(b: Brush) -> None:
    b.disc(0xFFF6C0, 104, 42, 10)
    b.shape(0x4A7E9A, "0,84 30,48 46,62 68,28 104,72 122,54 150,82 150,104 0,104")
    b.shape(0x36607E, "68,28 104,72 84,90 70,56")
    b.shape(WHITE, "68,28 80,43 72,40 67,47 63,41 57,45")
    b.blob(0x4CB062, "-20,100 24,76 80,88 130,76 170,100 80,116")
    b.shape(0x8CE4F0, "72,87 80,88 74,94 92,104 58,104 64,94")
    for x, y, size in ((14, 100, 1.1), (34, 103, 1.35), (136, 100, 1.2), (50, 90, 0.7)):
        pine = b.at(x, y, size)
        pine.box(0x4A2C1C, -1.5, -6, 3, 6)
        for tier in range(3):
            bough = pine.at(0, -5 - tier * 8, 1 - tier * 0.2)
            bough.shape(0x1E7A48, "-11,0 0,-15 11,0")
            bough.shape(0x115234, "0,0 0,-15 11,0")
    b.box(0x4A2C1C, 109, 84, 4, 18)
    b.ball(0xFF9EC4, 111, 77, 15, 12)


def _industrial(b: Brush) -> None:
    skyline(b, 0x86625A)
    for x, top in ((54, 46), (74, 54)):
        for puff in range(4):
            b.disc(blend(0xE6DCD8, 0x8E7C88, puff / 4), x + 5 + puff * 7, top - 5 - puff * 5, 4 + puff * 1.6)
        b.box(0xD8D4DC, x, top, 10, GROUND - top)
        b.box(RED, x, top + 4, 10, 5)
        b.box(0x8E8CA0, x + 7, top + 9, 3, GROUND - top - 9)
    b.shape(0xB4B8C8, "100,104 108,80 107,58 133,58 132,80 140,104")
    b.shape(0x7C8098, "124,58 133,58 132,80 140,104 127,104")
    b.shape(0x30344A, "4,104 4,68 26,80 26,68 48,80 48,68 70,80 96,80 96,104")
    for x in range(10, 90, 14):
        b.box(0xFF9A3C, x, 86, 9, 7)
    b.box(GOLD, 0, 99, 150, 5)
    for x in range(0, 150, 10):
        b.at(x, 99).shape(NIGHT, "0,5 4,0 9,0 5,5")


def _void(b: Brush) -> None:
    for step in range(7):
        b.oval(blend(0x1A1A34, 0x6A5AB0, step / 6), 75, 66, 62 - step * 6, 30 - step * 2.4)
    b.oval(0x020208, 75, 66, 23, 13)
    for x, y, w in ((22, 48, 9), (112, 46, 6), (96, 30, 5), (40, 90, 12), (118, 86, 10), (54, 30, 4)):
        b.box(0x585C84, x, y, w, w * 0.6)
        b.box(CYAN, x + w / 2, y + w * 0.6, w, 1)


class View(NamedTuple):
    paint: Callable[[Brush], None]
    sky: int
    horizon: int
    colour: int
    """Of the tile's rim and its name."""


VIEWS = {
    "central": View(_central, 0x2A1470, 0xC070F0, VIOLET),
    "entertainment": View(_entertainment, 0x3A1068, 0xFF62A8, 0xFF72D0),
    "business": View(_business, 0x16287A, 0x7CB8FF, 0x7C9CFF),
    "residential": View(_residential, 0x7A4088, 0xFFB070, 0xF0B888),
    "slum": View(_slum, 0x4A3438, 0xE0A050, 0xCC9060),
    "maritime": View(_maritime, 0x145A9A, 0x9CF0E0, 0x3CC0E8),
    "nature": View(_nature, 0x2A8AA8, 0xE0F8B0, 0x62D080),
    "industrial": View(_industrial, 0x44405C, 0xF09A58, 0xB0B6C8),
    "void": View(_void, 0x06060F, 0x14142A, 0x70749A),
}
