"""Keyboard layouts and dead keys under X11."""

from ctypes import byref, create_string_buffer
from typing import Any

# X11 numbers the keys of a row from left to right.
_DIGITS = dict(enumerate("1234567890", 10))
_LETTERS = dict([*enumerate("qwertyuiop", 24), *enumerate("asdfghjkl", 38), *enumerate("zxcvbnm", 52)])
# Shift+Tab has a keysym of its own, and so have the keypad's Delete and its keys from Home to End.
_TWINS = {0xFE20: 0xFF09, 0xFF9F: 0xFFFF} | {0xFF95 + step: 0xFF50 + step for step in range(8)}
# The older keysyms from Kana to Korean, then Unicode's from Greek on, without Latin Extended Additional.
_OTHER_SCRIPTS = (range(0x400, 0xF00), range(0x1000370, 0x1001E00), range(0x1001F00, 0x1110000))


def read_key(window: Any, event: Any) -> tuple[str | None, int]:
    """In place of pyglet's `_event_text_symbol`, since nowhere else does it tell the key's place."""
    from pyglet.libs.x11 import xlib

    # Keys go to pyglet's inner window while the pointer is over it, but the input method, which
    # joins a dead key to its letter, listens on the outer one.
    event.xkey.window = window._window
    keysym = xlib.KeySym()
    xlib.XLookupString(event.xkey, None, 0, byref(keysym), None)
    stand_in = _stand_in(keysym.value, event.xkey.keycode, shift=bool(event.xkey.state & xlib.ShiftMask))
    try:
        text, symbol = type(window)._event_text_symbol(window, event)
    except UnicodeDecodeError:
        # Outside a UTF-8 locale, pyglet takes every key for ASCII.
        text, symbol = None, 0
    return text, stand_in or symbol


def _stand_in(keysym: int, keycode: int, *, shift: bool) -> int | None:
    """The keysym that this key should count as, if not its own. Windows does the same by itself."""
    if keycode in _DIGITS and not shift:
        return ord(_DIGITS[keycode])
    if keycode in _LETTERS and any(keysym in script for script in _OTHER_SCRIPTS):
        return ord(_LETTERS[keycode])
    return _TWINS.get(keysym)


def forget_released(window: Any) -> None:
    """Pyglet takes a key that came up elsewhere to be still held, and would ignore its next press."""
    from pyglet.libs.x11 import xlib

    down = create_string_buffer(32)
    xlib.XQueryKeymap(window._x_display, down)
    if not any(down.raw):
        window.pressed_keys.clear()
