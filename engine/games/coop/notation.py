"""The words of the cooperative game's notation."""

from engine.core.grammar import Vocabulary
from engine.games.coop.cards import DISCOVERY, EVENT_CARDS, ROLES
from engine.games.coop.state import SEATS
from engine.games.coop.world import COLOURS, PLACES

ROLE = Vocabulary("a role", ROLES)
_PLACE = Vocabulary("a data center", PLACES)
_SEAT = Vocabulary("a seat", SEATS)

VOCABULARY = {
    **dict.fromkeys(("place", "places", "origin"), _PLACE),
    **dict.fromkeys(("pawn", "partner"), _SEAT),
    **dict.fromkeys(("role", "roles"), ROLE),
    "card": Vocabulary("a card", (*PLACES, *EVENT_CARDS)),
    "deck": Vocabulary("a card", (*PLACES, *EVENT_CARDS, DISCOVERY)),
    "colour": Vocabulary("a colour", COLOURS),
}
