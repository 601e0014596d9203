"""macOS. This follows pyglet's source, and has never run on a Mac."""

import signal
from collections.abc import Mapping
from importlib import import_module
from math import copysign, inf
from typing import Any, ClassVar

import pyglet

from game.shell.placement import Monitor
from game.shell.systems.system import System

_TERMINATE_CANCEL = 0
_SWIPE_STEP_SECONDS = 0.15
_POLLING_SECONDS = 1 / 60


def _cocoa() -> Any:
    return import_module("pyglet.app.cocoa")  # Its types cannot be read.


class MacOS(System):
    dpi_scaling = "stretch"
    command_key = "Cmd"
    # Option moves by word, and Command to either end of the line.
    chords: ClassVar[Mapping[str, str]] = {
        "alt+left": "ctrl+left",
        "alt+right": "ctrl+right",
        "alt+backspace": "ctrl+backspace",
        "alt+delete": "ctrl+delete",
        "ctrl+left": "home",
        "ctrl+right": "end",
    }
    full_screen_hides_dialogs = True  # Pyglet captures the display.
    no_opengl_advice = "update macOS"

    def __init__(self) -> None:
        self._stepped_at = -inf

    def run(self) -> None:
        self._ask_before_quitting()
        loop = pyglet.app.event_loop
        if not isinstance(loop, _cocoa().CocoaAlternateEventLoop):
            super().run()
            return
        # An M1's loop cannot sleep. With no interval it would wake ten thousand times a second, and with
        # one it would also draw.
        loop.push_handlers(on_enter=lambda: loop.clock.unschedule(loop._redraw_windows))
        loop.run(_POLLING_SECONDS)

    def _ask_before_quitting(self) -> None:
        """Quit, by its key or from the Dock, would end the process at once. It becomes the close button."""

        def applicationShouldTerminate_(delegate: object, sender: object) -> int:  # noqa: N802
            for window in list(pyglet.app.windows):
                window.dispatch_event("on_close")
            pyglet.app.platform_event_loop.notify()
            return _TERMINATE_CANCEL

        _cocoa()._AppDelegate_Implementation._AppDelegate.method("Q@")(applicationShouldTerminate_)
        # Pyglet answers these by stopping its timer and quitting, and a question would then never be drawn.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, signal.SIG_DFL)

    def monitor(self, screen: Any) -> Monitor:
        """A Mac measures in points, which are already scaled."""
        return super().monitor(screen)._replace(scale=1)

    def set_fullscreen(self, window: Any, screen: Any | None) -> None:
        super().set_fullscreen(window, screen)
        if screen and (screen.x, screen.y) != (0, 0):
            # Pyglet places it by a y that runs down, where Cocoa's runs up.
            window._nswindow.setFrameOrigin_(screen.get_nsscreen().frame().origin)

    def notches(self, scroll_y: float) -> float:
        """Pyglet turns the direction round, and does not tell a wheel from fingers or their momentum."""
        event = _cocoa().NSApplication.sharedApplication().currentEvent()
        if not scroll_y or event.momentumPhase():
            return 0
        if event.hasPreciseScrollingDeltas():
            if event.timestamp() < self._stepped_at + _SWIPE_STEP_SECONDS:
                return 0
            if abs(scroll_y) < 1:
                return -scroll_y
            self._stepped_at = event.timestamp()
        # A slow notch of a wheel is only a tenth of a line.
        return copysign(1, -scroll_y)
