"""What stands in for a screen after an unexpected error. It draws nothing of the screen that failed."""

from collections.abc import Sequence
from functools import partial

from game.library.open_save import OpenSave
from game.screens.dialogs.dialog import Dialog, draw_answers
from game.screens.layer import Program
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Action, Scene
from game.ui.widgets import Command

_WIDTH, _HEIGHT = 1100, 368


class CrashScreen(Dialog):
    def __init__(
        self, app: Program, safety: str, open_save: OpenSave | None = None, ways_back: Sequence[Command] = ()
    ) -> None:
        """It keeps the save open, until one of the `ways_back` takes that over."""
        super().__init__(app, "Something went wrong")
        self.safety = safety
        self.headline = self.whereabouts = self.details = ""
        self.again = False
        """Whether this very error has come before, so that going back is unlikely to help."""
        self.open_save, self._ways_back = open_save, ways_back
        self._going_back = False

    @property
    def unsaved(self) -> OpenSave | None:
        return self.open_save if self.open_save and self.open_save.trouble else None

    def leave(self) -> None:
        if self.open_save and not self._going_back:
            self.open_save.close()

    def size(self) -> tuple[float, float]:
        return _WIDTH, _HEIGHT

    def fill(self, scene: Scene, room: Rect) -> None:
        blame = "The same error has come again." if self.again else "This is a fault in the program."
        ink = theme.AMBER if self.unsaved else theme.TEXT
        y = scene.paragraph(f"{blame} {self.safety}", room._replace(h=68), colour=ink)
        y = scene.paragraph(self.headline, Rect(room.x, y + 24, room.w, 56), theme.SMALL, theme.RED_TEXT)
        scene.paragraph(
            self.whereabouts, Rect(room.x, y + 24, room.w, room.bottom - y - 88), colour=theme.MUTED
        )
        draw_answers(scene, self._commands(), room)

    def _commands(self) -> list[Command]:
        app = self.app
        back = [way._replace(act=partial(self._go_back, way.act)) for way in self._ways_back]
        home = Command("Home", partial(app.leave_for, app.go_home), shortcuts=("escape",))
        commands = [
            *back,
            home,
            Command("Copy details", self._copy, key="copy"),
            Command("Quit", app.quit),
        ]
        likeliest = int(bool(back) and self.again)
        commands[likeliest] = commands[likeliest]._replace(primary=True)
        return commands

    def _go_back(self, act: Action) -> None:
        self._going_back = True
        try:
            act()
        finally:
            self._going_back = False

    def _copy(self) -> None:
        self.app.copy(self.details)
        self.app.notify("The details are on the clipboard.")
