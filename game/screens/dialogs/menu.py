"""A screen's rare commands, as a list."""

from collections.abc import Sequence

from game.screens.dialogs.dialog import Dialog
from game.screens.layer import Program
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, keys_only, list_row

_ROW, _TALLEST = 60, 940


class Menu(Dialog):
    asks = False

    def __init__(self, app: Program, title: str, commands: Sequence[Command], chosen: str = "") -> None:
        """`chosen` is the key of the one that is in force."""
        super().__init__(app, title)
        self._chosen, self.focus = chosen, chosen or None
        self.commands = [*map(self.closing, commands)]
        self._listed = [command for command in self.commands if not command.refusal]

    def size(self) -> tuple[float, float]:
        return 520, min(_ROW * len(self._listed), _TALLEST) - 24

    def build(self, scene: Scene) -> None:
        scene.seize(self.dismiss)
        super().build(scene)

    def fill(self, scene: Scene, room: Rect) -> None:
        keys_only(scene, *(command for command in self.commands if command.refusal))
        for command, row in zip(self._listed, room.inset(-16, -10).rows(len(self._listed), 4), strict=True):
            list_row(scene, command, row, chosen=bool(self._chosen) and command.key == self._chosen)


def menu_command(app: Program, commands: Sequence[Command], title: str = "Menu") -> Command:
    """Pass the commands to `keys_only` too, so that their keys work while the menu is shut."""
    return Command("Menu", lambda: app.open(Menu(app, title, commands)), shortcuts=("f10",), icon="menu")
