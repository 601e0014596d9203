"""Ways through more than fits on a screen: tabs, and pages."""

from collections.abc import Callable, Mapping
from functools import partial

from game.ui import theme
from game.ui.fonts import text_width
from game.ui.geometry import Point, Rect
from game.ui.scene import Scene
from game.ui.widgets import ICON_BUTTON, Command, icon_button


def tabs(
    scene: Scene, key: str, at: Point, labels: Mapping[str, str], chosen: str, choose: Callable[[str], object]
) -> None:
    """From left to right. A trace runs under the chosen one."""
    x, y = at
    for value, label in labels.items():
        rect = Rect(x, y - ICON_BUTTON / 2, round(text_width(label, theme.BODY, True)) + 40, ICON_BUTTON)
        command = Command(label, partial(choose, value), key=f"{key}:{value}")
        lit = scene.control(command.control(rect, "button")) or value == chosen
        ink = theme.TEXT if lit else theme.MUTED
        scene.text(label, rect.centre, colour=ink, align="centre", bold=value == chosen)
        if value == chosen:
            scene.box(Rect(rect.x + 20, rect.bottom - 4, rect.w - 40, 4), theme.ACCENT, radius=2)
        x = rect.right


def pager(scene: Scene, rect: Rect, page: int, pages: int, turn_to: Callable[[int], object]) -> None:
    """One page needs none, but its keys still answer."""
    for label, step, keys, x in (
        ("Previous", -1, ("pageup", "wheel-up"), rect.x),
        ("Next", 1, ("pagedown", "wheel-down"), rect.right - rect.h),
    ):
        end = None if page + step in range(pages) else f"this is the {'first' if step < 0 else 'last'} page"
        command = Command(
            label, partial(turn_to, page + step), "", keys, end, repeats=True, icon=label.lower()
        )
        icon_button(scene, command, rect._replace(x=x, w=rect.h))
    if pages > 1:
        scene.text(f"Page {page + 1} of {pages}", rect.centre, theme.SMALL, theme.MUTED, align="centre")
