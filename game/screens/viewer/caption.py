"""The lines under the viewer's table, which say the one thing that matters about the position."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui import theme
from game.ui.art import Art
from game.ui.fonts import text_width
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.theme import Colour
from game.ui.widgets import Command, button, keys_only

_FACE, _GAP, _BUTTON = 48, 16, 48


class Caption(NamedTuple):
    headline: Sequence[tuple[str, Colour]]
    """Its parts, of which the first is bold."""
    detail: str = ""
    face: Art | None = None
    commands: Sequence[Command] = ()

    def draw(self, scene: Scene, rect: Rect) -> None:
        x, right, middle = rect.x, rect.right, rect.centre[1]
        keys_only(scene, *(command for command in self.commands if command.refusal))
        for command in reversed([command for command in self.commands if not command.refusal]):
            width = round(text_width(command.label, theme.BODY) + 48)
            button(scene, command, Rect(right - width, middle - _BUTTON / 2, width, _BUTTON))
            right -= width + _GAP
        if self.face:
            scene.draw(self.face, Rect(x, middle - _FACE / 2, _FACE, _FACE))
            x += _FACE + _GAP
        top = middle
        if self.detail:
            short = text_width(self.detail, theme.SMALL) <= right - x
            top -= 14 if short else 27
            scene.paragraph(self.detail, Rect(x, top + 16, right - x, 54), theme.SMALL, theme.MUTED)
        whole = sum(text_width(words, theme.BODY, True) + _GAP for words, _ in self.headline)
        size = theme.BODY if whole <= right - x else theme.SMALL
        for index, (words, ink) in enumerate(self.headline):
            x += _GAP + scene.text(words, (x, top), size, ink, bold=not index, width=max(1, right - x))
        scene.keep_clear(rect)
