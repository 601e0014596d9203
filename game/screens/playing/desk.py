"""The desk of a game that is being played: its saved pencil marks, and a way to unpick."""

from collections.abc import Callable

from engine.core.events import Event
from engine.errors import IllegalActionError
from game.store.session import Session
from game.tables.desk import Desk


def desk_for(session: Session, changed: Callable[[], None], *, for_real: bool) -> Desk:
    match = session.match
    floor = 0 if for_real else match.history.current.depth

    def retract(pick: Event) -> None:
        actions = [position.action for position in match.history.current.line()[:floor:-1]]
        if pick not in actions:
            raise IllegalActionError("that was picked before this exercise began")
        later = actions[: actions.index(pick)]
        for _ in range(len(later) + 1):
            match.undo()
        for action in reversed(later):
            match.play(action)
        changed()

    if match.rewind_refusal:
        return Desk(session.marks, holds_picks=True)
    return Desk(session.marks, retract=retract)
