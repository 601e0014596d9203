"""Whose view of a game the window may show."""

from engine.core.game import ONLOOKER
from engine.match.match import Match
from engine.match.tags import PERSON
from game.store.study import is_finished

MASKED = ", with ? for all that is hidden"
"""Said of a text that holds only one view."""


def people(match: Match) -> list[str]:
    return [player for player in match.players if match.seat(player) == PERSON]


def is_sealed(match: Match) -> bool:
    """Whether the game's secrets are still worth keeping from everyone."""
    return match.fair and not is_finished(match)


def shared_view(match: Match) -> str:
    """The most that everybody at the screen may see while the game goes on."""
    return people(match)[0] if len(people(match)) == 1 else ONLOOKER


def first_view(match: Match) -> str | None:
    return None if is_finished(match) else shared_view(match)


def view_refusal(match: Match, viewer: str | None) -> str | None:
    if is_sealed(match) and viewer not in (ONLOOKER, *people(match)):
        return "this fair game is unfinished, so it can be seen only as one of its people sees it"
    return None


def outside_view(match: Match, viewer: str | None) -> str | None:
    """Whose knowledge leaves the window unasked: that of the view on the screen."""
    return viewer or (shared_view(match) if is_sealed(match) else None)
