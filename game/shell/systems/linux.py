"""Linux, and any other system whose windows are X11's."""

from array import array
from ctypes import CDLL, byref
from functools import partial
from typing import Any

import pyglet
from PIL.Image import Image

from game.shell.systems import x11_keys
from game.shell.systems.system import System


class Linux(System):
    no_display_advice = "run this in a desktop session, or set DISPLAY"
    no_opengl_advice = "update the graphics driver, or install Mesa (libgl1-mesa-dri)"
    no_library_advice = "on Debian, install libgl1"

    def attach(self, window: Any) -> None:
        """Each of these modules says which of pyglet's faults it works round."""
        from game.shell.systems.x11_client import Client
        from game.shell.systems.x11_clipboard import Clipboard
        from game.shell.systems.x11_drops import Drops

        self._client = Client()
        self._clipboard, drops = Clipboard(self._client), Drops(window, self._client)
        window.set_clipboard_text, window.get_clipboard_text = self._clipboard.copy, self._clipboard.paste
        window._event_drag_enter, window._event_drag_position = drops.enter, drops.move
        window._event_drag_drop = drops.drop
        window._event_text_symbol = partial(x11_keys.read_key, window)
        window.push_handlers(on_activate=partial(x11_keys.forget_released, window))

    def detach(self) -> None:
        self._clipboard.close()
        self._client.close()

    def move_pointer(self, window: Any, x: int, y: int) -> None:
        """XWayland moves only a pointer that is hidden."""
        window.set_mouse_visible(False)
        super().move_pointer(window, x, y)
        window.set_mouse_visible(True)

    def set_fullscreen(self, window: Any, screen: Any | None) -> None:
        """It takes a new X window. Pyglet would leave dead keys tied to the old one, and take its size."""
        from pyglet.libs.x11 import xlib

        if window._x_ic:
            xlib.XDestroyIC(window._x_ic)
            window._x_ic = None
        xlib.XSync(window._x_display, False)
        while xlib.XCheckTypedEvent(window._x_display, xlib.ConfigureNotify, byref(xlib.XEvent())):
            pass
        super().set_fullscreen(window, screen)

    def icon(self, picture: Image) -> Any:
        # X11 wants a C long for each pixel. Pyglet would pad them one by one, and delay the first frame.
        pixels = array("L", array("I", picture.tobytes("raw", "BGRA")))
        size = pixels.itemsize
        return pyglet.image.ImageData(
            *picture.size, "BGRA".ljust(size, "A"), pixels.tobytes(), -size * picture.width
        )

    def release_memory(self) -> None:
        if trim := getattr(CDLL(None), "malloc_trim", None):
            trim(0)
