"""Lines of text in the side panel, which scroll by wheel, by bar and by two arrows."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.tables.z3r0d4y import art
from game.ui import theme
from game.ui.fonts import wrapped
from game.ui.geometry import Point, Rect
from game.ui.icons import icon
from game.ui.scene import Control, Scene
from game.ui.theme import Colour

LINE = 28
_INDENT, _GUTTER, _BAR, _WHEEL_LINES = 30, 36, 52, 3


class Item(NamedTuple):
    text: str
    seat: str | None = None
    """Whose pawn stands before it."""
    colour: Colour = theme.MUTED
    heading: bool = False


class Line(NamedTuple):
    item: Item
    first: bool
    text: str


def lines_of(items: Sequence[Item], width: float) -> list[Line]:
    return [
        Line(item, not index, text)
        for item in items
        for index, text in enumerate(wrapped(item.text, theme.SMALL, width - _INDENT * bool(item.seat)))
    ]


def draw_lines(scene: Scene, lines: Sequence[Line], room: Rect) -> None:
    for row, (item, first, text) in enumerate(lines):
        y = room.y + LINE * row
        if item.seat and first:
            scene.draw(art.pawn(item.seat), Rect(room.x, y + 4, 20, 20))
        at = room.x + _INDENT * bool(item.seat), y + LINE / 2
        scene.text(text, at, theme.SMALL, item.colour, bold=item.heading)


class Scroller:
    """For a list that grows at its end, which it follows. Once it is scrolled back, it keeps its place."""

    def __init__(self) -> None:
        self._top = self._count = self._last_top = 0

    def _scroll(self, lines: int) -> None:
        self._top += lines

    def draw(self, scene: Scene, items: Sequence[Item], room: Rect, *, live: bool) -> None:
        """Only a `live` list has controls."""
        lines, fit = lines_of(items, room.w - _GUTTER), int(room.h // LINE)
        following = self._top >= self._last_top
        self._count, self._last_top = len(lines), max(0, len(lines) - fit)
        self._top = self._last_top if following else max(0, min(self._top, self._last_top))
        draw_lines(scene, lines[self._top : self._top + fit], room)
        if live and len(lines) > fit > 2:
            self._draw_bar(scene, room, fit)

    def _draw_bar(self, scene: Scene, room: Rect, fit: int) -> None:
        # It is wide enough for a finger, and so reaches into the margin.
        bar, arrow = Rect(room.right - _GUTTER, room.y, _BAR, room.h), min(_BAR, room.h // 3)
        track, spare = bar.inset(0, arrow + 2), self._count - fit

        def slide(point: Point) -> None:
            self._top = round((point[1] - track.y) / track.h * self._count - fit / 2)

        scene.control(
            Control("side:list", room, lambda: None, "The wheel scrolls this.", focusable=False, label="List")
        )
        scene.control(
            Control(
                "side:bar", track, lambda: None, "Scroll.", focusable=False, drag=slide, label="Scroll bar"
            )
        )
        height = min(track.h, max(24, track.h * fit / self._count))
        thumb = Rect(track.centre[0] - 3, track.y + (track.h - height) * self._top / spare, 6, height)
        scene.box(thumb, theme.OUTLINE, radius=3)
        for way, y, step in (("up", bar.y, 1 - fit), ("down", bar.bottom - arrow, fit - 1)):
            rect, turn = Rect(bar.x, y, _BAR, arrow), partial(self._scroll, step)
            hot = scene.control(
                Control(f"side:{way}", rect, turn, f"Go {way} a page.", repeats=True, label=way.title())
            )
            scene.draw(icon(way, theme.TEXT if hot else theme.FAINT), Rect.around(rect.centre, 24))
        # Elsewhere the wheel may have other work, such as the viewer's list.
        if (scene.hot or "").startswith("side:"):
            scene.shortcuts["wheel-up"] = partial(self._scroll, -_WHEEL_LINES)
            scene.shortcuts["wheel-down"] = partial(self._scroll, _WHEEL_LINES)
