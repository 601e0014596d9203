"""The part of a `TableScreen` that the program answers, the same on every screen."""

from game.screens.dialogs.table_sheet import SheetDialog
from game.screens.layer import Program
from game.tables.table_screen import Sheet


class AppTableScreen:
    app: Program

    @property
    def now(self) -> float:
        return self.app.now

    def refuse(self, reason: str) -> None:
        self.app.refuse(reason)

    def explain(self, text: str) -> None:
        self.app.explain(text)

    def focus_on(self, key: str) -> None:
        self.app.input.focus = key

    def show(self, sheet: Sheet) -> None:
        self.app.open(SheetDialog(self.app, sheet))

    def sound(self, name: str) -> None:
        self.app.sound(name)
