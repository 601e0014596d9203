"""Keys by the names that shortcuts use, whatever the system and the layout."""

from collections.abc import Mapping

_ALIASES = {"return": "enter", "num_enter": "enter"} | {f"num_{digit}": str(digit) for digit in range(10)}


def shortcut(name: str, *, ctrl: bool, shift: bool, alt: bool, chords: Mapping[str, str]) -> str | None:
    """Such as 'ctrl+shift+z', from pyglet's name for the key. Alt belongs to the desktop."""
    name = name.lower().lstrip("_")
    name = _ALIASES.get(name, name)
    chord = "alt+" * alt + "ctrl+" * ctrl + name
    chord = chords.get(chord, chord)
    if chord.startswith("alt+"):
        return None
    # AZERTY types its digits with Shift.
    return with_shift(chord) if shift and not name.isdigit() else chord


def with_shift(chord: str) -> str:
    held, plus, name = chord.rpartition("+")
    return f"{held}{plus}shift+{name}"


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
