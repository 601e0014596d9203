"""A position."""

from enum import StrEnum, auto
from typing import Any, NamedTuple

from engine.core.rules import GameState
from engine.core.values import Value, replaced
from engine.games.z3r0d4y.cards import (
    ADMIN,
    ADMIN_ACTIONS,
    KEYS,
    SEATS,
    STARTING_CREDITS,
    TARGET_SCORES,
    Price,
)
from engine.games.z3r0d4y.city import Layout
from engine.games.z3r0d4y.components import Components, Face

SEAT_INDEX = {seat: index for index, seat in enumerate(SEATS)}
CREDITS, PROXIES = "credits", "proxies"
PILE = "pile"
CHANGES = ("-1", "0", "+1")


class Phase(StrEnum):
    SETUP = auto()
    CREDENTIALS = auto()
    SPOTS = auto()
    TOKENS = auto()
    MARKER = auto()
    START = auto()
    POINTER = auto()
    OPERATE = auto()
    RESOLVE = auto()
    SCRAMBLE = auto()
    SHELL = auto()
    SCAN = auto()
    PURGE = auto()
    OPTIMIZE = auto()
    TRAVEL = auto()
    LANDED = auto()
    SLUM = auto()
    KEYS = auto()
    PROTECT = auto()
    LEAVE = auto()
    OVER = auto()


UP_TO_N = (Phase.SHELL, Phase.SCAN, Phase.PURGE, Phase.OPTIMIZE)
TASKS = (Phase.SCRAMBLE, *UP_TO_N)
"""The operations whose effects need choices. Each phase has its operation's name."""


class Player(Value):
    seat: str
    credits: int = STARTING_CREDITS
    proxies: int = 0
    score: int = 0
    spot: int | None = None
    cell: str | None = None
    installed: tuple[tuple[str, str], ...] = ()
    """Each key that is laid out, and its virus. Sorted."""
    personal: str | None = None
    boon: str | None = None
    """The district, Maritime or Industrial, that helps their next turn."""

    def keys_on(self, virus: str) -> list[str]:
        return [key for key, name in self.installed if name == virus]

    def copies(self, virus: str) -> int:
        return len(self.keys_on(virus)) if self.installed else 0

    @property
    def hand(self) -> tuple[str, ...]:
        if not self.installed:
            return KEYS
        laid = dict(self.installed)
        return tuple(key for key in KEYS if key not in laid)

    def affords(self, price: Price) -> bool:
        return self.credits >= price.credits and self.proxies >= price.proxies


class Operation(NamedTuple):
    name: str
    stack: tuple[str, ...] = ()


class Turn(Value):
    number: int
    seat: str
    unfired: tuple[str, ...] = ()
    """A name for each copy of a start-of-turn virus."""
    boon: str | None = None
    tile_due: bool = True
    actions_left: int = ADMIN_ACTIONS
    used: bool = False
    """Whether the tile action has been taken."""
    exchanged: str | None = None
    """What was paid in the Slum."""
    remote_used: bool = False
    repeats: int = 0


class Task(Value):
    """An operation that is being resolved."""

    operation: str = ""
    left: int = 0
    """Of its N."""
    stack: tuple[str, ...] = ()
    peekers: tuple[str, ...] = ()
    lifted: int | None = None


class HackTerms(Value):
    """The hack that is under way, or was last made."""

    target: str | None = None
    keys: int = 0
    """How many it takes before any Trudy. Once they are sent, how many it took."""
    spare: int = 0
    """How many more it may take."""
    repeat: bool = False


class Note(NamedTuple):
    """A line of a player's private history: a 'hack', a 'deny', a 'victor' or a 'scramble'."""

    kind: str
    round: int
    seat: str
    cards: tuple[str, ...] = ()
    """The keys that were passed, the cards that were seen, or the credentials that were scrambled away."""
    amount: int = 0
    """A hack's payout, or a Scramble's N."""
    target: str | None = None
    """A hack's, or the operation whose cards were seen."""
    protected: bool = False
    matches: int | None = None
    hand: tuple[str, ...] = ()
    """The keys that the Hacker could have passed."""
    stacked: int = 0
    """How many cards were in stacks, and so out of the pile."""


