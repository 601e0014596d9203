"""What the pieces lie on: the table, and the tray whose rim is the firewall."""

from random import Random

from PIL import Image

from engine.games.attack.grid import FIREWALL, members
from engine.games.attack.tiles import PURPLE
from game.tables.attack.art import BLACK, NEON, WHITE
from game.tables.attack.layout import BOARD, CELL_RECTS, NODE_CENTRES, TRAY
from game.ui.art import Art, Size, drawing
from game.ui.geometry import Rect
from game.ui.pen import Pen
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


def _firewall(pen: Pen, inner: Rect) -> None:
    rng = Random(5)
    pen.box(inner.inset(-27).moved(1, 5), faded(BLACK, 0.3), radius=12)
    pen.box(inner.inset(-26), _MORTAR, radius=8)
    for course in range(2):
        ring = inner.inset(-4 - _COURSE * (course + 1))
        count = round(ring.w / _BRICK_LENGTH)
        joints = [0, *((index + 1 - course / 2) * ring.w / count for index in range(count - 1 + course))]
        for start, end in zip(joints, [*joints[1:], ring.w], strict=True):
            for x, y in ((ring.x, ring.y), (ring.right - _COURSE, ring.bottom - _COURSE)):
                across = Rect(ring.x + start, y, end - start, _COURSE)
                for brick in (across, Rect(x, ring.y + start, _COURSE, end - start)):
                    heat = rng.choice((0, 0.1, 0.2)) + 0.25 * (1 - course)
                    pen.box(brick.inset(1), mix(_BRICK, NEON[PURPLE], heat), radius=1.5)
    pen.box(inner.inset(-4), NEON[PURPLE], radius=4)


@drawing(TRAY.w)
def tray(pen: Pen) -> None:
    inner = BOARD.moved(-TRAY.x, -TRAY.y)
    _firewall(pen, inner)
    pen.box(inner, _FLOOR)
    for cell in CELL_RECTS:
        socket = cell.moved(-TRAY.x, -TRAY.y).inset(6)
        pen.box(socket.moved(1, 1.5), mix(_FLOOR, WHITE, 0.1), radius=10)
        pen.box(socket, mix(_SOCKET, BLACK, 0.22), radius=10)
        pen.box(Rect(socket.x + 3, socket.y + 4, socket.w - 3, socket.h - 4), _SOCKET, radius=9)
        for pin in Rect.around(socket.centre, 52).grid(4, 4, 0):
            pen.disc(pin.centre, 2.2, mix(_SOCKET, NEON[PURPLE], 0.22))
    for node in members(FIREWALL):
        x, y = NODE_CENTRES[node]
        dx, dy = (x == BOARD.right) - (x == BOARD.x), (y == BOARD.bottom) - (y == BOARD.y)
        port = Rect.around((x - TRAY.x + 12 * dx, y - TRAY.y + 12 * dy), *((22, 40) if dx else (40, 22)))
        pen.box(port, BLACK, NEON[PURPLE], 2, 4)
        pen.box(port.inset(8), fixed(0xA88A4E), radius=2)


@drawing(160)
def processor(pen: Pen, colour: Colour) -> None:
    """The computer's portrait."""
    for at in range(44, 120, 12):
        pen.line([(at, 14), (at, 146)], fixed(0xA88A4E), 5, round_ends=True)
        pen.line([(14, at), (146, at)], fixed(0xA88A4E), 5, round_ends=True)
    pen.box(Rect(26, 28, 108, 108), BLACK, radius=12)
    pen.box(Rect(26, 25, 108, 107), fixed(0x2B3448), fixed(0x4A5672), 2, 12)
    pen.box(Rect(40, 48, 80, 58), BLACK, mix(BLACK, colour, 0.5), 2, 10)
    for x in (58, 90):
        pen.box(Rect(x, 62, 12, 20), colour, radius=5)
    pen.line([(68, 93), (92, 93)], colour, 3, round_ends=True)
