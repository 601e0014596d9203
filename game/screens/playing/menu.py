"""The menu of a game in play."""

from collections.abc import Sequence
from functools import partial

from engine.live.intents import OpenHands
from engine.live.secrets import study_refusal
from engine.live.shared_screen import SharedScreen
from game.library.open_save import OpenSave
from game.screens.dialogs.clipboard import paste_command
from game.screens.dialogs.message import Message
from game.screens.dialogs.settings import SettingsDialog
from game.screens.layer import Program
from game.ui.widgets import Command

_OPENING = "From now on everybody sees every hand and search, the computer too. This cannot be undone."


def menu_commands(
    app: Program, open_save: OpenSave, copy: Command, about_the_game: Sequence[Command]
) -> list[Command]:
    replay = partial(app.view_open_save, open_save)
    on_the_clock = study_refusal(open_save.match)
    return [
        Command("Replay", replay, "Look back through this game and its variations.", (), on_the_clock),
        copy,
        paste_command(app),
        Command("Settings", lambda: app.open(SettingsDialog(app)), "Sound, motion, colours and more."),
        *about_the_game,
        Command("Home", partial(app.leave_for, app.go_home), "Leave the table. The game is saved."),
        Command("Quit", app.quit, "Close the window. The game is saved."),
    ]


def open_hands_commands(app: Program, shared: SharedScreen) -> list[Command]:
    match, open_them = shared.live.match, partial(shared.send, None, OpenHands())
    if (
        not (match.to_move and shared.seats)
        or match.hands_opened
        or match.game.with_open_hands(match.state) == match.state
    ):
        return []
    confirm = Command("Open them", open_them, _OPENING, key="confirm")
    ask = partial(app.open, Message(app, "Open your hands?", _OPENING, [confirm]))
    return [Command("Open our hands", ask, "Play on with no curtain.", key="open-hands")]
