"""The viewer's list of actions, which scrolls a line at a time."""

from collections.abc import Mapping
from functools import partial
from itertools import groupby

from game.screens.viewer.board import Board
from game.screens.viewer.list_rows import TEXT_WIDTH, Entry, Kind, entries
from game.ui import theme
from game.ui.geometry import Point, Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import card

_LINE = 28
_WHEEL_LINES = 3
_BAR = 26
_INDENT = 52


class ActionList:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.notation = False
        self._top = 0
        self._lines: list[tuple[Entry, str]] = []
        self._listed: object = None
        self._followed: object = None

    def draw(self, scene: Scene, rect: Rect, marks: Mapping[int, str]) -> None:
        """`marks` are the review's, by position. A person's own mark takes the place of one."""
        room = int((rect.h - 12) // _LINE)
        if room < 1:
            return
        card(scene, rect)
        self._update(room)
        self._top = max(0, min(self._top, len(self._lines) - room))
        y = rect.y + (rect.h - room * _LINE) / 2
        for entry, group in groupby(self._lines[self._top : self._top + room], lambda line: line[0]):
            lines = [text for _, text in group]
            place = Rect(rect.x + 8, y, rect.w - _BAR - 10, _LINE * len(lines))
            self._entry(scene, place, entry, lines, marks)
            y = place.bottom
        steps = {"wheel-up": -_WHEEL_LINES, "wheel-down": _WHEEL_LINES, "pageup": -room, "pagedown": room}
        for key, step in steps.items():
            scene.shortcuts.setdefault(key, partial(setattr, self, "_top", self._top + step))
        if len(self._lines) > room:
            self._scroll_bar(scene, Rect(rect.right - _BAR - 2, rect.y + 12, _BAR, rect.h - 24), room)

    def _update(self, room: int) -> None:
        board = self.board
        listed = (board.replay.line[-1], len(board.match.journal), board.viewer, self.notation)
        if listed != self._listed:
            self._listed = listed
            found = entries(board.replay, board.viewer, self.notation)
            self._lines = [(entry, text) for entry in found for text in entry.lines]
        if (followed := (listed, board.position, room)) != self._followed:
            self._followed = followed
            own = [index for index, (entry, _) in enumerate(self._lines) if entry.position is board.position]
            self._top = min(max(self._top, own[-1] - room + 3), own[0] - 1)

    def _entry(
        self, scene: Scene, rect: Rect, entry: Entry, lines: list[str], marks: Mapping[int, str]
    ) -> None:
        position, y = entry.position, rect.y + _LINE / 2
        if entry.kind is Kind.TURN:
            scene.box(Rect(rect.x, rect.y + 1, rect.w, 1), theme.OUTLINE, radius=0)
            used = scene.text(entry.time, (rect.right - 8, y + 1), theme.SMALL, theme.MUTED, align="right")
            room = rect.w - 20 - used
            scene.text(lines[0], (rect.x + 6, y + 1), theme.SMALL, entry.colour, bold=True, width=room)
            return
        if entry.kind in (Kind.ACTION, Kind.BRANCH):
            tip = "Enter this line." if entry.kind is Kind.BRANCH else "Go to the position after this."
            hot = scene.control(
                Control(f"row:{position.number}", rect, partial(self.board.go_to, position), tip)
            )
            current = position is self.board.position
            if hot or current:
                scene.box(rect, theme.RAISED, theme.ACCENT if current else None, radius=8)
        if entry.kind is Kind.ACTION:
            own = self.board.match.note(position).mark
            mark, ink = (own, theme.STARK) if own else (marks.get(position.number, ""), theme.AMBER)
            scene.text(
                str(position.depth), (rect.x + _INDENT - 8, y), theme.SMALL, theme.FAINT, align="right"
            )
            scene.text(mark, (rect.right - 8, y), theme.SMALL + 1, ink, align="right", bold=True)
        if entry.kind is Kind.COMMENT:
            scene.box(Rect(rect.x + _INDENT - 12, rect.y + 3, 4, rect.h - 6), theme.GREEN, radius=2)
        for index, text in enumerate(lines):
            scene.text(
                text, (rect.x + _INDENT, y + index * _LINE), theme.SMALL, entry.colour, width=TEXT_WIDTH
            )

    def _scroll_bar(self, scene: Scene, track: Rect, room: int) -> None:
        count = len(self._lines)

        def slide(point: Point) -> None:
            self._top = round((point[1] - track.y) / track.h * count - room / 2)

        scene.control(Control("scroll", track, lambda: None, "Scroll the list.", focusable=False, drag=slide))
        height = max(30, track.h * room / count)
        scene.box(
            Rect(track.x + 8, track.y + (track.h - height) * self._top / (count - room), 10, height),
            theme.FAINT,
            radius=5,
        )
