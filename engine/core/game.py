"""What a game supplies. Saving, undo, replay and the command line are built on this alone."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from engine.core.phases import PhaseMachine
from engine.core.words import listed, plain, quoted
from engine.errors import UnreadableError

S = TypeVar("S", bound=Hashable)
Options: TypeAlias = Mapping[str, str]

RANDOM = "random"
"""An option's value that asks for one of its other choices, by lot."""

ONLOOKER = "onlooker"
"""A viewer who is no player, and so sees only what is public."""


@dataclass(frozen=True)
class Event:
    """Something that happens: a player's action, or an outcome of chance such as a shuffle."""

    actor: str
    """The player, or for chance the thing that is shuffled."""

    verb: ClassVar[str]

    def __str__(self) -> str:
        """The notation without the actor: the verb, then each field."""
        values = (getattr(self, field.name) for field in fields(self)[1:])
        return " ".join([self.verb, *(str(value) for value in values if value is not None)])

    # The rules hand out the same events again and again, so each is put into words once.
    @cached_property
    def text(self) -> str:
        return str(self)

    @cached_property
    def line(self) -> str:
        return f"{self.actor}: {self}"


class OptionFile(NamedTuple):
    """For an option that people supply as a file. A game holds what the file said, never its path."""

    template: Path
    """What the option's default stands for."""
    read: Callable[[str], str]
    """From the file's text to the option's value. Raises UnreadableError."""


@dataclass(frozen=True)
class Option:
    """A choice made before the deal. It is a header in text, a flag, and a row of the new-game screen."""

    key: str
    label: str
    help: str
    choices: Mapping[str, str]
    """Values and their labels. The first is the default."""
    required: bool = False
    read_other: Callable[[str], str] | None = None
    """Reads a value that is allowed though it is not on offer."""
    file: OptionFile | None = None
    examples: tuple[str, ...] = ()
    """Of those other values, or of the file's text. Every game is tested under each."""

    @property
    def default(self) -> str:
        return next(iter(self.choices))

    @property
    def settled_choices(self) -> list[str]:
        return [value for value in self.choices if value != RANDOM]

    def read(self, text: str) -> str:
        value = plain(text)
        if value in self.settled_choices:
            return self.file.read(self.file.template.read_text(encoding="utf-8")) if self.file else value
        if self.read_other:
            return self.read_other(text)
        raise UnreadableError(f"{self.key} must be {listed(self.settled_choices)}, not {quoted(text)}")


SEATS_KEY = "seats"


class Outcome(NamedTuple):
    winners: tuple[str, ...]
    ended_by: str
    """One of the game's `endings`."""


class Game(ABC, Generic[S]):
    """The rules of one game, as pure functions of an immutable state `S`."""

    name: ClassVar[str]
    title: ClassVar[str]
    rules_version: ClassVar[int]
    options: ClassVar[tuple[Option, ...]]
    machines: ClassVar[tuple[PhaseMachine[Any], ...]]
    endings: ClassVar[Mapping[str, str]]
    """Each way in which the game can end, and a sentence about it."""

    @abstractmethod
    def start(self, options: Options) -> S:
        """The table before any shuffle. `options` has a settled value for every option."""

    @abstractmethod
    def players(self, options: Options) -> tuple[str, ...]:
        """The seats. Options that are not given count as their defaults."""

    @abstractmethod
    def to_move(self, state: S) -> str | None:
        """Who must decide next, or None once the game is over."""

    @abstractmethod
    def legal(self, state: S) -> Sequence[Event]:
        """The actions of the player to move, in a fixed order."""

    @abstractmethod
    def apply(self, state: S, event: Event) -> S:
        """The state after the event. Raises IllegalActionError with the reason."""

    @abstractmethod
    def chance_due(self, state: S) -> str | None:
        """The actor of the chance event that must come before anyone acts, if any."""

    @abstractmethod
    def roll(self, state: S, rng: Random) -> Event:
        """An outcome for the chance event that is due."""

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None: ...

    @abstractmethod
    def scores(self, state: S) -> Mapping[str, int]:
        """The public figures that tell how the game stands, by name."""

    @abstractmethod
    def view(self, state: S, player: str) -> S:
        """The state with everything that the player may not know blanked out."""

    @abstractmethod
    def view_event(self, event: Event, player: str) -> str:
        """The event's notation as the player hears it, with `?` for each secret."""

    @abstractmethod
    def reveals(self, before: S, after: S) -> bool:
        """Whether the action between these positions showed anyone something that was hidden."""

    @abstractmethod
    def parse(self, line: str) -> Event:
        """Read `actor: action`, in lower case with single spaces. Raises UnreadableError."""

    @abstractmethod
    def snapshot(self, state: S) -> tuple[object, ...]:
        """The position in the plain values that a log's digests cover. Saves depend on every byte."""

    @abstractmethod
    def describe(self, state: S) -> dict[str, Any]:
        """A state or a view as JSON: at least `phase`, `to_move` and `winner`."""

    @abstractmethod
    def diagram(self, state: S) -> str:
        """A state or a view, drawn in text."""

    def verdict(self, outcome: Outcome, name: Callable[[str], str]) -> str:
        if not outcome.winners:
            return "A draw"
        return listed(map(name, outcome.winners), "and") + (" wins" if len(outcome.winners) == 1 else " win")

    def turn(self, state: S) -> Hashable:
        """A value that changes when a new turn starts."""
        return self.to_move(state)

    def interjections(self, state: S, player: str) -> Sequence[Event]:
        """What a player who is not to move may do all the same. Their own view is enough to list it."""
        return ()

    def resignation(self, state: S, player: str) -> Event | None:
        """The action by which this player gives the game up, on anybody's turn, where the rules have one."""
        return None


AnyGame: TypeAlias = Game[Any]
