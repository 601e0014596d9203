"""The viewer's list of actions, which follows the position and leads to any other."""

from collections.abc import Mapping
from functools import partial

from engine.match.history import Position
from game.screens.row_list import LINE, RowList
from game.screens.viewer.board import Board
from game.study.action_list import Entry, Kind, entries
from game.tables.notes import note_for
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import Command

_TEXT_WIDTH = 232
"""This leaves room for a mark such as ?! beside the words."""


class ActionList:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.notation = False
        self._rows = RowList()
        self._listed: object = None
        self._followed: object = None

    def draw(self, scene: Scene, rect: Rect, marks: Mapping[int, str], mistake: Position | None) -> None:
        """`marks` are the review's, by position. A person's own mark takes the place of one.

        A `mistake` is shown on the table before it is made, so its row is the one after the table's.
        """
        if (room := self._rows.room(rect)) >= 1:
            self._update(room, mistake)
            self._rows.draw(scene, rect, partial(self._under, scene, marks, mistake))

    def notation_command(self) -> Command:
        label = "List in words" if self.notation else "List in notation"
        switch = partial(setattr, self, "notation", not self.notation)
        return Command(label, switch, shortcuts=("ctrl+n",), key="notation", icon="log")

    def _update(self, room: int, mistake: Position | None) -> None:
        board, rows = self.board, self._rows
        listed = (board.replay.line[-1], len(board.match.journal), board.viewer, self.notation)
        if listed != self._listed:
            self._listed = listed
            rows.fill(entries(board.replay, board.viewer, _TEXT_WIDTH, notation=self.notation))
        if (followed := (listed, board.position, mistake, room)) != self._followed:
            self._followed = followed
            shown = (board.position, mistake)
            own = [index for index, (entry, _) in enumerate(rows.lines) if entry.position in shown]
            # It turns a page at a time, so that most steps move nothing but the highlight.
            if own[-1] >= rows.top + room:
                rows.top = max(own[0] - 2, own[-1] - room + 1) if mistake else own[0] - 2
            elif own[0] < rows.top:
                rows.top = min(own[-1] - room + 3, own[0] - 1)

    def _under(
        self, scene: Scene, marks: Mapping[int, str], mistake: Position | None, rect: Rect, entry: Entry
    ) -> None:
        board, position = self.board, entry.position
        if entry.kind in (Kind.ACTION, Kind.BRANCH):
            label = f"{'Other line' if entry.kind is Kind.BRANCH else 'Action'} {position.depth}"
            go = partial(board.go_to, position)
            hot = scene.control(Control(f"row:{position.number}", rect, go, "", label=label))
            outline = theme.AMBER if mistake else theme.ACCENT
            chosen = position is (mistake or board.position)
            if hot or chosen or position is board.position:
                scene.box(rect, theme.RAISED, outline if chosen else None, radius=8)
        if entry.kind is Kind.ACTION:
            own = note_for(board.match, position, board.viewer).mark
            mark, ink = (own, theme.STARK) if own else (marks.get(position.number, ""), theme.AMBER)
            at = (rect.right - 8, rect.y + LINE / 2)
            scene.text(mark, at, theme.SMALL, ink, align="right", bold=True)
