"""A screen's rare commands, as a list."""

from collections.abc import Sequence

from game.screens.dialogs.dialog import Dialog
from game.screens.layer import Program
from game.ui import theme
from game.ui.bubbles import key_name
from game.ui.geometry import Rect
from game.ui.icons import icon
from game.ui.scene import Scene
from game.ui.widgets import ICON_BUTTON, Command, icon_button, keys_only

_ROW = 60


class Menu(Dialog):
    def __init__(self, app: Program, title: str, commands: Sequence[Command]) -> None:
        super().__init__(app, title)
        self.commands = [*map(self.closing, commands)]
        self._listed = [command for command in self.commands if not command.refusal]

    def size(self) -> tuple[float, float]:
        return 520, _ROW * len(self._listed) - 16

    def build(self, scene: Scene) -> None:
        scene.seize(self.dismiss)
        super().build(scene)

    def fill(self, scene: Scene, room: Rect) -> None:
        keys_only(scene, *(command for command in self.commands if command.refusal))
        for index, command in enumerate(self._listed):
            _draw_row(scene, command, Rect(room.x - 16, room.y - 4 + _ROW * index, room.w + 32, _ROW - 4))
        close = self.cancel("Close")._replace(icon="close")
        icon_button(scene, close, Rect.around((room.right - 12, room.y - 58), ICON_BUTTON))


def _draw_row(scene: Scene, command: Command, row: Rect) -> None:
    if scene.control(command.control(row, "piece")):
        scene.box(row, theme.mix(theme.RAISED, theme.bright(theme.ACCENT), 0.16), radius=12)
    y = row.centre[1]
    if command.icon:
        scene.draw(icon(command.icon, theme.MUTED), Rect.around((row.x + 32, y), 28))
    key = key_name(command.shortcuts[0], scene.command_key) if command.shortcuts else ""
    used = scene.text(key, (row.right - 16, y), theme.SMALL, theme.MUTED, align="right")
    scene.text(command.label, (row.x + 64, y), width=row.w - 96 - used)


def menu_command(app: Program, commands: Sequence[Command], title: str = "Menu") -> Command:
    """Pass the commands to `keys_only` too, so that their keys work while the menu is shut."""
    return Command("Menu", lambda: app.open(Menu(app, title, commands)), shortcuts=("f10",), icon="menu")
