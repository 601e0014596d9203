"""A box that shows a line of text, and the keys and gestures that edit it."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from math import inf

from game.ui import theme
from game.ui.direction import BACKWARDS, starts_backwards
from game.ui.editing import Line
from game.ui.fonts import text_width
from game.ui.geometry import Rect
from game.ui.scene import Action, Control, Scene
from game.ui.shaping import Span, cluster_edges, spans
from game.ui.typefaces import EM

_MARGIN = 28
_DOUBLE_CLICK_SECONDS = 0.4


class TextField:
    def __init__(
        self, text: str, longest: int, copy: Callable[[str], object], paste: Callable[[], str]
    ) -> None:
        self.line = Line.of(text).all_selected()
        self.longest = longest
        self._copy, self._paste = copy, paste
        self._first = 0
        self._last = len(text)
        """Where the part in sight starts and ends."""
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
        self._scroll(room.w)
        shown = line.text[self._first : self._last]
        clusters = _spans(self._mark(), shown)
        for left, right in _stretches(clusters, line.start - self._first, line.end - self._first):
            selected = room._replace(x=room.x + left, w=max(2, right - left))
            scene.box(selected, theme.mix(theme.BACKGROUND, theme.ACCENT, 0.35), radius=0)
        scene.text(self._mark() + shown, (room.x, y), theme.LARGE)
        caret = room.x + _x_of(clusters, line.caret - self._first)
        scene.box(Rect.around((caret, y), 3, 38), theme.ACCENT, radius=0)
        if self._first:
            scene.text("‹", (room.x - _MARGIN / 2, y), colour=theme.MUTED, align="centre")
        if self._last < len(line.text):
            scene.text("›", (room.right + _MARGIN / 2, y), colour=theme.MUTED, align="centre")

    def _scroll(self, width: float) -> None:
        """Bring the caret into sight, leaving no room unused."""
        text, caret = self.line.text, self.line.caret
        edges = cluster_edges(text)

        def first_that_shows(end: int) -> int:
            return edges[bisect_left(edges, True, key=lambda start: _width(text[start:end]) <= width)]

        first = max(first_that_shows(caret), min(self._first, caret, first_that_shows(len(text))))
        fitting = bisect_left(edges, True, key=lambda end: _width(text[first:end]) > width)
        self._first, self._last = first, edges[fitting - 1]

    def _place_at(self, x: float) -> int:
        """The nearest gap between clusters. Beyond either edge it is out of sight, so the text scrolls."""
        text, first, last = self.line.text, self._first, self._last
        clusters, width = _spans(self._mark(), text[first:last]), _width(text[first:last])
        backwards = starts_backwards(self.line.text)

        def x_of(place: int) -> float:
            if first <= place <= last:
                return _x_of(clusters, place - first)
            beyond = _width(text[place:first] + text[last:place])
            return -beyond if (place < first) != backwards else width + beyond

        return min(cluster_edges(text), key=lambda place: abs(x_of(place) - x))

    def _mark(self) -> str:
        """Put before the part in sight, so that it runs as the whole text does."""
        return BACKWARDS * starts_backwards(self.line.text)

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
        back, on = ("right", "left") if starts_backwards(self.line.text) else ("left", "right")
        for step, arrow, far, eraser in ((-1, back, "home", "backspace"), (1, on, "end", "delete")):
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


def _spans(mark: str, text: str) -> list[Span]:
    share = theme.LARGE / EM
    return [
        Span(start - len(mark), end - len(mark), entry * share, exit_ * share)
        for start, end, entry, exit_ in spans(mark + text, False)
    ]


def _x_of(clusters: list[Span], place: int) -> float:
    """The caret follows the cluster before it."""
    before = [span.exit for span in clusters if span.end <= place]
    return before[-1] if before else clusters[0].entry if clusters else 0


def _stretches(clusters: list[Span], start: int, end: int) -> list[tuple[float, float]]:
    """The left and right of each piece of a selection, which a change of direction can split."""
    found: list[tuple[float, float]] = []
    for left, right in sorted(sorted((s.entry, s.exit)) for s in clusters if start <= s.start < end):
        joined = found and left - found[-1][1] < 0.5
        found.append((found.pop()[0] if joined else left, right))
    return found
