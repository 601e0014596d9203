"""What one seat can tell about the secrets of a game, and dealing them anew to fit."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from random import Random
from typing import Generic, Self, TypeVar

from engine.core.events import Event
from engine.core.rules import S

T = TypeVar("T")


class Knowledge(ABC, Generic[S]):
    """It is only ever given the seat's views, so no deal of its can depend on a secret."""

    def __init__(self, seen: S, seat: str) -> None:
        """From this view alone, with no memory of how it came about."""
        self.seen, self.seat = seen, seat

    @staticmethod
    @abstractmethod
    def needs_memory(seen: S, seat: str) -> bool:
        """Whether the seat may know more than this view shows. If not, the past need not be studied."""

    @abstractmethod
    def after(self, action: Event, seen: S) -> Self:
        """What the seat knows one action later, with whatever the new view no longer shows."""

    @abstractmethod
    def deal(self, rng: Random) -> S:
        """A whole state that has this view, drawn from those that the seat cannot rule out."""


def one_of(items: Sequence[T], rng: Random) -> T:
    """Like `shuffled`, it takes half the time of `Random`'s own way."""
    return items[int(rng.random() * len(items))]


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    random = rng.random
    return sorted(items, key=lambda _: random())
