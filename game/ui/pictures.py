"""Art that has been painted: cut into pieces that are quick to paste, and kept for next time."""

from collections import OrderedDict
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from PIL import Image

from game.ui.art import Art, Size, box_corners, box_edge, paint_box

_TURNS = (None, Image.Transpose.ROTATE_270, Image.Transpose.ROTATE_180, Image.Transpose.ROTATE_90)
_TILE = 128
_SMALL_BOX = 64 * 64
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

    def image(self) -> Image.Image:
        size = self.size[::-1] if self.quarter_turns % 2 else self.size
        image = self.art.paint(size, self.scale, self.light)
        turn = _TURNS[self.quarter_turns]
        return image if turn is None else image.transpose(turn)

    def picture(self) -> "Picture":
        if self.art.painter is paint_box and self.pixels > _SMALL_BOX:
            edge = box_edge(self.scale, *self.art.arguments[2:])  # type: ignore[arg-type]
            if 2 * edge + 1 < min(self.size):
                return Picture(self.size, _box_pieces(self, edge))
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


def _box_pieces(order: PictureKey, edge: int) -> list[Piece]:
    """Four corners, and plain colour between them."""
    (w, h), (corners, stripes) = order.size, _box_parts(order.art, edge, order.scale, order.light)
    places = [(x, y, x + edge, y + edge) for y in (0, h - edge) for x in (0, w - edge)]
    pieces = [Piece(*place, corner) for place, corner in zip(places, corners, strict=True)]

    def along(at: int, length: int) -> int:
        return at if at <= edge else at + length - 2 * edge - 1

    for left, top, right, bottom, colour in stripes:
        place = along(left, w), along(top, h), along(right, w), along(bottom, h)
        pieces.append(Piece(*place, colour, colour[3] == 255))
    return pieces


@lru_cache(maxsize=256)
def _box_parts(
    art: Art, edge: int, scale: float, light: bool
) -> tuple[list[Image.Image], list[tuple[int, int, int, int, tuple[int, ...]]]]:
    """Of the smallest such box: its corners, and the runs of one colour in the cross between them."""
    side, far = 2 * edge + 1, edge + 1
    box = box_corners((side, side), scale, light, *art.arguments)  # type: ignore[arg-type]

    def runs(left: int, top: int, right: int, bottom: int) -> Iterator[tuple[int, int, tuple[int, ...]]]:
        pixels, start = box.crop((left, top, right, bottom)).tobytes(), 0
        for colour, run in groupby(pixels[at : at + 4] for at in range(0, len(pixels), 4)):
            end = start + len(list(run))
            if colour[3]:
                yield start, end, tuple(colour)
            start = end

    stripes = [(edge, start, far, end, colour) for start, end, colour in runs(edge, 0, far, side)]
    for x in (0, far):
        stripes += [(x + a, edge, x + b, far, colour) for a, b, colour in runs(x, edge, x + edge, far)]
    return [box.crop((x, y, x + edge, y + edge)) for y in (0, far) for x in (0, far)], stripes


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
        self._kept: OrderedDict[PictureKey, Picture] = OrderedDict()

    def get(self, order: PictureKey) -> Picture:
        return self.keep(order, self._kept.get(order) or order.picture())

    def keep(self, order: PictureKey, picture: Picture) -> Picture:
        if earlier := self._kept.pop(order, None):
            self._room += earlier.weight
        self._kept[order] = picture
        self._room -= picture.weight
        while self._room < 0 and len(self._kept) > 1:
            self._room += self._kept.popitem(last=False)[1].weight
        return picture
