"""The puzzles from the easiest on, today's puzzle, and how far the player has come."""

from functools import lru_cache, partial
from math import ceil
from typing import Any

from engine.ai.puzzles import Puzzle
from engine.core.registry import GAME_NAMES, find_game
from engine.core.words import counted
from engine.errors import SaveError
from game.screens.dialogs.drop_down import drop_down, field, values
from game.screens.layer import Layer, Program
from game.study.puzzle_choice import (
    all_puzzles,
    difficulty_title,
    local_time,
    next_unsolved,
    puzzle_of,
    puzzle_title,
    seconds_to_next_puzzle,
)
from game.study.puzzle_progress import Progress, load_progress
from game.tables.table import Table, table_for
from game.ui import theme
from game.ui.browsing import pager, tabs
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import Command, button, card, heading, progress_bar

_ALL = "all"
_TODAY = Rect(64, 144, 416, 568)
_RECORD = Rect(64, 744, 416, 296)
_THEMES = Rect(1496, 144, 360, 56)
_PLACES = Rect(520, 224, 1336, 744).grid(3, 4, 8)
_PAGES = Rect(1028, 984, 320, 56)
_LONGEST_REST = 60
"""In seconds. The window's clock stops while the computer sleeps, and the calendar does not."""


class PuzzleListScreen(Layer):
    def __init__(self, app: Program) -> None:
        super().__init__(app)
        self.game = self.theme = _ALL
        self.page = 0
        self.day = local_time().date()
        self.progress = Progress()

    def enter(self) -> None:
        try:
            self.progress = load_progress()
        except SaveError as error:
            self.app.notify(f"Your progress cannot be shown: {error}")

    def update(self) -> None:
        if (today := local_time().date()) != self.day:
            self.day = today
            self.app.refresh()

    @property
    def rest(self) -> float:
        return min(_LONGEST_REST, seconds_to_next_puzzle(local_time()))

    @property
    def of_game(self) -> list[Puzzle]:
        return [each for each in all_puzzles() if self.game in (_ALL, each.game)]

    @property
    def listed(self) -> list[Puzzle]:
        return [each for each in self.of_game if self.theme in (_ALL, each.theme)]

    def build(self, scene: Scene) -> None:
        heading(scene, "Puzzles", self.app.go_home)
        self._draw_today(scene)
        self._draw_record(scene)
        games = {_ALL: "All games"} | {name: find_game(name).title for name in GAME_NAMES}
        tabs(scene, "game", (_PLACES[0].x - 4, _THEMES.centre[1]), games, self.game, self._choose_game)
        if self.game != _ALL:
            themes = {each.theme: each.title for each in sorted(self.of_game, key=lambda each: each.theme)}
            listed = values("theme", {_ALL: "All themes"} | themes, self._choose_theme)
            field(scene, drop_down(self.app, "Theme", "theme", listed, self.theme), _THEMES)
        for puzzle, place in zip(self.listed[self.page * len(_PLACES) :], _PLACES, strict=False):
            self._draw_puzzle(scene, puzzle, place)
        pager(scene, _PAGES, self.page, ceil(len(self.listed) / len(_PLACES)), partial(setattr, self, "page"))

    def _choose_game(self, game: str) -> None:
        self.game = game
        self._choose_theme(_ALL)

    def _choose_theme(self, name: str) -> None:
        self.theme, self.page = name, 0

    def _open(self, puzzle: Puzzle | None) -> None:
        if puzzle:
            self.app.open_puzzle(puzzle, self.listed, partial(self.app.show, self))

    def _draw_today(self, scene: Scene) -> None:
        puzzle, x = puzzle_of(self.day), _TODAY.centre[0]
        solved = puzzle.id in self.progress.solved
        card(scene, _TODAY)
        scene.text("Puzzle of the day", (x, _TODAY.y + 44), theme.LARGE, align="centre", bold=True)
        _table(puzzle).draw_thumbnail(scene, Rect.around((x, _TODAY.y + 230), 310))
        about = f"{find_game(puzzle.game).title}\n{puzzle.title} · {difficulty_title(puzzle)}"
        scene.paragraph(about, Rect(_TODAY.x + 16, _TODAY.y + 398, _TODAY.w - 32, 64), align="centre")
        label, opens = "Solved" if solved else "Solve it", partial(self._open, puzzle)
        solve = Command(label, opens, shortcuts=("d",), key="today", primary=not solved, icon="done" * solved)
        button(scene, solve, Rect(_TODAY.x + 24, _TODAY.bottom - 80, _TODAY.w - 48, 56))

    def _draw_record(self, scene: Scene) -> None:
        progress, room, listed = self.progress, _RECORD.inset(24, 0), self.listed
        solved = sum(each.id in progress.solved for each in listed)
        scene.text(f"{solved} of {len(listed)} solved", (room.x, room.y + 16), theme.LARGE, bold=True)
        progress_bar(scene, Rect(room.x, room.y + 46, room.w, 8), solved / max(1, len(listed)))
        figures = {
            "Streak, at the first try": str(progress.streak),
            "Best streak": str(progress.best_streak),
            "Solved every day for": counted(progress.days_running(self.day), "day"),
        }
        for index, (label, figure) in enumerate(figures.items()):
            y = room.y + 96 + 40 * index
            scene.text(label, (room.x, y), colour=theme.MUTED)
            scene.text(figure, (room.right, y), align="right", bold=True)
        first = next_unsolved(listed, progress.solved)
        go_on = Command(
            "Next unsolved",
            partial(self._open, first),
            "The easiest of those listed.",
            ("n",),
            None if first else "you have solved all of these",
            primary=puzzle_of(self.day).id in progress.solved,
        )
        button(scene, go_on, Rect(room.x, room.bottom - 56, room.w, 56))

    def _draw_puzzle(self, scene: Scene, puzzle: Puzzle, place: Rect) -> None:
        title, opens = puzzle_title(puzzle), partial(self._open, puzzle)
        if scene.control(Control(f"puzzle:{puzzle.id}", place, opens, puzzle.task, label=title)):
            scene.box(place, theme.RAISED, radius=12)
        picture = Rect(place.x + 16, place.y + 16, place.h - 32, place.h - 32)
        _table(puzzle).draw_thumbnail(scene, picture)
        x, width = picture.right + 16, place.right - picture.right - 24
        scene.text(puzzle.title, (x, place.y + 40), bold=True, width=width)
        facts = [find_game(puzzle.game).title] * (self.game == _ALL) + [title, difficulty_title(puzzle)]
        for index, words in enumerate(facts):
            scene.text(words, (x, place.y + 76 + 30 * index), theme.SMALL, theme.MUTED, width=width)
        if puzzle.id in self.progress.tried:
            solved = puzzle.id in self.progress.solved
            mark, ink = ("Solved ✓", theme.GREEN) if solved else ("Tried", theme.AMBER)
            scene.text(mark, (x + width - 8, place.y + 136), theme.SMALL, ink, align="right", bold=True)


@lru_cache(maxsize=64)
def _table(puzzle: Puzzle) -> Table[Any]:
    match = puzzle.match()
    return table_for(match, match.history.current, puzzle.solver)
