"""The review beside the table: the way to its summary, and a line for each mistake."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.ai.review import Mistake
from engine.core.words import counted
from game.screens.dialogs.menu import Menu
from game.screens.row_list import scroll_bar
from game.screens.viewer.reviewer import Reviewer
from game.screens.viewer.summary import Summary
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import Command, button

_HEAD, _ROW, _MOST_ROWS, _BAR = 56, 44, 5, 28


class ReviewPanel:
    def __init__(
        self, reviewer: Reviewer, summary: Summary, retry: Callable[[Sequence[Mistake]], object]
    ) -> None:
        self.reviewer, self.board, self._summary, self._retry = reviewer, reviewer.board, summary, retry
        self._first = 0
        self._followed: Mistake | None = None

    def draw(self, scene: Scene, room: Rect) -> float:
        """Returns the height that it took."""
        review = self.reviewer.so_far
        if review is None:
            return 0
        mistakes = review.mistakes
        shown = min(len(mistakes), _MOST_ROWS, max(1, int((room.h - _HEAD) // _ROW)))
        here = None if self._summary.is_open else self.reviewer.mistake_here
        if here and here != self._followed:
            index = mistakes.index(here)
            self._first = min(max(self._first, index - shown + 1), index)
        self._followed, self._first = here, max(0, min(self._first, len(mistakes) - shown))
        self._head(scene, room._replace(h=48), len(mistakes))
        area, scrolls = room._replace(y=room.y + _HEAD, h=shown * _ROW), shown < len(mistakes)
        for index, mistake in enumerate(mistakes[self._first : self._first + shown]):
            row = Rect(area.x + 8, area.y + index * _ROW, area.w - 16 - (_BAR - 8) * scrolls, _ROW)
            self._mistake(scene, row, self._first + index, mistake, chosen=mistake is here)
        if scrolls:
            self._scroll(scene, area, shown, len(mistakes))
        return area.bottom - room.y

    def _scroll(self, scene: Scene, rect: Rect, shown: int, count: int) -> None:
        go = partial(setattr, self, "_first")
        scroll_bar(scene, rect, self._first, shown, count, go, key="scroll-mistakes")
        if rect.holds(self.board.app.input.pointer or (0, 0)):
            scene.shortcuts["wheel-up"] = partial(go, self._first - 1)
            scene.shortcuts["wheel-down"] = partial(go, self._first + 1)
        scene.shortcuts["shift+pageup"] = partial(go, self._first - shown)
        scene.shortcuts["shift+pagedown"] = partial(go, self._first + shown)

    def _head(self, scene: Scene, row: Rect, count: int) -> None:
        summary = self._summary
        words = f"{count} to look at" if count else "No mistakes"
        words += "…" * self.reviewer.running
        scene.text(words, (row.x + 16, row.centre[1]), bold=True)
        keys = ("ctrl+r",) * self.reviewer.covers_this_line
        toggle = Command("Summary", summary.close if summary.is_open else summary.open, shortcuts=keys)
        place = row._replace(x=row.right - 136, w=128)
        button(scene, toggle, place, size=theme.SMALL, chosen=summary.is_open)

    def learn_command(self) -> Command:
        app, match, review = self.board.app, self.board.match, self.reviewer.review
        # Out of turn, there is no better action to find.
        in_turn = [each for each in review.mistakes if not each.out_of_turn] if review else []
        offers = [
            Command(
                f"{match.name(player)}: {counted(len(mistakes), 'mistake')}",
                partial(self._retry, mistakes),
                key=f"learn:{player}",
            )
            for player in match.people or match.players
            if (mistakes := [each for each in in_turn if each.played.actor == player])
        ]
        return Command(
            "Learn from your mistakes",
            offers[0].act if len(offers) == 1 else lambda: app.open(Menu(app, "Whose mistakes?", offers)),
            "Play them again, the costliest first.",
            refusal=None if offers else "you have no mistake to play again",
            key="learn",
        )

    def _mistake(self, scene: Scene, row: Rect, index: int, mistake: Mistake, *, chosen: bool) -> None:
        name, y = self.board.match.name(mistake.played.actor), row.centre[1]
        show = partial(self.reviewer.go_to, mistake.at)
        label = f"{mistake.grade} by {name}, action {mistake.at + 1}"
        if scene.control(Control(f"mistake:{index}", row, show, "", label=label)) or chosen:
            scene.box(row, theme.RAISED, theme.AMBER if chosen else None, radius=8)
        scene.text(str(mistake.at + 1), (row.x + 44, y), theme.SMALL, theme.FAINT, align="right")
        scene.text(mistake.sign, (row.x + 54, y), theme.SMALL, theme.AMBER, bold=True)
        scene.text(name, (row.x + 88, y), theme.SMALL, width=row.w - 164)
        scene.text(f"−{mistake.loss:.0%}", (row.right - 8, y), theme.SMALL, align="right", bold=True)