class News(NamedTuple):
    """Something public that the game did by itself."""

    kind: str
    seat: str = ""
    amount: int = 0
    subject: str = ""


class Setup(NamedTuple):
    components: Components
    advanced: bool
    first_game: bool


class State(GameState):
    setup: Setup
    players: tuple[Player, ...]
    protection: int
    pile: tuple[str, ...]
    tokens: tuple[tuple[str, str | None], ...]
    """Each operation token's type and cell."""
    phase: Phase = Phase.SETUP
    mover: str | None = None
    chance_due: str | None = None
    round: int = 1
    marker: int = -1
    """The spot whose turn it is. Before a round's first turn, -1."""
    turn: Turn = Turn(0, ADMIN)
    districts: tuple[str, ...] = ()
    pawns: tuple[int, ...] = ()
    """The neutral ones. Both follow the order of the layout's cells."""
    track: tuple[tuple[int, int], ...] = ()
    """At each spot, the tile's index and the side that is up."""
    credentials: tuple[str, ...] = ()
    row: tuple[Operation, ...] = ()
    deck: tuple[str, ...] = ()
    unseen: int = 0
    """How many cards at the top of the deck have never been face up."""
    viruses: tuple[str, ...] = ()
    draft: tuple[str, ...] = ()
    """The credentials or the keys that have been picked so far."""
    task: Task = Task()
    hack: HackTerms = HackTerms()
    winners: tuple[str, ...] = ()
    ended_by: str | None = None
    notes: tuple[Note, ...] = ()
    unread: tuple[str, ...] = ()
    """The Hackers who have not acted since they were shown cards."""
    news: tuple[News, ...] = ()
    """Since the last action. The rules never read these three."""

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS[: len(self.players)]

    @property
    def layout(self) -> Layout:
        return self.setup.components.layouts[len(self.players)]

    @property
    def target_score(self) -> int:
        return TARGET_SCORES[len(self.players)]

    @property
    def admin(self) -> Player:
        return self.players[0]

    @property
    def hackers(self) -> tuple[Player, ...]:
        return self.players[1:]

    @property
    def active(self) -> Player:
        return self.players[SEAT_INDEX[self.turn.seat]]

    def player(self, seat: str) -> Player:
        return self.players[SEAT_INDEX[seat]]

    def face(self, spot: int, *, hidden_side: bool = False) -> Face:
        tile, side = self.track[spot]
        return self.setup.components.initiative[tile][side ^ hidden_side]

    def district(self, cell: str) -> str:
        return self.districts[self.layout.index[cell]]

    def pawns_on(self, cell: str) -> int:
        return self.pawns[self.layout.index[cell]]

    def token_on(self, cell: str | None) -> str | None:
        return next((kind for kind, place in self.tokens if cell and place == cell), None)

    def stack_on(self, name: str) -> tuple[str, ...]:
        return next((stack for each, stack in self.row if each == name), ())

    def with_player(self, seat: str, **changes: Any) -> "State":
        index = SEAT_INDEX[seat]
        return self.replace(players=replaced(self.players, index, self.players[index].replace(**changes)))

    def with_turn(self, **changes: Any) -> "State":
        return self.replace(turn=self.turn.replace(**changes))

    def gaining(self, seat: str, credits: int = 0, proxies: int = 0, score: int = 0) -> "State":
        had = self.player(seat)
        return self.with_player(
            seat, credits=had.credits + credits, proxies=had.proxies + proxies, score=had.score + score
        )

    def paying(self, seat: str, price: Price) -> "State":
        return self.gaining(seat, -price.credits, -price.proxies)

    def without_pawn(self, cell: str) -> "State":
        index = self.layout.index[cell]
        return self.replace(pawns=replaced(self.pawns, index, self.pawns[index] - 1))

    def uninstalling(self, seat: str, *keys: str) -> "State":
        return self.with_player(
            seat, installed=tuple(pair for pair in self.player(seat).installed if pair[0] not in keys)
        )

    def noting(self, note: Note) -> "State":
        return self.replace(notes=(*self.notes, note))

    def telling(self, news: News) -> "State":
        return self.replace(news=(*self.news, news))
