"""Giving a game up, which any person may do on anybody's turn."""

from collections.abc import Callable
from functools import partial

from engine.core.events import Event
from engine.match.match import Match
from game.play.privacy import people
from game.screens.dialogs.message import Message
from game.screens.layer import Program
from game.ui.widgets import Command

_TIP = "Give the game up."


def resign_commands(
    app: Program, match: Match, asker: str | None, play: Callable[[Event], object]
) -> list[Command]:
    """One for the person who asks, or else one for each person, by name."""

    def ask(resignation: Event) -> None:
        confirm = Command("Resign", partial(play, resignation), _TIP, key="confirm")
        app.open(Message(app, "Resign?", f"{match.name(resignation.actor)} loses at once.", [confirm]))

    players = [player for player in people(match) if player == asker] or people(match)
    return [
        Command(f"Resign as {match.name(player)}", partial(ask, resignation), _TIP, key=f"resign:{player}")
        if len(players) > 1
        else Command("Resign", partial(ask, resignation), _TIP)
        for player in players
        if match.to_move and (resignation := match.game.resignation(match.state, player))
    ]
