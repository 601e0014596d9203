"""Asking the other people at the table whether an action may be taken back."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.screens.dialogs.message import Message
from game.screens.layer import Program
from game.tables.table import Table
from game.ui.scene import Action
from game.ui.widgets import Command


class ConsentDialog(Message):
    """It faces the person who must answer."""

    def __init__(self, app: Program, table: Table[Any], asker: str, asked: str, agreed: Action) -> None:
        names = table.view.names
        allow = Command("Allow it", agreed, "Let the action be taken back.", key="allow")
        words = f"{names[asked]}, may {names[asker]} take back the last action?"
        super().__init__(app, "Undo?", words, [allow])
        self._facing = table.facing_of(asked) if app.settings.tabletop else 0

    def cancel(self, label: str = "", *, primary: bool = False) -> Command:
        return super().cancel("Refuse")._replace(tip="Let the action stand.")


def ask_consent(app: Program, table: Table[Any], asker: str, others: Sequence[str], agreed: Action) -> None:
    """Of each in turn. One refusal settles it."""
    if others:
        ask_the_rest = partial(ask_consent, app, table, asker, others[1:], agreed)
        app.open(ConsentDialog(app, table, asker, others[0], ask_the_rest))
    else:
        agreed()
