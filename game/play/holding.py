"""People who are holding on to their Events, and for whom the table declines until they say otherwise."""

from engine.core.events import Event
from engine.match.history import Position
from engine.match.match import Match
from engine.match.tags import holds_tag
from game.tables.table import table_class


def holds(match: Match, player: str) -> bool:
    return match.tags.get(holds_tag(player)) == "yes"


def set_holding(match: Match, player: str, holding: bool) -> None:
    match.set_tag(holds_tag(player), "yes" if holding else "no")


def standing_answer(match: Match, position: Position) -> Event | None:
    mover = position.state.mover
    if mover and holds(match, mover):
        return table_class(match.game.name).declining(match.seen(position, mover))
    return None


def was_answered_for(match: Match, position: Position) -> bool:
    """Whether the action that led here is its player's standing answer."""
    return position.parent is not None and position.action == standing_answer(match, position.parent)
