"""The search for a shorter line: deletions in order, then edits by chance, until neither gains any more."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import groupby, takewhile
from random import Random

from engine.checks.shrinking.effort import Effort, OutOfEffort
from engine.checks.shrinking.goals import Goal
from engine.checks.shrinking.replaying import REMEMBERED, Replayer
from engine.core.events import Event
from engine.match.history import Position

_PATIENCE = 3000
"""How many edits in a row may gain nothing."""
_DETOUR = 3
"""How much longer than the best a line may grow, on the way to a shorter one."""


class Search:
    def __init__(self, goal: Goal, effort: Effort, seed: int = 0) -> None:
        self.best = goal.original
        """The end of the shortest line so far. It shows the goal whenever the search is stopped."""
        self.settled = False
        """Whether the search ran out of gains, and not of effort."""
        self._game, self._players = goal.stage.game, goal.stage.players
        self._replayer = Replayer(self._game, goal.original, effort)
        self._shows = lru_cache(REMEMBERED)(lambda position: goal.is_shown(position, effort))
        self._dice = Random(seed)

    def run(self) -> Iterator[Position]:
        """Each line that is better than the last."""
        with suppress(OutOfEffort):
            yield from self._improve(self._cut)
            while True:
                for way in (self._delete, self._simplify):
                    yield from self._improve(way)
                before = self.best
                yield from self._improve(self._wander)
                if self.best is before:
                    break
            self.settled = True

    def _improve(self, way: Callable[[], Iterator[Position | None]]) -> Iterator[Position]:
        for found in way():
            if found and _size(found) < _size(self.best):
                self.best = found
                yield found

    def _cut(self) -> Iterator[Position | None]:
        """The goal may have been shown long before the end, or by the first player who gives up."""
        line = self.best.line()
        yield next(filter(self._shows, line), None)
        for player in self._players:
            if resignation := self._game.resignation(line[0].state, player):
                yield self._try(line[0], [resignation], self.best.depth)

    def _delete(self) -> Iterator[Position | None]:
        """Runs of whole turns, and then of actions: the longest runs first, and the latest."""
        for starts_of in (self._turn_starts, lambda line: range(len(line))):
            width = len(starts_of(self.best.line())) // 2
            while width:
                last = len(starts_of(self.best.line())) - 1
                for first in range(last - width, -1, -max(1, width // 2)):
                    starts = starts_of(line := self.best.line())
                    if first + width < len(starts):
                        rest = _actions(line)[starts[first + width] :]
                        for loosely in (False, True):
                            yield self._try(line[starts[first]], rest, self.best.depth, loosely=loosely)
                width //= 2

    def _turn_starts(self, line: list[Position]) -> Sequence[int]:
        turns = groupby(line[:-1], lambda position: self._game.turn(position.state))
        return [*(next(positions).depth for _, positions in turns), line[-1].depth]

    def _simplify(self) -> Iterator[Position | None]:
        """An action that only fills a turn reads better as a pass."""
        for at in reversed(range(self.best.depth)):
            line = self.best.line()
            if at < self.best.depth and (passed := self._replayer.passing(line[at])):
                yield self._try(line[at], [passed.action, *_actions(line)[at + 1 :]], self.best.depth)

    def _wander(self) -> Iterator[Position | None]:
        """From line to line among those that show the goal, until one is shorter than the best."""
        here, depth = self.best, self.best.depth
        for _ in range(_PATIENCE if depth else 0):
            line = here.line()
            start = self._dice.choice(line[:-1])
            longest = depth + _DETOUR if self._dice.random() < 0.2 else here.depth
            if self._dice.random() < 0.2:
                found = self._first_shown(self._at_random(start), depth)
            else:
                edited = self._edited(start, _actions(line)[start.depth :])
                found = self._try(start, edited, longest, loosely=self._dice.random() < 0.5)
            here = found or here
            if here.depth < depth:
                yield here
                return

    def _edited(self, start: Position, actions: list[Event]) -> list[Event]:
        dice = self._dice
        match dice.choice(("replace", "insert", "bring forward", "change hands", "delete")):
            case "replace":
                actions[:1] = self._any_action(start)
            case "insert":
                actions[:0] = self._any_action(start)
            case "bring forward":
                actions.insert(0, actions.pop(dice.randrange(len(actions))))
            case "change hands":
                one, other = dice.sample(self._players, 2)
                swapped, count = {one: other, other: one}, dice.choice((1, len(actions)))
                actions[:count] = [a.replace(actor=swapped.get(a.actor, a.actor)) for a in actions[:count]]
            case "delete":
                del actions[0]
        while len(actions) > 1 and dice.random() < 0.5:
            del actions[dice.randrange(len(actions) - 1)]
        return actions

    def _at_random(self, here: Position) -> Iterator[Position]:
        for action in iter(lambda: self._any_action(here), []):
            if (taken := self._replayer.after(here, action[0])) is None:
                return
            yield (here := taken)

    def _any_action(self, here: Position) -> list[Event]:
        """One, if there are any. Each verb is as likely as another, however many forms it has."""
        by_verb = list(self._replayer.choices(here).values())
        return [self._dice.choice(self._dice.choice(by_verb))] if by_verb else []

    def _try(
        self, start: Position, actions: list[Event], longest: int, *, loosely: bool = False
    ) -> Position | None:
        return self._first_shown(self._replayer.follow(start, actions, loosely=loosely), longest)

    def _first_shown(self, positions: Iterator[Position], longest: int) -> Position | None:
        return next(filter(self._shows, takewhile(lambda each: each.depth <= longest, positions)), None)


def _actions(line: list[Position]) -> list[Event]:
    return [position.action for position in line[1:]]


def _size(end: Position) -> tuple[int, int]:
    return end.depth, sum(len(action.parts) for action in _actions(end.line()))
