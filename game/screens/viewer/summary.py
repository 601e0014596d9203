"""The story of a reviewed game, in the table's place: accuracy, best finds, and the turns that decided it."""

from collections import Counter
from functools import partial
from typing import Any

from engine.ai.review import Review, Swing
from engine.core.game import EVERYTHING
from engine.core.words import sentence
from engine.match.history import Position
from game.screens.viewer.reviewer import Reviewer
from game.study.action_list import account
from game.study.verdicts import CAUSES, best_words, change, side_name
from game.tables.table import Table, table_for
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import card, progress_bar

_PLAYERS_WIDTH, _TALLEST_PLAYER = 620, 330
_PLURALS = {"Blunder": "blunders", "Mistake": "mistakes", "Inaccuracy": "inaccuracies"}


class Summary:
    def __init__(self, reviewer: Reviewer) -> None:
        self.reviewer, self.board = reviewer, reviewer.board
        self._over: object = None
        """The table that it was opened over. Any other means that somebody has gone to a position."""
        self._thumbnails: dict[Position, Table[Any]] = {}

    @property
    def is_open(self) -> bool:
        return self._over is self.board.table and (self.reviewer.running or self.reviewer.so_far is not None)

    def open(self) -> None:
        self._over = self.board.table

    def close(self) -> None:
        self._over = None

    def draw(self, scene: Scene, rect: Rect) -> None:
        card(scene, rect)
        room, review = rect.inset(28, 20), self.reviewer.so_far
        if self.reviewer.running:
            scene.text("Reviewing the game…", (room.x, room.y + 26), theme.LARGE, bold=True)
            progress_bar(scene, Rect(room.x + 360, room.y + 20, room.w - 360, 12), self.reviewer.progress)
        elif review:
            self._title(scene, room, review)
        if review is None:
            return
        left = Rect(room.x, room.y + 104, _PLAYERS_WIDTH, room.h - 104)
        right = left._replace(x=left.right + 36, w=room.w - left.w - 36)
        turns = "The turns that decided it" if review.ending else "The turns that have counted most"
        for words, column in (("Accuracy", left), (turns, right)):
            scene.text(words, (column.x, column.y - 24), theme.BODY, theme.MUTED, bold=True)
        players = self.board.match.players
        left = left._replace(h=min(left.h, _TALLEST_PLAYER * len(players)))
        for seat, row in zip(players, left.rows(len(players), 8), strict=True):
            self._player(scene, row, review, seat)
        for index, (swing, row) in enumerate(zip(review.deciding, right.rows(3, 8), strict=False)):
            self._swing(scene, row, index, swing, review)
        if not (review.deciding or self.reviewer.running):
            scene.text("No turn has moved the chances.", (right.x, right.y + 24), colour=theme.MUTED)

    def _title(self, scene: Scene, room: Rect, review: Review) -> None:
        match = self.board.match
        outcome = match.game.outcome(self.reviewer.line[-1].state)
        title = sentence(match.game.verdict(outcome, match.name)) if outcome else "The game so far"
        used = 24 + scene.text(title, (room.x, room.y + 24), theme.LARGE + 3, bold=True, width=560)
        how = Rect(room.x + used, room.y - 8, room.w - used, 66)
        scene.paragraph(review.ending.removeprefix(title).strip(), how, middle=True)

    def _player(self, scene: Scene, rect: Rect, review: Review, seat: str) -> None:
        match, table, line = self.board.match, self.board.table, self.reviewer.line
        roomy, y = rect.h > 200, rect.y + 20
        ink = table.ink(line[-1].state, seat)
        scene.text(match.name(seat), (rect.x, y), theme.BODY + 2, ink, bold=True, width=500 if roomy else 150)
        if not any(each.action.actor == seat for each in line[1 : len(review.chances)]):
            return
        accuracy = review.accuracy[seat]
        scene.text(f"{accuracy}%", (rect.right, y), theme.LARGE, align="right", bold=True)
        grades = Counter(each.grade for each in review.mistakes if each.played.actor == seat)
        counts = ", ".join(
            f"{count} {grade.lower() if count == 1 else plural}"
            for grade, plural in _PLURALS.items()
            if (count := grades[grade])
        )
        if roomy:
            progress_bar(scene, Rect(rect.x, y + 26, rect.w, 10), accuracy / 100)
        at = (rect.x, y + 58) if roomy else (rect.x + 156, y)
        scene.text(counts or "No mistakes", at, theme.SMALL, theme.MUTED, width=rect.w - 230 * (not roomy))
        if find := review.finds.get(seat):
            top = 100 if roomy else 40
            row = Rect(rect.x, rect.y + top, rect.w, min(190, rect.h - top))
            words = self._row(scene, row, f"find:{seat}", find.at, find.at, picture=row.h > 150)
            deed = account(match, line[find.at + 1], EVERYTHING)
            told = f"Best find, action {find.at + 1}: {deed}. {find.why}"
            scene.paragraph(told, words, theme.SMALL + 2 * roomy, middle=True)

    def _swing(self, scene: Scene, row: Rect, index: int, swing: Swing, review: Review) -> None:
        match, after = self.board.match, self.reviewer.line[swing.at + 1]
        # A mistake is seen before it is made, and anything else once it has happened.
        at = swing.at + (swing.cause != "mistake")
        words = self._row(scene, row, f"decided:{index}", at, swing.at + 1, picture=True)
        cause, chances = CAUSES[swing.cause], f"{change(swing.before, swing.after)} over the turn"
        told = f"{match.name(after.action.actor)} {account(match, after, EVERYTHING)}."
        if swing.cause == "mistake" and (
            mistake := next((m for m in review.mistakes if m.at == swing.at), None)
        ):
            cause, chances = mistake.grade.lower(), change(mistake.best_chance, mistake.played_chance)
            told += f" {best_words(match, self.reviewer.line[swing.at], mistake)}"
        ink, y = theme.AMBER if swing.cause == "mistake" else theme.TEXT, words.y + 20
        scene.text(f"Action {swing.at + 1} · {cause}", (words.x, y), colour=ink, bold=True)
        figures = f"{side_name(match, swing.side)} {chances}"
        scene.text(figures, (words.x, y + 30), theme.SMALL, theme.MUTED, width=words.w)
        scene.paragraph(f"{told} {swing.why}", words._replace(y=y + 48, h=words.h - 64), theme.SMALL + 2)

    def _row(self, scene: Scene, row: Rect, key: str, at: int, shown: int, *, picture: bool) -> Rect:
        """It leads to position `at`, and pictures position `shown`. Returns the room for words."""
        hot = scene.control(Control(key, row, partial(self.reviewer.go_to, at), "See it on the table."))
        scene.box(row, theme.RAISED, theme.ACCENT if hot else None)
        if not picture:
            return row.inset(14, 4)
        position, side = self.reviewer.line[shown], row.h - 24
        if position not in self._thumbnails:
            self._thumbnails[position] = table_for(self.board.match, position, EVERYTHING)
        self._thumbnails[position].draw_thumbnail(scene, Rect(row.x + 12, row.y + 12, side, side))
        return Rect(row.x + side + 28, row.y + 6, row.w - side - 42, row.h - 12)
