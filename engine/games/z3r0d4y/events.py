"""Everything that can happen in z3r0d4y."""

from engine.core.events import Event


class CityDeal(Event):
    """The district of each lettered cell."""

    districts: tuple[str, ...]
    chance, form = "city", "DISTRICTS..."


class TrackDeal(Event):
    """The number of the initiative tile at each spot."""

    tiles: tuple[int, ...]
    chance, form = "track", "TILES..."


class OperationDeal(Event):
    """Two for the row, then the deck from the top."""

    operations: tuple[str, ...]
    chance, form = "operations", "OPERATIONS..."


class VirusDeal(Event):
    """The three that are shared, then in the advanced game one for each Hacker."""

    viruses: tuple[str, ...]
    chance, form = "virus-cards", "VIRUSES..."


class FirstPick(Event):
    """Who takes an initiative spot first."""

    seat: str
    chance, form = "first-pick", "SEAT"


class Peek(Event):
    """What one Hacker's Victors show."""

    seat: str
    cards: tuple[str, ...]
    chance, form = "peek", "SEAT sees CARDS..."


class Pick(Event):
    """One of the next four credentials."""

    card: str
    form = "pick CARD"


class Place(Event):
    token: str
    cell: str
    form = "place TOKEN on CELL"


class AtSpot(Event):
    spot: int


class Move(AtSpot):
    form = "move SPOT"


class Lift(AtSpot):
    """The first tile of one of Optimize's pairs."""

    form = "lift SPOT"


class Swap(AtSpot):
    """With the Pointer, or with the tile that was lifted."""

    form = "swap SPOT"


class Run(Event):
    """Fire one copy of a start-of-turn virus."""

    virus: str
    goods: str | None = None
    form = "run VIRUS [for GOODS]"


class Tile(Event):
    """Resolve the initiative tile now, before the viruses that have not fired."""

    form = "tile"


class Begin(Event):
    """Whatever is compulsory, in the usual order, and nothing else."""

    form = "begin"


class Stack(Event):
    card: str
    operation: str
    form = "stack CARD on OPERATION"


class OnOperation(Event):
    operation: str


class Resolve(OnOperation):
    form = "resolve OPERATION"


class Deny(OnOperation):
    form = "deny OPERATION"


class Remove(Event):
    """A neutral pawn, by Scan."""

    cell: str
    form = "remove CELL"


class Purge(Event):
    virus: str
    form = "purge VIRUS"


class Done(Event):
    """Use no more of an operation's N."""

    form = "done"


class JackIn(Event):
    cell: str
    form = "jack-in CELL"


class Jump(Event):
    cell: str
    key: str | None = None
    """That of the Sybil that is spent."""
    form = "jump CELL [with KEY]"


class JackOut(Event):
    form = "jack-out"


class Rest(Event):
    """Stay jacked out, and take the income."""

    form = "rest"


class Use(Event):
    form = "use"


class Exchange(Event):
    """Pay these in the Slum, for as many of the other kind."""

    amount: int
    goods: str
    form = "exchange AMOUNT GOODS"


class Take(Event):
    goods: str
    form = "take GOODS"


class Install(Event):
    virus: str
    key: str
    form = "install VIRUS with KEY"


class WithKey(Event):
    key: str


class Uninstall(WithKey):
    form = "uninstall KEY"


class Spend(WithKey):
    """Uninstall the Trudy under this key, for one more key in the hack."""

    form = "spend KEY"


class Key(WithKey):
    form = "key KEY"


class Attempt(Event):
    """The start of a hack."""

    target: str | None = None
    """The pile, or None for the credentials."""


class Hack(Attempt):
    form = "hack [TARGET]"


class Remote(Attempt):
    form = "remote [TARGET]"


class Repeat(Attempt):
    form = "repeat [TARGET]"


class Send(Event):
    form = "send"


class Allow(Event):
    form = "allow"


class Protect(Event):
    change: str
    form = "protect CHANGE"
