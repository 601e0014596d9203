"""Where the window opens, given where it was last and the screens that there are now."""

from collections.abc import Sequence

from game.ui.geometry import Rect, letterbox

SMALLEST = (480, 270)
_SCREEN_SHARE = 0.85


def usual_size(screen: Rect) -> tuple[int, int]:
    area = letterbox(round(screen.w * _SCREEN_SHARE), round(screen.h * _SCREEN_SHARE))
    return int(area.w), int(area.h)


def placed(last: Rect, screens: Sequence[Rect]) -> Rect:
    """Wholly on the screen that holds its middle, or else in the middle of the first."""
    screen = next((each for each in screens if each.holds(last.centre)), screens[0])
    w, h = max(last.w, SMALLEST[0]), max(last.h, SMALLEST[1])
    if w > screen.w or h > screen.h:
        w, h = usual_size(screen)
    elif screen.holds(last.centre):
        return last._replace(w=w, h=h).kept_inside(screen)
    return Rect.around(screen.centre, w, h)
