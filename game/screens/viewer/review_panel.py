"""The review beside the table: the way to its summary, and each mistake with what was best and why."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.ai.review import Mistake, Review
from engine.core.words import counted
from game.screens.dialogs.menu import Menu
from game.screens.row_list import scroll_bar
from game.screens.viewer.reviewer import Reviewer
from game.screens.viewer.summary import Summary
from game.study.verdicts import best_words, change, played_words
from game.ui import theme
from game.ui.art import LINE_HEIGHT
from game.ui.fonts import wrapped
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import Command, button, card

_LINE = theme.SMALL * LINE_HEIGHT
_HEAD, _TITLE, _BAR = 100, 36, 22
_INKS = (theme.MUTED, theme.GREEN, theme.TEXT)
_Lines = list[Sequence[str]]
"""Of what was played, of what was best, and of the reason."""


class ReviewPanel:
    def __init__(
        self, reviewer: Reviewer, summary: Summary, retry: Callable[[Sequence[Mistake]], object]
    ) -> None:
        self.reviewer, self.board, self._summary, self._retry = reviewer, reviewer.board, summary, retry
        self._first = 0
        self._followed: Mistake | None = None

    def draw(self, scene: Scene, room: Rect) -> float:
        """As many mistakes as the room holds, and at least one. Returns the height that it took."""
        review = self.reviewer.so_far
        if review is None:
            return 0
        mistakes, area = review.mistakes, Rect(room.x + 8, room.y + _HEAD, room.w - 8 - _BAR, room.h - _HEAD)
        here = None if self._summary.is_open else self.reviewer.mistake_here
        self._first = max(0, min(self._first, len(mistakes) - 1))
        rows = self._rows(mistakes, here, area)
        if here and here != self._followed and (index := mistakes.index(here)) not in rows:
            self._first = index
            rows = self._rows(mistakes, here, area)
        self._followed = here
        height = max((row.bottom for row, _ in rows.values()), default=area.y) + 8 - room.y
        card(scene, room._replace(h=height))
        self._head(scene, room, review)
        for index, (row, lines) in rows.items():
            self._mistake(scene, row, index, mistakes[index], lines, chosen=mistakes[index] is here)
        if len(rows) < len(mistakes):
            self._scroll(scene, Rect(room.x, area.y, room.w, height - _HEAD), len(rows), len(mistakes))
        return height

    def _rows(
        self, mistakes: Sequence[Mistake], here: Mistake | None, area: Rect
    ) -> dict[int, tuple[Rect, _Lines]]:
        match, line, y = self.board.match, self.reviewer.line, area.y
        rows: dict[int, tuple[Rect, _Lines]] = {}
        for index, mistake in enumerate(mistakes[self._first :], self._first):
            parts = [words(match, line[mistake.at], mistake) for words in (played_words, best_words)]
            parts += [mistake.why.words] * (mistake is here)
            lines: _Lines = [wrapped(words, theme.SMALL, area.w - 20) for words in parts]
            row = area._replace(y=y, h=_TITLE + _LINE * sum(map(len, lines)) + 6)
            if rows and row.bottom > area.bottom:
                break
            rows[index], y = (row, lines), row.bottom
        return rows

    def _scroll(self, scene: Scene, rect: Rect, shown: int, count: int) -> None:
        def go(first: int) -> None:
            self._first = min(first, count - 1)

        scroll_bar(scene, rect, self._first, shown, count, go, key="scroll-mistakes")
        if rect.holds(self.board.app.input.pointer or (0, 0)):
            scene.shortcuts["wheel-up"] = partial(go, self._first - 1)
            scene.shortcuts["wheel-down"] = partial(go, min(self._first + 1, count - shown))
        scene.shortcuts["shift+pageup"] = partial(go, self._first - shown)
        scene.shortcuts["shift+pagedown"] = partial(go, self._first + shown)

    def _head(self, scene: Scene, room: Rect, review: Review) -> None:
        row, summary = Rect(room.x + 8, room.y + 8, room.w - 16, 40), self._summary
        tip = "Show the table." if summary.is_open else "Show the story of the game."
        toggle = Control("summary", row, summary.close if summary.is_open else summary.open, tip)
        toggle.shortcuts = ("ctrl+r",) * self.reviewer.covers_this_line
        if scene.control(toggle) or summary.is_open:
            scene.box(row, theme.RAISED, theme.ACCENT if summary.is_open else None)
        scene.text("‹ Summary", (row.x + 10, row.centre[1]), theme.SMALL + 1, theme.ACCENT, bold=True)
        count = counted(len(review.mistakes), "mistake") if review.mistakes else "No mistakes"
        count += " so far" * self.reviewer.running
        scene.text(count, (row.right - 10, row.centre[1]), theme.SMALL, theme.MUTED, align="right")
        button(scene, self._learn(review), row._replace(y=row.bottom + 6), size=theme.SMALL, chosen=True)

    def _learn(self, review: Review) -> Command:
        app, match = self.board.app, self.board.match
        # Out of turn, there is no better action to find.
        in_turn = [each for each in review.mistakes if not each.out_of_turn]
        offers = [
            Command(
                f"{match.name(player)}: {counted(len(mistakes), 'mistake')}",
                partial(self._retry, mistakes),
                "Look for a better turn in each.",
                key=f"learn:{player}",
            )
            for player in match.people or match.players
            if (mistakes := [each for each in in_turn if each.played.actor == player])
        ]
        none = None if offers else "you have no mistake to play again"
        return Command(
            "Learn from your mistakes",
            offers[0].act if len(offers) == 1 else lambda: app.open(Menu(app, "Whose mistakes?", offers)),
            "Play your mistakes again, the costliest first.",
            refusal="the review is still being worked out" if self.reviewer.running else none,
            key="learn",
        )

    def _mistake(
        self, scene: Scene, row: Rect, index: int, mistake: Mistake, lines: _Lines, *, chosen: bool
    ) -> None:
        show = partial(self.reviewer.go_to, mistake.at)
        if scene.control(Control(f"mistake:{index}", row, show, "See why, on the table.")) or chosen:
            scene.box(row, theme.RAISED)
        scene.box(row._replace(h=1), theme.OUTLINE, radius=0)
        title, y = f"{mistake.at + 1}. {mistake.grade} {mistake.sign}", row.y + 20
        scene.text(title, (row.x + 10, y), theme.SMALL + 1, theme.AMBER, bold=True)
        chances = change(mistake.best_chance, mistake.played_chance)
        scene.text(chances, (row.right - 10, y), theme.SMALL + 1, align="right", bold=True)
        y = row.y + _TITLE
        if chosen and not mistake.out_of_turn:
            best = Rect(row.x + 4, y + _LINE * len(lines[0]), row.w - 8, _LINE * len(lines[1]))
            play = partial(self.board.act, mistake.better.action)
            if scene.control(Control(f"better:{index}", best, play, "Play it, as a variation.")):
                scene.box(best, None, theme.GREEN, radius=6)
        for part, ink in zip(lines, _INKS, strict=False):
            for text in part:
                scene.text(text, (row.x + 10, y + _LINE / 2), theme.SMALL, ink)
                y += _LINE
