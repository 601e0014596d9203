"""The program behind the window: a screen, the dialogs over it, and the input that reaches them.

It is the screens' `Program` and `Navigator`, and knows nothing of arcade.
The window feeds it events and shows its scenes.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from engine.ai.puzzles import Puzzle
from engine.ai.review import Mistake
from engine.core.words import printable, sentence
from engine.errors import SaveInUseError, ZeroDayError
from engine.match.history import Position
from engine.match.match import Match
from engine.storage.reading import load
from game.play.thinking_process import Worker
from game.screens.dialogs.choose_file import ask_to_save_elsewhere
from game.screens.dialogs.clipboard import paste_command
from game.screens.dialogs.message import Message
from game.screens.dialogs.reading_saves import with_summaries
from game.screens.game_over import EndScreen
from game.screens.home import HomeScreen
from game.screens.layer import Layer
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
from game.store.series import later_game, next_game
from game.store.session import Session
from game.store.settings import load_settings, save_changes
from game.store.setup import Setup
from game.ui.geometry import CANVAS, Point
from game.ui.interaction import Interaction
from game.ui.scene import Action, Scene
from game.ui.widgets import Command, notice

_NOTICE_SECONDS = 3.0
_NOTICE_SECONDS_A_LETTER = 0.04
_NEUTRAL_POINT = (CANVAS.centre[0], 4.0)
"""No table has a control here."""


class App:
    def __init__(self) -> None:
        self.platform = Platform()
        self.settings, trouble = load_settings()
        self.worker = Worker()
        self.now = 0.0
        self.layers: list[Layer] = [Layer(self)]
        self.input = Interaction(self.refuse)
        self.notice: str | None = None
        self._notice_ends = 0.0
        self._scene: Scene | None = None
        self._spent_space = False
        self._refusal: str | None = None
        self._last_hot: str | None = None
        if trouble:
            self.notify(trouble)

    @property
    def screen(self) -> Layer:
        return self.layers[0]

    @property
    def top(self) -> Layer:
        return self.layers[-1]

    def show(self, screen: Layer) -> None:
        self._leave_all()
        self.layers = [screen]
        self._layers_changed()
        screen.enter()

    def open(self, dialog: Layer) -> None:
        self.top.focus = self.input.focus
        self.layers.append(dialog)
        self._layers_changed()
        dialog.enter()

    def dismiss(self, dialog: Layer) -> None:
        if dialog in self.layers[1:]:
            self.layers.remove(dialog)
            dialog.leave()
            self._layers_changed()

    def close(self) -> None:
        self._leave_all()
        self.worker.close()

    def _leave_all(self) -> None:
        while self.layers:
            self.layers.pop().leave()
        self.layers = [Layer(self)]

    def go_home(self) -> None:
        self.show(HomeScreen(self))

    def start(self, match: Match, path: Path | None = None) -> None:
        self.play(Session.start(match, path))

    def start_setup(self, setup: Setup) -> None:
        if setup.rated:
            with_summaries(self, lambda summaries: self.start(setup.deal(summaries)))
        else:
            self.start(setup.deal())

    def go_on_with(self, path: Path, match: Match) -> None:
        if match.shown.state.mover:
            self.resume(path)
        else:
            self.continue_series(match)

    def continue_series(self, match: Match) -> None:
        if path := later_game(match):
            self.resume(path)
        else:
            self.start(next_game(match))

    def resume(self, path: Path) -> None:
        try:
            self.play(Session.resume(path))
        except SaveInUseError as error:
            offers = [
                Command("View it", lambda: self.view_file(path), "Open it in the viewer.", key="view"),
                Command(
                    "Play a copy", lambda: self.start(load(path)), "Go on in a game of its own.", key="copy"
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

    def open_ending(self, session: Session) -> None:
        self.open(EndScreen(self, session))

    def view(
        self,
        match: Match,
        source: Session | Path | None = None,
        back: Action | None = None,
        at: Position | None = None,
    ) -> None:
        origin = self.screen
        usual = partial(self.show, origin) if isinstance(origin, LibraryScreen) else self.go_home
        viewer = ViewerScreen(self, match, source, back or usual)
        if at:
            viewer.go_to(at)
        self.show(viewer)

    def view_session(self, session: Session, review: bool = False) -> None:
        viewer = ViewerScreen(self, session.saved, session.hand_over(), self.go_home)
        self.show(viewer)
        if review:
            viewer.start_review()

    def retry_mistakes(self, match: Match, mistakes: Sequence[Mistake], back: Action) -> None:
        Retries(self, match, mistakes, back).open(0)

    def view_file(self, path: Path) -> None:
        self.leave_for(partial(self.view, load(path), path))

    def drop_file(self, path: Path) -> None:
        self._handle(lambda _: self.view_file(path))

    def leave_for(self, destination: Action) -> None:
        session = self.screen.unsaved
        if session is None:
            destination()
            return
        offers = [
            Command(
                "Save elsewhere",
                partial(ask_to_save_elsewhere, self, session),
                "Choose another place.",
                primary=True,
            ),
            Command("Leave anyway", destination, "Lose what has not been saved.", key="confirm"),
        ]
        self.open(Message(self, "This game is not saved", sentence(printable(session.trouble or "")), offers))

    def quit(self) -> None:
        self.leave_for(self.platform.quit)

    def play(self, session: Session) -> None:
        self.show(PlayScreen(self, session))

    def change_settings(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        self.platform.apply(self.settings)
        try:
            if damage := save_changes(changes):
                self.notify(damage)
        except ZeroDayError as error:
            self.notify(f"This setting will not be remembered: {error}")

    def remember_place(self, place: tuple[int, ...]) -> None:
        """Nobody asked for this to be stored, so nobody is told if it cannot be."""
        with suppress(ZeroDayError):
            if damage := save_changes({"window": place}):
                self.notify(damage)

    def notify(self, text: str) -> None:
        self.notice = sentence(printable(text))
        self._notice_ends = self.now + _NOTICE_SECONDS + _NOTICE_SECONDS_A_LETTER * len(text)
        self.refresh()

    def refuse(self, reason: str) -> None:
        self.notify(reason)
        self._refusal = self.notice
        self.sound("refuse")

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self.platform.play_sound(name, self.settings.volume / 100)

    def copy(self, text: str) -> None:
        self.platform.copy(text)

    def paste(self) -> str:
        return self.platform.paste()

    def cover_tracks(self) -> None:
        self.input.park(_NEUTRAL_POINT)
        self.platform.move_pointer(_NEUTRAL_POINT)
        self.notice = None
        self.refresh()

    def refresh(self) -> None:
        self._scene = None

    @property
    def scene(self) -> Scene:
        """The same object until something changes."""
        if self._scene is None:
            scene = self._build(self._last_hot)
            # What is hot depends on the controls, and how they look depends on what is hot.
            if (hot := self.input.hot(scene)) != scene.hot:
                scene = self._build(hot)
            self.input.decorate(scene)
            self._scene, self._last_hot = scene, hot
        return self._scene

    def tick(self, seconds: float) -> None:
        self.now += seconds
        if self.notice and self.now >= self._notice_ends:
            self.notice = None
        if self._scene and self.now >= self._scene.stale_at:
            self.refresh()
        with self.reporting():
            for layer in self.layers[:]:
                if layer in self.layers:
                    layer.update()

    def point(self, point: Point) -> None:
        scene, by_keyboard = self.scene, self.input.by_keyboard
        with self.reporting():
            self.input.point(scene, point)
        if self.input.dragging or by_keyboard or self.input.hot(scene) != scene.hot:
            self.refresh()

    def press(self, point: Point) -> None:
        self._handle(lambda scene: self.input.press(scene, point, self.now))

    def release(self, point: Point) -> None:
        self._handle(lambda scene: self.input.release(scene, point, self.now))

    def key(self, key: str) -> None:
        """A key such as 'r', 'ctrl+z' or 'shift+tab'. The wheel and the right button are keys too."""
        top = self.top
        if key == "f11":
            self._handle(lambda _: self.change_settings(fullscreen=not self.settings.fullscreen))
        elif key == "ctrl+v" and not self.scene.modal:
            self._handle(lambda _: paste_command(self).act())
        else:
            self._handle(lambda scene: self.input.key(scene, key))

        # The space that opened a prompt arrives again, as text.
        self._spent_space = key == "space" and self.top is not top

    def type(self, text: str) -> None:
        if not (self._spent_space and text == " "):
            self._handle(lambda _: self.top.type(text))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show a bad file or a failed write as a message, and carry on."""
        try:
            yield
        except ZeroDayError as error:
            self.open(Message(self, "That did not work", printable(str(error))))

    def _handle(self, respond: Callable[[Scene], object]) -> None:
        with self.reporting():
            respond(self.scene)
        self.refresh()

    def _layers_changed(self) -> None:
        if self.notice == self._refusal:
            self.notice = None
        self.input.forget()
        self.input.focus = self.top.focus
        self.refresh()

    def _build(self, hot: str | None) -> Scene:
        scene = Scene(self.settings, self.now, hot)
        shown = max(index for index, layer in enumerate(self.layers) if layer.opaque or not index)
        scene.modal = shown > 0
        self.layers[shown].build(scene)
        if self.top is not self.layers[shown]:
            scene.cover()
            self.top.build(scene)
        if self.notice:
            scene.refresh_at(self._notice_ends)
            notice(scene, self.notice, self.top.notice_room, self.top.facing)
        return scene
