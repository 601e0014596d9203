"""A position."""

from enum import StrEnum, auto
from typing import Any, NamedTuple

from engine.core.rules import GameState
from engine.core.values import Value, replaced
from engine.games.coop.cards import DEVELOPER, RESEARCHER
from engine.games.coop.world import COLOUR_OF, COLOURS, HOME, PLACES, SLOTS

SEATS = ("p1", "p2", "p3", "p4")
SEAT_INDEX = {seat: index for index, seat in enumerate(SEATS)}
DIFFICULTIES = {"introductory": 4, "standard": 5, "heroic": 6}
"""The Discoveries in the deck."""
ACTIONS_PER_TURN = 4
CARDS_PER_DRAW = 2
HAND_LIMIT = 7
CUBES_PER_COLOUR = 24
MOST_CUBES = 3
MOST_HOSTS = 6
LOSING_OUTBREAKS = 8
RATES = (2, 2, 2, 3, 3, 4, 4)
SEARCH_DEPTH = 6


class Phase(StrEnum):
    SETUP = auto()
    ACTIONS = auto()
    DRAW = auto()
    DISCOVERY = auto()
    DISCARD = auto()
    INFECT = auto()
    OVER = auto()


class SearchPhase(StrEnum):
    IDLE = auto()
    ORDERING = auto()


class Member(Value):
    seat: str
    role: str | None
    place: str
    hand: tuple[str, ...]
    """Sorted."""


class Turn(Value):
    number: int
    seat: str
    actions_left: int = ACTIONS_PER_TURN
    hopped: bool = False
    drawn: bool = False
    discoveries_due: int = 0
    intensify_due: bool = False
    turned: int = 0
    """Infection cards."""
    passed: tuple[str, ...] = ()
    """Those who have declined to play an Event in this window."""
    muted: tuple[str, ...] = ()


class Clue(NamedTuple):
    """These cards are all among the top `within` of the Infection deck."""

    places: tuple[str, ...]
    within: int
    known_to: str | None = None
    """None if everybody knows."""


class Searching(Value):
    phase: SearchPhase = SearchPhase.IDLE
    seat: str | None = None
    left: tuple[str, ...] = ()
    """The cards still to be returned, from the top."""


class Board(Value):
    """The part of the table that the news changes, as everybody sees it."""

    turn: Turn
    cubes: bytes
    supply: tuple[int, ...]
    patched: tuple[str, ...]
    outbreaks: int
    discoveries: int
    infection_deck_size: int
    infection_discards: tuple[str, ...]
    clues: tuple[Clue, ...]


class News(Value):
    """One step of what an action brought about."""

    kind: str
    board: Board
    """As this step left it."""
    place: str = ""
    colour: str = ""
    cubes: tuple[str, ...] = ()
    """A place for each cube that was added."""
    shielded: tuple[str, ...] = ()
    full: tuple[str, ...] = ()
    """The places that had no room for a cube, and have yet to break out."""
    cards: tuple[str, ...] = ()
    """Those that were drawn."""


class Setup(NamedTuple):
    discoveries: int
    open_hands: bool
    choose_roles: bool


class State(GameState):
    setup: Setup
    team: tuple[Member, ...]
    phase: Phase = Phase.SETUP
    turn: Turn = Turn(0, SEATS[0], 0)
    mover: str | None = None
    chance_due: str | None = None
    cubes: bytes = bytes(len(PLACES) * len(COLOURS))
    supply: tuple[int, ...] = (CUBES_PER_COLOUR,) * len(COLOURS)
    patched: tuple[str, ...] = ()
    hosts: tuple[str, ...] = (HOME,)
    outbreaks: int = 0
    discoveries: int = 0
    deck: tuple[str, ...] = ()
    discards: tuple[str, ...] = ()
    stored: str | None = None
    """The Project Manager's Event."""
    used_up: tuple[str, ...] = ()
    """Events that have left the game."""
    shown: tuple[str, ...] = ()
    """Cards that everybody has seen pass into a hand."""
    glimpsed: tuple[tuple[str, str], ...] = ()
    """Each a seat, and a card of another's private hand that was once within its reach."""
    infection_deck: tuple[str, ...] = PLACES
    infection_discards: tuple[str, ...] = ()
    hardened: tuple[str, ...] = ()
    clues: tuple[Clue, ...] = ()
    holiday: bool = False
    search: Searching = Searching()
    ended_by: str | None = None
    news: tuple[News, ...] = ()
    """Of the last action. The rules never read it."""

    @property
    def seats(self) -> tuple[str, ...]:
        return SEATS[: len(self.team)]

    def member(self, seat: str) -> Member:
        return self.team[SEAT_INDEX[seat]]

    def with_member(self, seat: str, **changes: Any) -> "State":
        index = SEAT_INDEX[seat]
        return self.replace(team=replaced(self.team, index, self.team[index].replace(**changes)))

    def with_turn(self, **changes: Any) -> "State":
        return self.replace(turn=self.turn.replace(**changes))

    def telling(self, kind: str, place: str = "", colour: str = "", cards: tuple[str, ...] = ()) -> "State":
        """Of what has just been done to this state."""
        return self.replace(news=(*self.news, News(kind, self.board, place, colour, cards=cards)))

    @property
    def board(self) -> Board:
        return Board(
            self.turn,
            self.cubes,
            self.supply,
            self.patched,
            self.outbreaks,
            self.discoveries,
            len(self.infection_deck),
            self.infection_discards,
            tuple([clue for clue in self.clues if clue.known_to is None]),
        )

    def count_at(self, place: str, colour: str) -> int:
        return self.cubes[SLOTS[place][colour]]

    def cubes_at(self, place: str) -> dict[str, int]:
        """The count of each colour that is there."""
        return {colour: count for colour, slot in SLOTS[place].items() if (count := self.cubes[slot])}

    def is_eradicated(self, colour: str) -> bool:
        return colour in self.patched and self.supply[COLOURS.index(colour)] == CUBES_PER_COLOUR

    @property
    def taking_actions(self) -> bool:
        return self.phase is Phase.ACTIONS and not self.search.seat

    @property
    def rate(self) -> int:
        return RATES[self.discoveries]

    @property
    def turns_left(self) -> int:
        """Those that will get their actions, this one included if it has not drawn yet."""
        return len(self.deck) // CARDS_PER_DRAW + 1


def cards_needed(member: Member) -> int:
    return 4 if member.role == DEVELOPER else 5


def shareable(giver: Member) -> list[str]:
    """What may pass from this player to another in the same place."""
    if giver.role == RESEARCHER:
        return [card for card in giver.hand if card in COLOUR_OF]
    return [giver.place] if giver.place in giver.hand else []
