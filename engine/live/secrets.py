"""What may be seen and done away from a game's table: never more than the table itself allows.

The viewer, the library and the commands all ask here. Each refusal is a reason, or None for no objection.
"""

from random import Random

from engine.core.events import Event
from engine.core.game import EVERYTHING, ONLOOKER
from engine.live.seats import at_the_screen, on_devices, screen_view
from engine.match.chance import roll_chance
from engine.match.history import Position
from engine.match.match import Match
from engine.match.tags import DEALT_AGAIN, FREE, GIVEN_UP

MASKED = ", with ? for all that is hidden"
"""Said of a text that holds only one view."""


def is_on_the_clock(match: Match) -> bool:
    return "clock" in match.tags and not match.finished


def is_sealed(match: Match) -> bool:
    """Whether it is still being played, on terms that a look at its secrets would break."""
    strict = match.undo_mode != FREE or match.hint_refusal or is_on_the_clock(match) or on_devices(match)
    return bool(strict and match.people) and not match.finished


def strictness(match: Match) -> str:
    """What to call a game that is sealed, or cannot be rewound."""
    if match.rated or match.fair:
        return "rated" if match.rated else "fair"
    return "timed" if "clock" in match.tags else "serious"


def _if_sealed(match: Match, harm: str) -> str | None:
    if not is_sealed(match):
        return None
    if away := on_devices(match):
        return f"{harm}, and {match.name(away[0])} is playing this game on another device"
    return f"{harm}, and this {strictness(match)} game is unfinished"


def study_refusal(match: Match) -> str | None:
    """Against looking at the board, or trying a line, anywhere but at the table."""
    if is_on_the_clock(match) and match.people:
        return "that would stop the clock, so it must wait until the game is over"
    return None


def help_refusal(match: Match) -> str | None:
    """Against best turns and the review."""
    if reason := match.hint_refusal:
        return f"{reason}, so this must wait until it is over"
    return study_refusal(match)


def secrets_refusal(match: Match, what: str = "that") -> str | None:
    """Against a log, a whole text or a test."""
    return _if_sealed(match, f"{what} holds every secret")


def reveal_refusal(match: Match) -> str | None:
    """Against a variation that `would_reveal`."""
    return _if_sealed(match, "that would show something hidden")


def rewind_refusal(match: Match) -> str | None:
    """Against promotion, and play from another position. Even a copy would tell what is still to come."""
    return _if_sealed(match, "play goes on only from where it stands")


def copy_refusal(match: Match) -> str | None:
    """Against a second save of it, which could be played out or resigned to see the secrets."""
    return _if_sealed(match, "a copy would give away what is hidden")


def resume_refusal(match: Match) -> str | None:
    if is_sealed(match) and match.tags.get(GIVEN_UP) == DEALT_AGAIN:
        return "this game was given up to play its deal again, which has shown what it still hides"
    return None


def first_view(match: Match) -> str:
    return EVERYTHING if match.finished else screen_view(match)


def view_refusal(match: Match, viewer: str) -> str | None:
    if viewer in (ONLOOKER, *at_the_screen(match)):
        return None
    whose = "the views of people at this screen" if on_devices(match) else "its people's own views"
    return _if_sealed(match, f"only {whose} can be shown")


def needs_curtain(match: Match, viewer: str) -> bool:
    """Whether that view holds what somebody at the screen may not be meant to see."""
    return not match.finished and viewer not in (ONLOOKER, screen_view(match))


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
    return screen_view(match) if viewer == EVERYTHING and is_sealed(match) else viewer
