"""The large falls in a game's graph, and what brought each about."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from engine.ai.analysis import is_as_good
from engine.ai.brain import Assessment, find_brain
from engine.ai.contrast import setback
from engine.ai.win_chance import FORCED
from engine.match.history import Position
from engine.match.match import Match

LARGE_FALL = 0.15
_SHARE_TO_BLAME = 1 / 3
"""A loss that is a smaller part of a fall than this does not account for it."""

Cause = Literal["mistake", "luck"]


class Fall(NamedTuple):
    at: int
    """The position in which the action that brought it, or most of it, was taken."""
    side: str
    size: float
    cause: Cause
    """Luck is all that was not the side's own doing, the others' play included."""
    why: str


class FallFinder:
    def __init__(
        self,
        match: Match,
        line: Sequence[Position],
        assessments: Sequence[Assessment],
        chances: Sequence[Mapping[str, float]],
    ) -> None:
        self._name, self._brain = match.name, find_brain(match.game.name)
        self._line, self._assessments, self._chances = line, assessments, chances

    def falls(self, turns: Sequence[Sequence[int]]) -> list[Fall]:
        """`turns` has the positions in which each turn's actions were taken."""
        found = []
        for side in self._chances[0]:
            last_own: Sequence[int] = ()
            for turn in turns:
                own = self._brain.side_of(self._line[turn[0] + 1].action.actor) == side
                for steps in self._large(side, turn):
                    earlier = [at for at in turn if at <= steps[-1]] if own else last_own
                    found.append(self._explained(side, steps, earlier))
                last_own = turn if own else last_own
        return sorted(found)

    def _drop(self, side: str, steps: Sequence[int]) -> float:
        return self._chances[steps[0]][side] - self._chances[steps[-1] + 1][side]

    def _large(self, side: str, turn: Sequence[int]) -> Iterator[Sequence[int]]:
        """Each action that is a large fall by itself, or else the turn, if it is one as a whole."""
        sudden: list[Sequence[int]] = [[at] for at in turn if self._drop(side, [at]) >= LARGE_FALL]
        yield from sudden or [turn] * (self._drop(side, turn) >= LARGE_FALL)

    def _explained(self, side: str, steps: Sequence[int], own: Sequence[int]) -> Fall:
        """`own` is the side's latest turn, up to the fall."""
        size, at = self._drop(side, steps), max(steps, key=lambda at: self._drop(side, [at]))
        luck = self._brain.luck(self._line[at].state, self._line[at + 1].state, self._name)
        losses = {each: self._assessments[each].loss for each in own}
        worst = max(losses, key=losses.__getitem__, default=None)
        if worst is not None and not is_as_good(self._assessments[worst]):
            unaided = worst in steps and not luck
            if unaided or sum(losses.values()) >= size * _SHARE_TO_BLAME:
                return Fall(at, side, size, "mistake", self._blame(worst, at, luck))
        return Fall(at, side, size, "luck", luck or self._play(side, steps, at))

    def _blame(self, worst: int, at: int, luck: str | None) -> str:
        played, better = self._line[worst + 1].action, self._assessments[worst].best
        when = f" at action {worst + 1}" * (worst != at)
        instead = f", where '{better.action}' was better" * (better.action.actor == played.actor)
        told = f"{self._name(played.actor)} played '{played}'{when}{instead}. {better.why}"
        return f"{told} {luck}" if luck else told

    def _play(self, side: str, steps: Sequence[int], at: int) -> str:
        played = self._line[at + 1].action
        told = f"{self._name(played.actor)} played '{played}'"
        if self._brain.side_of(played.actor) == side:
            told += ", and the review finds nothing clearly better"
        elif is_as_good(self._assessments[at]):
            told += ", as good an action as the review finds"
        before, after = (
            self._brain.measures(self._line[each].state, side, self._name)
            for each in (steps[0], steps[-1] + 1)
        )
        if worse := setback(before, after):
            told += f". {'That' if len(steps) == 1 else 'The turn'} took {worse}"
        for other, chance in self._chances[steps[-1] + 1].items():
            if chance >= FORCED:
                told += f". {self._name(other)} {'can now force the win' if chance == FORCED else 'won'}"
        return told + "."
