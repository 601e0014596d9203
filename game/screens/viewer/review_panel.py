"""The review beside the table: each costly turn, with what was better and why."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.ai.review import Mistake, Review
from engine.core.words import counted
from game.screens.dialogs.menu import Menu
from game.screens.viewer.reviewer import Reviewer
from game.study.action_list import account
from game.tables.view import names_in
from game.ui import theme
from game.ui.art import LINE_HEIGHT
from game.ui.fonts import wrapped
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.theme import Colour
from game.ui.widgets import Command, button, card, progress_bar

_LINE = theme.SMALL * LINE_HEIGHT
_HEAD, _TITLE = 54, 44
_SIGNS = ((0.25, "??"), (0.1, "?"), (0, "?!"))


def sign(mistake: Mistake) -> str:
    return next(mark for least, mark in _SIGNS if mistake.loss >= least)


class ReviewPanel:
    def __init__(self, reviewer: Reviewer, retry: Callable[[Sequence[Mistake]], object]) -> None:
        self.reviewer, self.board, self._retry = reviewer, reviewer.board, retry
        self._first = 0

    def draw(self, scene: Scene, room: Rect) -> float:
        """As many mistakes as the room holds, and at least one. Returns the height that it took."""
        review = self.reviewer.review
        if self.reviewer.running:
            card(scene, room._replace(h=70))
            scene.text(
                f"Reviewing the game…  {self.reviewer.progress:.0%}", (room.x + 16, room.y + 24), theme.SMALL
            )
            progress_bar(scene, Rect(room.x + 16, room.y + 44, room.w - 32, 12), self.reviewer.progress)
            return 70
        if review is None:
            return 0
        mistakes = review.mistakes
        if not mistakes:
            card(scene, room._replace(h=_HEAD))
            scene.text(
                "No turn gave much away.", room._replace(h=_HEAD).centre, colour=theme.GREEN, align="centre"
            )
            return _HEAD
        self._first %= len(mistakes)
        rows: list[tuple[int, Rect, list[tuple[str, Colour]]]] = []
        y = room.y + _HEAD
        for index in range(self._first, len(mistakes)):
            lines = self._lines(mistakes[index], room.w - 36)
            row = Rect(room.x + 8, y, room.w - 16, _TITLE + _LINE * len(lines) + 6)
            if rows and row.bottom > room.bottom:
                break
            rows.append((index, row, lines))
            y = row.bottom
        card(scene, room._replace(h=y + 6 - room.y))
        self._head(scene, room, review, len(rows))
        for index, row, lines in rows:
            self._mistake(scene, row, index, mistakes[index], lines)
        return y + 6 - room.y

    def _head(self, scene: Scene, room: Rect, review: Review, shown: int) -> None:
        match, count = self.board.match, len(review.mistakes)
        # A resignation out of turn leaves the player no better action to find.
        in_turn = [each for each in review.mistakes if not each.out_of_turn]
        offers = [
            Command(
                f"{match.name(player)}: {counted(len(mistakes), 'turn')}",
                partial(self._retry, mistakes),
                "Look for a better turn in each.",
                key=f"learn:{player}",
            )
            for player in match.people or match.players
            if (mistakes := [each for each in in_turn if each.played.actor == player])
        ]
        app = self.board.app
        learn = Command(
            "Learn from your mistakes",
            offers[0].act if len(offers) == 1 else lambda: app.open(Menu(app, "Whose mistakes?", offers)),
            "Go through your costly turns, and look for a better one in each.",
            refusal=None if offers else "only the computer's turns gave much away",
            key="learn",
        )
        place = Rect(room.x + 8, room.y + 8, room.w - 16, _HEAD - 14)
        button(scene, learn, place._replace(w=place.w - 112), size=theme.SMALL, chosen=True)
        pages = (
            ("‹", "costlier", -1, None if self._first else "this is the costliest"),
            ("›", "cheaper", shown, None if self._first + shown < count else "there are no more"),
        )
        for (label, key, step, refusal), spot in zip(
            pages, place._replace(x=place.right - 106, w=106).columns(2, 6), strict=True
        ):
            turn = partial(setattr, self, "_first", self._first + step)
            tip = f"Show {key} turns. There are {count} in all."
            button(scene, Command(label, turn, tip, (), refusal, key, repeats=True), spot)

    def _lines(self, mistake: Mistake, width: float) -> list[tuple[str, Colour]]:
        board, line = self.board, self.reviewer.line
        before = board.match.seen(line[mistake.at], board.viewer)
        better = board.table.account(mistake.better.action, before, names_in(board.match))
        played = account(board.match, line[mistake.at + 1], board.viewer)
        if played == better:  # Words leave out a detail such as a tile's angle.
            played, better = f"plays {mistake.played}", str(mistake.better.action)
        parts = (
            (f"{board.match.name(mistake.played.actor)} {played}.", theme.MUTED),
            (f"Better: {better}.", theme.GREEN),
            (mistake.why.words, theme.TEXT),
        )
        return [(text, colour) for words, colour in parts for text in wrapped(words, theme.SMALL, width)]

    def _mistake(
        self, scene: Scene, row: Rect, index: int, mistake: Mistake, lines: list[tuple[str, Colour]]
    ) -> None:
        board, actor = self.board, mistake.played.actor
        show = Control(
            f"mistake:{index}", row, partial(self._show, mistake), "Show the better action on the table."
        )
        if scene.control(show) or board.position is self.reviewer.line[mistake.at]:
            scene.box(row, theme.RAISED)
        scene.box(row._replace(h=1), theme.OUTLINE, radius=0)
        title = f"Action {mistake.at + 1} {sign(mistake)}  −{mistake.loss:.0%} chance"
        scene.text(
            title,
            (row.x + 10, row.y + 24),
            theme.SMALL + 1,
            board.table.ink(board.table.state, actor),
            bold=True,
            width=290,
        )
        tip = "Play the better action, as a variation."
        attempt = Command("Try it", partial(self._try, mistake), tip, key=f"better:{index}")
        button(scene, attempt, Rect(row.right - 94, row.y + 6, 90, 36), size=theme.SMALL)
        for number, (text, colour) in enumerate(lines):
            scene.text(text, (row.x + 10, row.y + _TITLE + _LINE * (number + 0.5)), theme.SMALL, colour)

    def _show(self, mistake: Mistake) -> None:
        line = self.reviewer.line
        self.board.go_to(line[-1])
        self.board.go_to(line[mistake.at])
        self.board.table.hint = mistake.better.action

    def _try(self, mistake: Mistake) -> None:
        self._show(mistake)
        self.board.act(mistake.better.action)
