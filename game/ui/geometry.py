"""Canvas geometry. The origin is the top left corner, and y runs down."""

from itertools import pairwise
from math import dist
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]


class Rect(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> "Rect":
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def overlaps(self, other: "Rect") -> bool:
        return (
            self.x < other.right and other.x < self.right and self.y < other.bottom and other.y < self.bottom
        )

    def inset(self, dx: float, dy: float | None = None) -> "Rect":
        dy = dx if dy is None else dy
        return Rect(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> "Rect":
        return Rect(self.x + dx, self.y + dy, self.w, self.h)

    def union(self, other: "Rect") -> "Rect":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Rect(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def columns(self, count: int, gap: float = 12) -> list["Rect"]:
        w = (self.w - gap * (count - 1)) / count
        return [Rect(self.x + index * (w + gap), self.y, w, self.h) for index in range(count)]

    def rows(self, count: int, gap: float = 12) -> list["Rect"]:
        h = (self.h - gap * (count - 1)) / count
        return [Rect(self.x, self.y + index * (h + gap), self.w, h) for index in range(count)]

    def grid(self, columns: int, rows: int, gap: float = 12) -> list["Rect"]:
        return [cell for row in self.rows(rows, gap) for cell in row.columns(columns, gap)]

    def kept_inside(self, bounds: "Rect") -> "Rect":
        x = max(bounds.x, min(self.x, bounds.right - self.w))
        return Rect(x, max(bounds.y, min(self.y, bounds.bottom - self.h)), self.w, self.h)


CANVAS = Rect(0, 0, 1920, 1080)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def along(points: list[Point], share: float) -> Point:
    """The point that lies this share of the way along a polyline."""
    steps = list(pairwise(points))
    left = share * sum(dist(a, b) for a, b in steps)
    for a, b in steps:
        if 0 < dist(a, b) >= left:
            return between(a, b, left / dist(a, b))
        left -= dist(a, b)
    return points[-1]


def letterbox(width: int, height: int) -> Rect:
    """The whole pixels of a window that the canvas fills."""
    scale = min(width / CANVAS.w, height / CANVAS.h)
    w, h = max(1, round(CANVAS.w * scale)), max(1, round(CANVAS.h * scale))
    return Rect((width - w) // 2, (height - h) // 2, w, h)
