"""A shorthand for illustrations. They are printed, so their colours are plain numbers in both themes."""

from collections.abc import Iterator
from math import cos, pi, sin

from game.ui.geometry import Point, Rect
from game.ui.pen import Pen, arc, regular
from game.ui.theme import fixed, mix

NIGHT, WHITE, GOLD, CYAN, PINK, LIME = 0x0E1022, 0xF4F6FF, 0xFFC83D, 0x4FE3F0, 0xFF5FA8, 0x7CE86B
VIOLET, RED, STEEL = 0xA878FF, 0xFF4D5E, 0x9AA6C4
_BANDS, _CURVE_STEPS = 40, 6


def blend(one: int, other: int, share: float) -> int:
    red, green, blue = mix(fixed(one), fixed(other), share).dark[:3]
    return red << 16 | green << 8 | blue


def dim(colour: int, share: float = 0.35) -> int:
    return blend(colour, NIGHT, share)


def pale(colour: int, share: float = 0.45) -> int:
    return blend(colour, WHITE, share)


def _smooth(points: list[Point], closed: bool) -> list[Point]:
    """A Catmull-Rom curve through the points."""
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]

    def at(a: float, b: float, c: float, d: float, t: float) -> float:
        return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2

    curve = [
        (at(a[0], b[0], c[0], d[0], step / _CURVE_STEPS), at(a[1], b[1], c[1], d[1], step / _CURVE_STEPS))
        for a, b, c, d in zip(padded, padded[1:], padded[2:], padded[3:], strict=False)
        for step in range(_CURVE_STEPS)
    ]
    return curve if closed else [*curve, points[-1]]


class Brush:
    """A path is its points' coordinates in a row, as in "0,0 10,0 5,8"."""

    def __init__(self, pen: Pen, origin: Point = (0, 0), scale: float = 1, facing: int = 1) -> None:
        self._pen, self._origin, self._scale, self._facing = pen, origin, scale, facing

    def at(self, x: float, y: float, scale: float = 1, facing: int = 1) -> "Brush":
        """For a part of the picture that has its own origin and size. A facing of -1 mirrors it."""
        return Brush(self._pen, self._placed((x, y)), self._scale * scale, self._facing * facing)

    def both_sides(self) -> Iterator["Brush"]:
        return (self.at(0, 0, 1, facing) for facing in (1, -1))

    def shape(self, colour: int, path: str | list[Point]) -> None:
        self._pen.polygon(self._points(path), fixed(colour))

    def blob(self, colour: int, path: str) -> None:
        self._pen.polygon(_smooth(self._points(path), True), fixed(colour))

    def line(self, colour: int, width: float, path: str | list[Point]) -> None:
        points = self._points(path)
        for index in range(len(points) - 1):
            self._pen.line(points[index : index + 2], fixed(colour), width * self._scale, round_ends=True)

    def curve(self, colour: int, width: float, path: str) -> None:
        self._pen.line(
            _smooth(self._points(path), False), fixed(colour), width * self._scale, round_ends=True
        )

    def bow(
        self, colour: int, width: float, x: float, y: float, radius: float, start: float, end: float
    ) -> None:
        points = self._points(arc((x, y), radius, start, end))
        self._pen.line(points, fixed(colour), width * self._scale, round_ends=True)

    def box(self, colour: int, x: float, y: float, w: float, h: float, radius: float = 0) -> None:
        rect = Rect.around(self._placed((x + w / 2, y + h / 2)), w * self._scale, h * self._scale)
        self._pen.box(rect, fixed(colour), radius=radius * self._scale)

    def disc(self, colour: int, x: float, y: float, radius: float) -> None:
        self._pen.disc(self._placed((x, y)), radius * self._scale, fixed(colour))

    def ring(self, colour: int, width: float, x: float, y: float, radius: float) -> None:
        self._pen.disc(self._placed((x, y)), radius * self._scale, None, fixed(colour), width * self._scale)

    def oval(self, colour: int, x: float, y: float, across: float, down: float) -> None:
        self.shape(colour, [(x + across * cos(i * pi / 18), y + down * sin(i * pi / 18)) for i in range(36)])

    def ball(self, colour: int, x: float, y: float, across: float, down: float) -> None:
        """An oval that is lit from above."""
        self.oval(dim(colour), x, y, across, down)
        self.oval(colour, x - across * 0.06, y - down * 0.12, across * 0.9, down * 0.85)
        self.oval(pale(colour), x - across * 0.35, y - down * 0.55, across * 0.26, down * 0.14)

    def hexagon(self, colour: int, x: float, y: float, radius: float) -> None:
        self.shape(colour, regular((x, y), radius, 6))

    def spark(
        self, colour: int, x: float, y: float, radius: float, tips: int = 4, waist: float = 0.3
    ) -> None:
        outer, inner = regular((x, y), radius, tips), regular((x, y), radius * waist, tips, -90 + 180 / tips)
        self.shape(colour, [point for pair in zip(outer, inner, strict=True) for point in pair])

    def sky(self, top: int, bottom: int, x: float, y: float, w: float, h: float) -> None:
        for band in range(_BANDS):
            self.box(blend(top, bottom, band / (_BANDS - 1)), x, y + h * band / _BANDS, w, h / _BANDS)

    def aura(self, colour: int, behind: int, x: float, y: float, radius: float) -> None:
        """Light that fades into a plain background."""
        for step in range(14):
            self.disc(blend(behind, colour, (step + 1) / 14), x, y, radius * (1 - step / 17))

    def _placed(self, point: Point) -> Point:
        x, y = self._origin
        return x + point[0] * self._scale * self._facing, y + point[1] * self._scale

    def _points(self, path: str | list[Point]) -> list[Point]:
        if isinstance(path, str):
            path = [(float(x), float(y)) for x, y in (pair.split(",") for pair in path.split())]
        return [self._placed(point) for point in path]
