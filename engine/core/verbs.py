"""Rules kept verb by verb. An action is legal exactly when its verb offers it, so list and check agree."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from random import Random
from typing import ClassVar, Generic, TypeVar

from engine.core.events import Event
from engine.core.words import listed

S = TypeVar("S")
E = TypeVar("E", bound=Event)
T = TypeVar("T", int, str)


class Handler(ABC, Generic[S, E]):
    """The rule for one kind of event. It is asked only in a phase that admits the kind."""

    kind: ClassVar[type[Event]]
    any_turn: ClassVar[bool] = False
    """Whether a player who is not to move may do this too."""

    @abstractmethod
    def objections(self, state: S, event: E) -> Iterator[str]:
        """What is wrong with the event. Only the first reason is used."""

    @abstractmethod
    def effect(self, state: S, event: E) -> S:
        """What the event does. It never changes a phase: the machines do that."""

    def refusal(self, state: S, event: E) -> str | None:
        return next(self.objections(state, event), None)


class Verb(Handler[S, E]):
    """An action. Its objections only explain why it is not on offer, so the last one needs no test."""

    listed: ClassVar[bool] = True
    """Whether it is among the legal actions that players are shown."""

    @abstractmethod
    def offer(self, state: S, actor: str) -> Sequence[E]:
        """Every action of this kind that the actor may take."""

    def refusal(self, state: S, event: E) -> str | None:
        return None if event in self.offer(state, event.actor) else next(self.objections(state, event))


class Always(Verb[S, E]):
    """An action with no fields, which is legal whenever the phase admits it."""

    def offer(self, state: S, actor: str) -> Sequence[E]:
        return [self.kind(actor)]  # type: ignore[list-item]

    def objections(self, state: S, event: E) -> Iterator[str]:
        yield from ()


class Chance(Handler[S, E]):
    """A shuffle or a lot. Its outcomes are too many to list, so any without an objection is accepted."""

    @abstractmethod
    def roll(self, state: S, rng: Random) -> E: ...


def misdeal(rule: str, given: Sequence[T], expected: Sequence[T]) -> Iterator[str]:
    """The objection to a shuffle that has other items than the ones that were shuffled."""
    if sorted(given) == sorted(expected):
        return
    miscounts = {item: given.count(item) - expected.count(item) for item in sorted({*given, *expected})}
    faults = {
        "lacks": [item for item, count in miscounts.items() if count < 0],
        "should not have": [item for item in miscounts if item not in expected],
        "repeats": [item for item, count in miscounts.items() if count > 0 and item in expected],
    }
    found = listed((f"{how} {listed(items, 'and')}" for how, items in faults.items() if items), "and")
    yield f"{rule}, but it {found}"
