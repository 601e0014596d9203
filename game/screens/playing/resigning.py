"""Giving a game up, which any person may do on anybody's turn."""

from functools import partial

from engine.core.events import Event
from engine.live.intents import Act
from engine.live.shared_screen import SharedScreen
from engine.match.match import Match
from game.library.giving_up import give_up, same_deal
from game.screens.dialogs.message import Message
from game.screens.layer import Program
from game.ui.scene import Action
from game.ui.widgets import Command

_AGAIN = "Start this deal from its beginning, in a new save."
_NO_RESULT = "It stays in the library, marked as given up, and is neither won nor lost on anybody's record."


def give_up_commands(app: Program, match: Match, *, over: bool) -> list[Command]:
    """For a game whose rules have no resignation."""

    def leave_for(destination: Action, dealt_again: bool = False) -> None:
        if not match.finished:
            give_up(match, dealt_again=dealt_again)
        destination()

    if match.game.resignation(match.history.root.state, match.players[0]):
        return []
    restart = partial(
        app.leave_for, partial(leave_for, lambda: app.start(same_deal(match)), dealt_again=True)
    )
    again = Command("Same deal again", restart, _AGAIN, key="same-deal", icon="rotate")
    if over:
        return [again]
    home = Command("Give up", partial(app.leave_for, partial(leave_for, app.go_home)), key="confirm")
    ask = partial(app.open, Message(app, "Give this game up?", _NO_RESULT, [again, home]))
    return [Command("Give up, or start again", ask, key="give-up", icon="flag")]


def resign_commands(app: Program, shared: SharedScreen, asker: str | None) -> list[Command]:
    """One for the person who asks, or else one for each person here, by name."""
    match = shared.live.match

    def ask(resignation: Event) -> None:
        resign = partial(shared.send, resignation.actor, Act(resignation.line))
        confirm = Command("Resign", resign, key="confirm")
        words = f"{match.name(resignation.actor)} loses this game at once."
        app.open(Message(app, "Resign?", words, [confirm]))

    players = [asker] if asker and asker in shared.seats else shared.seats
    return [
        Command(
            f"Resign as {match.name(player)}", partial(ask, resignation), key=f"resign:{player}", icon="flag"
        )
        if len(players) > 1
        else Command("Resign", partial(ask, resignation), icon="flag")
        for player in players
        if match.to_move and (resignation := match.game.resignation(match.state, player))
    ]
