"""The three best turns of the position on the board: thought of in the background, listed, and drawn."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from math import inf
from typing import Any, NamedTuple

from engine.ai.analysis import Suggestion, best_turns
from engine.ai.review import with_names
from engine.core.events import Event
from engine.core.words import sentence
from engine.live.secrets import shows_view_of
from engine.live.worker import Worker
from engine.match.view import movers_view
from game.screens.viewer.board import Board
from game.screens.viewer.caption import Caption
from game.tables.notes import RING, draw_course
from game.tables.reasons import draw_aim
from game.tables.view import names_in
from game.ui import theme
from game.ui.art import LINE_HEIGHT
from game.ui.fonts import wrapped
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import Command, badge

_INKS = (theme.AMBER, theme.STARK, theme.PURPLE)
_RANKS = ("Best turn", "Second best", "Third best")
_LINE = theme.SMALL * LINE_HEIGHT
_HEAD, _WORDS_X, _CHANCE = 40, 48, 68
_RESTLESS_SECONDS = 0.25
"""While somebody steps faster than this, no position is worth thinking about."""


class Step(NamedTuple):
    action: Event
    before: Any
    """The masked state in which it is taken, as far as that can be known."""


class BestTurns:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.on = False
        self._worker = Worker()
        self._found: dict[int, list[Suggestion]] = {}
        self._thinking_of = -1
        self._arrived = (-1, 0.0)
        self._chosen = (-1, 0)
        """A position, and the rank that was pressed there."""

    def toggle(self) -> None:
        self.on = not self.on
        self._worker.cancel()

    def close(self) -> None:
        self._worker.close()

    @property
    def obstacle(self) -> str | None:
        """The turns are worked out from the mover's secrets, so they show only where those may."""
        board = self.board
        mover = board.mover
        if mover is None:
            return "The game is over here."
        if board.open_to_all or shows_view_of(board.match, board.position, board.viewer, mover):
            return None
        return f"The best turns would tell what {board.match.name(mover)} knows, which this view hides."

    @property
    def suggestions(self) -> Sequence[Suggestion]:
        return self._found.get(self.board.position.number, ()) if self.on and not self.obstacle else ()

    @property
    def rest(self) -> float:
        wanted = self.on and self.board.position.number not in self._found and not self.obstacle
        return 0 if wanted or self._worker.busy else inf

    def update(self) -> None:
        board, here = self.board, self.board.position
        for answer in self._worker.answers():
            self._found[self._thinking_of] = answer
            board.app.refresh()
        if self._arrived[0] != here.number:
            self._arrived = here.number, board.now
        settled = board.now >= self._arrived[1] + _RESTLESS_SECONDS
        begun = here.number in self._found or (self._worker.busy and self._thinking_of == here.number)
        if self.on and settled and not begun and not self.obstacle:
            self._thinking_of = here.number
            self._worker.start(best_turns, movers_view(board.match, here))

    def draw_on_table(self, scene: Scene) -> None:
        """The one in focus is drawn whole, and the others by their first step."""
        table, focus = self.board.table, self._focus
        labels: dict[tuple[float, float], list[int]] = {}
        for rank, suggestion in sorted(enumerate(self.suggestions), key=lambda each: each[0] == focus):
            steps = self._steps(suggestion.actions)
            if rank == focus:
                for step in steps:
                    table.preview(scene, step.action)
                draw_aim(scene, table, suggestion.actions, suggestion.why)
            courses = [course for step in steps if (course := table.course(scene, *step))]
            for course in courses if rank == focus else courses[:1]:
                draw_course(scene, course, _INKS[rank], 14 if rank == focus else 9)
            if courses:
                labels.setdefault(courses[0][-1], []).append(rank)
        for (x, y), ranks in labels.items():
            for index, rank in enumerate(sorted(ranks)):
                at = (x + 42 * (index - (len(ranks) - 1) / 2), y + (RING + 8) * (-1 if y > 100 else 1))
                badge(scene, str(rank + 1), at, _INKS[rank], theme.BODY + 3)

    def draw(self, scene: Scene, room: Rect) -> float:
        """Returns the height that it took."""
        if not self.on:
            return 0
        scene.text("Best turns", (room.x + 16, room.y + _HEAD / 2 - 4), bold=True)
        if not self.suggestions:
            words = Rect(room.x + 16, room.y + _HEAD, room.w - 32, 4 * _LINE)
            return scene.paragraph(self.obstacle or "Thinking…", words, theme.SMALL, theme.MUTED) - room.y
        y, focus, width = room.y + _HEAD, self._focus, room.w - 16 - _WORDS_X - _CHANCE
        most = max(2, int(((room.h - _HEAD) / len(self.suggestions) - 20) / _LINE))
        for rank, suggestion in enumerate(self.suggestions):
            text = sentence(self._told(self._steps(suggestion.actions)))
            lines = len(wrapped(text, theme.SMALL, width))
            row = Rect(room.x + 8, y, room.w - 16, round(min(most, lines) * _LINE + 20))
            choose = partial(setattr, self, "_chosen", (self.board.position.number, rank))
            control = Control(f"best:{rank}", row, choose, text * (lines > most), label=_RANKS[rank])
            if scene.control(control) or rank == focus:
                scene.box(row, theme.RAISED, _INKS[rank] if rank == focus else None, radius=8)
            middle = row.centre[1]
            badge(scene, str(rank + 1), (row.x + _WORDS_X / 2, middle), _INKS[rank])
            scene.paragraph(text, Rect(row.x + _WORDS_X, y + 8, width, row.h - 16), theme.SMALL, middle=True)
            scene.text(
                f"{suggestion.chance:.0%}", (row.right - 8, middle), theme.SMALL, align="right", bold=True
            )
            y = row.bottom
        return y - room.y

    def caption(self) -> Caption | None:
        if not self.suggestions:
            return None
        rank = self._focus
        suggestion = self.suggestions[rank]
        headline = [(_RANKS[rank], _INKS[rank]), (with_names(self.board.match, suggestion.why), theme.TEXT)]
        play = Command("Try it", partial(self.board.act, *suggestion.actions), "As a variation.", key="try")
        return Caption(headline, self._what_follows(suggestion), commands=[play])

    @property
    def _focus(self) -> int:
        number, rank = self._chosen
        return rank if number == self.board.position.number else 0

    def _what_follows(self, suggestion: Suggestion) -> str:
        following = self._steps(suggestion.actions + suggestion.follows)[len(suggestion.actions) :]
        turns = [
            f"Then {self.board.match.name(actor)} {self._told(list(steps))}."
            for actor, steps in groupby(following, lambda step: step.action.actor)
        ]
        return " ".join(turns)

    def _told(self, steps: Sequence[Step]) -> str:
        names = names_in(self.board.match)
        return ", ".join(self.board.table.account(*step, names) for step in steps)

    def _steps(self, actions: Sequence[Event]) -> list[Step]:
        """The state stops at the first action that would show something hidden."""
        game, state = self.board.match.game, self.board.position.state
        mover, steps, known = state.mover or "", [], True
        for action in actions:
            steps.append(Step(action, game.view(state, mover)))
            if known := known and not game.refusal(state, action):
                after = game.apply(state, action)
                if known := not (after.chance_due or game.reveals(state, after)):
                    state = after
        return steps
