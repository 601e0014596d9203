"""The `Platform` of a real window, and its icon."""

import sys
from array import array
from contextlib import suppress

import arcade
from PIL import Image
from pyglet.image import ImageData

from game.shell.platform import Platform
from game.store.paths import bundled
from game.store.settings import Settings
from game.ui.geometry import CANVAS, Point, letterbox


class Desktop(Platform):
    def __init__(self, window: arcade.Window) -> None:
        self._window = window
        self._sounds: dict[str, arcade.Sound] = {}

    def play_sound(self, name: str, volume: float) -> None:
        # Audio drivers fail in many ways, with no common base, and none is worth stopping a game for.
        with suppress(Exception):
            if name not in self._sounds:
                self._sounds[name] = arcade.Sound(bundled("assets") / "sounds" / f"{name}.wav")
            self._sounds[name].play(volume)

    def apply(self, settings: Settings) -> None:
        if self._window.fullscreen != settings.fullscreen:
            self._window.set_fullscreen(settings.fullscreen)

    def copy(self, text: str) -> None:
        self._window.set_clipboard_text(text)

    def paste(self) -> str:
        return str(self._window.get_clipboard_text())

    def move_pointer(self, point: Point) -> None:
        area = letterbox(*self._window.get_size())
        x = area.x + point[0] * area.w / CANVAS.w
        y = self._window.height - area.y - point[1] * area.h / CANVAS.h
        # Pyglet reports the pointer in scaled units, but only on a Mac does it take them back.
        ratio = 1 if sys.platform == "darwin" else self._window.get_pixel_ratio()
        self._window.set_mouse_position(round(x * ratio), round(y * ratio))

    def tell(self, words: str) -> None:
        caption = f"Zero Day: something went wrong. {' '.join(words.splitlines())}" if words else "Zero Day"
        if caption != self._window.caption:
            self._window.set_caption(caption)

    def quit(self) -> None:
        # Not at once: the event that asked for it is still being handled.
        arcade.schedule_once(lambda _: self._window.close(), 0)


def window_icon() -> ImageData:
    icon = Image.open(bundled("assets") / "icon.png")
    if sys.platform != "linux":
        return ImageData(*icon.size, "RGBA", icon.tobytes("raw", "RGBA", 0, -1))
    # X11 wants a C long for each pixel. Pyglet would pad them one by one, and delay the first frame.
    pixels = array("L", array("I", icon.tobytes("raw", "BGRA")))
    size = pixels.itemsize
    return ImageData(*icon.size, "BGRA".ljust(size, "A"), pixels.tobytes(), -size * icon.width)
