"""A rated game cannot be walked away from: it is finished, or resigned, before the next."""

from contextlib import closing
from functools import partial

from engine.core.words import counted
from engine.errors import SaveError
from game.library.open_save import OpenSave
from game.library.summary import Summary
from game.screens.dialogs.message import Message
from game.screens.layer import Program
from game.ui.scene import Action
from game.ui.widgets import Command


def ask_about_rated_game(app: Program, game: Summary, start_next: Action) -> None:
    person, computer = sorted(game.seats, key=lambda seat: seat.level is not None)

    def resign() -> None:
        with closing(OpenSave.resume(game.path)) as open_save:
            match = open_save.saved
            if not match.ending and (resignation := match.game.resignation(match.state, person.seat)):
                match.play(resignation)
        if open_save.trouble:
            raise SaveError(open_save.trouble)
        start_next()

    text = (
        f"{person.name} left a rated game against {computer.name} on {game.day}, after "
        f"{counted(game.actions, 'action')}. It must end before the next. Resigning is a loss."
    )
    offers = [
        Command("Go on with it", partial(app.resume, game.path), key="continue", primary=True),
        Command("Resign it", resign, key="resign"),
    ]
    app.open(Message(app, "A rated game is unfinished", text, offers))
