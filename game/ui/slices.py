"""A large box as nine small pictures: four corners, and sides and a middle that are stretched to fit."""

from PIL import Image

from game.ui.art import Art, Size, box_edge, paint_box
from game.ui.pictures import Box, PictureKey

_LARGE = 200 * 100
"""In canvas units. A smaller box costs less as one picture."""


def paint_slice(
    size: Size, scale: float, light: bool, box: Art, side: int, left: int, top: int
) -> Image.Image:
    return box.paint((side, side), scale, light).crop((left, top, left + size[0], top + size[1]))


def sliced(key: PictureKey, box: Box) -> list[tuple[PictureKey, Box]]:
    """Any other picture stays whole."""
    art, size, scale, light, _ = key
    if art.painter is not paint_box or key.pixels < _LARGE * scale * scale:
        return [(key, box)]
    edge = box_edge(scale, *art.arguments[2:])  # type: ignore[arg-type]
    side = 2 * edge + 1
    if side >= min(size):
        return [(key, box)]

    def thirds(start: int, end: int) -> list[tuple[int, int, int, int]]:
        """Each one's start and length in the smallest such box, and its start and end in this one."""
        near, far = start + edge, end - edge
        return [(0, edge, start, near), (edge, 1, near, far), (edge + 1, edge, far, end)]

    hollow = art.arguments[0] is None
    return [
        (PictureKey(Art(paint_slice, (art, side, x, y)), (w, h), scale, light, 0), (left, top, right, bottom))
        for y, h, top, bottom in thirds(box[1], box[3])
        for x, w, left, right in thirds(box[0], box[2])
        if not (hollow and x == y == edge)
    ]
