"""What does not move: the table, the tray whose rim is the firewall, and the panels' pictures."""

from collections.abc import Iterable
from itertools import pairwise
from random import Random

from PIL import Image

from engine.games.attack.grid import SIZE
from engine.games.attack.tiles import PURPLE
from game.tables.attack.art import BLACK, CONTACT, NEON, WHITE
from game.tables.attack.layout import BOARD, CELL_RECTS, TILE, WALL
from game.ui.art import Art, Size, drawing
from game.ui.geometry import Rect
from game.ui.pen import Pen
from game.ui.scene import Scene
from game.ui.theme import Colour, faded, fixed, mix, pair

WOOD = pair(0x3A2A20, 0xF2E7D2)
_GRAIN = pair(0x17100D, 0xDFCBA8)
_PLANKS = 6
_FLOOR, _SOCKET = pair(0x14161F, 0x8F95A8), pair(0x08090D, 0xC9CDDA)
_BRICK, _MORTAR = pair(0x4A2F80, 0x7C55C4), pair(0x150D26, 0x3D2470)
_COURSE, _BRICK_LENGTH = 10, 40


def _paint_wood(size: Size, scale: float, light: bool) -> Image.Image:
    """Noise that is stretched far more along a plank than across it."""
    rng, sketch = Random(13), (480, 1080)

    def streaks(across: int, down: int) -> Image.Image:
        noise = Image.frombytes("L", (across, down), rng.randbytes(across * down))
        return noise.resize(sketch, Image.Resampling.BICUBIC)

    grain = Image.blend(streaks(9, 420), streaks(4, 46), 0.5)
    for plank in range(1, _PLANKS):
        y = plank * sketch[1] // _PLANKS
        grain.paste(0, (0, y, sketch[0], y + 2))
    wood = grain.resize(size, Image.Resampling.BILINEAR)
    wood.putpalette([part for level in range(256) for part in mix(_GRAIN, WOOD, level / 255).shade(light)])
    return wood.convert("RGBA")


TABLE_TOP = Art(_paint_wood, ())


@drawing(BOARD.w + WALL)
def _wall(pen: Pen) -> None:
    """The top one, from the left corner. Each node has a port in it."""
    rng, length = Random(5), pen.area.w
    pen.box(pen.area, _MORTAR)
    for course in range(2):
        joints = [0, *range(WALL + _BRICK_LENGTH // 2 * course, round(length), _BRICK_LENGTH), length]
        for start, end in pairwise(joints):
            heat = rng.choice((0, 0.1, 0.2)) + 0.25 * course
            brick = Rect(start, 2 + _COURSE * course, end - start, _COURSE)
            pen.box(brick.inset(1), mix(_BRICK, NEON[PURPLE], heat), radius=1.5)
    for index in range(SIZE):
        port = Rect.around((WALL + TILE * (index + 0.5), 13), 40, 22)
        pen.box(port, BLACK, NEON[PURPLE], 2, 4)
        pen.box(port.inset(8), CONTACT, radius=2)


@drawing(TILE)
def _socket(pen: Pen) -> None:
    socket = pen.area.inset(6)
    pen.box(socket.moved(1, 1.5), mix(_FLOOR, WHITE, 0.1), radius=10)
    pen.box(socket, mix(_SOCKET, BLACK, 0.22), radius=10)
    pen.box(Rect(socket.x + 3, socket.y + 4, socket.w - 3, socket.h - 4), _SOCKET, radius=9)
    for pin in Rect.around(socket.centre, 52).grid(4, 4, 0):
        pen.disc(pin.centre, 2.2, mix(_SOCKET, NEON[PURPLE], 0.22))


def draw_tray(scene: Scene, empty_cells: Iterable[int]) -> None:
    """From one wall and one socket, which are far quicker to paint than the whole."""
    rim = BOARD.inset(-WALL)
    scene.box(Rect(rim.x + 2, rim.bottom - 6, rim.w, 12), faded(BLACK, 0.3), radius=5)
    for side in range(4):
        with scene.within(rim, quarter_turns=side):
            scene.draw(_wall(), Rect(0, 0, rim.w - WALL, WALL))
    scene.box(BOARD.inset(-4), _FLOOR, NEON[PURPLE], width=4, radius=3)
    for cell in empty_cells:
        scene.draw(_socket(), CELL_RECTS[cell])


@drawing()
def name_board(pen: Pen, colour: Colour) -> None:
    """A small circuit board in a player's colour, with its contacts along the top."""
    area, face = pen.area, mix(BLACK, colour, 0.42)
    pen.box(area, mix(BLACK, colour, 0.2), radius=9)
    pen.box(area._replace(h=area.h - 3), face, mix(BLACK, colour, 0.7), 1.5, 9)
    for index, contact in enumerate(Rect(14, 0, area.w - 28, 9).columns(12, 5)):
        x, end = contact.centre[0], 16 + 7 * (index * 5 % 3)
        pen.line([(x, 9), (x, end)], mix(face, CONTACT, 0.45), 1.5)
        pen.disc((x, end), 2.5, mix(face, CONTACT, 0.45))
        pen.box(contact, CONTACT, radius=1)


@drawing(160)
def processor(pen: Pen, colour: Colour) -> None:
    """The computer's portrait."""
    for at in range(44, 120, 12):
        pen.line([(at, 14), (at, 146)], CONTACT, 5, round_ends=True)
        pen.line([(14, at), (146, at)], CONTACT, 5, round_ends=True)
    pen.box(Rect(26, 28, 108, 108), BLACK, radius=12)
    pen.box(Rect(26, 25, 108, 107), fixed(0x2B3448), fixed(0x4A5672), 2, 12)
    pen.box(Rect(40, 48, 80, 58), BLACK, mix(BLACK, colour, 0.5), 2, 10)
    for x in (58, 90):
        pen.box(Rect(x, 62, 12, 20), colour, radius=5)
    pen.line([(68, 93), (92, 93)], colour, 3, round_ends=True)
