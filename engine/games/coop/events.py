"""Everything that can happen in the cooperative game."""

from dataclasses import dataclass

from engine.core.grammar import Phrase


@dataclass(frozen=True)
class InfectionShuffle(Phrase):
    """The whole deck at setup, and later the discards that go back on top. From the top."""

    places: tuple[str, ...]
    chance, form = "infections", "PLACES..."


@dataclass(frozen=True)
class RoleDeal(Phrase):
    roles: tuple[str, ...]
    chance, form = "dealt-roles", "ROLES..."


@dataclass(frozen=True)
class Deal(Phrase):
    """Each seat's hand in turn, then the Player deck from the top."""

    deck: tuple[str, ...]
    chance, form = "deck", "DECK..."


@dataclass(frozen=True)
class ChooseRole(Phrase):
    role: str
    form = "role ROLE"


@dataclass(frozen=True)
class Travel(Phrase):
    place: str
    pawn: str | None = None
    """Whose pawn moves, if it is not the actor's."""

    def __post_init__(self) -> None:
        if self.pawn == self.actor:
            object.__setattr__(self, "pawn", None)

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


@dataclass(frozen=True)
class Hop(Phrase):
    """The White Hat Hacker's move from a host."""

    place: str
    card: str
    form = "hop PLACE with CARD"

    @property
    def traveller(self) -> str:
        return self.actor

    def fare(self, origin: str) -> str:
        return self.card


@dataclass(frozen=True)
class Install(Phrase):
    origin: str | None = None
    form = "install [from ORIGIN]"


@dataclass(frozen=True)
class Remove(Phrase):
    colour: str
    form = "remove COLOUR"


@dataclass(frozen=True)
class Share(Phrase):
    card: str
    partner: str


class Give(Share):
    form = "give CARD to PARTNER"


class Take(Share):
    form = "take CARD from PARTNER"


@dataclass(frozen=True)
class Patch(Phrase):
    places: tuple[str, ...]
    form = "patch PLACES..."

    def __post_init__(self) -> None:
        object.__setattr__(self, "places", tuple(sorted(self.places)))


@dataclass(frozen=True)
class Store(Phrase):
    card: str
    form = "store CARD"


class End(Phrase):
    form = "end"


@dataclass(frozen=True)
class Discard(Phrase):
    card: str
    form = "discard CARD"


class Pass(Phrase):
    form = "pass"


class Mute(Phrase):
    """Pass, and be asked no more in this turn."""

    form = "mute"


class Search(Phrase):
    form = "search"


@dataclass(frozen=True)
class Order(Phrase):
    """Of the cards that the search has yet to return, this one goes highest."""

    place: str
    form = "order PLACE"


class Keep(Phrase):
    """Return the rest of the search's cards as they lie."""

    form = "keep"


@dataclass(frozen=True)
class Grant(Phrase):
    place: str
    origin: str | None = None
    form = "grant PLACE [from ORIGIN]"


class Holiday(Phrase):
    form = "holiday"


@dataclass(frozen=True)
class Harden(Phrase):
    place: str
    form = "harden PLACE"
