"""What needs a teammate's agreement (ruling 23), and what teammates can ask of each other."""

from engine.ai.talk import Favour, Request
from engine.core.events import Event
from engine.games.coop.cards import EVENT_CARDS, HIDDEN
from engine.games.coop.events import Direct, Share, Travel
from engine.games.coop.rules.hands import holds
from engine.games.coop.state import State
from engine.games.coop.world import COLOURS, PLACES

PAWN = "pawn"


class GoTo(Request):
    place: str

    def spoilers(self, other: str) -> tuple[Event, ...]:
        return (Direct(other, self.place, self.seat),)  # It stands for any move of that pawn.

    def settled(self, seen: State, action: Event) -> bool:
        return seen.member(self.seat).place == self.place


class KeepColour(Request):
    """Spend no card of this colour but on its patch."""

    colour: str

    def settled(self, seen: State, action: Event) -> bool:
        return self.colour in seen.patched


class PlayEvent(Request):
    card: str
    use: Event | None = None
    """How, if the asker's plan counts on it."""

    @property
    def urgent(self) -> bool:
        return self.use is not None

    def settled(self, seen: State, action: Event) -> bool:
        return self.card in (*seen.discards, *seen.used_up)


class Meet(Request):
    """Come to this place, so that the card can pass between the asker and the seat, whichever holds it."""

    place: str
    card: str | None = None

    @property
    def favour(self) -> Favour | None:
        return Favour(self.seat, self.card) if self.card else None

    def settled(self, seen: State, action: Event) -> bool:
        if self.card is None:
            return seen.member(self.seat).place == self.place
        return self.card in seen.discards or (isinstance(action, Share) and action.card == self.card)


def may_hold(seen: State, seat: str, card: str) -> bool:
    """For all that this view shows."""
    in_sight = (seen.stored, *seen.discards, *seen.used_up, *(c for m in seen.team for c in m.hand))
    return holds(seen, seat, card) or (HIDDEN in seen.member(seat).hand and card not in in_sight)


def open_to(seen: State, seat: str) -> list[Request]:
    return [
        *(GoTo(seat, place) for place in PLACES if place != seen.member(seat).place),
        *(KeepColour(seat, colour) for colour in COLOURS if colour not in seen.patched),
        *(PlayEvent(seat, card) for card in EVENT_CARDS if may_hold(seen, seat, card)),
    ]


def favour(action: Event) -> Favour | None:
    """To refuse one move of a pawn is to refuse them all. Each card is a favour of its own."""
    if isinstance(action, Travel) and action.pawn:
        return Favour(action.pawn, PAWN)
    return Favour(action.partner, action.card) if isinstance(action, Share) else None
