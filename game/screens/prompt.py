"""Asking for a line of text, from a keyboard or from keys on the screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from engine.words import is_printable
from game.screens.layer import Dialog
from game.ui import theme
from game.ui.fonts import text_width
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import Command, button, button_row

if TYPE_CHECKING:
    from game.app import App

_KEY_ROWS = ("1234567890-", "qwertyuiop/", "asdfghjkl_:", "zxcvbnm.~'\\")


class Prompt(Dialog):
    """The text starts out selected: typing replaces it, and erasing or pressing the field edits it."""

    def __init__(
        self,
        app: "App",
        title: str,
        text: str,
        accept: Callable[[str], object],
        longest: int,
        suggestions: Sequence[tuple[str, str]] = (),
    ) -> None:
        super().__init__(app, title)
        self.text = text
        self.selected = bool(text)
        self.shifted = not text
        self.accept = accept
        self.longest = longest
        self.suggestions = suggestions

    def size(self) -> tuple[float, float]:
        return 920, 530 + 70 * bool(self.suggestions)

    def type(self, text: str) -> None:
        if typed := "".join(filter(is_printable, text)):
            self.text = (("" if self.selected else self.text) + typed)[: self.longest]
            self.selected = self.shifted = False

    def fill(self, scene: Scene, room: Rect) -> None:
        self._field(scene, room._replace(h=68))
        y = room.y + 88
        if self.suggestions:
            places = [Command(label, partial(self._set, text), text) for label, text in self.suggestions]
            button_row(scene, places, Rect(room.x, y, room.w, 54), gap=8)
            y += 70
        # The keys are for a pointer. With a keyboard they would only lengthen the way round.
        keys = Rect(room.x, y, room.w, 348).rows(5, 8)
        for letters, row in zip(_KEY_ROWS, keys, strict=False):
            for letter, place in zip(letters, row.columns(len(letters), 8), strict=True):
                shown = letter.upper() if self.shifted else letter
                self._key(
                    scene,
                    Command(shown, partial(self.type, shown), f"Type {shown}", key=f"key:{letter}"),
                    place,
                )
        wide = (
            Command("Shift", self._shift, "Make the next letter a capital."),
            Command("Space", partial(self.type, " "), "Type a space."),
            Command("Erase", self._erase, "Erase the last letter."),
        )
        for command, place in zip(wide, keys[-1].columns(3, 8), strict=True):
            self._key(scene, command, place)
        done = Command("OK", self._finish, "Use this text.", primary=True)
        button_row(scene, [done, self.cancel()], Rect(room.x, room.bottom - 60, room.w, 60))
        scene.shortcuts |= {
            "backspace": self._erase,
            "space": lambda: None,
            "ctrl+v": lambda: self.type(self.app.platform.paste()[: self.longest]),
        }

    def _field(self, scene: Scene, rect: Rect) -> None:
        scene.control(Control("field", rect, lambda: self._set(self.text), "Edit the text.", focusable=False))
        scene.box(rect, theme.BACKGROUND, theme.ACCENT)
        shown = self.text
        while text_width(shown, theme.LARGE) > rect.w - 48:
            shown = "…" + shown[2:]
        width = text_width(shown, theme.LARGE)
        if self.selected:
            scene.box(
                Rect(rect.x + 14, rect.y + 12, width + 12, 44),
                theme.mix(theme.BACKGROUND, theme.ACCENT, 0.35),
                radius=4,
            )
        else:
            scene.box(Rect(rect.x + 23 + width, rect.y + 15, 3, 38), theme.ACCENT, radius=0)
        scene.text(shown, (rect.x + 20, rect.centre[1]), theme.LARGE)

    def _key(self, scene: Scene, command: Command, rect: Rect) -> None:
        button(scene, command, rect)
        scene.controls[command.key or command.label.lower()].focusable = False

    def _set(self, text: str) -> None:
        self.text, self.selected = text, False

    def _shift(self) -> None:
        self.shifted = not self.shifted

    def _erase(self) -> None:
        self._set("" if self.selected else self.text[:-1])

    def _finish(self) -> None:
        # Accept first: if that fails, the text is still there to correct.
        self.accept(self.text.strip())
        self.dismiss()
