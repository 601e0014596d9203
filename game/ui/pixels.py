"""Pixels that are painted in place and read in place, where Pillow alone would copy them four times."""

from typing import TypeAlias

from PIL import Image

from game.ui.art import Size

Box: TypeAlias = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""


class Pixels:
    """Rows from the top down, with a byte each for red, green, blue and nothing."""

    def __init__(self, size: Size) -> None:
        self._stride = 4 * size[0]
        # Pillow wants a whole last row, even of an area that starts in the middle of one.
        self._bytes = memoryview(bytearray(self._stride * (size[1] + 1)))

    def starting_at(self, left: int, top: int) -> memoryview:
        return self._bytes[top * self._stride + 4 * left :]

    def within(self, area: Box) -> Image.Image:
        """No copy: to paste on it is to change these pixels, and only those in the area."""
        left, top, right, bottom = area
        start = self.starting_at(left, top)
        image = Image.frombuffer("RGBA", (right - left, bottom - top), start, "raw", "RGBA", self._stride, 1)  # type: ignore[arg-type]
        image.readonly = 0
        return image
