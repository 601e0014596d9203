"""A `transitions` machine that drives the phase of an immutable state."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cache
from operator import attrgetter
from types import SimpleNamespace
from typing import Generic, NamedTuple, TypeVar

from transitions import Machine

from engine.core.values import Value

S = TypeVar("S", bound=Value)


class Rule(NamedTuple, Generic[S]):
    """In `sources`, each trigger leads to `dest`, or stays put. The first rule that fits wins."""

    triggers: str
    """Verbs of events, or names of steps that the game takes by itself, with spaces between."""
    sources: Sequence[StrEnum]
    dest: StrEnum | None = None
    when: Callable[[S], bool] | None = None
    """A fact about the state that the effect left. Being a function, it cannot be misspelt unnoticed."""
    then: Callable[[S], S] | None = None
    """What going this way brings with it."""

    def label(self, triggers: str = "") -> str:
        return (triggers or ", ".join(self.triggers.split())) + (
            f" [{self.when.__name__}]" if self.when else ""
        )


class PhaseMachine(Generic[S]):
    """The one definition of which events a phase admits and which phase follows.

    `field` is where a state keeps the phase, such as `search.phase`. The machine has no model of its own:
    each question is put to it with a throwaway cursor, and as the answer depends on the question alone, it
    is cached.
    """

    def __init__(self, name: str, field: str, phases: type[StrEnum], rules: Iterable[Rule[S]]) -> None:
        self.name, self.field, self.phases, self.rules = name, field, phases, tuple(rules)
        self._phase_of = attrgetter(field)
        self._machine = Machine(model=None, states=phases, initial=next(iter(phases)), auto_transitions=False)
        self._facts: dict[StrEnum, dict[str, list[Callable[[S], bool]]]] = {
            phase: defaultdict(list) for phase in phases
        }
        for source, trigger, rule in self.transitions():
            self._add(source, trigger, rule)
        self.triggers = frozenset(self._machine.events)
        self.admitted = {phase: frozenset(self._machine.get_triggers(phase.name)) for phase in phases}
        self.decide = cache(self._decide)

    def transitions(self) -> Iterator[tuple[StrEnum, str, Rule[S]]]:
        for rule in self.rules:
            yield from (
                (source, trigger, rule) for trigger in rule.triggers.split() for source in rule.sources
            )

    def fire(self, state: S, trigger: str) -> S:
        phase = self._phase_of(state)
        holding: tuple[Callable[[S], bool], ...] = ()
        for fact in self._facts[phase][trigger]:
            if fact(state):
                holding += (fact,)
        dest, rule = self.decide(phase, trigger, holding)
        if dest is not phase:
            state = _with(state, self.field, dest)
        return rule.then(state) if rule.then else state

    def mermaid(self) -> str:
        arrows = [
            f"    {source} --> {rule.dest}: {rule.label()}"
            for rule in self.rules
            for source in rule.sources
            if rule.dest not in (None, source)
        ]
        start = f"    [*] --> {next(iter(self.phases))}"
        return "\n".join(["stateDiagram-v2", "    direction LR", start, *arrows])

    def _add(self, source: StrEnum, trigger: str, rule: Rule[S]) -> None:
        self._facts[source][trigger].extend([rule.when] if rule.when else [])
        self._machine.add_transition(
            trigger,
            source,
            rule.dest,
            conditions=lambda cursor: rule.when is None or rule.when in cursor.holding,
            after=lambda cursor: setattr(cursor, "rule", rule),
        )

    def _decide(self, phase: StrEnum, trigger: str, holding: tuple[object, ...]) -> tuple[StrEnum, Rule[S]]:
        cursor = SimpleNamespace(state=phase, holding=holding)
        if not self._machine.events[trigger].trigger(cursor, cursor):
            raise ValueError(f"no rule of the {self.name} machine lets {trigger} leave {phase}")
        return self.phases(cursor.state), cursor.rule


def _with(value: S, field: str, phase: StrEnum) -> S:
    outer, _, inner = field.partition(".")
    return value.replace(**{outer: _with(getattr(value, outer), inner, phase) if inner else phase})
