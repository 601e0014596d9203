"""Lines of text in the side panel, which scroll by wheel, by bar and by two arrows."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.tables.z3r0d4y import art
from game.ui import theme
from game.ui.fonts import wrapped
from game.ui.geometry import Point, Rect
from game.ui.scene import Control, Scene
from game.ui.theme import Colour

_LINE, _INDENT, _BAR, _WHEEL_LINES = 27, 32, 26, 3


class Item(NamedTuple):
    text: str
    seat: str | None = None
    """Whose pawn stands before it."""
    colour: Colour = theme.MUTED
    heading: bool = False


class Scroller:
    """For a list that grows at its top. Once it is scrolled, it keeps its place."""

    def __init__(self) -> None:
        self._top = self._count = 0

    def _scroll(self, lines: int) -> None:
        self._top += lines

    def draw(self, scene: Scene, items: Sequence[Item], room: Rect, *, live: bool) -> None:
        """Only a `live` list has controls."""
        width, fit = room.w - _BAR - 4, int(room.h // _LINE)
        lines = [
            (item, index, text)
            for item in items
            for index, text in enumerate(wrapped(item.text, theme.SMALL, width - _INDENT * bool(item.seat)))
        ]
        grown = len(lines) - self._count if self._top > 0 else 0
        self._top, self._count = max(0, min(self._top + grown, len(lines) - fit)), len(lines)
        for row, (item, index, text) in enumerate(lines[self._top : self._top + fit]):
            rect = Rect(room.x, room.y + _LINE * row, width, _LINE)
            if item.heading:
                scene.box(rect.inset(0, 1), theme.RAISED, radius=6)
            if item.seat and not index:
                scene.draw(art.pawn(item.seat), Rect(rect.x + 2, rect.y + 1, 24, 24))
            at = rect.x + (_INDENT if item.seat else 8 * item.heading), rect.centre[1]
            scene.text(text, at, theme.SMALL, item.colour, bold=item.heading)
        if live and len(lines) > fit > 2:
            self._draw_bar(scene, room, fit)

    def _draw_bar(self, scene: Scene, room: Rect, fit: int) -> None:
        bar = Rect(room.right - _BAR, room.y, _BAR, room.h)
        track, spare = bar.inset(0, _BAR + 2), self._count - fit

        def slide(point: Point) -> None:
            self._top = round((point[1] - track.y) / track.h * self._count - fit / 2)

        scene.control(Control("side:list", room, lambda: None, "The wheel scrolls this.", focusable=False))
        scene.control(Control("side:bar", track, lambda: None, "Scroll.", focusable=False, drag=slide))
        height = min(track.h, max(24, track.h * fit / self._count))
        thumb = Rect(track.x + 8, track.y + (track.h - height) * self._top / spare, 10, height)
        scene.box(track.inset(11, 0), theme.RAISED, radius=2)
        scene.box(thumb, theme.FAINT, radius=5)
        for way, arrow, y, step in (("up", "↑", bar.y, 1 - fit), ("down", "↓", bar.bottom - _BAR, fit - 1)):
            rect, turn = Rect(bar.x, y, _BAR, _BAR), partial(self._scroll, step)
            hot = scene.control(Control(f"side:{way}", rect, turn, f"Go {way} a page.", repeats=True))
            scene.box(rect, theme.RAISED, theme.ACCENT if hot else theme.OUTLINE, radius=7)
            scene.text(arrow, rect.centre, theme.SMALL, align="centre")
        # Elsewhere the wheel may have other work, such as the viewer's list.
        if (scene.hot or "").startswith("side:"):
            scene.shortcuts["wheel-up"] = partial(self._scroll, -_WHEEL_LINES)
            scene.shortcuts["wheel-down"] = partial(self._scroll, _WHEEL_LINES)
