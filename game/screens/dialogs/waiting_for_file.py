"""What the window shows while the system's file dialog is open."""

from collections.abc import Callable
from pathlib import Path

from game.screens.dialogs.message import Message
from game.screens.layer import Program
from game.ui.file_dialog import Request
from game.ui.scene import Action
from game.ui.widgets import Command

_LOOK_EVERY = 0.1


class WaitingForFile(Message):
    """The system's dialog opens and closes with this one."""

    def __init__(
        self, app: Program, request: Request, accept: Callable[[Path], object], type_it: Action
    ) -> None:
        instead = Command("Type a path", type_it, key="type")
        words = "Choose in the file dialog. If you cannot see it, it may be behind this window."
        super().__init__(app, request.title, words, [instead])
        self._request, self._accept, self._type_it = request, accept, type_it

    def enter(self) -> None:
        self._dialog = self.app.file_dialog()
        self._dialog.open(self._request)

    def leave(self) -> None:
        self._dialog.close()

    @property
    def rest(self) -> float:
        return _LOOK_EVERY

    def update(self) -> None:
        answer = self._dialog.answer()
        if answer is None:
            return
        self.dismiss()
        if answer.path:
            self.app.change_settings(folder=str(answer.path.parent))
            self._accept(answer.path)
        elif answer.failure is not None:
            self._type_it()
            self.app.notify(f"The file dialog did not work: {answer.failure}")
