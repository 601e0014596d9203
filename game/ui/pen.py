"""Smooth vector drawing. Pillow has no antialiasing, so a pen draws large and is then reduced."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from math import cos, dist, hypot, radians, sin

from PIL import Image, ImageDraw, ImageFilter

from game.ui.fonts import text_width
from game.ui.geometry import Point, Rect, along
from game.ui.lettering import lettered
from game.ui.theme import Colour, Shade

_LARGE_PICTURE = 300_000


class Pen:
    """Later strokes replace earlier ones, opacity included: they do not blend."""

    def __init__(self, size: tuple[int, int], scale: float, light: bool = False) -> None:
        self._light = light
        self._factor = 2 if size[0] * size[1] > _LARGE_PICTURE else 4
        self._scale = scale * self._factor
        self._image = Image.new("RGBA", (size[0] * self._factor, size[1] * self._factor))
        self._draw = ImageDraw.Draw(self._image)
        self._glow: tuple[Colour, float] | None = None
        self.area = Rect(0, 0, size[0] / scale, size[1] / scale)

    def box(
        self,
        rect: Rect,
        fill: Colour | None,
        outline: Colour | None = None,
        width: float = 2,
        radius: float = 0,
    ) -> None:
        self._draw.rounded_rectangle(
            self._bounds(rect),
            radius * self._scale,
            self._shade(fill),
            self._shade(outline),
            self._width(width),
        )

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: Colour | None,
        outline: Colour | None = None,
        width: float = 2,
    ) -> None:
        self._draw.ellipse(
            self._bounds(Rect.around(centre, 2 * radius)),
            self._shade(fill),
            self._shade(outline),
            self._width(width),
        )

    def polygon(
        self, points: Sequence[Point], fill: Colour | None, outline: Colour | None = None, width: float = 2
    ) -> None:
        if fill:
            self._draw.polygon([(x * self._scale, y * self._scale) for x, y in points], self._shade(fill))
        if outline:
            for start, end in zip(points, [*points[1:], points[0]], strict=True):
                self.line([start, end], outline, width, round_ends=True)

    def line(
        self, points: Sequence[Point], colour: Colour, width: float, *, round_ends: bool = False
    ) -> None:
        """A straight line or a gentle curve."""
        left, right = [], []
        for index, (x, y) in enumerate(points):
            (x0, y0), (x1, y1) = points[max(index - 1, 0)], points[min(index + 1, len(points) - 1)]
            reach = width / 2 / (hypot(x1 - x0, y1 - y0) or 1)
            left.append((x + (y1 - y0) * reach, y - (x1 - x0) * reach))
            right.append((x - (y1 - y0) * reach, y + (x1 - x0) * reach))
        self.polygon(left + right[::-1], colour)
        if round_ends:
            self.disc(points[0], width / 2, colour)
            self.disc(points[-1], width / 2, colour)

    def dashes(
        self, points: list[Point], colour: Colour, width: float, period: float, duty: float = 0.6
    ) -> None:
        """Starts and ends on half a dash, so that lines which join keep the rhythm."""
        count = max(1, round(sum(map(dist, points, points[1:])) / period))
        for index in range(count + 1):
            ends = (max(0, index - duty / 2) / count, min(count, index + duty / 2) / count)
            self.line([along(points, share) for share in ends], colour, width)

    def text(self, centre: Point, text: str, size: float, colour: Colour) -> None:
        """Text does blend."""
        em = size * self._scale
        half_w, half_h = round((text_width(text, em, True) + em) / 2) + 1, round(em) + 1
        shade = colour.shade(self._light)
        ink = lettered((2 * half_w, 2 * half_h), text, em, shade[:3], True)
        if len(shade) > 3:
            ink.putalpha(ink.getchannel("A").point(lambda alpha: alpha * shade[3] // 255))
        corner = round(centre[0] * self._scale) - half_w, round(centre[1] * self._scale) - half_h
        self._image.alpha_composite(ink, corner)

    @contextmanager
    def inset(self, rect: Rect, span: float) -> Iterator["Pen"]:
        """A picture within this one, `span` units wide. It is clipped to the rect, and it does blend."""
        left, top, right, bottom = self._bounds(rect)
        inner = copy(self)
        inner._image = Image.new("RGBA", (right - left + 1, bottom - top + 1))
        inner._draw = ImageDraw.Draw(inner._image)
        inner._scale = self._scale * rect.w / span
        inner.area = Rect(0, 0, span, span * rect.h / rect.w)
        yield inner
        self._image.alpha_composite(inner._image, (left, top))

    def glow(self, colour: Colour, radius: float) -> None:
        """Put a halo behind everything."""
        self._glow = colour, radius

    def finish(self) -> Image.Image:
        image = self._image.reduce(self._factor)
        if self._glow is None:
            return image
        colour, radius = self._glow
        halo = Image.new("RGBA", image.size, colour.shade(self._light)[:3])
        blurred = image.getchannel("A").filter(ImageFilter.GaussianBlur(radius * self._scale / self._factor))
        halo.putalpha(blurred.point(lambda alpha: min(255, alpha * 3 // 2)))
        halo.alpha_composite(image)
        return halo

    def _shade(self, colour: Colour | None) -> Shade | None:
        return colour.shade(self._light) if colour else None

    def _bounds(self, rect: Rect) -> tuple[int, int, int, int]:
        left, top, right, bottom = (round(v * self._scale) for v in (rect.x, rect.y, rect.right, rect.bottom))
        return left, top, max(left, right - 1), max(top, bottom - 1)

    def _width(self, width: float) -> int:
        return max(1, round(width * self._scale))


def arc(centre: Point, radius: float, start: float, end: float, steps: int = 24) -> list[Point]:
    """Points on a circle. Angles are in degrees, clockwise from the right."""
    angles = (radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)) for angle in angles]


def regular(centre: Point, radius: float, corners: int, start: float = -90) -> list[Point]:
    return arc(centre, radius, start, start + 360, corners)[:-1]
