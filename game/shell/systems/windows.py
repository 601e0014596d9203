"""Windows."""

from array import array
from codecs import getincrementaldecoder
from ctypes import byref, sizeof
from importlib import import_module
from typing import Any

import pyglet

from game.shell.placement import Monitor
from game.shell.systems.system import System
from game.ui.geometry import Rect


class Windows(System):
    def __init__(self) -> None:
        self._decoder = getincrementaldecoder("utf-16-le")("ignore")

    def before_arcade(self) -> None:
        # Or a thread would look for gamepads for as long as the program runs.
        pyglet.options.win32_disable_xinput = True

    def attach(self, window: Any) -> None:
        # Our sounds stand still, so XAudio2 need not be woken fifteen times a second to place them.
        audio = pyglet.media.get_audio_driver()  # type: ignore[no-untyped-call]
        if driver := getattr(audio, "_xa2_driver", None):
            pyglet.clock.unschedule(driver._calculate_3d_sources)

    def monitor(self, screen: Any) -> Monitor:
        """Without the task bar, and with room for the title bar, which Windows would let leave the screen."""
        win32 = import_module("pyglet.libs.win32")  # Its types can be read only on Windows.
        info = win32.types.MONITORINFOEX()
        info.cbSize = sizeof(info)
        if not win32._user32.GetMonitorInfoW(screen._handle, byref(info)):
            return super().monitor(screen)
        work = info.rcWork
        top = work.top + win32._user32.GetSystemMetrics(win32.constants.SM_CYCAPTION)
        room = Rect(work.left, top, work.right - work.left, work.bottom - top)
        return super().monitor(screen)._replace(room=room)

    def copy(self, window: Any, text: str) -> None:
        # Pyglet makes room for one UTF-16 unit a character, and an emoji has two. So it is given units.
        units = array("H", text.encode("utf-16-le", "surrogatepass"))
        super().copy(window, "".join(map(chr, units)))

    def typed(self, text: str) -> str:
        """An emoji comes as two events, with one UTF-16 unit in each."""
        return self._decoder.decode(text.encode("utf-16-le", "surrogatepass"))
