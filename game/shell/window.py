"""The arcade window: it shows the app's scenes and hands it the input."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from math import inf
from pathlib import Path
from typing import Any

import arcade
import pyglet
from PIL import Image
from pyglet.window import key as keys
from pyglet.window import mouse

from game.library.paths import bundled
from game.shell.app import App
from game.shell.desktop import Desktop, monitors
from game.shell.display import Display
from game.shell.event_loop import PAUSE_SECONDS, keep_running
from game.shell.frame_timer import FrameTimer
from game.shell.keyboard import HeldKey, shortcut, with_shift
from game.shell.likely_scenes import LikelyScenes
from game.shell.memory import put_off_collections, tidy
from game.shell.placement import placed
from game.shell.systems import this_system
from game.ui.art import Size
from game.ui.geometry import CANVAS, Point, Rect, letterbox
from game.ui.scene import Scene

_SETTLING_SECONDS = 1.0
_SHARPENING_SECONDS = 0.12
# Only text and these motions repeat while a key is held. Each is given with its key and its shortcut.
_REPEATING = {
    keys.MOTION_LEFT: (keys.LEFT, "left"),
    keys.MOTION_RIGHT: (keys.RIGHT, "right"),
    keys.MOTION_UP: (keys.UP, "up"),
    keys.MOTION_DOWN: (keys.DOWN, "down"),
    keys.MOTION_PREVIOUS_WORD: (keys.LEFT, "ctrl+left"),
    keys.MOTION_NEXT_WORD: (keys.RIGHT, "ctrl+right"),
    keys.MOTION_PREVIOUS_PAGE: (keys.PAGEUP, "pageup"),
    keys.MOTION_NEXT_PAGE: (keys.PAGEDOWN, "pagedown"),
    keys.MOTION_DELETE: (keys.DELETE, "delete"),
}


class GameWindow(arcade.Window):
    """Draws only when the scene has changed, and sleeps until it may."""

    def __init__(self, app: App, size: Size | None = None) -> None:
        self.app, self._system = app, this_system()
        self._shown: Scene | None = None
        self._frame_timer = FrameTimer(self.on_update, self._frame)
        self._resized_at = inf
        self._likely_scenes: LikelyScenes | None = LikelyScenes()
        self._tidied_for: object = None
        self.frames = 0
        self._wheel = 0.0
        self._held = HeldKey()
        self._remembers_place, self._moved_at = size is None, inf
        pyglet.options.dpi_scaling = self._system.dpi_scaling
        last = Rect(*app.settings.window) if app.settings.window else None
        x, y, w, h = map(int, placed(last, [*monitors(self._system)]))
        # Pillow smooths every edge. Multisampling would only make software OpenGL five times slower.
        super().__init__(
            *(size or (w, h)), "Zero Day", resizable=True, antialiasing=False, enable_polling=False
        )
        if not size:
            self.set_location(x, y)
        self._system.attach(self)
        self.set_icon(self._system.icon(Image.open(bundled("assets") / "icon.png")))
        # Arcade has no public way to stop its sixty frames a second, which cost 2% of a core at rest.
        arcade.unschedule(self._dispatch_frame)
        self.output = Display(self.ctx)
        put_off_collections()
        app.platform = self._desktop = Desktop(self, self._system)
        self._desktop.limit_size()
        app.platform.apply(app.settings)

    def _create(self) -> None:
        # Arcade does not pass pyglet's `file_drops` on.
        self._file_drops = True
        super()._create()

    def run(self, view: arcade.View | None = None) -> None:
        self._frame_timer.start()
        keep_running(self._system.run, self, self.app)

    def dispatch_event(self, *event: Any) -> Any:
        with self.app.surviving():
            self._frame_timer.wake()
            return super().dispatch_event(*event)

    @contextmanager
    def _painting(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.app.survive(error)
            # A picture may be half painted. And a likely scene would meet its error again.
            self.output.close()
            self._likely_scenes = None

    def _frame(self) -> float:
        """Returns how long nothing will happen, if nobody acts."""
        frames = self.frames
        with self._painting():
            self.draw(0)
            # A layer may have put off its work until it had been seen.
            if self.closed or self.frames > frames or self.output.busy or self.prepare():
                return 0
            settles = min(self._moved_at + _SETTLING_SECONDS, self._resized_at + _SHARPENING_SECONDS)
            return min(self.app.rest, settles - self.app.now)
        return inf if self._shown is self.app.scene else PAUSE_SECONDS

    @property
    def unfinished(self) -> bool:
        """Whether what is shown is still stretched, or has drafts in it."""
        return self._resized_at < inf or self.output.unfinished

    def prepare(self) -> bool:
        """With time to spare, start on the art of one scene that may come. Tells whether there was one."""
        if self.app.scene.stale_at <= self.app.now:
            return False
        self.switch_to()
        self.output.tidy()
        scene = None
        with self._foreseeing():
            scene = self._likely_scenes.next_scene(self.app.top) if self._likely_scenes else None
            self.output.prepare(scene)
        if scene is None:
            tidy()
            # A new screen's art is drawn at twice its size or more.
            if self.app.top is not self._tidied_for:
                self._system.release_memory()
            self._tidied_for = self.app.top
        return scene is not None

    @contextmanager
    def _foreseeing(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._likely_scenes = None
            self.app.report_quietly(error)

    def draw(self, dt: float) -> None:
        if not self.closed and self.app.scene is not self._shown:
            self.switch_to()
            self.on_draw()
            self.flip()
            self.frames += 1
            self.output.prepare()

    def on_draw(self) -> None:
        self._shown = self.app.scene
        self.output.show(self._shown, self.get_framebuffer_size(), resizing=self._resized_at < inf)

    def to_canvas(self, x: float, y: float) -> Point:
        """The middle of a window pixel, whose y runs up."""
        area = letterbox(*self.get_size())
        return (x + 0.5 - area.x) * CANVAS.w / area.w, (self.height - y - 0.5 - area.y) * CANVAS.h / area.h

    def on_update(self, delta_time: float) -> None:
        with self._painting():
            self.app.tick(delta_time)
            if self.app.now >= self._moved_at + _SETTLING_SECONDS:
                self._remember_place()
            if self.app.now >= self._resized_at + _SHARPENING_SECONDS:
                self._resized_at, self._shown = inf, None
            # If the frame lacks nothing, the art is for scenes that may never come.
            with nullcontext() if self.output.unfinished else self._foreseeing():
                if self.output.collect():
                    self._shown = None

    def on_resize(self, width: int, height: int) -> None:
        self._shown = None
        self._moved_at = self._resized_at = self.app.now

    def on_scale(self, scale: float, dpi: int) -> None:
        self._desktop.limit_size()
        self.on_resize(*self.get_size())

    def on_move(self, x: int, y: int) -> None:
        self._moved_at = self.app.now

    def _remember_place(self) -> None:
        moved, self._moved_at = self._moved_at < inf, inf
        if moved and self._remembers_place and (place := self._desktop.place_to_store()):
            self.app.remember_place(place)

    def on_expose(self) -> None:
        self._shown = None

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.app.point(self.to_canvas(x, y))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        self.app.point(self.to_canvas(x, y))

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self.app.press(self.to_canvas(x, y))
        elif button == mouse.RIGHT:
            self.app.key("right-click")

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self.app.release(self.to_canvas(x, y))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        # A touchpad sends many small steps.
        self._wheel += self._system.notches(scroll_y)
        if abs(self._wheel) >= 1:
            self.app.key("wheel-up" if self._wheel > 0 else "wheel-down")
            self._wheel = 0

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        # A key such as é may have no symbol.
        if symbol is None:
            return
        key = shortcut(
            keys.symbol_string(symbol),
            ctrl=bool(modifiers & keys.MOD_ACCEL),
            shift=bool(modifiers & keys.MOD_SHIFT),
            alt=bool(modifiers & keys.MOD_ALT),
            chords=self._system.chords,
        )
        if symbol not in (keys.LSHIFT, keys.RSHIFT):
            self._held.press(symbol)
        if key and key not in ("backspace", "shift+backspace"):
            self.app.key(key)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._held.release(symbol)

    def on_text(self, text: str) -> None:
        if text := self._system.typed(text):
            self.app.type(text)

    def on_text_motion(self, motion: int) -> None:
        self._move(motion, select=False)

    def on_text_motion_select(self, motion: int) -> None:
        self._move(motion, select=True)

    def _move(self, motion: int, *, select: bool) -> None:
        if motion == keys.MOTION_BACKSPACE:
            self.app.key("backspace")
        elif motion in _REPEATING:
            symbol, key = _REPEATING[motion]
            key = with_shift(key) if select else key
            owners = [control for control in self.app.scene.controls.values() if key in control.shortcuts]
            # A key that is held on past the end is not a mistake worth a notice.
            if self._held.is_repeat(symbol) and not (owners and all(owner.refusal for owner in owners)):
                self.app.key(key)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.app.drop_file(Path(paths[0]))

    def on_close(self) -> None:
        self.app.quit()

    def close(self) -> None:
        # Pyglet closes a window again when it is collected, and arcade would then forget the active one.
        if self.context is None:
            return
        self._remember_place()
        self.app.close()
        self._frame_timer.stop()
        self.output.close()
        super().close()
        self._system.detach()


# It needs no handler, since any event wakes the frame timer.
GameWindow.register_event_type("on_wake")
