"""Everything that can happen in the cooperative game."""

from msgspec.structs import force_setattr

from engine.core.events import Event


class InfectionShuffle(Event):
    """The whole deck at setup, and later the discards that go back on top. From the top."""

    places: tuple[str, ...]
    chance, form = "infections", "PLACES..."


class RoleDeal(Event):
    roles: tuple[str, ...]
    chance, form = "dealt-roles", "ROLES..."


class Deal(Event):
    """Each seat's hand in turn, then the Player deck from the top."""

    deck: tuple[str, ...]
    chance, form = "deck", "DECK..."


class ChooseRole(Event):
    role: str
    form = "role ROLE"


class Travel(Event):
    place: str
    pawn: str | None = None
    """Whose pawn moves, if it is not the actor's."""

    def __post_init__(self) -> None:
        if self.pawn == self.actor:
            force_setattr(self, "pawn", None)

    @property
    def traveller(self) -> str:
        return self.pawn or self.actor

    def fare(self, origin: str) -> str | None:
        """The card that the move costs, for a pawn that starts there."""
        return None


class Direct(Travel):
    form = "direct PLACE [for PAWN]"


class Ssh(Travel):
    form = "ssh PLACE [for PAWN]"

    def fare(self, origin: str) -> str:
        return self.place


class Reverse(Travel):
    form = "reverse PLACE [for PAWN]"

    def fare(self, origin: str) -> str:
        return origin


class Tunnel(Travel):
    form = "tunnel PLACE [for PAWN]"


class Join(Travel):
    """The Help Desk Manager sends a pawn to another."""

    form = "join PLACE [for PAWN]"


class Vpn(Travel):
    form = "vpn PLACE [for PAWN]"


class Hop(Event):
    """The White Hat Hacker's move from a host."""

    place: str
    card: str
    form = "hop PLACE with CARD"

    @property
    def traveller(self) -> str:
        return self.actor

    def fare(self, origin: str) -> str:
        return self.card


class Install(Event):
    origin: str | None = None
    form = "install [from ORIGIN]"


class Remove(Event):
    colour: str
    form = "remove COLOUR"


class Share(Event):
    card: str
    partner: str


class Give(Share):
    form = "give CARD to PARTNER"


class Take(Share):
    form = "take CARD from PARTNER"


class Patch(Event):
    places: tuple[str, ...]
    form = "patch PLACES..."

    def __post_init__(self) -> None:
        force_setattr(self, "places", tuple(sorted(self.places)))


class Store(Event):
    card: str
    form = "store CARD"


class End(Event):
    form = "end"


class Discard(Event):
    card: str
    form = "discard CARD"


class Pass(Event):
    form = "pass"


class Mute(Event):
    """Pass, and be asked no more in this turn."""

    form = "mute"


class Search(Event):
    form = "search"


class Order(Event):
    """Of the cards that the search has yet to return, this one goes highest."""

    place: str
    form = "order PLACE"


class Keep(Event):
    """Return the rest of the search's cards as they lie."""

    form = "keep"


class Grant(Event):
    place: str
    origin: str | None = None
    form = "grant PLACE [from ORIGIN]"


class Holiday(Event):
    form = "holiday"


class Harden(Event):
    place: str
    form = "harden PLACE"
