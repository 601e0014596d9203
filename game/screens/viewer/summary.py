"""The story of a reviewed game, in the table's place: accuracy, best finds, and the turns that decided it."""

from collections import Counter
from functools import partial
from typing import Any

from engine.ai.review import Review, Swing
from engine.core.game import EVERYTHING
from engine.core.words import sentence
from engine.match.history import Position
from game.screens.viewer.caption import Caption, sentences_within
from game.screens.viewer.reviewer import Reviewer
from game.study.verdicts import CAUSES, best_words, change, side_name
from game.tables.accounts import account, deed, face
from game.tables.table import Table, table_for
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import progress_bar

_PLAYER_HEIGHT, _UNDER_PICTURE, _LARGEST_PICTURE = 208, 124, 232
_KEY = "A solid dot is a mistake, a ring is luck, and a small dot is the run of play. Press one to see it."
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

    def caption(self) -> Caption | None:
        return (
            Caption([("The chance to win, with nothing hidden", theme.TEXT)], _KEY) if self.is_open else None
        )

    def draw(self, scene: Scene, room: Rect) -> None:
        review, match = self.reviewer.so_far, self.board.match
        outcome = match.outcome_at(self.reviewer.line[-1])
        title = sentence(match.game.verdict(outcome, match.name)) if outcome else "The game so far"
        top = room.y + 104
        if self.reviewer.running:
            scene.text("Reviewing the game…", (room.x, room.y + 24), theme.HEADING, bold=True)
            progress_bar(scene, Rect(room.x, room.y + 72, room.w, 8), self.reviewer.progress)
        elif review:
            scene.text(title.rstrip("."), (room.x, room.y + 24), theme.HEADING, bold=True, width=room.w)
            how = review.ending.removeprefix(title).strip()
            words = Rect(room.x, room.y + 56, room.w, 80)
            top = max(top, round(scene.paragraph(how, words, colour=theme.MUTED)) + 16)
        if review is None:
            return
        players = Rect(room.x, top, room.w, _PLAYER_HEIGHT)
        for seat, place in zip(match.players, players.columns(len(match.players), 24), strict=True):
            self._player(scene, place, review, seat)
        turns = Rect(room.x, players.bottom + 72, room.w, room.bottom - players.bottom - 72)
        heading = "The turns that decided it" if review.ending else "The turns that have counted most"
        if review.deciding:
            scene.text(heading, (turns.x, turns.y - 28), bold=True)
        elif not self.reviewer.running:
            scene.text("No turn has moved the chances.", (turns.x, turns.y - 28), colour=theme.MUTED)
        places = turns.columns(max(2, len(review.deciding)), 24)
        for index, (swing, place) in enumerate(zip(review.deciding, places, strict=False)):
            self._swing(scene, place, index, swing, review)

    def _player(self, scene: Scene, rect: Rect, review: Review, seat: str) -> None:
        match, line, find = self.board.match, self.reviewer.line, review.finds.get(seat)
        if find:
            self._card(scene, rect, f"find:{seat}", f"Best find of {match.name(seat)}", find.at)
        else:
            scene.box(rect, theme.SURFACE, radius=16)
        room = rect.inset(24, 20)
        scene.draw(face(match, line[-1], EVERYTHING, seat), Rect(room.x, room.y + 4, 64, 64))
        x = room.x + 80
        scene.text(match.name(seat), (x, room.y + 14), bold=True, width=room.right - x)
        if not any(each.action.actor == seat for each in line[1 : len(review.chances)]):
            scene.text("Nothing to judge yet", (x, room.y + 50), theme.SMALL, theme.MUTED)
            return
        used = scene.text(f"{review.accuracy[seat]}%", (x, room.y + 52), theme.HEADING, bold=True)
        scene.text("accuracy", (x + used + 8, room.y + 59), theme.SMALL, theme.MUTED)
        grades = Counter(each.grade for each in review.mistakes if each.played.actor == seat)
        counts = ", ".join(
            f"{count} {grade.lower() if count == 1 else plural}"
            for grade, plural in _PLURALS.items()
            if (count := grades[grade])
        )
        words = Rect(room.x, room.y + 84, room.w, room.h - 74)
        ink = theme.AMBER if counts else theme.MUTED
        y = scene.paragraph(counts or "No mistakes", words, theme.SMALL, ink)
        if find:
            told = f"Best find: {account(match, line[find.at + 1], EVERYTHING)} ›"
            scene.paragraph(told, words._replace(y=y + 4, h=words.bottom - y), theme.SMALL, theme.GREEN)

    def _swing(self, scene: Scene, rect: Rect, index: int, swing: Swing, review: Review) -> None:
        match, after = self.board.match, self.reviewer.line[swing.at + 1]
        cause, chances = CAUSES[swing.cause].capitalize(), change(swing.before, swing.after)
        mistake = next((each for each in review.mistakes if each.at == swing.at), None)
        told, told_ink = swing.why, theme.MUTED
        if swing.cause == "mistake" and mistake:
            told, told_ink = best_words(match, self.reviewer.line[swing.at], mistake), theme.GREEN
            cause, chances = mistake.grade, change(mistake.best_chance, mistake.played_chance)
        # A mistake is seen before it is made, and anything else once it has happened.
        at = swing.at + (swing.cause != "mistake")
        self._card(scene, rect, f"decided:{index}", f"{cause}, action {after.depth}", at)
        room = rect.inset(24)
        side = min(_LARGEST_PICTURE, room.h - _UNDER_PICTURE)
        if after not in self._thumbnails:
            self._thumbnails[after] = table_for(match, after, EVERYTHING)
        self._thumbnails[after].draw_thumbnail(scene, Rect(room.x, room.y, side, side))
        x, y = room.x + side + 20, room.y + side / 2
        ink, width = theme.AMBER if swing.cause == "mistake" else theme.TEXT, rect.right - 8 - x
        scene.text(f"Action {after.depth}", (x, y - 60), theme.SMALL, theme.MUTED)
        scene.text(cause, (x, y - 30), colour=ink, bold=True, width=width)
        scene.text(side_name(match, swing.side), (x, y + 24), theme.SMALL, theme.MUTED, width=width)
        scene.text(chances, (x, y + 54), bold=True, width=width)
        words = Rect(room.x, room.y + side + 12, room.w, room.h - side)
        y = scene.paragraph(f"{deed(match, after, EVERYTHING)}.", words, theme.SMALL)
        words = words._replace(y=y + 4, h=words.bottom - y)
        scene.paragraph(sentences_within(told, words), words, theme.SMALL, told_ink)

    def _card(self, scene: Scene, rect: Rect, key: str, label: str, at: int) -> None:
        """It leads to position `at`."""
        hot = scene.control(Control(key, rect, partial(self.reviewer.go_to, at), "", label=label))
        scene.box(rect, theme.SURFACE, theme.ACCENT if hot else None, radius=16)
