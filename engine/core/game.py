"""What a game supplies. Saving, undo, replay and the command line are built on this alone."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Hashable, Mapping
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple, TypeAlias

from engine.core.events import Event
from engine.core.grammar import Grammar, Vocabulary
from engine.core.knowledge import Knowledge
from engine.core.options import SEAT_COUNT, SEATS_KEY, Option, Options
from engine.core.rules import Rules, S
from engine.core.words import listed, quoted
from engine.errors import UnreadableError

LEVELS = ("random", "easy", "medium", "hard")
"""The computer players that every game has."""
ONLOOKER = "onlooker"
"""A viewer who is no player, and so sees only what is public."""
EVERYTHING = "everything"
"""A viewer who sees every secret. It is asked for by this name, and is never what a missing one means."""


class Outcome(NamedTuple):
    winners: tuple[str, ...]
    ended_by: str
    """One of the game's `endings`."""


class Privacy(Enum):
    """How a person's decision is shown on a screen that other people share."""

    PUBLIC = auto()
    """As everybody sees it."""
    OPEN = auto()
    """As they see it, with no curtain."""
    SECRET = auto()
    """As they see it, behind a curtain."""
    UNREAD = auto()
    """They have just been shown something, which can wait: as they see it, unless that takes a curtain."""


class Game(Rules[S]):
    """One game, as pure functions of an immutable state `S`: its rules, and all that goes round them."""

    name: ClassVar[str]
    title: ClassVar[str]
    rules_version: ClassVar[int]
    earlier_rules: ClassVar[tuple["Game[Any]", ...]] = ()
    """The game under each older version of its rules, by which the saves of that time replay."""
    cooperative: ClassVar[bool] = False
    """Whether all the seats win or lose as one."""
    seats: ClassVar[tuple[str, ...]]
    """All that it can have. With `SEAT_COUNT` among its options, a game may use only the first few."""
    options: ClassVar[tuple[Option, ...]]
    vocabulary: ClassVar[Mapping[str, Vocabulary]]
    """For each field of its events, the values that notation can name."""
    knowledge: ClassVar[type[Knowledge[Any]]]
    """What a seat can tell of the secrets, by which a fork deals them anew."""
    places: ClassVar[Collection[str]]
    """The names of the spots on its table that an arrow can join."""
    ladder: ClassVar[tuple[str, ...]] = ()
    """Further computer players, the weakest first."""
    endings: ClassVar[Mapping[str, str]]
    """Each way in which the game can end, and a sentence about it."""

    def __init__(self) -> None:
        super().__init__()
        self.parse = Grammar(self.seats, [verb.kind for verb in self.verbs], self.vocabulary).parse

    @abstractmethod
    def start(self, options: Options) -> S:
        """The table before any shuffle. `options` has a settled value for every option."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None: ...

    @abstractmethod
    def turn(self, state: S) -> Hashable:
        """A value that changes when a new turn starts. It is 0 in a set-up that is nobody's turn."""

    @abstractmethod
    def scores(self, state: S) -> Mapping[str, int]:
        """The public figures that tell how the game stands, by name."""

    @abstractmethod
    def view(self, state: S, player: str) -> S:
        """The state with everything that the player may not know blanked out."""

    @abstractmethod
    def view_event(self, event: Event, player: str) -> Event:
        """The event, likewise."""

    @abstractmethod
    def reveals(self, before: S, after: S) -> bool:
        """Whether the action between these positions showed anyone something that was hidden."""

    @abstractmethod
    def privacy(self, seen: S, player: str) -> Privacy:
        """For the decision of the player to move, given their view."""

    @abstractmethod
    def snapshot(self, state: S) -> tuple[object, ...]:
        """The position in the plain values that a log's digests cover. Saves depend on every byte."""

    @abstractmethod
    def describe(self, state: S) -> dict[str, Any]:
        """A state or a view as JSON: at least `phase`, `to_move` and `winner`, and all that a view holds.

        Once released, it grows only by top-level keys that have a value from the deal on. Recorded
        expectations and playthroughs then still hold.
        """

    @abstractmethod
    def diagram(self, state: S) -> str:
        """A state or a view, drawn in text."""

    @property
    def levels(self) -> tuple[str, ...]:
        return LEVELS + self.ladder

    def under_rules(self, version: int) -> "Game[Any]":
        """An older version that was not kept gets today's rules, which may well replay its games."""
        if version > self.rules_version:
            raise UnreadableError(
                f"the game uses version {version} of the rules of {self.title}, from a newer Zero Day; "
                f"this one knows up to version {self.rules_version}"
            )
        return next((game for game in self.earlier_rules if game.rules_version == version), self)

    def players(self, options: Options) -> tuple[str, ...]:
        """The seats that are in use. Options that are not given count as their defaults."""
        if SEAT_COUNT not in self.options:
            return self.seats
        return self.seats[: int(options.get(SEATS_KEY, SEAT_COUNT.default))]

    def read_options(self, given: Options) -> dict[str, str]:
        """A settled value for each option."""
        known = {option.key: option for option in self.options}
        for key in given:
            if key not in known:
                raise UnreadableError(f"{quoted(key)} is not an option of {self.title}")
        for key, option in known.items():
            if option.required and key not in given:
                raise UnreadableError(f"the header '{key}:' is missing")
        return {key: option.read(given.get(key, option.default)) for key, option in known.items()}

    def verdict(self, outcome: Outcome, name: Callable[[str], str]) -> str:
        if not outcome.winners:
            return "A draw"
        return listed(map(name, outcome.winners), "and") + (" wins" if len(outcome.winners) == 1 else " win")

    def winner(self, outcome: Outcome) -> str:
        """As JSON names them."""
        return "+".join(outcome.winners) or "draw"

    def with_open_hands(self, state: S) -> S:
        """The state to take views of once a team has agreed to show its cards. Rivals have no such choice."""
        return state

    def keeps_from(self, seen: S, player: str, other: str) -> bool:
        """Whether the player's view must be kept from the other seat. It rests on public facts alone."""
        return True

    @abstractmethod
    def pooled(self, seen: S, other: S, seat: str) -> S:
        """A view, with what `seat` knows in the `other` view added: for one person who has both seats."""

    def stays_shown(self, seen: S) -> str | None:
        """The player whose secrets, if in sight, stay so through others' `declining` and the news."""
        return None

    def declining(self, seen: S) -> Event | None:
        """If the player to move is only being offered a chance to step in, the action that lets it go."""
        return None

    def is_worth_asking(self, seen: S) -> bool:
        """Whether such a chance is one that even a player who lets them go would want."""
        return False

    def is_idle(self, action: Event) -> bool:
        """Whether it only lets such a chance go, and is not worth telling."""
        return False

    def draws_next(self, action: Event, after: S) -> bool:
        """Whether cards are drawn next, though the action did not ask for that."""
        return False

    def is_dealt(self, state: S) -> bool:
        """False while a part of the deal waits for the players' choices."""
        return True

    def resignation(self, state: S, player: str) -> Event | None:
        """The action by which this player gives the game up, on anybody's turn, where the rules have one."""
        return None


AnyGame: TypeAlias = Game[Any]
