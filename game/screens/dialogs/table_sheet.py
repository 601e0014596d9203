"""A pile, a list of cards or another sheet that a table opens."""

from game.screens.dialogs.dialog import Dialog
from game.screens.layer import Program
from game.tables.table_screen import Sheet
from game.ui.geometry import Rect
from game.ui.scene import Scene


class SheetDialog(Dialog):
    """Something that a table has to show."""

    asks = False

    def __init__(self, app: Program, sheet: Sheet) -> None:
        super().__init__(app, sheet.title)
        self.sheet = sheet

    def size(self) -> tuple[float, float]:
        return self.sheet.width, self.sheet.height

    def fill(self, scene: Scene, room: Rect) -> None:
        self.sheet.draw(scene, room)
        scene.default_focus = scene.default_focus or "close"
