"""Rules kept verb by verb. An action is legal exactly when its verb offers it, so list and check agree."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from types import ModuleType
from typing import Any, ClassVar, Generic, TypeVar, cast

from engine.core.game import Event
from engine.core.grammar import Phrase
from engine.errors import IllegalActionError

S = TypeVar("S")
E = TypeVar("E", bound=Event)


class Verb(ABC, Generic[S, E]):
    kind: ClassVar[type[Phrase]]

    @abstractmethod
    def offer(self, state: S, actor: str) -> Sequence[E]:
        """Every action of this kind that the actor may take, given that the phase admits the kind."""

    @abstractmethod
    def objections(self, state: S, event: E) -> Iterator[str]:
        """Why an action is not on offer. Only the first reason is used, so the last needs no test."""

    @abstractmethod
    def effect(self, state: S, event: E) -> S: ...


class Always(Verb[S, E]):
    """An action with no fields, which is legal whenever the phase admits it."""

    def offer(self, state: S, actor: str) -> Sequence[E]:
        return [cast(E, self.kind.of(actor))]

    def objections(self, state: S, event: E) -> Iterator[str]:
        yield from ()


def verbs_in(*modules: ModuleType) -> list[type[Verb[Any, Any]]]:
    """Those that the modules define, in order."""
    return [
        found
        for module in modules
        for found in vars(module).values()
        if isinstance(found, type)
        and issubclass(found, Verb)
        and found.__module__ == module.__name__
        and "kind" in vars(found)
    ]


class Verbs(Generic[S]):
    def __init__(self, verbs: Iterable[type[Verb[S, Any]]]) -> None:
        self._verbs = {verb.kind.verb: verb() for verb in verbs}
        self._among = cache(self._select)

    def __getitem__(self, verb: str) -> Verb[S, Any]:
        return self._verbs[verb]

    def _select(self, admitted: frozenset[str]) -> list[Verb[S, Any]]:
        return [verb for name, verb in self._verbs.items() if name in admitted]

    def offered(self, state: S, actor: str, admitted: frozenset[str]) -> list[Event]:
        actions: list[Event] = []
        for verb in self._among(admitted):
            actions += verb.offer(state, actor)
        return actions

    def refusal(self, state: S, event: Event) -> str | None:
        """Why the action is not on offer, given that the phase admits its kind."""
        verb = self._verbs[event.verb]
        offered = verb.offer(state, event.actor)
        # The event is usually the very object on offer, and comparing by value is slow.
        if id(event) in map(id, offered) or event in offered:
            return None
        return next(verb.objections(state, event))

    def take(self, state: S, event: Event) -> S:
        if reason := self.refusal(state, event):
            raise IllegalActionError(reason)
        return self._verbs[event.verb].effect(state, event)
