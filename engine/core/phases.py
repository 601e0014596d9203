"""A `transitions` machine that immutable states can use."""

from collections.abc import Iterable
from enum import StrEnum
from functools import cache
from types import SimpleNamespace
from typing import Generic, NamedTuple, TypeVar

from transitions import Machine

P = TypeVar("P", bound=StrEnum)


class Rule(NamedTuple):
    """`trigger` is admitted in `sources`. It leads to `dest`, or stays put, if the fact `when` holds."""

    trigger: str
    sources: Iterable[StrEnum]
    dest: StrEnum | None = None
    when: str | None = None


class PhaseMachine(Generic[P]):
    """The one definition of which events a phase admits and which phase follows.

    The machine has no model of its own: each question is put to it with a throwaway cursor, and since
    the answer depends on the question alone, it is cached. Of a trigger's rules the first that fits wins.
    """

    def __init__(self, name: str, phases: type[P], rules: Iterable[Rule]) -> None:
        self.name = name
        self.phases = phases
        self.initial = next(iter(phases))
        self._machine = Machine(model=None, states=phases, initial=self.initial, auto_transitions=False)
        self._facts: dict[str, bool] = {}
        for trigger, sources, dest, when in rules:
            self._machine.add_transition(trigger, list(sources), dest, conditions=when)
            if when:
                self._facts[when] = False
        self.admitted = {phase: frozenset(self._machine.get_triggers(phase.name)) for phase in phases}
        self.after = cache(self._fire)

    def _fire(self, phase: P, trigger: str, **facts: bool) -> P:
        cursor = SimpleNamespace(state=phase, **(self._facts | facts))
        if not self._machine.events[trigger].trigger(cursor):
            raise ValueError(f"no rule of the {self.name} machine lets {trigger} leave {phase}")
        return self.phases(cursor.state)

    def changes(self) -> list[tuple[P, P, str]]:
        """Each way from one phase to another, with its trigger and condition."""
        return [
            (
                self.phases[t.source],
                self.phases[t.dest],
                trigger + "".join(f" [{c.func}]" for c in t.conditions),
            )
            for trigger, event in self._machine.events.items()
            for transitions in event.transitions.values()
            for t in transitions
            if t.dest is not None and t.dest != t.source
        ]

    def mermaid(self) -> str:
        arrows = [f"    {source} --> {dest}: {label}" for source, dest, label in self.changes()]
        return "\n".join(["stateDiagram-v2", "    direction LR", f"    [*] --> {self.initial}", *arrows])
