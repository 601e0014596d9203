"""Keys by the names that shortcuts use, whatever the system and the layout."""

import sys

_ALIASES = {"return": "enter", "num_enter": "enter"} | {f"num_{digit}": str(digit) for digit in range(10)}
# A Mac moves by word with Option, and to either end of the line with Command.
_MAC_EDITING = {
    "alt+left": "ctrl+left",
    "alt+right": "ctrl+right",
    "alt+backspace": "ctrl+backspace",
    "alt+delete": "ctrl+delete",
    "ctrl+left": "home",
    "ctrl+right": "end",
}

# X11 numbers the keys of a row from left to right.
_X11_DIGITS = dict(enumerate("1234567890", 10))
_X11_LETTERS = dict([*enumerate("qwertyuiop", 24), *enumerate("asdfghjkl", 38), *enumerate("zxcvbnm", 52)])
# Shift+Tab has a keysym of its own, and so have the keypad's Delete and its keys from Home to End.
_X11_TWINS = {0xFE20: 0xFF09, 0xFF9F: 0xFFFF} | {0xFF95 + step: 0xFF50 + step for step in range(8)}
# The older keysyms from Kana to Korean, then Unicode's from Greek on, without Latin Extended Additional.
_X11_OTHER_SCRIPTS = (range(0x400, 0xF00), range(0x1000370, 0x1001E00), range(0x1001F00, 0x1110000))


def shortcut(name: str, *, ctrl: bool, shift: bool, alt: bool) -> str | None:
    """Such as 'ctrl+shift+z', from pyglet's name for the key. Alt belongs to the desktop."""
    name = name.lower().lstrip("_")
    name = _ALIASES.get(name, name)
    chord = "alt+" * alt + "ctrl+" * ctrl + name
    if sys.platform == "darwin":
        chord = _MAC_EDITING.get(chord, chord)
    if chord.startswith("alt+"):
        return None
    # AZERTY types its digits with Shift.
    return with_shift(chord) if shift and not name.isdigit() else chord


def with_shift(chord: str) -> str:
    held, plus, name = chord.rpartition("+")
    return f"{held}{plus}shift+{name}"


def x11_stand_in(keysym: int, keycode: int, *, shift: bool) -> int | None:
    """The keysym that this key should count as, if not its own. Windows does the same by itself."""
    if keycode in _X11_DIGITS and not shift:
        return ord(_X11_DIGITS[keycode])
    if keycode in _X11_LETTERS and any(keysym in script for script in _X11_OTHER_SCRIPTS):
        return ord(_X11_LETTERS[keycode])
    return _X11_TWINS.get(keysym)


class HeldKey:
    """Tells a held key's repeats from its first press, which arrives both as a key and as a text motion."""

    def __init__(self) -> None:
        self._symbol: int | None = None
        self._motions = 0

    def press(self, symbol: int) -> None:
        self._symbol, self._motions = symbol, 0

    def is_repeat(self, symbol: int) -> bool:
        """Count a motion. A Mac sends the first one before the press, and so loses one repeat."""
        if symbol != self._symbol:
            return False
        self._motions += 1
        return self._motions > 1

    def release(self, symbol: int) -> None:
        if symbol == self._symbol:
            self._symbol = None
