"""Paints scenes into one picture, pixel for pixel at the size shown, repainting only what has changed."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from PIL import Image

from game.ui import theme
from game.ui.art import Size
from game.ui.geometry import CANVAS, Rect
from game.ui.pictures import Order, Picture, Pictures, Piece
from game.ui.pixels import Box, Pixels
from game.ui.scene import Stamp

CACHED_CANVASES = 4
_PATCH_COST = 12_000
"""A patch of its own costs about as much as this many pixels more of another."""
_MOST_CHANGES = 400
_WORTH_A_TABLE = 60_000
"""Fewer pixels are tinted sooner than Pillow reads a table."""


class _Placed:
    """A stamp at this painter's size. Stamps are slow to hash, and these are compared by identity."""

    __slots__ = ("box", "order", "picture", "stamp")

    def __init__(self, stamp: Stamp, box: Box, order: Order) -> None:
        self.stamp, self.box, self.order = stamp, box, order
        self.picture: Picture | None = None


class Painter:
    def __init__(
        self,
        size: Size,
        canvas_width: float = CANVAS.w,
        *,
        light: bool = False,
        pictures: Pictures | None = None,
    ) -> None:
        self.size, self.light = size, light
        self.scale = size[0] / canvas_width
        self.pixels = Pixels(size)
        self._image: Image.Image | None = None
        self._pictures = pictures or Pictures(CACHED_CANVASES * size[0] * size[1])
        self._placed: dict[Stamp, _Placed] = {}
        self._shown: list[_Placed] | None = None

    @property
    def image(self) -> Image.Image:
        """A copy of what has been painted."""
        self._image = self._image or self.pixels.within((0, 0, *self.size)).convert("RGB")
        return self._image

    def paint(self, stamps: Iterable[Stamp]) -> list[Box]:
        """Bring `pixels` up to date, and return the parts that changed."""
        placed = self._placed
        shown = [placed.get(stamp) or placed.setdefault(stamp, self._place(stamp)) for stamp in stamps]
        areas = [(0, 0, *self.size)] if self._shown is None else self._damage(self._shown, shown)
        self._shown, self._image = shown, None
        from_the_top = [(*each.box, each) for each in reversed(shown)]
        for area in areas:
            left, top, right, bottom = area
            near = [e for x, y, r, b, e in from_the_top if x < right and r > left and y < bottom and b > top]
            self._repaint(area, near)
        return areas

    def order(self, stamp: Stamp) -> Order:
        return self._place(stamp).order

    def _place(self, stamp: Stamp) -> _Placed:
        """Edges are rounded, not sizes, so that neighbours meet with no seam."""
        art, (x, y, w, h), zoom, quarter_turns = stamp
        scale = self.scale
        left, top = round(x * scale), round(y * scale)
        size = max(1, round((x + w) * scale) - left), max(1, round((y + h) * scale) - top)
        order = Order(art, size, scale * zoom, self.light, quarter_turns)
        return _Placed(stamp, (left, top, left + size[0], top + size[1]), order)

    def _damage(self, before: list[_Placed], after: list[_Placed]) -> list[Box]:
        old, new = set(before), set(after)
        changed = [each for each in before if each not in new]
        for each in old - new:
            del self._placed[each.stamp]
        for each in changed:
            if each.picture and not each.picture.draft:
                self._pictures.keep(each.order, each.picture)
        changed += [each for each in after if each not in old]
        changed += _out_of_order([each for each in before if each in new], [e for e in after if e in old])
        for each in after:
            if each.picture and each.picture.draft and self._pictures.get(each.order) is not each.picture:
                each.picture = None
                changed.append(each)
        w, h = self.size
        boxes = {(max(x, 0), max(y, 0), min(r, w), min(b, h)) for x, y, r, b in (e.box for e in changed)}
        return _merged([box for box in boxes if box[0] < box[2] and box[1] < box[3]], self.size)

    def _repaint(self, area: Box, near: list[_Placed]) -> None:
        patch = self.pixels.within(area)
        # `Image.paste` takes longer over its checks than most pieces take to paste.
        paste = patch.im.paste
        pieces, hides_all = self._in_sight(area, near)
        if not hides_all:
            paste(theme.BACKGROUND.shade(self.light), (0, 0, *patch.size))
        for box, (_, _, _, _, content, opaque) in reversed(pieces):
            if not isinstance(content, tuple):
                core = content.im
                paste(core, box) if opaque else paste(core, box, core)
            elif opaque:
                paste(content, box)
            else:
                box = (max(box[0], 0), max(box[1], 0), min(box[2], patch.width), min(box[3], patch.height))
                if _area(box) < _WORTH_A_TABLE:
                    paste(content, box, Image.new("L", _size(box), content[3]).im)
                else:
                    under = self.pixels.within(_moved(box, area[0], area[1]))
                    paste(under.point(_tint(content)).im, box)

    def _in_sight(self, area: Box, near: list[_Placed]) -> tuple[list[tuple[Box, Piece]], bool]:
        """From the top down, each with its place in the area. And whether the last one fills it."""
        left, top, right, bottom = area
        w, h, found = right - left, bottom - top, []
        for each in near:
            each.picture = each.picture or self._pictures.get(each.order)
            x, y = each.box[0] - left, each.box[1] - top
            for piece in each.picture.pieces:
                near_x, near_y, far_x, far_y = box = x + piece[0], y + piece[1], x + piece[2], y + piece[3]
                if near_x < w and far_x > 0 and near_y < h and far_y > 0:
                    found.append((box, piece))
                    if piece.opaque and near_x <= 0 and near_y <= 0 and far_x >= w and far_y >= h:
                        return found, True
        return found, False


