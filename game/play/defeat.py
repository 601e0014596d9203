"""Whether a game's end is good news for those at the screen."""

from engine.match.match import Match
from game.play.privacy import people
from game.store.records import is_team_game
from game.store.summary import summarise


def is_defeat(match: Match) -> bool:
    """The team has lost, or the computer has beaten every person."""
    if (outcome := match.outcome) is None:
        return False
    if not outcome.winners:
        return is_team_game(summarise(match))
    return bool(people(match)) and set(outcome.winners).isdisjoint(people(match))
