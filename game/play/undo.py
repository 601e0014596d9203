"""Undo and redo as people mean them: over the computer's actions, to their own."""

from engine.match.history import Position
from engine.match.match import Match
from engine.match.tags import CONSENT
from game.play.holding import was_answered_for
from game.play.privacy import people, person_in


def _by_a_person(match: Match, position: Position) -> bool:
    return position.action.actor in people(match) and not was_answered_for(match, position)


def _undone(match: Match) -> list[Position]:
    """The positions to leave, back to and including a person's last action. Empty if they have none."""
    left = []
    for position in match.history.current.ancestry():
        left.append(position)
        if position.parent and _by_a_person(match, position):
            return left
    return []


def undo_refusal(match: Match) -> str | None:
    if match.history.current is match.history.main and match.out_of_time(match.history.main):
        return "a loss on time cannot be undone"
    reasons = [match.undo_refusal(position) for position in _undone(match)] or ["there is nothing to undo"]
    return next(filter(None, reasons), None)


def redo_refusal(match: Match) -> str | None:
    undone = match.history.latest(match.history.current)
    return match.one_way_refusal or (None if undone else "there is nothing to redo")


def undoer(match: Match) -> str | None:
    """The person whose action undo would take back."""
    return next((position.action.actor for position in reversed(_undone(match))), None)


def must_agree(match: Match, asker: str) -> list[str]:
    """The other people, one seat for each. A finished game is studied without asking."""
    history = match.history
    if match.undo_mode != CONSENT or (match.finished and history.current is not history.main):
        return []
    others = {person_in(match, seat): seat for seat in people(match)}
    del others[person_in(match, asker)]
    return list(others.values())


def undo(match: Match) -> None:
    for _ in _undone(match):
        match.undo()


def redo(match: Match) -> None:
    match.redo()
    while (following := match.history.latest(match.history.current)) and not _by_a_person(match, following):
        match.redo()
