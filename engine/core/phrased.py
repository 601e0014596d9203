"""What the games have in common that are written with a `Grammar`, for a varying number of seats."""

from collections.abc import Hashable
from typing import ClassVar, Protocol, TypeVar

from engine.core.game import SEATS_KEY, Event, Game, Option, Options
from engine.core.grammar import Grammar

SEAT_COUNT = Option(SEATS_KEY, "Players", "How many play.", {count: count for count in ("2", "3", "4")})


class _Numbered(Protocol):
    @property
    def number(self) -> int: ...


class Waiting(Hashable, Protocol):
    """A state that has run on until it needs a decision or a chance event, and says which."""

    @property
    def mover(self) -> str | None: ...

    @property
    def chance_due(self) -> str | None: ...

    @property
    def turn(self) -> _Numbered: ...


S = TypeVar("S", bound=Waiting)


class PhrasedGame(Game[S]):
    """`SEAT_COUNT` must be among its options."""

    grammar: ClassVar[Grammar]

    def parse(self, line: str) -> Event:
        return self.grammar.parse(line)

    def players(self, options: Options) -> tuple[str, ...]:
        return self.grammar.players[: int(options.get(SEATS_KEY, SEAT_COUNT.default))]

    def to_move(self, state: S) -> str | None:
        return state.mover

    def chance_due(self, state: S) -> str | None:
        return state.chance_due

    def turn(self, state: S) -> int:
        return state.turn.number
