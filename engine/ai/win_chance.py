"""Each side's chance to win: a fitted model, except where a short win can be forced."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from math import exp
from operator import mul
from typing import ClassVar, Generic, TypeVar

S = TypeVar("S")

FORCED = 0.99
"""Short of 1, since a forced win has still to be found."""
_DOUBT = 0.04
"""The share of the chance that is spread evenly, which keeps every estimate below a forced win."""


class WinChance(ABC, Generic[S]):
    """It takes a state or any view of one, and never reads the order of a deck."""

    coefficients: ClassVar[Sequence[float]]
    """`python -m training.chances GAME` prints them."""

    @abstractmethod
    def features(self, state: S) -> Mapping[str, Sequence[float]]:
        """For each side. A lone side plays against the game, whose features are all 0."""

    @abstractmethod
    def known(self, state: S) -> Mapping[str, float] | None:
        """The chances where they need no model: before play starts, and when the end is forced."""

    def chances(self, state: S) -> Mapping[str, float]:
        return self.known(state) or self.estimate(state)

    def estimate(self, state: S) -> dict[str, float]:
        return self.weighed(self.features(state))

    def weighed(self, features: Mapping[str, Sequence[float]]) -> dict[str, float]:
        weights = {side: exp(sum(map(mul, self.coefficients, figures))) for side, figures in features.items()}
        total, sides = sum(weights.values()) + (len(weights) == 1), max(2, len(weights))
        return {side: (1 - _DOUBT) * weight / total + _DOUBT / sides for side, weight in weights.items()}


def forced_for(winner: str, sides: Sequence[str]) -> dict[str, float]:
    return {side: FORCED if side == winner else (1 - FORCED) / (len(sides) - 1) for side in sides}


def with_chance(chances: Mapping[str, float], side: str, chance: float) -> dict[str, float]:
    """The other sides share the rest as they did before."""
    others = sum(each for other, each in chances.items() if other != side)
    return {
        other: chance
        if other == side
        else (1 - chance) * (each / others if others else 1 / (len(chances) - 1))
        for other, each in chances.items()
    }


def lowered(chance: float, log_odds: float) -> float:
    kept = chance * exp(-log_odds)
    return kept / (kept + 1 - chance)
