"""The program behind the window: a screen, the dialogs over it, and the input that reaches them.

It is the screens' `Program`, and knows nothing of arcade.
The window feeds it events and shows its scenes.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from engine.core.words import printable, sentence
from engine.errors import ZeroDayError
from engine.live.bot import Bot
from engine.live.worker import Worker
from game.library.settings import load_settings, save_changes
from game.screens.dialogs.clipboard import paste_command
from game.screens.dialogs.message import Message
from game.screens.layer import Layer
from game.shell.crash_reports import Crash
from game.shell.crashes import Crashes, crash_on
from game.shell.devices import Devices
from game.shell.platform import Platform
from game.shell.routes import Routes
from game.ui.file_dialog import FileDialog
from game.ui.geometry import CANVAS, Point
from game.ui.interaction import Interaction
from game.ui.scene import Scene
from game.ui.widgets import notice

_NOTICE_SECONDS = 3.0
_NOTICE_SECONDS_A_LETTER = 0.04
_NEUTRAL_POINT = (CANVAS.centre[0], 1.0)
"""No table has a control here."""


class App(Routes):
    def __init__(self, *, survives: bool = False) -> None:
        """Unless it `survives` them, as it does for players, unexpected errors are raised."""
        self._crashes = Crashes(self) if survives else None
        self.platform = Platform()
        self.settings, trouble = load_settings()
        self.worker = Worker()
        self.bots: tuple[Bot, ...] = ()
        self.devices: Devices = Devices(lambda: self.platform.wake(), self.refresh, self.report_quietly)
        self.now = 0.0
        self.layers: list[Layer] = [Layer(self)]
        self.input = Interaction(self.refuse)
        self.notice: str | None = None
        self._notice_ends = 0.0
        self._scene: Scene | None = None
        self._spent_text = ""
        self._explanation: str | None = None
        self._last_scene = Scene()
        if trouble:
            self.notify(trouble)

    @property
    def screen(self) -> Layer:
        return self.layers[0]

    @property
    def top(self) -> Layer:
        return self.layers[-1]

    def show(self, screen: Layer) -> None:
        self.devices.follow(screen)  # First, since leaving can fail.
        self._leave_all()
        self.layers = [screen]
        self.platform.tell("")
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

    def dismiss_all(self, *kinds: type[Layer]) -> None:
        for dialog in self.layers[:0:-1]:
            if isinstance(dialog, kinds):
                self.dismiss(dialog)

    def close(self) -> None:
        self.devices.close()
        self._leave_all()
        self.worker.close()

    def _leave_all(self) -> None:
        while self.layers:
            try:
                self.layers.pop().leave()
            except Exception as error:
                if self._crashes is None or isinstance(error, ZeroDayError):
                    raise
                # It is gone either way, and must not keep the next screen from coming.
                self._crashes.report(Crash(error))
                self.notify("Something went wrong in leaving that screen. See the crashes folder.")
        self.layers = [Layer(self)]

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

    def explain(self, text: str) -> None:
        self.notify(text)
        self._explanation = self.notice

    def refuse(self, reason: str) -> None:
        self.explain(reason)
        self.sound("refuse")

    def sound(self, name: str) -> None:
        if self.settings.sound:
            self.platform.play_sound(name, self.settings.volume / 100)

    def copy(self, text: str) -> None:
        self.platform.copy(text)

    def paste(self) -> str:
        return self.platform.paste()

    def file_dialog(self) -> FileDialog:
        return self.platform.file_dialog()

    def cover_tracks(self) -> None:
        self.input.park(_NEUTRAL_POINT)
        self.platform.move_pointer(_NEUTRAL_POINT)
        self.notice = None
        self.refresh()

    def refresh(self) -> None:
        self._scene = None

    def refresh_clocks(self) -> None:
        self._scene = self._scene and self._scene.with_clocks_redrawn()

    @property
    def scene(self) -> Scene:
        """The same object until something changes."""
        # The second try is for the crash screen. If that fails too, its keys are all that is left.
        for _ in range(2):
            if self._scene is None:
                with self.surviving():
                    self._scene = self._last_scene = self._compose()
        self._scene = self._scene or Scene(self.settings, self.now, shortcuts={"escape": self.go_home})
        return self._scene

    def _compose(self) -> Scene:
        # What is hot depends on the controls, and how they look depends on what is hot.
        # They seldom move, so the last scene's give a good guess.
        scene = self._build(self.input.hot(self._last_scene))
        if (hot := self.input.hot(scene)) != scene.hot:
            scene = self._build(hot)
        self.input.decorate(scene)
        return scene

    @property
    def rest(self) -> float:
        """The seconds for which nothing will change, if nobody acts."""
        return min(self.scene.stale_at - self.now, self.devices.rest, *(layer.rest for layer in self.layers))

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
            self.devices.update(self.now)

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

        # The key that opened a prompt or a screen arrives again, as text.
        self._spent_text = "" if self.top is top else {"space": " "}.get(key, key)

    def type(self, text: str) -> None:
        if text.lower() != self._spent_text:
            self._spent_text = ""
            self._handle(lambda _: self.top.type(text))

    def drop_file(self, path: Path) -> None:
        self._handle(lambda _: self.view_file(path))

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Show a bad file or a failed write as a message, and carry on."""
        with self.surviving():
            try:
                yield
            except ZeroDayError as error:
                self.open(Message(self, "That did not work", printable(str(error))))

    @contextmanager
    def surviving(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.survive(error)

    def survive(self, error: Exception) -> None:
        """Report an unexpected error, and leave the screen, whose state can no longer be trusted."""
        if self._crashes is None:
            raise error
        self.layers = self.layers or [Layer(self)]
        screen = self._crashes.screen_for(error, self.screen)
        if screen is self.screen:
            # No new scene is asked for, or an error in drawing this screen would never end.
            self.platform.tell(screen.whereabouts)
            return
        while self.layers:
            with suppress(Exception):
                self.layers.pop().leave()
        self.layers, self.notice = [screen], None
        self.input = Interaction(self.refuse)
        self._layers_changed()

    def report_quietly(self, error: Exception) -> None:
        """For an error in work that nobody asked for, which leaves the screen as it was."""
        if self._crashes is None:
            raise error
        self._crashes.report(crash_on(error, self.screen))

    def _handle(self, respond: Callable[[Scene], object]) -> None:
        with self.reporting():
            respond(self.scene)
        self.refresh()

    def _layers_changed(self) -> None:
        if self.notice == self._explanation:
            self.notice = None
        self._last_scene = Scene()
        self.input.forget()
        self.input.focus = self.top.focus
        self.refresh()

    def _build(self, hot: str | None) -> Scene:
        scene = Scene(self.settings, self.now, hot, self.platform.command_key)
        shown = max(index for index, layer in enumerate(self.layers) if layer.opaque or not index)
        scene.modal = shown > 0
        self.layers[shown].build(scene)
        if self.top is not self.layers[shown]:
            scene.cover(dim=self.top.dims)
            self.top.build(scene)
        if self.notice:
            scene.refresh_at(self._notice_ends)
            notice(scene, self.notice, self.top.notice_room, self.top.facing)
        return scene
