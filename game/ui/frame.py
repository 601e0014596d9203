"""A part of the canvas that is drawn in as if it were the whole: moved, scaled and turned."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from game.ui.geometry import Point, Rect


class Frame(NamedTuple):
    x: float = 0
    y: float = 0
    zoom: float = 1
    quarter_turns: int = 0

    def place(self, rect: Rect) -> Rect:
        return rect if self is WHOLE else self._placed(rect)

    @lru_cache(maxsize=2048)  # noqa: B019 (a frame is a small value)
    def _placed(self, rect: Rect) -> Rect:
        zoom = self.zoom
        x, y, w, h = rect.x * zoom, rect.y * zoom, rect.w * zoom, rect.h * zoom
        for _ in range(self.quarter_turns):
            x, y, w, h = -y - h, x, h, w
        return Rect(self.x + x, self.y + y, w, h)

    def local(self, point: Point) -> Point:
        """Where a point of the canvas lies in this frame."""
        x, y = (point[0] - self.x) / self.zoom, (point[1] - self.y) / self.zoom
        for _ in range(self.quarter_turns):
            x, y = y, -x
        return x, y

    def listening(self, follow: Callable[[Point], object] | None) -> Callable[[Point], object] | None:
        return (lambda point: follow(self.local(point))) if follow else None


WHOLE = Frame()
