"""Everything that can happen in z3r0d4y."""

from dataclasses import dataclass

from engine.core.grammar import Phrase


@dataclass(frozen=True)
class CityDeal(Phrase):
    """The district of each lettered cell."""

    districts: tuple[str, ...]
    chance, form = "city", "DISTRICTS..."


@dataclass(frozen=True)
class TrackDeal(Phrase):
    """The number of the initiative tile at each spot."""

    tiles: tuple[int, ...]
    chance, form = "track", "TILES..."


@dataclass(frozen=True)
class OperationDeal(Phrase):
    """Two for the row, then the deck from the top."""

    operations: tuple[str, ...]
    chance, form = "operations", "OPERATIONS..."


@dataclass(frozen=True)
class VirusDeal(Phrase):
    """The three that are shared, then in the advanced game one for each Hacker."""

    viruses: tuple[str, ...]
    chance, form = "virus-cards", "VIRUSES..."


@dataclass(frozen=True)
class FirstPick(Phrase):
    """Who takes an initiative spot first."""

    seat: str
    chance, form = "first-pick", "SEAT"


@dataclass(frozen=True)
class Peek(Phrase):
    """What one Hacker's Victors show."""

    seat: str
    cards: tuple[str, ...]
    chance, form = "peek", "SEAT sees CARDS..."


@dataclass(frozen=True)
class Pick(Phrase):
    """One of the next four credentials."""

    card: str
    form = "pick CARD"


@dataclass(frozen=True)
class Place(Phrase):
    token: str
    cell: str
    form = "place TOKEN on CELL"


@dataclass(frozen=True)
class AtSpot(Phrase):
    spot: int


class Move(AtSpot):
    form = "move SPOT"


class Lift(AtSpot):
    """The first tile of one of Optimize's pairs."""

    form = "lift SPOT"


class Swap(AtSpot):
    """With the Pointer, or with the tile that was lifted."""

    form = "swap SPOT"


@dataclass(frozen=True)
class Run(Phrase):
    """Fire one copy of a start-of-turn virus."""

    virus: str
    goods: str | None = None
    form = "run VIRUS [for GOODS]"


class Tile(Phrase):
    """Resolve the initiative tile now, before the viruses that have not fired."""

    form = "tile"


class Begin(Phrase):
    """Whatever is compulsory, in the usual order, and nothing else."""

    form = "begin"


@dataclass(frozen=True)
class Stack(Phrase):
    card: str
    operation: str
    form = "stack CARD on OPERATION"


@dataclass(frozen=True)
class OnOperation(Phrase):
    operation: str


class Resolve(OnOperation):
    form = "resolve OPERATION"


class Deny(OnOperation):
    form = "deny OPERATION"


@dataclass(frozen=True)
class Remove(Phrase):
    """A neutral pawn, by Scan."""

    cell: str
    form = "remove CELL"


@dataclass(frozen=True)
class Purge(Phrase):
    virus: str
    form = "purge VIRUS"


class Done(Phrase):
    """Use no more of an operation's N."""

    form = "done"


@dataclass(frozen=True)
class JackIn(Phrase):
    cell: str
    form = "jack-in CELL"


@dataclass(frozen=True)
class Jump(Phrase):
    cell: str
    key: str | None = None
    """That of the Sybil that is spent."""
    form = "jump CELL [with KEY]"


class JackOut(Phrase):
    form = "jack-out"


class Rest(Phrase):
    """Stay jacked out, and take the income."""

    form = "rest"


class Use(Phrase):
    form = "use"


@dataclass(frozen=True)
class Exchange(Phrase):
    """Pay these in the Slum, for as many of the other kind."""

    amount: int
    goods: str
    form = "exchange AMOUNT GOODS"


@dataclass(frozen=True)
class Take(Phrase):
    goods: str
    form = "take GOODS"


@dataclass(frozen=True)
class Install(Phrase):
    virus: str
    key: str
    form = "install VIRUS with KEY"


@dataclass(frozen=True)
class WithKey(Phrase):
    key: str


class Uninstall(WithKey):
    form = "uninstall KEY"


class Spend(WithKey):
    """Uninstall the Trudy under this key, for one more key in the hack."""

    form = "spend KEY"


class Key(WithKey):
    form = "key KEY"


@dataclass(frozen=True)
class Attempt(Phrase):
    """The start of a hack."""

    target: str | None = None
    """The pile, or None for the credentials."""


class Hack(Attempt):
    form = "hack [TARGET]"


class Remote(Attempt):
    form = "remote [TARGET]"


class Repeat(Attempt):
    form = "repeat [TARGET]"


class Send(Phrase):
    form = "send"


class Allow(Phrase):
    form = "allow"


@dataclass(frozen=True)
class Protect(Phrase):
    change: str
    form = "protect CHANGE"
