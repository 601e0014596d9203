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

_LINE, _INDENT, _BAR, _WHEEL_LINES = 28, 30, 32, 3


class Item(NamedTuple):
    text: str
    seat: str | None = None
    """Whose pawn stands before it."""
    colour: Colour = theme.MUTED
    heading: bool = False


class Scroller:
    """For a list that grows at its end, which it follows. Once it is scrolled back, it keeps its place."""

    def __init__(self) -> None:
        self._top = self._count = self._last_top = 0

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
        following = self._top >= self._last_top
        self._count, self._last_top = len(lines), max(0, len(lines) - fit)
        self._top = self._last_top if following else max(0, min(self._top, self._last_top))
        for row, (item, index, text) in enumerate(lines[self._top : self._top + fit]):
            rect = Rect(room.x, room.y + _LINE * row, width, _LINE)
            if item.seat and not index:
                scene.draw(art.pawn(item.seat), Rect(rect.x, rect.y + 4, 20, 20))
            at = rect.x + _INDENT * bool(item.seat), rect.centre[1]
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
        thumb = Rect(track.centre[0] - 3, track.y + (track.h - height) * self._top / spare, 6, height)
        scene.box(thumb, theme.OUTLINE, radius=3)
        for way, y, step in (("up", bar.y, 1 - fit), ("down", bar.bottom - _BAR, fit - 1)):
            rect, turn = Rect(bar.x, y, _BAR, _BAR), partial(self._scroll, step)
            hot = scene.control(
                Control(f"side:{way}", rect, turn, f"Go {way} a page.", repeats=True, label=way.title())
            )
            scene.draw(icon(way, theme.TEXT if hot else theme.FAINT), rect.inset(6))
        # Elsewhere the wheel may have other work, such as the viewer's list.
        if (scene.hot or "").startswith("side:"):
            scene.shortcuts["wheel-up"] = partial(self._scroll, -_WHEEL_LINES)
            scene.shortcuts["wheel-down"] = partial(self._scroll, _WHEEL_LINES)
