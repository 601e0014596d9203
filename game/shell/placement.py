"""Where the window opens, given where it was last and the monitors that there are now."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.geometry import Rect, letterbox

_SMALLEST = (480, 270)
_SCREEN_SHARE = 0.85


class Monitor(NamedTuple):
    area: Rect
    room: Rect
    """Where the inside of a window may lie."""
    scale: float
    """Its units, in which a place is measured, to a pixel at 100% scaling."""

    @property
    def smallest(self) -> tuple[int, int]:
        return round(_SMALLEST[0] * self.scale), round(_SMALLEST[1] * self.scale)

    @property
    def usual_size(self) -> tuple[int, int]:
        area = letterbox(round(self.room.w * _SCREEN_SHARE), round(self.room.h * _SCREEN_SHARE))
        return int(area.w), int(area.h)


def monitor_of(place: Rect, monitors: Sequence[Monitor]) -> Monitor | None:
    return next((each for each in monitors if each.area.holds(place.centre)), None)


def placed(last: Rect | None, monitors: Sequence[Monitor]) -> Rect:
    """Wholly on the monitor that holds its middle, or else in the middle of the first."""
    home = last and monitor_of(last, monitors)
    monitor = home or monitors[0]
    if last is None or last.w > monitor.room.w or last.h > monitor.room.h:
        return Rect.around(monitor.room.centre, *monitor.usual_size)
    w, h = map(max, (last.w, last.h), monitor.smallest)
    if home:
        return last._replace(w=w, h=h).kept_inside(monitor.room)
    return Rect.around(monitor.room.centre, w, h)
