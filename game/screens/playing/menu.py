"""The menu of a game in play."""

from collections.abc import Sequence
from functools import partial

from engine.live.intents import OpenHands
from engine.live.secrets import study_refusal
from engine.live.shared_screen import SharedScreen
from game.library.open_save import OpenSave
from game.screens.dialogs.clipboard import paste_command
from game.screens.dialogs.menu import Menu
from game.screens.dialogs.message import Message
from game.screens.dialogs.settings import SettingsDialog
from game.screens.layer import Program
from game.screens.playing.commands import OPENING_HANDS, can_open_hands
from game.screens.playing.resigning import give_up_commands, resign_commands
from game.ui.widgets import Command


def open_menu(
    app: Program,
    shared: SharedScreen,
    open_save: OpenSave,
    first: Sequence[Command],
    copy: Command,
    asker: str | None,
    *,
    untold: bool,
) -> None:
    """While an ending is `untold`, it lists what it would if the game went on."""
    replay = partial(app.view_open_save, open_save)
    commands = [
        *first,
        Command("Replay", replay, refusal=study_refusal(open_save.match), icon="play"),
        copy,
        paste_command(app),
        Command("Settings", lambda: app.open(SettingsDialog(app)), icon="settings"),
        *(_open_hands_commands(app, shared) if untold or shared.live.match.to_move else ()),
        *resign_commands(app, shared, asker),
        *give_up_commands(app, open_save.saved, over=open_save.saved.finished and not untold),
        Command("Home", partial(app.leave_for, app.go_home), "The game is saved.", icon="home"),
        Command("Quit", app.quit, "The game is saved.", icon="quit"),
    ]
    app.open(Menu(app, "Menu", commands))


def _open_hands_commands(app: Program, shared: SharedScreen) -> list[Command]:
    if not can_open_hands(shared):
        return []
    confirm = Command("Open them", partial(shared.send, None, OpenHands()), key="confirm")
    ask = partial(app.open, Message(app, "Open your hands?", OPENING_HANDS, [confirm]))
    return [Command("Open our hands", ask, "Play on with no curtain.", key="open-hands", icon="look")]
