"""Elo against the ladder's levels, whose figures stand still."""

from collections.abc import Mapping
from functools import cache

from engine.ai.brain import find_brain
from game.library.summary import Summary

RATED_GAME = "attack"
MEASURED_AGAINST = "Ratings are measured against our own levels, not against other people."

_FIRST_STEP, _LEAST_STEP = 160, 32


@cache
def ladder(game: str = RATED_GAME) -> Mapping[str, int]:
    return find_brain(game).ratings


@cache
def rung(game: str, level: str) -> str:
    """One name for a level and its alias."""
    return find_brain(game).aliases.get(level, level)


def first_rating() -> int:
    return ladder()[rung(RATED_GAME, "easy")]


def nearest_level(rating: float) -> str:
    return min(ladder(), key=lambda level: abs(ladder()[level] - rating))


def rated_against(summary: Summary) -> int | None:
    """The figure of the computer's level, if this is a rated game between it and a person."""
    if not summary.rated:
        return None
    levels = [seat.level for seat in summary.seats if seat.level]
    return ladder(summary.game).get(rung(summary.game, levels[0])) if len(levels) == 1 else None


def next_rating(rating: int, games_before: int, opponent: int, points: float) -> int:
    """`points` is 1 for a win and a half for a draw. The first games move it most, to find its place."""
    expected = 1 / (1 + 10 ** ((opponent - rating) / 400))
    step = max(_LEAST_STEP, _FIRST_STEP / (1 + games_before / 3))
    return round(rating + step * (points - expected))
