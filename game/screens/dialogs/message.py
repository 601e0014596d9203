"""The dialog for errors, warnings and questions."""

from collections.abc import Sequence

from game.screens.dialogs.dialog import Dialog, draw_answers
from game.screens.layer import Program
from game.ui import theme
from game.ui.art import LINE_HEIGHT
from game.ui.fonts import wrapped
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command


class Message(Dialog):
    """Says something, and offers what can be done about it."""

    WIDTH = 760

    def __init__(self, app: Program, title: str, text: str, commands: Sequence[Command] = ()) -> None:
        super().__init__(app, title)
        self.text = text
        self.commands = commands
        # A second Enter must not resign, delete or reveal.
        self.focus = None if any(command.primary for command in commands) else "close"

    def size(self) -> tuple[float, float]:
        return self.WIDTH, min(
            20, len(wrapped(self.text, theme.BODY, self.WIDTH))
        ) * theme.BODY * LINE_HEIGHT + 96

    def fill(self, scene: Scene, room: Rect) -> None:
        scene.paragraph(self.text, room._replace(h=room.h - 90))
        last = self.cancel() if self.commands else self.cancel("OK", primary=True)
        draw_answers(scene, [*map(self.closing, self.commands), last], room)
