"""The Undo and Redo commands of a game in play."""

from functools import partial
from typing import Any, Protocol

from game.play import undo
from game.play.hot_seat import HotSeat
from game.screens.playing.consent import ask_consent
from game.screens.playing.pacing import Paced, Pacing
from game.tables.table import Table
from game.ui.widgets import Command

_REDO_KEYS = ("ctrl+y", "ctrl+shift+z", "y")


class Undoable(Paced, Protocol):
    hot_seat: HotSeat
    pacing: Pacing
    table: Table[Any]


def undo_commands(screen: Undoable, player: str | None) -> list[Command]:
    match, waits = screen.match, screen.pacing.draw_pause.ahead
    last = waits.action.actor if waits else undo.undoer(match)
    asker = player if player and player in screen.people else last or ""
    # Of two panels, the keys speak for the one whose action it was.
    keys = ("ctrl+z", "z", "u") if player is None or last in (None, player) else ()
    no_undo = None if waits else undo.undo_refusal(match)
    no_redo = "there is nothing to redo" if waits else undo.redo_refusal(match)
    return [
        Command("Undo", partial(_ask_to_undo, screen, asker), "Take back your last action.", keys, no_undo),
        Command("Redo", partial(_redo, screen), "Play the undone action again.", _REDO_KEYS, no_redo),
    ]


def _ask_to_undo(screen: Undoable, asker: str) -> None:
    if (others := undo.must_agree(screen.match, asker)) and screen.hot_seat.unveiled:
        screen.hot_seat.drop_curtain()  # The others are about to look at the screen.
        screen.lay_table_again()
    ask_consent(screen.app, screen.table, asker, others, partial(_undo, screen))


def _undo(screen: Undoable) -> None:
    screen.pacing.undo()
    screen.position_changed()
    screen.table.settles_at = screen.app.now


def _redo(screen: Undoable) -> None:
    undo.redo(screen.match)
    screen.position_changed(since=screen.app.now)