def _moved(box: Box, x: int, y: int) -> Box:
    return box[0] + x, box[1] + y, box[2] + x, box[3] + y


def _out_of_order(before: list[_Placed], after: list[_Placed]) -> list[_Placed]:
    """Of the same stamps in two orders, all that lie between the first difference and the last."""
    if before == after:
        return []
    if len(before) != len(after):  # A stamp is drawn twice.
        return after
    differing = [index for index, each in enumerate(after) if each is not before[index]]
    span = slice(differing[0], differing[-1] + 1)
    return before[span] + after[span]


def _size(box: Box) -> Size:
    return box[2] - box[0], box[3] - box[1]


def _area(box: Box) -> int:
    return (box[2] - box[0]) * (box[3] - box[1])


def _merged(boxes: Sequence[Box], size: Size) -> list[Box]:
    """Boxes that cover these, joined wherever one patch is cheaper than two. They may overlap."""
    areas: list[Box] = []
    for box in sorted(boxes, key=_area, reverse=True) if len(boxes) <= _MOST_CHANGES else [(0, 0, *size)]:
        left, top, right, bottom = box
        worth = _area(box) + _PATCH_COST
        for index, (x, y, r, b) in enumerate(areas):
            w = (r if r > right else right) - (x if x < left else left)
            h = (b if b > bottom else bottom) - (y if y < top else top)
            if w * h <= worth + (r - x) * (b - y):
                areas[index] = (min(x, left), min(y, top), max(r, right), max(b, bottom))
                break
        else:
            areas.append(box)
    whole = sum(map(_area, areas)) + _PATCH_COST * len(areas) > size[0] * size[1]
    return [(0, 0, *size)] if whole else areas


@lru_cache(maxsize=64)
def _tint(colour: tuple[int, ...]) -> list[int]:
    """A table that does what pasting this translucent colour would, in half the time."""
    ramp = Image.linear_gradient("L").crop((0, 0, 1, 256)).convert("RGB")
    film = Image.new("RGBA", ramp.size, colour)
    ramp.paste(film, (0, 0), film)
    return [level for band in ramp.split() for level in band.tobytes()] + [255] * 256


def paint_excerpt(
    size: Size, scale: float, light: bool, stamps: tuple[Stamp, ...], crop: Rect
) -> Image.Image:
    """A part of another scene, as a picture."""
    painter = Painter(size, crop.w, light=light)
    painter.paint([stamp._replace(rect=stamp.rect.moved(-crop.x, -crop.y)) for stamp in stamps])
    return painter.image.convert("RGBA")
