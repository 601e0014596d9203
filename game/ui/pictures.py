"""Stamps at a size in pixels: which picture goes where. Whatever shows a scene starts from this."""

from collections import OrderedDict
from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from PIL import Image

from game.ui.art import Art, Size
from game.ui.stamps import Stamp

Box: TypeAlias = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""

CACHED_CANVASES = 4
_TURNS = (None, Image.Transpose.ROTATE_270, Image.Transpose.ROTATE_180, Image.Transpose.ROTATE_90)
_BOOKKEEPING = 300
"""What a picture takes besides its pixels, in pixels' worth of memory."""


class PictureKey(NamedTuple):
    """All that decides a picture's pixels."""

    art: Art
    size: Size
    scale: float
    light: bool
    quarter_turns: int

    @property
    def pixels(self) -> int:
        return self.size[0] * self.size[1]

    def paint(self) -> Image.Image:
        size = self.size[::-1] if self.quarter_turns % 2 else self.size
        image = self.art.paint(size, self.scale, self.light)
        turn = _TURNS[self.quarter_turns]
        return image if turn is None else image.transpose(turn)


class PlacedPicture(NamedTuple):
    key: PictureKey
    image: Image.Image
    """It is shared, and must not be changed."""
    box: Box


def place(stamp: Stamp, scale: float, light: bool) -> tuple[PictureKey, Box]:
    """`scale` is pixels to a canvas unit. Edges are rounded, not sizes, so neighbours meet with no seam."""
    art, (x, y, w, h), zoom, quarter_turns = stamp
    left, top = round(x * scale), round(y * scale)
    size = max(1, round((x + w) * scale) - left), max(1, round((y + h) * scale) - top)
    key = PictureKey(art, size, scale * zoom, light, quarter_turns)
    return key, (left, top, left + size[0], top + size[1])


class Pictures:
    """Paints on demand, and keeps the latest pictures up to a number of pixels."""

    def __init__(self, room: int) -> None:
        self.room, self._used = room, 0
        self._kept: OrderedDict[PictureKey, Image.Image] = OrderedDict()

    def placed(self, stamps: Iterable[Stamp], scale: float, light: bool) -> list[PlacedPicture]:
        """From the bottom up. Laid over the theme's background, they are the scene."""
        places = (place(stamp, scale, light) for stamp in stamps)
        return [PlacedPicture(key, self.get(key), box) for key, box in places]

    def get(self, key: PictureKey) -> Image.Image:
        return self.keep(key, self._kept.get(key) or key.paint())

    def at_hand(self, keys: Iterable[PictureKey]) -> list[Image.Image]:
        """Those that need no painting."""
        return [image for key in keys if (image := self._kept.get(key))]

    def keep(self, key: PictureKey, image: Image.Image) -> Image.Image:
        if self._kept.pop(key, None) is None:
            self._used += key.pixels + _BOOKKEEPING
        self._kept[key] = image
        while self._used > self.room and len(self._kept) > 1:
            self._used -= self._kept.popitem(last=False)[0].pixels + _BOOKKEEPING
        return image
