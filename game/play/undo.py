"""Undo and redo as people mean them: over the computer's actions, to their own."""

from engine.match.history import Position
from engine.match.match import Match
from game.play.privacy import people


def _undone(match: Match) -> list[Position]:
    """The positions to leave, back to and including a person's last action. Empty if they have none."""
    left = []
    for position in match.history.current.ancestry():
        left.append(position)
        if position.parent and position.action.actor in people(match):
            return left
    return []


def undo_refusal(match: Match) -> str | None:
    reasons = [match.undo_refusal(position) for position in _undone(match)] or ["there is nothing to undo"]
    return next(filter(None, reasons), None)


def undo(match: Match) -> None:
    for _ in _undone(match):
        match.undo()


def redo(match: Match) -> None:
    match.redo()
    while (following := match.history.latest(match.history.current)) and following.action.actor not in people(
        match
    ):
        match.redo()
