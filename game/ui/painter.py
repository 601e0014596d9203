"""Paints scenes into one picture, pixel for pixel at the size shown, repainting only what has changed."""

from collections import OrderedDict
from functools import reduce

from PIL import Image

from game.ui import theme
from game.ui.art import Art, Size
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Stamp

_CACHED_CANVASES = 4
_MOST_PATCHES = 24
_TURNS = (None, Image.Transpose.ROTATE_270, Image.Transpose.ROTATE_180, Image.Transpose.ROTATE_90)


class Painter:
    def __init__(self, size: Size, canvas_width: float = CANVAS.w, *, light: bool = False) -> None:
        self.size, self.light = size, light
        self.scale = size[0] / canvas_width
        self.image = Image.new("RGB", size, theme.BACKGROUND.shade(self.light))
        self._shown: list[Stamp] | None = None
        self._pixels: dict[Stamp, Rect] = {}
        self._cache: OrderedDict[tuple[Art, Size, float, int], Image.Image] = OrderedDict()
        self._room = _CACHED_CANVASES * size[0] * size[1]

    def paint(self, stamps: list[Stamp]) -> list[tuple[Rect, Image.Image]]:
        """Bring `image` up to date, and return the patches that changed."""
        earlier = self._pixels
        self._pixels = {stamp: earlier.get(stamp) or self._snapped(stamp.rect) for stamp in stamps}
        patches = []
        for area in self._damage(stamps, earlier):
            patch = Image.new("RGB", (int(area.w), int(area.h)), theme.BACKGROUND.shade(self.light))
            for stamp in stamps:
                if (pixels := self._pixels[stamp]).overlaps(area):
                    picture = self.picture(stamp, (int(pixels.w), int(pixels.h)))
                    patch.paste(picture, (int(pixels.x - area.x), int(pixels.y - area.y)), picture)
            self.image.paste(patch, (int(area.x), int(area.y)))
            patches.append((area, patch))
        self._shown = stamps
        return patches

    def picture(self, stamp: Stamp, size: Size) -> Image.Image:
        key = (stamp.art, size, stamp.zoom, stamp.quarter_turns)
        picture = self._cache.get(key)
        if picture is not None:
            self._cache.move_to_end(key)
            return picture
        picture = stamp.art.paint(
            size[::-1] if stamp.quarter_turns % 2 else size, self.scale * stamp.zoom, self.light
        )
        if (turn := _TURNS[stamp.quarter_turns]) is not None:
            picture = picture.transpose(turn)
        self._cache[key] = picture
        self._room -= size[0] * size[1]
        while self._room < 0:
            _, oldest = self._cache.popitem(last=False)
            self._room += oldest.width * oldest.height
        return picture

    def _snapped(self, rect: Rect) -> Rect:
        """Edges are rounded, not sizes, so that neighbours meet with no seam."""
        x, y = round(rect.x * self.scale), round(rect.y * self.scale)
        return Rect(
            x, y, max(1, round(rect.right * self.scale) - x), max(1, round(rect.bottom * self.scale) - y)
        )

    def _damage(self, stamps: list[Stamp], earlier: dict[Stamp, Rect]) -> list[Rect]:
        whole = Rect(0, 0, *self.size)
        now = self._pixels
        if self._shown is None or [s for s in stamps if s in earlier] != [s for s in self._shown if s in now]:
            return [whole]
        areas: list[Rect] = []
        for stamp in now.keys() ^ earlier.keys():
            area = now.get(stamp) or earlier[stamp]
            while touching := [other for other in areas if other.overlaps(area)]:
                areas = [other for other in areas if other not in touching]
                area = reduce(Rect.union, touching, area)
            areas.append(area)
        if len(areas) > _MOST_PATCHES:
            areas = [reduce(Rect.union, areas)]
        return [_clipped(area, whole) for area in areas if area.overlaps(whole)]


def _clipped(rect: Rect, bounds: Rect) -> Rect:
    x, y = max(rect.x, 0), max(rect.y, 0)
    return Rect(x, y, min(rect.right, bounds.w) - x, min(rect.bottom, bounds.h) - y)


def paint_excerpt(
    size: Size, scale: float, light: bool, stamps: tuple[Stamp, ...], crop: Rect
) -> Image.Image:
    """A part of another scene, as a picture."""
    painter = Painter(size, crop.w, light=light)
    painter.paint([stamp._replace(rect=stamp.rect.moved(-crop.x, -crop.y)) for stamp in stamps])
    return painter.image.convert("RGBA")
