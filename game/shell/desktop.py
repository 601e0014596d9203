"""The `Platform` of a real window, and the window's place among the monitors."""

from contextlib import suppress

import arcade
import pyglet
from pyglet.display import get_display
from pyglet.display.base import Screen

from game.library.paths import bundled
from game.library.settings import Settings
from game.shell.placement import Monitor, monitor_of
from game.shell.platform import Platform
from game.shell.systems.file_dialog import SystemDialog
from game.shell.systems.system import System
from game.ui.geometry import CANVAS, Point, Rect, letterbox


def monitors(system: System) -> dict[Monitor, Screen]:
    """The primary one first."""
    display = get_display()
    return {system.monitor(each): each for each in (display.get_default_screen(), *display.get_screens())}


class Desktop(Platform):
    def __init__(self, window: arcade.Window, system: System) -> None:
        self._window, self._system = window, system
        self.command_key = system.command_key
        self._wants_full_screen = self._dialog_is_open = False
        self._sounds: dict[str, arcade.Sound] = {}

    def play_sound(self, name: str, volume: float) -> None:
        # Audio drivers fail in many ways, with no common base, and none is worth stopping a game for.
        with suppress(Exception):
            if name not in self._sounds:
                self._sounds[name] = arcade.Sound(bundled("assets") / "sounds" / f"{name}.wav")
            self._sounds[name].play(volume)

    def apply(self, settings: Settings) -> None:
        self._wants_full_screen = settings.fullscreen
        self._make_way(self._dialog_is_open)

    def _make_way(self, dialog_is_open: bool) -> None:
        self._dialog_is_open = dialog_is_open
        full = self._wants_full_screen and not (dialog_is_open and self._system.full_screen_hides_dialogs)
        if self._window.fullscreen != full:
            self._system.set_fullscreen(self._window, self._monitor()[1] if full else None)

    def _place(self) -> Rect:
        return Rect(*self._window.get_location(), *self._window.get_size())

    def _monitor(self) -> tuple[Monitor, Screen]:
        screens = monitors(self._system)
        monitor = monitor_of(self._place(), [*screens]) or next(iter(screens))
        return monitor, screens[monitor]

    def limit_size(self) -> None:
        self._window.set_minimum_size(*self._monitor()[0].smallest)

    def place_to_store(self) -> tuple[int, ...] | None:
        """None in full screen, or off every monitor, which is where Windows puts what is minimised."""
        if self._window.fullscreen or not monitor_of(self._place(), [*monitors(self._system)]):
            return None
        return tuple(map(int, self._place()))

    def copy(self, text: str) -> None:
        self._system.copy(self._window, text)

    def paste(self) -> str:
        return str(self._window.get_clipboard_text())

    def file_dialog(self) -> SystemDialog:
        return SystemDialog(self._make_way)

    def move_pointer(self, point: Point) -> None:
        area = letterbox(*self._window.get_size())
        x = area.x + point[0] * area.w / CANVAS.w
        y = self._window.height - area.y - point[1] * area.h / CANVAS.h
        self._system.move_pointer(self._window, round(x), round(y))

    def tell(self, words: str) -> None:
        caption = f"Zero Day: something went wrong. {' '.join(words.splitlines())}" if words else "Zero Day"
        if caption != self._window.caption:
            self._window.set_caption(caption)

    def wake(self) -> None:
        pyglet.app.platform_event_loop.post_event(self._window, "on_wake")

    def quit(self) -> None:
        # Not at once: the event that asked for it is still being handled.
        arcade.schedule_once(lambda _: self._window.close(), 0)
