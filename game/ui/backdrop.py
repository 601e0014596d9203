"""The cloth that every screen but a table lies on: a circuit board, lit from above."""

from itertools import pairwise
from math import hypot

from PIL import Image

from game.ui import theme
from game.ui.art import Art, Size
from game.ui.geometry import CANVAS
from game.ui.pen import Pen
from game.ui.scene import Scene

_LIT, _DIM = theme.pair(0x1F1D3A, 0xF1EEF8), theme.pair(0x0A0C14, 0xDADDEB)
_COPPER = theme.Colour((150, 140, 255, 16), (70, 60, 150, 15))
_TILE = 320
_TRACES = (
    ((0, 40), (70, 40), (110, 80), (190, 80)),
    ((250, 40), (320, 40)),
    ((0, 200), (40, 200), (80, 160), (150, 160)),
    ((210, 160), (250, 200), (320, 200)),
    ((150, 0), (150, 30)),
    ((150, 320), (150, 270), (110, 230)),
    ((280, 90), (280, 140)),
    ((40, 260), (70, 290), (100, 290)),
    ((200, 240), (240, 280), (290, 280)),
)


def draw_backdrop(scene: Scene) -> None:
    scene.draw(Art(_paint, ()), CANVAS)


def _paint(size: Size, scale: float, light: bool) -> Image.Image:
    """A small gradient stretched and one tile repeated, since a pen this large would be slow."""
    glow = Image.new("RGB", (32, 18))
    for x in range(glow.width):
        for y in range(glow.height):
            away = min(1, round(hypot((x - 19) / 24, (y - 4) / 17), 2))
            glow.putpixel((x, y), theme.mix(_LIT, _DIM, away).shade(light))
    image = glow.resize(size, Image.Resampling.BILINEAR)
    side = max(1, round(_TILE * scale))
    pen = Pen((side, side), side / _TILE, light)
    for trace in _TRACES:
        for start, end in pairwise(trace):
            pen.line([start, end], _COPPER, 4, round_ends=True)
        for x, y in (trace[0], trace[-1]):
            if x % _TILE and y % _TILE:
                pen.disc((x, y), 9, theme.faded(_COPPER, 0), _COPPER, 4)
    tile = pen.finish()
    for x in range(0, size[0], side):
        for y in range(0, size[1], side):
            image.paste(tile, (x, y), tile)
    return image.convert("RGBA")
