"""Going from viewing a game to changing it."""

from collections.abc import Callable
from pathlib import Path

from engine.errors import SaveInUseError, UnreadableError
from engine.match.match import Match
from engine.match.tags import FREE
from game.screens.dialogs.message import Message
from game.screens.layer import Program
from game.store.session import Session
from game.store.study import copy_of
from game.ui.widgets import Command


def reopen(
    app: Program,
    match: Match,
    source: Session | Path | None,
    change: Callable[[Session], None],
    *,
    rewinds: bool,
) -> None:
    """Hand `change` the game's own file where that is right, or else a copy. A fair game is never rewound."""
    unfair = match.fair and rewinds

    def in_a_copy() -> None:
        copy = copy_of(match)
        if unfair:
            copy.set_tag("undo", FREE)
            change(
                Session.start(copy, notice="The fair game stays as it was. This is a copy, with free undo.")
            )
        else:
            change(Session.start_copy(copy))

    if source is None or unfair:
        in_a_copy()
        return
    if isinstance(source, Session):
        change(source.hand_over())
        return
    try:
        session = Session.resume(source)
    except UnreadableError:
        in_a_copy()
        return
    except SaveInUseError as error:
        offer = Command("Use a copy", in_a_copy, "Leave the other window's game alone.", key="copy")
        app.open(Message(app, "This game is in use", str(error), [offer]))
        return
    if session.saved.journal == match.journal:
        change(session)
    else:
        # The file has changed since it was read, so its positions are not the ones on the screen.
        session.close()
        in_a_copy()
