"""Who sits where."""

from engine.core.game import ONLOOKER
from engine.core.words import name_key
from engine.match.match import Match
from engine.match.tags import PERSON, name_tag


def people(match: Match) -> list[str]:
    return [player for player in match.players if match.seat(player) == PERSON]


def person_in(match: Match, seat: str) -> str:
    """Seats with the same name are one person, who needs no curtain between them."""
    name = name_key(match.tags.get(name_tag(seat), ""))
    return f"name {name}" if name else seat


def shared_view(match: Match) -> str:
    """The most that all the people may see while the game goes on."""
    return people(match)[0] if len(people(match)) == 1 else ONLOOKER


def is_defeat(match: Match) -> bool:
    """The team has lost, or the computer has beaten every person."""
    if (outcome := match.outcome) is None:
        return False
    if not outcome.winners:
        return match.game.cooperative
    return bool(people(match)) and set(outcome.winners).isdisjoint(people(match))
