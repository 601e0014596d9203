"""A pile, a list of cards or another sheet that a table opens."""

from game.screens.dialogs.dialog import Dialog
from game.screens.layer import Program
from game.tables.table_screen import Sheet
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import button


class SheetDialog(Dialog):
    """Something that a table has to show."""

    def __init__(self, app: Program, sheet: Sheet) -> None:
        super().__init__(app, sheet.title)
        self.sheet = sheet

    def size(self) -> tuple[float, float]:
        return self.sheet.width, self.sheet.height + 80

    def fill(self, scene: Scene, room: Rect) -> None:
        self.sheet.draw(scene, room._replace(h=self.sheet.height))
        button(scene, self.cancel("Close", primary=True), Rect(room.right - 220, room.bottom - 60, 220, 60))
