"""The screens' `Navigator`: which screen opens what."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from engine.ai.puzzles import Puzzle
from engine.ai.review import Mistake
from engine.core.words import printable, sentence
from engine.errors import FlawedLogError, SaveInUseError, ZeroDayError
from engine.live.bot import missing_bots
from engine.live.secrets import copy_refusal, resume_refusal, study_refusal
from engine.match.history import Position
from engine.match.match import Match
from engine.storage.reading import load
from game.library.open_save import OpenSave
from game.library.series import later_game, next_game
from game.library.setup import Setup
from game.library.summary import Summary
from game.library.waiting import Waiting, rated_game_left
from game.screens.dialogs.choose_file import ask_to_save_elsewhere
from game.screens.dialogs.message import Message
from game.screens.dialogs.rated_game_waits import ask_about_rated_game
from game.screens.dialogs.reading_saves import with_summaries
from game.screens.game_over import EndScreen
from game.screens.home import HomeScreen
from game.screens.layer import Layer, Program
from game.screens.lesson_list import LearnScreen
from game.screens.library import LibraryScreen
from game.screens.new_game import NewGameScreen
from game.screens.playing.lesson import LessonScreen
from game.screens.playing.puzzle import PuzzleScreen
from game.screens.playing.retry import Retries
from game.screens.playing.screen import PlayScreen
from game.screens.puzzle_list import PuzzleListScreen
from game.screens.records import RecordsScreen
from game.screens.rulebook import RulesScreen
from game.screens.viewer.screen import ViewerScreen
from game.shell.platform import Platform
from game.shell.unopened import Unopened
from game.ui.scene import Action
from game.ui.widgets import Command


class Routes(Program):
    platform: Platform

    @property
    @abstractmethod
    def screen(self) -> Layer:
        """The layer under all the dialogs."""

    @abstractmethod
    def survive(self, error: Exception) -> None: ...

    def _show_new(self, make: Callable[[], Layer], source: OpenSave | Path | None) -> None:
        """If the screen cannot be made, an open save must still have an owner."""
        try:
            screen = make()
        except Exception as error:
            if not isinstance(source, OpenSave):
                raise
            self.show(Unopened(self, source))
            self.survive(error)
        else:
            self.show(screen)

    def go_home(self) -> None:
        self.show(HomeScreen(self))

    def start(self, match: Match, path: Path | None = None) -> None:
        if match.to_move and (missing := missing_bots(match, self.bots)):
            raise ZeroDayError(missing)
        self.play(OpenSave.start(match, path))

    def start_setup(self, setup: Setup, seed: int | None = None, path: Path | None = None) -> None:
        def start_rated(summaries: list[Summary]) -> None:
            if left := rated_game_left(summaries, setup.given_name(setup.people[0])):
                self.devices.asked = False  # The game that goes on may be the old one.
                ask_about_rated_game(self, left, partial(self.start_setup, setup, seed, path))
            else:
                self.start(setup.deal(summaries, seed), path)

        if setup.rated:
            with_summaries(self, start_rated)
        else:
            self.start(setup.deal(seed=seed), path)

    def go_on_with(self, waiting: Waiting) -> None:
        path = waiting.summary.path
        if waiting.between_games and not (last := load(path, partial=True)).flaw:
            self.continue_series(last)
        else:
            self.resume(path)

    def continue_series(self, match: Match) -> None:
        if path := later_game(match):
            self.resume(path)
        else:
            self.start(next_game(match))

    def resume(self, path: Path) -> None:
        try:
            open_save = OpenSave.resume(path)
            if reason := resume_refusal(open_save.saved):
                open_save.close()
                self.view_file(path)
                self.refuse(reason)
            else:
                self.play(open_save)
        except FlawedLogError:
            self.view_file(path)
        except SaveInUseError as error:
            match = load(path, partial=True)
            view = partial(self.view_file, path)
            offers = [
                Command("View it", view, "Open it in the viewer.", (), study_refusal(match), "view"),
                Command(
                    "Play a copy",
                    lambda: self.play(OpenSave.start_copy(load(path), path)),
                    "Go on in a file of its own.",
                    refusal=copy_refusal(match),
                    key="copy",
                ),
            ]
            if type(self.screen) is Layer:
                self.go_home()
            self.open(Message(self, "This game is in use", str(error), offers))

    def open_new_game(self, name: str | None = None, against: str | None = None) -> None:
        self.show(NewGameScreen(self, name, against))

    def open_library(self) -> None:
        self.show(LibraryScreen(self))

    def open_records(self) -> None:
        self.show(RecordsScreen(self))

    def open_lessons(self) -> None:
        self.show(LearnScreen(self))

    def open_lesson(self, name: str, number: int) -> None:
        self.show(LessonScreen(self, name, number))

    def open_puzzles(self) -> None:
        self.show(PuzzleListScreen(self))

    def open_puzzle(self, puzzle: Puzzle, among: Sequence[Puzzle], back: Action) -> None:
        self.show(PuzzleScreen(self, puzzle, among, back))

    def open_rules(self, name: str) -> None:
        self.open(RulesScreen(self, name))

    def open_ending(self, open_save: OpenSave) -> None:
        self.open(EndScreen(self, open_save))

    def view(
        self,
        match: Match,
        source: OpenSave | Path | None = None,
        back: Action | None = None,
        at: Position | None = None,
    ) -> None:
        origin = self.screen
        usual = partial(self.show, origin) if isinstance(origin, LibraryScreen) else self.go_home

        def make() -> ViewerScreen:
            viewer = ViewerScreen(self, match, source, back or usual)
            if at:
                viewer.go_to(at)
            return viewer

        self._show_new(make, source)

    def view_open_save(self, open_save: OpenSave, review: bool = False) -> None:
        self.view(open_save.saved, open_save.hand_over(), self._back_to_the_ending)
        if review and isinstance(self.screen, ViewerScreen):
            self.screen.start_review()

    def _back_to_the_ending(self) -> None:
        viewer = self.screen
        assert isinstance(viewer, ViewerScreen)
        if viewer.open_save:
            self.play(viewer.open_save.hand_over())
        elif path := viewer.board.kept.path:  # A retry of the mistakes has closed the save.
            self.resume(path)
        else:
            self.start(viewer.match)
        if isinstance(self.top, PlayScreen) and not self.top.match.to_move:
            self.top.show_ending(again=True)

    def retry_mistakes(
        self, match: Match, mistakes: Sequence[Mistake], back: Action, end: Position | None = None
    ) -> None:
        Retries(self, match, end or match.shown, mistakes, back).open(0)

    def view_file(self, path: Path) -> None:
        self.leave_for(partial(self.view, load(path, partial=True), path))

    def leave_for(self, destination: Action) -> None:
        open_save = self.screen.unsaved
        if open_save is None:
            destination()
            return
        offers = [
            Command(
                "Save elsewhere",
                partial(ask_to_save_elsewhere, self, open_save),
                "Choose another place.",
                primary=True,
            ),
            Command("Leave anyway", destination, "Lose what has not been saved.", key="confirm"),
        ]
        self.open(
            Message(self, "This game is not saved", sentence(printable(open_save.trouble or "")), offers)
        )

    def quit(self) -> None:
        self.leave_for(self.platform.quit)

    def play(self, open_save: OpenSave) -> None:
        self._show_new(partial(PlayScreen, self, open_save), open_save)
