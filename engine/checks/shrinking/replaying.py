"""Playing an edited list of actions as nearly as the rules allow. Its positions belong to no match."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from random import Random

from engine.checks.shrinking.effort import Effort
from engine.core.events import Event
from engine.core.game import AnyGame
from engine.core.rules import GameState
from engine.match.history import Position

REMEMBERED = 20_000
"""How many positions each cache holds."""
_MOST_PASSES = 8


class Replayer:
    """A line on which the rules raise an error just ends, since that is not the error that is sought."""

    def __init__(self, game: AnyGame, original: Position, effort: Effort) -> None:
        self._game, self._effort = game, effort
        self._recorded = [event for position in original.line() for event in position.events if event.chance]
        self._after = lru_cache(REMEMBERED)(self._apply)
        self.choices = lru_cache(REMEMBERED)(self._choices)
        self.passing = lru_cache(REMEMBERED)(self._passing)

    def after(self, here: Position, action: Event) -> Position | None:
        """None if the action is refused."""
        self._effort.spend()
        return self._after(here, action)

    def follow(self, here: Position, actions: Iterable[Event], *, loosely: bool) -> Iterator[Position]:
        """Others pass until an action can be taken. One that never can is dropped, or `loosely` replaced."""
        for action in actions:
            if not here.state.mover:
                return
            steps = self._reach(here, action, loosely)
            yield from steps
            here = steps[-1] if steps else here

    def _reach(self, here: Position, action: Event, loosely: bool) -> list[Position]:
        passes: list[Position] = []
        while len(passes) <= _MOST_PASSES:
            if taken := self.after(here, action):
                return [*passes, taken]
            if here.state.mover == action.actor and (rivals := self.choices(here).get(action.verb)):
                taken = self.after(here, _nearest(action, rivals)) if loosely else None
                return [*passes, taken] if taken else []
            if (passed := self.passing(here)) is None:
                break
            passes.append(here := passed)
        return []

    def _choices(self, here: Position) -> dict[str, list[Event]]:
        """The legal actions, by verb."""
        self._effort.spend()
        by_verb: dict[str, list[Event]] = {}
        with suppress(Exception):
            for action in self._game.legal(here.state):
                by_verb.setdefault(action.verb, []).append(action)
        return by_verb

    def _passing(self, here: Position) -> Position | None:
        """After the simplest action that hands the game on, or if none does, the simplest of all."""
        simplest, turn = None, self._game.turn
        for action in sorted((actions[0] for actions in self.choices(here).values()), key=_wordiness):
            if taken := self.after(here, action):
                if taken.state.mover != here.state.mover or turn(taken.state) != turn(here.state):
                    return taken
                simplest = simplest or taken
        return simplest

    def _apply(self, here: Position, action: Event) -> Position | None:
        try:
            events, state = [action], self._game.apply(here.state, action)
            while state.chance_due:
                past = [*(event for each in here.ancestry() for event in each.events), *events]
                events.append(self._chance(state, sum(event.chance == state.chance_due for event in past)))
                state = self._game.apply(state, events[-1])
        except Exception:
            return None
        return Position(here, tuple(events), state, here.depth + 1)

    def _chance(self, state: GameState, count: int) -> Event:
        """The outcome that the original had after `count` of its kind, or the nearest that is possible."""
        rolled = self._game.roll(state, Random(count))
        recorded = [event for event in self._recorded if event.chance == rolled.chance][count : count + 1]
        likely = (event for was in recorded for event in (was, _in_order_of(was, rolled)))
        return next((event for event in likely if not self._game.refusal(state, event)), rolled)


def _wordiness(action: Event) -> tuple[int, int]:
    return len(action.parts), len(str(action))


def _nearest(action: Event, rivals: list[Event]) -> Event:
    fields = [part.field for part in action.parts]
    return max(rivals, key=lambda rival: sum(getattr(rival, f) == getattr(action, f) for f in fields))


def _in_order_of(recorded: Event, rolled: Event) -> Event:
    """A shuffle of other cards, in which those that both have keep their order, and the rest come last."""
    for field in (part.field for part in rolled.parts if part.many):
        was, now = getattr(recorded, field), getattr(rolled, field)
        rolled = rolled.replace(**{field: tuple(sorted(now, key=(was + now).index))})
    return rolled
