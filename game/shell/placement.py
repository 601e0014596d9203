"""Where the window opens, given where it was last and the monitors that there are now.

A place is in the screen's own units. The settings hold its size as it would be at 100% scaling.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from game.ui.geometry import Rect, letterbox

_SMALLEST = (480, 270)
_SCREEN_SHARE = 0.85
_SLACK = 1e-6
"""Keeps a whole number whole through the error of a float."""


class Monitor(NamedTuple):
    area: Rect
    room: Rect
    """Where the inside of a window may lie."""
    scale: float

    def scaled(self, w: int, h: int) -> tuple[int, int]:
        return ceil(w * self.scale - _SLACK), ceil(h * self.scale - _SLACK)

    @property
    def smallest(self) -> tuple[int, int]:
        return self.scaled(*_SMALLEST)

    @property
    def usual_size(self) -> tuple[int, int]:
        area = letterbox(round(self.room.w * _SCREEN_SHARE), round(self.room.h * _SCREEN_SHARE))
        return int(area.w), int(area.h)


def monitor_of(place: Rect, monitors: Sequence[Monitor]) -> Monitor | None:
    return next((each for each in monitors if each.area.holds(place.centre)), None)


def placed(stored: Sequence[int], monitors: Sequence[Monitor]) -> Rect:
    """Wholly on the monitor that holds its middle, or else in the middle of the first."""
    if not stored:
        return Rect.around(monitors[0].room.centre, *monitors[0].usual_size)
    x, y, w, h = stored
    size = max(w, _SMALLEST[0]), max(h, _SMALLEST[1])
    home = next((each for each in monitors if each.area.holds(Rect(x, y, *each.scaled(w, h)).centre)), None)
    monitor = home or monitors[0]
    place, room = Rect(x, y, *monitor.scaled(*size)), monitor.room
    if place.w > room.w or place.h > room.h:
        return Rect.around(room.centre, *monitor.usual_size)
    return place.kept_inside(room) if home else Rect.around(room.centre, place.w, place.h)


def to_store(place: Rect, monitor: Monitor) -> tuple[int, ...]:
    """Rounded down where `placed` rounds up, so that a window keeps its size from one run to the next."""
    w, h = (int(side / monitor.scale + _SLACK) for side in (place.w, place.h))
    return int(place.x), int(place.y), w, h
