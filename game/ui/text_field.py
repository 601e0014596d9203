"""A box that shows a line of text, and the keys and gestures that edit it."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from math import inf

from game.ui import theme
from game.ui.editing import Line
from game.ui.fonts import font_for, text_width
from game.ui.geometry import Rect
from game.ui.scene import Action, Control, Scene

_MARGIN = 28
_DOUBLE_CLICK_SECONDS = 0.4
_MEASURING_SIZE = 200


class TextField:
    def __init__(
        self, text: str, longest: int, copy: Callable[[str], object], paste: Callable[[], str]
    ) -> None:
        self.line = Line.of(text).all_selected()
        self.longest = longest
        self._copy, self._paste = copy, paste
        self._first = 0
        """The first character in sight."""
        self._gesture: str | None = None
        self._last_press = (-inf, 0)

    def type(self, text: str) -> None:
        self.line = self.line.typed(text, self.longest)

    def erase(self) -> None:
        self.line = self.line.erased(self.line.beside(-1))

    def paste(self) -> None:
        self.type(self._paste())

    def let_go(self) -> None:
        """The pointer is up, so its next touch places the caret anew."""
        self._gesture = None

    def build(self, scene: Scene, rect: Rect, accept: Action, now: Callable[[], float]) -> None:
        room = rect.inset(_MARGIN, 12)
        control = Control("field", rect, accept, "Edit the text.", focusable=False, repeats=True)
        control.drag = lambda point: self._touch(point[0] - room.x, now())
        scene.control(control)
        scene.shortcuts |= self._shortcuts()
        scene.box(rect, theme.BACKGROUND, theme.ACCENT)
        self._draw(scene, room)

    def _draw(self, scene: Scene, room: Rect) -> None:
        line, y = self.line, room.centre[1]
        last = self._scroll(room.w)
        shown = line.text[self._first : last]
        font = font_for(shown, _MEASURING_SIZE, False)

        def x_of(place: int) -> float:
            before = shown[: max(0, place - self._first)]
            return room.x + font.getlength(before) * theme.LARGE / _MEASURING_SIZE

        if line.selection:
            selected = room._replace(x=x_of(line.start), w=max(2, x_of(line.end) - x_of(line.start)))
            scene.box(selected, theme.mix(theme.BACKGROUND, theme.ACCENT, 0.35), radius=0)
        scene.text(shown, (room.x, y), theme.LARGE)
        scene.box(Rect.around((x_of(line.caret), y), 3, 38), theme.ACCENT, radius=0)
        if self._first:
            scene.text("‹", (room.x - _MARGIN / 2, y), colour=theme.MUTED, align="centre")
        if last < len(line.text):
            scene.text("›", (room.right + _MARGIN / 2, y), colour=theme.MUTED, align="centre")

    def _scroll(self, width: float) -> int:
        """Bring the caret into sight, leaving no room unused. Gives where the part in sight ends."""
        text, caret = self.line.text, self.line.caret

        def first_that_shows(end: int) -> int:
            return bisect_left(range(end), True, key=lambda start: _width(text[start:end]) <= width)

        self._first = max(first_that_shows(caret), min(self._first, caret, first_that_shows(len(text))))
        rest = text[self._first :]
        return self._first + bisect_left(range(len(rest)), True, key=lambda n: _width(rest[: n + 1]) > width)

    def _place_at(self, x: float) -> int:
        """The nearest gap between characters. Beyond either edge it is out of sight, so the text scrolls."""
        text, first = self.line.text, self._first

        def x_of(place: int) -> float:
            return _width(text[first:place]) - _width(text[place:first])

        return bisect_left(range(len(text)), x, key=lambda place: (x_of(place) + x_of(place + 1)) / 2)

    def _touch(self, x: float, now: float) -> None:
        place = self._place_at(x)
        if self._gesture == "drag":
            self.line = self.line.moved(place, select=True)
        elif self._gesture is None:
            then, there = self._last_press
            self.line, self._gesture, self._last_press = self.line.moved(place), "drag", (now, place)
            if now - then < _DOUBLE_CLICK_SECONDS and abs(place - there) <= 1:
                self.line, self._gesture = self.line.word_selected(), "word"

    def _shortcuts(self) -> dict[str, Action]:
        line = self.line
        edits = {"ctrl+a": line.all_selected()}
        for step, arrow, far, eraser in ((-1, "left", "home", "backspace"), (1, "right", "end", "delete")):
            near, word, edge = line.beside(step), line.word_edge(step), len(line.text) if step > 0 else 0
            for held, key, place in (("", arrow, near), ("ctrl+", arrow, word), ("", far, edge)):
                edits[held + key] = line.moved(place)
                edits[f"{held}shift+{key}"] = line.moved(place, select=True)
            edits[arrow] = line.stepped(step)
            edits[eraser] = line.erased(near)
            edits[f"ctrl+{eraser}"] = line.erased(word)
        return {
            **{key: partial(setattr, self, "line", edit) for key, edit in edits.items()},
            "ctrl+c": self._copy_selection,
            "ctrl+x": self._cut,
            "ctrl+v": self.paste,
        }

    def _copy_selection(self) -> None:
        if self.line.selection:
            self._copy(self.line.selection)

    def _cut(self) -> None:
        self._copy_selection()
        self.line = self.line.erased(self.line.caret)


def _width(text: str) -> float:
    return text_width(text, theme.LARGE)
