"""Art that has been painted: cut into pieces that are quick to paste, and kept for next time."""

from collections import OrderedDict
from typing import NamedTuple

from PIL import Image

from game.ui.art import Art, Size, box_corners, paint_box, stretched

_TURNS = (None, Image.Transpose.ROTATE_270, Image.Transpose.ROTATE_180, Image.Transpose.ROTATE_90)
_TILE = 128
_SMALL_BOX = 100 * 100
_BOOKKEEPING = 300
"""What a picture takes besides its pixels, in pixels' worth of memory."""


class Order(NamedTuple):
    """All that decides a picture's pixels."""

    art: Art
    size: Size
    scale: float
    light: bool
    quarter_turns: int

    @property
    def pixels(self) -> int:
        return self.size[0] * self.size[1]

    def image(self) -> Image.Image:
        size = self.size[::-1] if self.quarter_turns % 2 else self.size
        image = self.art.paint(size, self.scale, self.light)
        turn = _TURNS[self.quarter_turns]
        return image if turn is None else image.transpose(turn)

    def picture(self) -> "Picture":
        if self.art.painter is paint_box and self.pixels > _SMALL_BOX:
            corners = box_corners(self.size, self.scale, self.light, *self.art.arguments)  # type: ignore[arg-type]
            if corners.width < self.size[0] and corners.height < self.size[1]:
                return Picture(self.size, _nine_slices(corners, self.size))
        return Picture.of(self.image())


class Piece(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int
    content: Image.Image | tuple[int, ...]
    """Pixels, or the one colour that they all have."""
    opaque: bool = False
    """Copying is ten times quicker than blending, and what lies below need not be painted at all."""


class Picture:
    """What no piece covers is clear."""

    def __init__(self, size: Size, pieces: list[Piece], *, draft: bool = False) -> None:
        self.size, self.pieces, self.draft = size, pieces, draft
        images = [piece.content for piece in pieces if isinstance(piece.content, Image.Image)]
        self.weight = _BOOKKEEPING + sum(image.width * image.height for image in images)

    @classmethod
    def of(cls, image: Image.Image, *, draft: bool = False) -> "Picture":
        small = image.width * image.height <= 4 * _TILE * _TILE
        return cls(image.size, [Piece(0, 0, *image.size, image)] if small else _tiles(image), draft=draft)

    def whole(self) -> Image.Image:
        image = Image.new("RGBA", self.size)
        for piece in self.pieces:
            image.paste(piece.content, piece[:4])
        return image


def _nine_slices(corners: Image.Image, size: Size) -> list[Piece]:
    (w, h), edge = size, corners.width // 2
    wide, tall = stretched(corners, w, 0), stretched(corners, h, 1)
    rims = [
        (0, 0, wide.crop((0, 0, w, edge))),
        (0, h - edge, wide.crop((0, edge + 1, w, wide.height))),
        (0, edge, tall.crop((0, edge, edge, h - edge))),
        (w - edge, edge, tall.crop((edge + 1, edge, tall.width, h - edge))),
    ]
    pieces = [Piece(x, y, x + rim.width, y + rim.height, rim) for x, y, rim in rims]
    colour = tuple(corners.crop((edge, edge, edge + 1, edge + 1)).tobytes())
    return pieces + [Piece(edge, edge, w - edge, h - edge, colour, colour[3] == 255)] * (colour[3] > 0)


def _tiles(image: Image.Image) -> list[Piece]:
    """Runs of tiles that are all opaque, or all not. Clear ones are left out."""
    alpha = image.getchannel("A")
    if alpha.getextrema() == (255, 255):
        return [Piece(0, 0, *image.size, image, opaque=True)]
    runs: list[tuple[int, int, int, int, bool]] = []
    for top in range(0, image.height, _TILE):
        for left in range(0, image.width, _TILE):
            right, bottom = min(left + _TILE, image.width), min(top + _TILE, image.height)
            tile = alpha.crop((left, top, right, bottom))
            if tile.getbbox():
                opaque = tile.getextrema() == (255, 255)
                joins = runs and runs[-1][1:] == (top, left, bottom, opaque)
                runs.append((runs.pop()[0] if joins else left, top, right, bottom, opaque))
    return [Piece(*run[:4], image.crop(run[:4]), run[4]) for run in runs]


class Pictures:
    """Paints on demand, and keeps the latest pictures up to a number of pixels."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._kept: OrderedDict[Order, Picture] = OrderedDict()

    def get(self, order: Order) -> Picture:
        return self.keep(order, self._kept.get(order) or order.picture())

    def keep(self, order: Order, picture: Picture) -> Picture:
        if earlier := self._kept.pop(order, None):
            self._room += earlier.weight
        self._kept[order] = picture
        self._room -= picture.weight
        while self._room < 0 and len(self._kept) > 1:
            self._room += self._kept.popitem(last=False)[1].weight
        return picture
