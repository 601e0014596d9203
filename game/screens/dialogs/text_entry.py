"""Asking for a line of text, from a keyboard or from keys on the screen."""

from collections.abc import Callable, Sequence
from functools import partial

from game.screens.dialogs.dialog import Dialog, draw_answers
from game.screens.layer import Program
from game.ui import theme
from game.ui.editing import Line
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene
from game.ui.text_field import TextField
from game.ui.widgets import Command, button_row, icon_button

_KEY_ROWS = ("1234567890-", "qwertyuiop/", "asdfghjkl_:", "zxcvbnm.~'\\")
_KEYS_HEIGHT = 362


class TextEntry(Dialog):
    """The text starts out selected, so typing replaces it."""

    def __init__(
        self,
        app: Program,
        title: str,
        text: str,
        accept: Callable[[str], object],
        longest: int,
        suggestions: Sequence[tuple[str, str]] = (),
    ) -> None:
        super().__init__(app, title)
        self.field = TextField(text, longest, app.copy, app.paste)
        self.shifted = not text
        self.keys_shown = app.settings.tabletop
        self.accept = accept
        self.suggestions = suggestions

    @property
    def text(self) -> str:
        return self.field.line.text

    @text.setter
    def text(self, text: str) -> None:
        self.field.line = Line.of(text)

    def size(self) -> tuple[float, float]:
        return 920, 168 + 70 * bool(self.suggestions) + _KEYS_HEIGHT * self.keys_shown

    def type(self, text: str) -> None:
        self.field.type(text)
        self.shifted = False

    def build(self, scene: Scene) -> None:
        # The keys unfold downwards, so that none of them lands under the pointer that asked for them.
        with scene.within(CANVAS.moved(0, 0 if self.keys_shown else -_KEYS_HEIGHT / 2)):
            super().build(scene)

    def fill(self, scene: Scene, room: Rect) -> None:
        field = room._replace(h=68)
        if not self.app.settings.tabletop:
            field = field._replace(w=room.w - 76)
            toggle = Command("Keys on the screen", self._toggle_keys, key="keys", icon="keyboard")
            icon_button(scene, toggle, field._replace(x=room.right - 68, w=68), chosen=self.keys_shown)
        if not self.app.input.dragging:
            self.field.let_go()
        self.field.build(scene, field, self._finish, lambda: self.app.now)
        y = room.y + 88
        if self.suggestions:
            places = [
                Command(label, partial(setattr, self, "text", text), text) for label, text in self.suggestions
            ]
            button_row(scene, places, Rect(room.x, y, room.w, 48), size=theme.SMALL, gap=8)
            y += 70
        if self.keys_shown:
            self._keys(scene, Rect(room.x, y, room.w, _KEYS_HEIGHT - 14))
        draw_answers(scene, [Command("OK", self._finish, primary=True), self.cancel()], room)
        # A space is text here, and presses nothing.
        scene.shortcuts["space"] = lambda: None

    def _keys(self, scene: Scene, room: Rect) -> None:
        wide = [
            Command("Shift", self._shift, key="shift"),
            Command("Space", partial(self.type, " "), key="space"),
            Command("Erase", self.field.erase, key="erase"),
        ]
        rows = [*([self._letter(letter) for letter in letters] for letters in _KEY_ROWS), wide]
        for commands, row in zip(rows, room.rows(len(rows), 8), strict=True):
            button_row(scene, [command._replace(repeats=True) for command in commands], row, gap=8)
            # The keys are for a pointer. With a keyboard they would only lengthen the way round.
            for command in commands:
                scene.controls[command.key].focusable = False

    def _letter(self, letter: str) -> Command:
        shown = letter.upper() if self.shifted else letter
        return Command(shown, partial(self.type, shown), key=f"key:{letter}")

    def _toggle_keys(self) -> None:
        self.keys_shown = not self.keys_shown

    def _shift(self) -> None:
        self.shifted = not self.shifted

    def _finish(self) -> None:
        # Accept first: if that fails, the text is still there to correct.
        self.accept(self.text.strip())
        self.dismiss()
