"""Whose view of a game may be shown, away from its table."""

from random import Random

from engine.core.events import Event
from engine.core.game import EVERYTHING, ONLOOKER
from engine.live.seats import people, shared_view
from engine.match.chance import roll_chance
from engine.match.history import Position
from engine.match.match import Match
from engine.match.tags import FAIR, NO_UNDO

MASKED = ", with ? for all that is hidden"
"""Said of a text that holds only one view."""


def strictness(match: Match) -> str:
    """What to call a game that is sealed, or cannot be rewound."""
    return "fair" if match.fair else "rated" if match.rated else "serious"


def is_sealed(match: Match) -> bool:
    """Whether the game's secrets are still worth keeping from everyone."""
    return bool(match.undo_mode in (FAIR, NO_UNDO) or match.hint_refusal) and not match.finished


def first_view(match: Match) -> str:
    return EVERYTHING if match.finished else shared_view(match)


def view_refusal(match: Match, viewer: str) -> str | None:
    if is_sealed(match) and viewer not in (ONLOOKER, *people(match)):
        kind = strictness(match)
        return f"this {kind} game is unfinished, so it can be seen only as one of its people sees it"
    return None


def shows_view_of(match: Match, position: Position, viewer: str, player: str) -> bool:
    """Whether the viewer sees all that the player knows there."""
    return viewer in (EVERYTHING, player) or bool(
        match.seen(position, viewer) == match.seen(position, player)
    )


def would_reveal(match: Match, position: Position, action: Event) -> bool:
    """Whether trying this legal action would show what no line of the game has shown yet."""
    if any(child.action == action for child in match.history.tried(position)):
        return False
    game = match.game
    after = game.apply(position.state, action)
    rolled = roll_chance(game, after, Random(0))
    return game.reveals(position.state, rolled[-1][1] if rolled else after)


def outside_view(match: Match, viewer: str) -> str:
    """Whose knowledge leaves the window unasked: that of the view on the screen."""
    return shared_view(match) if viewer == EVERYTHING and is_sealed(match) else viewer
