"""What needs a teammate's agreement (ruling 23), and what teammates can ask of each other."""

from engine.ai.talk import Favour, Request, Wishes
from engine.core.events import Event
from engine.games.coop.events import Share, Travel

PAWN = "pawn"


class GoTo(Request):
    place: str


class KeepColour(Request):
    """Spend no card of this colour but on its patch."""

    colour: str


class PlayEvent(Request):
    card: str


class Meet(Request):
    """Come to this place, so that the card can pass between the asker and the seat, whichever holds it."""

    place: str
    card: str | None = None


def favour(action: Event) -> Favour | None:
    """To refuse one move of a pawn is to refuse them all. Each card is a favour of its own."""
    if isinstance(action, Travel) and action.pawn:
        return Favour(action.pawn, PAWN)
    return Favour(action.partner, action.card) if isinstance(action, Share) else None


def ruled_out(action: Event, wishes: Wishes) -> bool:
    needed = favour(action)
    return action in wishes.declined or (needed is not None and needed in map(favour, wishes.declined))
