"""A list of a game's actions, which scrolls a line at a time. The viewer and the log both show one."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby

from game.study.action_list import Entry, Kind
from game.ui import theme
from game.ui.geometry import Point, Rect
from game.ui.scene import Control, Scene

LINE = 28
INDENT = 52
_WHEEL_LINES = 3
_BAR = 26


class RowList:
    def __init__(self) -> None:
        self.top = 0
        self.lines: list[tuple[Entry, str]] = []

    @staticmethod
    def room(rect: Rect) -> int:
        """In lines."""
        return int((rect.h - 12) // LINE)

    def fill(self, entries: Iterable[Entry]) -> None:
        self.lines = [(entry, text) for entry in entries for text in entry.lines]

    def scroll(self, lines: int) -> None:
        self.top += lines

    def draw(self, scene: Scene, rect: Rect, under: Callable[[Rect, Entry], None] | None = None) -> None:
        """`under` may add to each entry, before its words are written."""
        room = self.room(rect)
        self.top = max(0, min(self.top, len(self.lines) - room))
        y = rect.y + (rect.h - room * LINE) / 2
        for entry, group in groupby(self.lines[self.top : self.top + room], lambda line: line[0]):
            lines = [text for _, text in group]
            place = Rect(rect.x + 8, y, rect.w - _BAR - 10, LINE * len(lines))
            if under:
                under(place, entry)
            _write(scene, place, entry, lines)
            y = place.bottom
        steps = {"wheel-up": -_WHEEL_LINES, "wheel-down": _WHEEL_LINES, "pageup": -room, "pagedown": room}
        for key, step in steps.items():
            scene.shortcuts.setdefault(key, partial(self.scroll, step))
        if len(self.lines) > room:
            scroll_bar(scene, rect, self.top, room, len(self.lines), partial(setattr, self, "top"))


def scroll_bar(
    scene: Scene,
    rect: Rect,
    top: int,
    room: int,
    count: int,
    go: Callable[[int], object],
    key: str = "scroll",
) -> None:
    """Down the right of a list that shows `room` of its `count` lines. `go` is given the new top line."""
    track = Rect(rect.right - _BAR - 2, rect.y + 12, _BAR, rect.h - 24)

    def slide(point: Point) -> None:
        go(round((point[1] - track.y) / track.h * count - room / 2))

    scene.control(Control(key, track, lambda: None, "Scroll the list.", focusable=False, drag=slide))
    height = max(30, track.h * room / count)
    thumb = Rect(track.x + 8, track.y + (track.h - height) * top / (count - room), 10, height)
    scene.box(thumb, theme.FAINT, radius=5)


def _write(scene: Scene, rect: Rect, entry: Entry, lines: list[str]) -> None:
    y = rect.y + LINE / 2
    if entry.kind is Kind.TURN:
        scene.box(rect.inset(0, 1), theme.mix(theme.SURFACE, entry.colour, 0.09), radius=6)
        used = scene.text(entry.time, (rect.right - 8, y), theme.SMALL, theme.MUTED, align="right")
        scene.text(lines[0], (rect.x + 8, y), theme.SMALL, entry.colour, bold=True, width=rect.w - 22 - used)
        return
    if entry.kind is Kind.ACTION:
        number = str(entry.position.depth)
        scene.text(number, (rect.x + INDENT - 8, y), theme.SMALL, theme.FAINT, align="right")
    if entry.kind is Kind.COMMENT:
        scene.box(Rect(rect.x + INDENT - 12, rect.y + 3, 4, rect.h - 6), theme.GREEN, radius=2)
    for index, text in enumerate(lines):
        scene.text(
            text, (rect.x + INDENT, y + index * LINE), theme.SMALL, entry.colour, width=rect.w - INDENT
        )
