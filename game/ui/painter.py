"""Paints scenes into one picture, pixel for pixel at the size shown, repainting only what has changed."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, combinations, repeat

from PIL import Image

from game.ui import theme
from game.ui.art import Size, box_edge, paint_box
from game.ui.geometry import CANVAS, Rect
from game.ui.pictures import Picture, PictureKey, Pictures, Piece
from game.ui.pixels import Box, Pixels
from game.ui.stamps import Stamp

CACHED_CANVASES = 4
_PATCH_COST = 12_000
"""A patch of its own costs about as much as this many pixels more of another."""
_MOST_CHANGES = 400
_MOST_REORDERED = 100
_WORTH_A_TABLE = 60_000
"""Fewer pixels are tinted sooner than Pillow reads a table."""


class _Placed:
    """A stamp at this painter's size. Stamps are slow to hash, and these are compared by identity."""

    __slots__ = ("box", "order", "picture", "stamp")

    def __init__(self, stamp: Stamp, box: Box, order: PictureKey) -> None:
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
        self._stamps: list[Stamp] = []
        self._shown: list[_Placed] | None = None

    @property
    def image(self) -> Image.Image:
        """A copy of what has been painted."""
        self._image = self._image or self.pixels.within((0, 0, *self.size)).convert("RGB")
        return self._image

    def paint(self, stamps: Iterable[Stamp]) -> list[Box]:
        """Bring `pixels` up to date, and return the parts that changed."""
        placed, stamps = self._placed, list(stamps)
        # A stamp that is the very one that had its turn last time need not be looked up.
        last = chain(zip(self._stamps, self._shown or (), strict=True), repeat((None, None)))
        shown = [
            (was is stamp and each) or placed.get(stamp) or placed.setdefault(stamp, self._place(stamp))
            for stamp, (was, each) in zip(stamps, last, strict=False)
        ]
        areas = [(0, 0, *self.size)] if self._shown is None else self._damage(self._shown, shown)
        self._stamps, self._shown, self._image = stamps, shown, None
        from_the_top = [(*each.box, each) for each in reversed(shown)]
        for area in areas:
            left, top, right, bottom = area
            near = [e for x, y, r, b, e in from_the_top if x < right and r > left and y < bottom and b > top]
            self._repaint(area, near)
        return areas

    def order(self, stamp: Stamp) -> PictureKey:
        return self._place(stamp).order

    def _place(self, stamp: Stamp) -> _Placed:
        """Edges are rounded, not sizes, so that neighbours meet with no seam."""
        art, (x, y, w, h), zoom, quarter_turns = stamp
        scale = self.scale
        left, top = round(x * scale), round(y * scale)
        size = max(1, round((x + w) * scale) - left), max(1, round((y + h) * scale) - top)
        order = PictureKey(art, size, scale * zoom, self.light, quarter_turns)
        return _Placed(stamp, (left, top, left + size[0], top + size[1]), order)

    def _damage(self, before: list[_Placed], after: list[_Placed]) -> list[Box]:
        old, new = set(before), set(after)
        gone, come = [each for each in before if each not in new], [each for each in after if each not in old]
        for each in gone:
            self._placed.pop(each.stamp, None)
            if each.picture and not each.picture.draft:
                self._pictures.keep(each.order, each.picture)
        heirs = _reframed(gone, come)
        changed = [box for each in gone + come for box in _inked(each, rim_only=each in heirs)]
        stayed = [heirs.get(each, each) for each in before if each in new or each in heirs]
        changed += _out_of_order(stayed, [each for each in after if each in old or each in heirs])
        for each in after:
            if each.picture and each.picture.draft and self._pictures.get(each.order) is not each.picture:
                each.picture = None
                changed.append(each.box)
        w, h = self.size
        boxes = {(max(x, 0), max(y, 0), min(r, w), min(b, h)) for x, y, r, b in changed}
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
                    film = Image.new("RGBA", _size(box), content).im
                    paste(film, box, film)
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


def _reframed(gone: list[_Placed], come: list[_Placed]) -> dict[_Placed, _Placed]:
    """Boxes that only changed their outline: each old one with the new, and the new with itself."""

    def by_filling(stamps: list[_Placed]) -> dict[object, _Placed]:
        return {(e.box, e.order.art.arguments[0]): e for e in stamps if e.order.art.painter is paint_box}

    old, new = by_filling(gone), by_filling(come)
    return {each: new[key] for key in old.keys() & new.keys() for each in (old[key], new[key])}


def _inked(each: _Placed, *, rim_only: bool) -> list[Box]:
    """Where its coming or going shows. Inside a large frame, it does not."""
    art, (left, top, right, bottom) = each.order.art, each.box
    if art.painter is not paint_box or not (rim_only or art.arguments[0] is None):
        return [each.box]
    edge = box_edge(each.order.scale, *art.arguments[2:])  # type: ignore[arg-type]
    x, y, r, b = left + edge, top + edge, right - edge, bottom - edge
    if x >= r or y >= b or (r - x) * (b - y) < 3 * _PATCH_COST:
        return [each.box]
    return [(left, top, right, y), (left, b, right, bottom), (left, y, x, b), (r, y, right, b)]


def _out_of_order(before: list[_Placed], after: list[_Placed]) -> list[Box]:
    """Of the same stamps in two orders, where those that changed places overlap."""
    if before == after:
        return []
    if len(before) != len(after):  # A stamp is drawn twice.
        return [each.box for each in before + after]
    differing = [index for index, each in enumerate(after) if each is not before[index]]
    span = slice(differing[0], differing[-1] + 1)
    before, after = before[span], after[span]
    rank = {each: index for index, each in enumerate(before)}
    if len(after) > _MOST_REORDERED or len(rank) < len(before) or rank.keys() != set(after):
        return [each.box for each in before + after]
    return [
        (max(x, left), max(y, top), min(r, right), min(b, bottom))
        for (was, (x, y, r, b)), (other_was, (left, top, right, bottom)) in combinations(
            [(rank[each], each.box) for each in after], 2
        )
        if was > other_was and x < right and r > left and y < bottom and b > top
    ]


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
