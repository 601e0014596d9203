"""A large box as nine small pictures: four corners, and sides and a middle that are stretched to fit."""

from functools import lru_cache

from PIL import Image

from game.ui.art import Art, Size, box_edge, paint_box
from game.ui.pictures import Box, PictureKey
from game.ui.theme import Colour

_LARGE = 200 * 100
"""In canvas units. A smaller box costs less as one picture."""
_STRETCHED = 64
"""The length of what is stretched. With fewer pixels, rounding would let in a neighbour in the atlas."""


def paint_slice(
    size: Size, scale: float, light: bool, box: Art, side: int, left: int, top: int
) -> Image.Image:
    return _smallest(box, side, scale, light).crop((left, top, left + size[0], top + size[1]))


@lru_cache(maxsize=16)
def _smallest(box: Art, side: int, scale: float, light: bool) -> Image.Image:
    return box.paint((side, side), scale, light)


def paint_fill(size: Size, scale: float, light: bool, fill: Colour) -> Image.Image:
    return Image.new("RGBA", size, fill.shade(light))


def sliced(key: PictureKey, box: Box) -> list[tuple[PictureKey, Box]]:
    """Any other picture stays whole."""
    art, size, scale, light, _ = key
    if art.painter is not paint_box or key.pixels < _LARGE * scale * scale:
        return [(key, box)]
    edge = box_edge(scale, *art.arguments[2:])  # type: ignore[arg-type]
    side = 2 * edge + _STRETCHED
    if 2 * edge >= min(size):
        return [(key, box)]

    def thirds(start: int, end: int) -> list[tuple[int, int, int, int]]:
        """Each one's start and length in the smallest such box, and its start and end in this one."""
        near, far = start + edge, end - edge
        return [(0, edge, start, near), (edge, _STRETCHED, near, far), (side - edge, edge, far, end)]

    rim = [
        (PictureKey(Art(paint_slice, (art, side, x, y)), (w, h), scale, light, 0), (left, top, right, bottom))
        for y, h, top, bottom in thirds(box[1], box[3])
        for x, w, left, right in thirds(box[0], box[2])
        if not x == y == edge
    ]
    if (fill := art.arguments[0]) is None:
        return rim
    # It is the same whatever the outline, so a box that lights up is redrawn only round its rim.
    middle = PictureKey(Art(paint_fill, (fill,)), (_STRETCHED, _STRETCHED), scale, light, 0)
    return [(middle, (box[0] + edge, box[1] + edge, box[2] - edge, box[3] - edge)), *rim]
