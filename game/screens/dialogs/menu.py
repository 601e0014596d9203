"""A column of commands."""

from collections.abc import Sequence

from game.screens.dialogs.dialog import Dialog
from game.screens.layer import Program
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button


class Menu(Dialog):
    def __init__(self, app: Program, title: str, commands: Sequence[Command]) -> None:
        super().__init__(app, title)
        self.commands = [*map(self.closing, commands), self.cancel("Close", primary=True)]

    def size(self) -> tuple[float, float]:
        return 520, 70 * len(self.commands) - 10

    def fill(self, scene: Scene, room: Rect) -> None:
        for command, row in zip(self.commands, room.rows(len(self.commands), 10), strict=True):
            button(scene, command, row)
