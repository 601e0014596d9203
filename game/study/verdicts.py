"""A review's findings in words. The summary, the list of mistakes, the graph and the retries share them."""

from engine.ai.story import Cause, Mistake
from engine.core.game import EVERYTHING
from engine.match.history import Position
from engine.match.match import Match
from game.tables.table import table_class
from game.tables.view import names_in

CAUSES: dict[Cause, str] = {"mistake": "a mistake", "luck": "luck", "play": "the run of play"}


def change(before: float, after: float) -> str:
    return f"{before:.0%} → {after:.0%}"


def side_name(match: Match, side: str) -> str:
    return match.name(side) if side in match.players else side.capitalize()


def played_words(match: Match, before: Position, mistake: Mistake) -> str:
    """Such as 'Ada draws a tile.'"""
    table, state = table_class(match.game.name), match.seen(before, EVERYTHING)
    return f"{match.name(mistake.played.actor)} {table.account(mistake.played, state, names_in(match))}."


def best_words(match: Match, before: Position, mistake: Mistake) -> str:
    """Such as 'Best: places tile 4 on d5.'"""
    if mistake.out_of_turn:
        return f"Best: waits for {match.name(mistake.better.action.actor)} to play."
    table, state = table_class(match.game.name), match.seen(before, EVERYTHING)
    played, best = (
        table.account(action, state, names_in(match)) for action in (mistake.played, mistake.better.action)
    )
    # Words leave out a detail such as a tile's angle.
    return f"Best: {best}{', in another way' * (best == played)}."
