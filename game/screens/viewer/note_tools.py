"""Writing on a position: its comment, its mark, and arrows drawn over the table."""

from functools import partial
from math import dist

from engine.match.annotations import LONGEST_COMMENT, MARKS, MOST_ARROWS, Arrow, Note
from game.screens.dialogs.menu import Menu
from game.screens.dialogs.text_entry import TextEntry
from game.screens.viewer.board import Board
from game.screens.viewer.caption import Caption
from game.tables.notes import EDGE, RING, draw_course, hides_notes, note_for
from game.ui import theme
from game.ui.editing import Line
from game.ui.geometry import Point, Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import Command

_MEANINGS = dict(
    zip(MARKS, ("Brilliant", "Good", "Interesting", "Doubtful", "Mistake", "Blunder"), strict=True)
)
_BREAK = "↵"
"""Stands for a line break while a comment is edited on one line."""
_REACH = 84
_HOW = (
    "Drag between two dots, or press one and then another. One dot twice is a ring. Repeat it to remove it."
)
_HIDDEN = "notes can tell secrets, so until the game is over they are only under See all"


class NoteTools:
    def __init__(self, board: Board) -> None:
        self.board = board
        self._drawing = False
        self._start: str | None = None
        self._end: str | None = None

    @property
    def _hidden(self) -> bool:
        return hides_notes(self.board.match, self.board.viewer)

    @property
    def drawing(self) -> bool:
        """Whether the table takes arrows, in place of actions."""
        return self._drawing and not self._hidden

    @property
    def note(self) -> Note:
        return note_for(self.board.match, self.board.position, self.board.viewer)

    def commands(self) -> list[Command]:
        deal = None if self.board.position.parent else "a mark judges an action, so step on to one"
        commands = [
            # A bare letter would arrive again, as the comment's first.
            Command("Comment…", self._comment, shortcuts=("ctrl+k",), key="comment", icon="talk"),
            Command("Mark this action…", self._mark, "", ("j",), deal, "mark", icon="star"),
            Command("Draw arrows", self.toggle, shortcuts=("w",), key="arrows", icon="arrow"),
        ]
        return [each._replace(refusal=_HIDDEN) for each in commands] if self._hidden else commands

    def toggle(self) -> None:
        self._drawing, self._start = not self.drawing, None
        self.board.lay_table()

    def _write(self, **changes: object) -> None:
        self.board.annotate(self.note.replace(**changes))

    def _comment(self) -> None:
        app, old = self.board.app, self.note.comment
        shown = _BREAK.join(old.splitlines())

        def accept(text: str) -> None:
            self._write(comment=old if text == shown.strip() else text.replace(_BREAK, "\n"))

        entry = TextEntry(app, "Comment", shown, accept, LONGEST_COMMENT)
        entry.field.line = Line.of(shown)  # Unselected, so that typing adds to it.
        app.input.focus = "comment"
        app.open(entry)

    def _mark(self) -> None:
        labels = {mark: f"{mark}  {meaning}" for mark, meaning in _MEANINGS.items()} | {"": "No mark"}
        commands = [
            Command(label, partial(self._write, mark=mark), "", (str(digit),), key=f"mark:{mark}")
            for digit, (mark, label) in enumerate(labels.items(), 1)
        ]
        self.board.app.open(Menu(self.board.app, "Mark this action", commands))

    def draw(self, scene: Scene) -> None:
        """On the table's own canvas."""
        spots, names = self.board.table.spots(), self.board.table.place_names()
        for name, point in spots.items():
            control = Control(f"arrow:{name}", Rect.around(point, _REACH), partial(self._press, name), "")
            control.label = names.get(name, name)
            control.drag, control.drop = partial(self._drag, name), partial(self._drop, name)
            control.put_back, control.repeats = self._forget, True
            lit = scene.control(control) or name == self._start
            scene.disc(point, 14 if lit else 7, theme.bright(theme.GREEN), EDGE)
        if self._start:
            draw_course(scene, (spots[self._start], spots[self._end or self._start]), theme.STARK, 10)
        scene.shortcuts["escape"] = self._forget if self._start else self.toggle

    def caption(self) -> Caption | None:
        if not self.drawing:
            return None
        none = None if self.note.arrows else "this position has no arrows"
        clear = Command("Clear", partial(self._write, arrows=()), refusal=none)
        return Caption([("Draw arrows", theme.GREEN)], _HOW, commands=[clear])

    def _forget(self) -> None:
        self._start = self._end = None

    def _press(self, name: str) -> None:
        if self._start is None:
            self._start = name
        else:
            self._finish(Arrow(self._start, name))

    def _drag(self, start: str, point: Point) -> None:
        spots = self.board.table.spots()
        nearest = min(spots, key=lambda name: dist(spots[name], point))
        self._start, self._end = start, nearest if dist(spots[nearest], point) < 3 * RING else None

    def _drop(self, start: str, point: Point) -> None:
        self._drag(start, point)
        if self._end:
            self._finish(Arrow(start, self._end))
        self._forget()

    def _finish(self, arrow: Arrow) -> None:
        self._forget()
        arrows = self.note.arrows
        if arrow in arrows:
            self._write(arrows=tuple(each for each in arrows if each != arrow))
        elif len(arrows) == MOST_ARROWS:
            self.board.refuse(f"a position has room for {MOST_ARROWS} arrows")
        else:
            self._write(arrows=(*arrows, arrow))
