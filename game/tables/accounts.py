"""The action that led to a position, in words, and the face of whoever took it."""

from engine.match.history import Position
from engine.match.match import Match
from game.tables.table import table_class
from game.tables.view import levels_in, names_in
from game.ui.art import Art
from game.ui.avatars import avatar


def account(match: Match, position: Position, viewer: str, notation: bool = False) -> str:
    """Such as 'draws a tile'."""
    if position.parent is None:
        return "The deal"
    action = match.seen_events(position, viewer)[0]
    if notation:
        return action.line
    if match.out_of_time(position):
        return "runs out of time"
    return table_class(match.game.name).account(action, match.seen(position.parent, viewer), names_in(match))


def deed(match: Match, position: Position, viewer: str) -> str:
    """Such as 'Ada draws a tile'."""
    words = account(match, position, viewer)
    return f"{match.name(position.action.actor)} {words}" if position.parent else words


def news(match: Match, position: Position, viewer: str) -> list[str]:
    """What the game then did by itself."""
    if position.parent is None or position.action.verb == "resign":
        return []
    before, after = match.seen(position.parent, viewer), match.seen(position, viewer)
    return table_class(match.game.name).news(before, after, names_in(match))


def face(match: Match, position: Position, viewer: str, seat: str) -> Art:
    ink = table_class(match.game.name).ink(match.seen(position, viewer), seat)
    return avatar(match.name(seat), ink, computer=seat in levels_in(match))
