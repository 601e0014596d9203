"""The puzzles from the easiest on, today's puzzle, and how far the player has come."""

from functools import lru_cache, partial
from math import ceil
from typing import Any

from engine.ai.puzzles import Puzzle
from engine.core.registry import GAME_NAMES, find_game
from engine.core.words import counted
from engine.errors import SaveError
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
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import Command, button, card, choices, heading, progress_bar

_ALL = "all"
_TODAY = Rect(60, 140, 420, 560)
_RECORD = Rect(60, 716, 420, 324)
_GAMES = Rect(504, 140, 1356, 54)
_THEMES = Rect(504, 202, 1356, 62)
_PLACES = Rect(504, 274, 1356, 690).grid(3, 4, 12)
_PAGES = Rect(504, 980, 1356, 60)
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
        choices(scene, "game", _GAMES, games, self.game, self._choose_game, "List only these puzzles.")
        self._draw_themes(scene)
        for puzzle, place in zip(self.listed[self.page * len(_PLACES) :], _PLACES, strict=False):
            self._draw_puzzle(scene, puzzle, place)
        self._draw_pages(scene)

    def _draw_themes(self, scene: Scene) -> None:
        if self.game == _ALL:
            scene.text("Choose a game to see its themes.", _THEMES.centre, colour=theme.MUTED, align="centre")
            return
        themes = {each.theme: each.title for each in sorted(self.of_game, key=lambda each: each.theme)}
        themes, tip = {_ALL: "All themes"} | themes, "List only the puzzles of this theme."
        choices(scene, "theme", _THEMES, themes, self.theme, self._choose_theme, tip, theme.SMALL + 1)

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
        card(scene, _TODAY, theme.AMBER)
        scene.text(
            "Puzzle of the day", (x, _TODAY.y + 40), theme.LARGE, theme.AMBER, align="centre", bold=True
        )
        _table(puzzle).draw_thumbnail(scene, Rect.around((x, _TODAY.y + 230), 310))
        about = f"{find_game(puzzle.game).title}\n{puzzle.title} · {difficulty_title(puzzle)}"
        scene.paragraph(about, Rect(_TODAY.x + 16, _TODAY.y + 398, _TODAY.w - 32, 64), align="centre")
        label = "Solved ✓" if solved else "Solve it"
        tip = "Everybody has the same puzzle today."
        solve = Command(label, partial(self._open, puzzle), tip, ("d",), key="today")
        button(scene, solve, Rect(_TODAY.x + 24, _TODAY.bottom - 84, _TODAY.w - 48, 60), colour=theme.AMBER)

    def _draw_record(self, scene: Scene) -> None:
        progress, room, listed = self.progress, _RECORD.inset(24), self.listed
        solved = sum(each.id in progress.solved for each in listed)
        card(scene, _RECORD)
        scene.text(f"{solved} of {len(listed)} solved", (room.x, room.y + 16), theme.LARGE, bold=True)
        progress_bar(scene, Rect(room.x, room.y + 46, room.w, 12), solved / max(1, len(listed)))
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
            "The easiest of those listed that you have not solved.",
            ("n",),
            None if first else "you have solved all of these",
            primary=True,
        )
        button(scene, go_on, Rect(room.x, room.bottom - 60, room.w, 60))

    def _draw_puzzle(self, scene: Scene, puzzle: Puzzle, place: Rect) -> None:
        hot = scene.control(Control(f"puzzle:{puzzle.id}", place, partial(self._open, puzzle), puzzle.task))
        card(scene, place, theme.ACCENT if hot else theme.OUTLINE)
        picture = Rect(place.x + 12, place.y + 12, place.h - 24, place.h - 24)
        _table(puzzle).draw_thumbnail(scene, picture)
        x, width = picture.right + 16, place.right - picture.right - 28
        scene.text(puzzle_title(puzzle), (x, place.y + 30), theme.BODY + 2, bold=True)
        for y, words in ((66, find_game(puzzle.game).title), (96, puzzle.title)):
            scene.text(words, (x, place.y + y), theme.SMALL + 1, theme.MUTED, width=width)
        scene.text(difficulty_title(puzzle), (x, place.y + 134), theme.SMALL + 1, theme.ACCENT)
        if puzzle.id in self.progress.tried:
            mark, ink = (
                ("Solved ✓", theme.GREEN) if puzzle.id in self.progress.solved else ("Tried", theme.AMBER)
            )
            scene.text(mark, (x + width, place.y + 134), theme.SMALL + 1, ink, align="right", bold=True)

    def _draw_pages(self, scene: Scene) -> None:
        pages = max(1, ceil(len(self.listed) / len(_PLACES)))
        easier, middle, harder = _PAGES.columns(3)
        scene.text(f"Page {self.page + 1} of {pages}", middle.centre, colour=theme.MUTED, align="centre")
        for key, label, page, shortcuts, place in (
            ("easier", "← Easier", self.page - 1, ("pageup", "wheel-up"), easier),
            ("harder", "Harder →", self.page + 1, ("pagedown", "wheel-down"), harder),
        ):
            refusal = None if page in range(pages) else f"there are no {key} ones"
            turn = partial(setattr, self, "page", page)
            button(
                scene, Command(label, turn, "Turn the page.", shortcuts, refusal, key, repeats=True), place
            )


@lru_cache(maxsize=64)
def _table(puzzle: Puzzle) -> Table[Any]:
    match = puzzle.match()
    return table_for(match, match.history.current, puzzle.solver)
