"""Pictures as values. An `Art` names a painter and its arguments, and can be painted at any size."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import ceil
from typing import Concatenate, NamedTuple, ParamSpec, TypeAlias

from PIL import Image

from game.ui.geometry import Point, Rect
from game.ui.lettering import lettered
from game.ui.pen import Pen
from game.ui.theme import Colour, faded

P = ParamSpec("P")
Size: TypeAlias = tuple[int, int]

LINE_HEIGHT = 1.36
TEXT_MARGIN = 3


class Art(NamedTuple):
    painter: Callable[..., Image.Image]
    arguments: tuple[Hashable, ...]

    def paint(self, size: Size, scale: float, light: bool = False) -> Image.Image:
        """`scale` is pixels to a canvas unit, and `light` chooses the theme."""
        return self.painter(size, scale, light, *self.arguments)


def drawing(span: float | None = None) -> Callable[[Callable[Concatenate[Pen, P], None]], Callable[P, Art]]:
    """Turn a function that uses a pen into one that returns Art.

    With a `span`, the pen's picture is that many units wide at any size. Without, it uses canvas units.
    """

    def decorate(draw: Callable[Concatenate[Pen, P], None]) -> Callable[P, Art]:
        def painter(
            size: Size, scale: float, light: bool, *arguments: P.args, **named: P.kwargs
        ) -> Image.Image:
            pen = Pen(size, size[0] / span if span else scale, light)
            draw(pen, *arguments, **named)
            return pen.finish()

        def describe(*arguments: P.args, **named: P.kwargs) -> Art:
            if named:
                raise TypeError("art takes its arguments by position")
            return Art(painter, arguments)

        return describe

    return decorate


def paint_text(
    size: Size, scale: float, light: bool, text: str, points: float, colour: Colour, bold: bool
) -> Image.Image:
    return lettered(size, text, points * scale, colour.shade(light)[:3], bold)


def paint_box(
    size: Size,
    scale: float,
    light: bool,
    fill: Colour | None,
    outline: Colour | None,
    width: float,
    radius: float,
) -> Image.Image:
    """Only the corners are drawn. The rest is their middle row and column, stretched."""
    corners = box_corners(size, scale, light, fill, outline, width, radius)
    return _stretched(_stretched(corners, size[0], 0), size[1], 1).copy()


def box_edge(scale: float, width: float, radius: float) -> int:
    """How many pixels in from its sides a box is nothing but its fill."""
    return ceil(max(radius, width) * scale) + 1


def box_corners(
    size: Size,
    scale: float,
    light: bool,
    fill: Colour | None,
    outline: Colour | None,
    width: float,
    radius: float,
) -> Image.Image:
    """The smallest box that has them. It is shared, and must not be changed."""
    side = 2 * box_edge(scale, width, radius) + 1
    small = min(size[0], side), min(size[1], side)
    return _small_box(small, light, fill, outline, max(1, round(width * scale)), radius * scale)


@lru_cache(maxsize=256)
def _small_box(
    size: Size, light: bool, fill: Colour | None, outline: Colour | None, width: int, radius: float
) -> Image.Image:
    pen = Pen(size, 1, light)
    pen.box(Rect(0, 0, *size), fill, outline, width, radius)
    return pen.finish()


def _stretched(image: Image.Image, length: int, axis: int) -> Image.Image:
    if image.size[axis] == length:
        return image
    half, (w, h) = image.size[axis] // 2, image.size

    def strip(start: int, end: int) -> Image.Image:
        return image.crop((0, start, w, end) if axis else (start, 0, end, h))

    result = strip(half, half + 1).resize((w, length) if axis else (length, h), Image.Resampling.NEAREST)
    result.paste(strip(0, half), (0, 0))
    result.paste(strip(half + 1, 2 * half + 1), (0, length - half) if axis else (length - half, 0))
    return result


def paint_faded(size: Size, scale: float, light: bool, art: Art, opacity: float) -> Image.Image:
    image = art.paint(size, scale, light)
    image.putalpha(image.getchannel("A").point(lambda alpha: round(alpha * opacity)))
    return image


def translucent(art: Art, opacity: float) -> Art:
    return Art(paint_faded, (art, opacity))


@drawing()
def dashed_frame(pen: Pen, colour: Colour, tint: float) -> None:
    x, y, w, h = pen.area.inset(2)
    pen.box(pen.area.inset(2), faded(colour, tint))
    corners = [(x, y), (x + w, y), (x + w, y + h), (x, y + h), (x, y)]
    for index in range(4):
        pen.dashes(corners[index : index + 2], colour, 3, 22)


@drawing()
def halo(pen: Pen, colour: Colour, margin: float, radius: float) -> None:
    """A glowing frame, `margin` inside the picture's edge."""
    pen.box(pen.area.inset(margin), None, colour, 4, radius)
    pen.glow(colour, margin / 2.5)


@drawing()
def shaped_halo(pen: Pen, colour: Colour, margin: float, glows: bool, corners: tuple[Point, ...]) -> None:
    """Likewise for a polygon, whose corners are in shares of the room inside the margin."""
    room = pen.area.inset(margin)
    pen.polygon([(room.x + x * room.w, room.y + y * room.h) for x, y in corners], None, colour, 7)
    if glows:
        pen.glow(colour, margin / 2.5)
