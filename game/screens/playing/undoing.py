"""The Undo and Redo commands of a game in play."""

from functools import partial
from typing import TYPE_CHECKING

from game.play import undo
from game.screens.playing.consent import ask_consent
from game.ui.widgets import Command

if TYPE_CHECKING:
    from game.screens.playing.screen import PlayScreen

_REDO_KEYS = ("ctrl+y", "ctrl+shift+z", "y")


def undo_commands(screen: "PlayScreen", player: str | None) -> list[Command]:
    match, waits = screen.match, screen.pacing.pause.ahead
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


def _ask_to_undo(screen: "PlayScreen", asker: str) -> None:
    if (others := undo.must_agree(screen.match, asker)) and screen.hot_seat.unveiled:
        screen.hot_seat.drop_curtain()  # The others are about to look at the screen.
        screen.lay_table_again()
    ask_consent(screen.app, screen.table, asker, others, partial(_undo, screen))


def _undo(screen: "PlayScreen") -> None:
    screen.pacing.undo()
    screen.position_changed()
    screen.table.settles_at = screen.now


def _redo(screen: "PlayScreen") -> None:
    undo.redo(screen.match)
    screen.position_changed(since=screen.now)
