"""Paints a scene into one picture, with no display: for exports, and for excerpts inside other scenes."""

from collections.abc import Iterable

from PIL import Image

from game.ui import theme
from game.ui.art import Size
from game.ui.geometry import CANVAS, Rect
from game.ui.pictures import CACHED_CANVASES, Pictures
from game.ui.stamps import Stamp


class Painter:
    def __init__(self, size: Size, canvas_width: float = CANVAS.w, *, light: bool = False) -> None:
        self.size, self.light = size, light
        self._scale = size[0] / canvas_width
        self._pictures = Pictures(CACHED_CANVASES * size[0] * size[1])

    def paint(self, stamps: Iterable[Stamp]) -> Image.Image:
        whole = Image.new("RGB", self.size, theme.BACKGROUND.shade(self.light))
        for _, image, box in self._pictures.placed(stamps, self._scale, self.light):
            whole.paste(image, box, image)
        return whole


def paint_excerpt(
    size: Size, scale: float, light: bool, stamps: tuple[Stamp, ...], crop: Rect
) -> Image.Image:
    """A part of another scene, as a picture."""
    inside = (stamp for stamp in stamps if stamp.rect.overlaps(crop))
    moved = (stamp._replace(rect=stamp.rect.moved(-crop.x, -crop.y)) for stamp in inside)
    return Painter(size, crop.w, light=light).paint(moved).convert("RGBA")
