"""Asking another person whether an action may be taken back."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.screens.dialogs.message import Message
from game.screens.layer import Program
from game.tables.table import Table
from game.ui.widgets import Command


class TakebackQuestion(Message):
    """It faces the person who must answer."""

    def __init__(
        self, app: Program, table: Table[Any], asker: str, asked: str, answer: Callable[[bool], object]
    ) -> None:
        names = table.view.names
        words = f"{names[asked]}, may {names[asker]} take back the last action?"
        allow = Command("Allow it", partial(answer, True), key="allow")
        super().__init__(app, "Undo?", words, [allow])
        self._refuse = partial(answer, False)
        self._facing = table.facing_of(asked) if app.settings.tabletop else 0

    def cancel(self, label: str = "", *, primary: bool = False) -> Command:
        return self.closing(super().cancel("Refuse")._replace(act=self._refuse))


class TakebackAwaited(Message):
    """The person who must answer is on a device."""

    def __init__(self, app: Program, asked: str, withdraw: Callable[[], object]) -> None:
        super().__init__(app, "Undo?", f"{asked} has been asked, and will answer on their device.")
        self._withdraw = withdraw

    def cancel(self, label: str = "", *, primary: bool = False) -> Command:
        return self.closing(super().cancel("Never mind")._replace(act=self._withdraw))
