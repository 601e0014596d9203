"""The one path that takes every event of every game: admit, check, effect, fire."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from operator import attrgetter
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, NamedTuple

from typing_extensions import TypeVar

from engine.core.events import Event
from engine.core.phases import PhaseMachine
from engine.core.values import Value
from engine.core.verbs import Chance, Handler, Verb
from engine.errors import IllegalActionError


class GameState(Value):
    """A state rests only where it needs a decision or a chance event, or at the end, and says which."""

    if TYPE_CHECKING:

        @property
        def mover(self) -> str | None: ...
        @property
        def chance_due(self) -> str | None:
            """The actor of the chance event that must come before anyone acts."""

        @property
        def ended_by(self) -> str | None: ...
        @property
        def seats(self) -> Sequence[str]: ...


S = TypeVar("S", bound=GameState, default=GameState)


class Step(NamedTuple, Generic[S]):
    """Something that the game does by itself. Like an event, it has an effect and then fires its trigger."""

    trigger: str
    effect: Callable[[S], S] | None = None


class Rules(ABC, Generic[S]):
    machines: ClassVar[tuple[PhaseMachine[Any], ...]]
    verbs: ClassVar[tuple[type[Handler[Any, Any]], ...]]
    """One for each kind of event. Legal actions are listed in this order."""

    @abstractmethod
    def next_step(self, state: S) -> Step[S] | S:
        """What the game does by itself now, or else the state as it waits."""

    @abstractmethod
    def not_now(self, state: S, event: Event) -> str:
        """Why an action comes in the wrong phase, or from the wrong player."""

    def before(self, state: S, event: Event) -> S:
        """Drop whatever lasts only until this event."""
        return state

    def __init__(self) -> None:
        self.handlers: dict[str, Handler[S, Any]] = {verb.kind.verb: verb() for verb in self.verbs}
        triggers = frozenset[str]().union(*(machine.triggers for machine in self.machines))
        if unknown := self.handlers.keys() - triggers:
            raise ValueError(f"no machine has a rule for {sorted(unknown)}")
        self._fired = {name: [m for m in self.machines if name in m.triggers] for name in triggers}
        self._phases_of = attrgetter(*(machine.field for machine in self.machines), "chance_due")
        self._listed = {name: v for name, v in self.handlers.items() if isinstance(v, Verb) and v.listed}
        self._admitted = cache(self._admit)
        self._offers = cache(
            lambda now: [self._listed[v].offer for v in self._admit(now) if v in self._listed]
        )

    def legal(self, state: S) -> list[Event]:
        """The actions of the player to move, in a fixed order."""
        actions: list[Event] = []
        if mover := state.mover:
            for offer in self._offers(self._phases_of(state)):
                actions += offer(state, mover)
        return actions

    def interjections(self, state: S, player: str) -> list[Event]:
        """What a player who is not to move may do all the same. Their own view is enough to list it."""
        if state.mover in (None, player):
            return []
        return self.offered(
            state, player, [name for name, verb in self.admitted(state).items() if verb.any_turn]
        )

    def offered(self, state: S, actor: str, verbs: Iterable[str]) -> list[Event]:
        """What these verbs offer, whether or not the phase admits them."""
        actions: list[Event] = []
        for name in verbs:
            if name in self._listed:
                actions += self._listed[name].offer(state, actor)
        return actions

    def roll(self, state: S, rng: Random) -> Event:
        """An outcome for the chance event that is due."""
        chance = self.handlers[state.chance_due or ""]
        assert isinstance(chance, Chance)
        outcome: Event = chance.roll(state, rng)
        return outcome

    def apply(self, state: S, event: Event) -> S:
        """The state after the event. Raises IllegalActionError with the reason."""
        if reason := self.refusal(state, event):
            raise IllegalActionError(reason)
        return self.run_on(self.take(state, event))

    def admitted(self, state: S) -> Mapping[str, Handler[S, Any]]:
        """The verbs that every machine which knows them has a rule for in its present phase."""
        return self._admitted(self._phases_of(state))

    def refusal(self, state: S, event: Event) -> str | None:
        verb, actor = self._admitted(self._phases_of(state)).get(event.verb), event.actor
        if verb and (actor == state.mover or event.chance or (verb.any_turn and actor in state.seats)):
            return verb.refusal(state, event)
        if state.ended_by:
            return "the game is over"
        if state.chance_due:
            return f"a '{state.chance_due}:' line is due first"
        if event.chance:
            return f"no '{actor}:' line is due here"
        return self.not_now(state, event) if actor in state.seats else f"this game has no seat {actor}"

    def take(self, state: S, event: Event) -> S:
        """The effect and the change of phase alone, for an event that is known to be legal."""
        verb = event.verb
        return self.fire(self.handlers[verb].effect(self.before(state, event), event), verb)

    def fire(self, state: S, trigger: str) -> S:
        for machine in self._fired[trigger]:
            state = machine.fire(state, trigger)
        return state

    def run_on(self, state: S, until: Callable[[S], bool] | None = None) -> S:
        """Take the steps that are due, until the game waits. A search may stop it sooner."""
        while not (until and until(state)):
            due = self.next_step(state)
            if not isinstance(due, Step):
                return due
            state = self.fire(due.effect(state) if due.effect else state, due.trigger)
        return state

    def _admit(self, situation: tuple[Any, ...]) -> dict[str, Handler[S, Any]]:
        *phases, chance_due = situation
        phase_in = dict(zip(self.machines, phases, strict=True))
        return {
            name: handler
            for name, handler in self.handlers.items()
            if (name == chance_due if chance_due else isinstance(handler, Verb))
            and all(name in machine.admitted[phase_in[machine]] for machine in self._fired[name])
        }
