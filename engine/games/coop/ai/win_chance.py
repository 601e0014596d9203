"""The team's chance, for reviews. `python -m benchmarks.fit_chances co-op` prints the coefficients."""

from operator import mul

from engine.core.game import Outcome
from engine.games.coop.ai.evaluation import Judge, Weights
from engine.games.coop.distances import distances
from engine.games.coop.state import State

COEFFICIENTS = (-3.023, 1.464, 0.741, -1.367, -0.029, -0.867)


def features(state: State, judge: Judge) -> tuple[float, ...]:
    steps = distances(state.hosts)
    # The less time is left, the more each figure says.
    weight = 1 / (2 + state.turns_left) ** 0.5
    figures = (
        1.0,
        judge.patch_value(state, steps) / 10,
        state.turns_left,
        judge.risk(state, steps) / 10,
        state.outbreaks,
        state.setup.discoveries - state.discoveries,
    )
    return tuple(figure * weight for figure in figures)


def examples(seen: State, outcome: Outcome) -> list[tuple[tuple[float, ...], bool]]:
    """What the fit learns from a position of a finished game."""
    return [(features(seen, Judge(seen, Weights())), bool(outcome.winners))]


def log_odds(state: State, judge: Judge) -> float:
    odds: float = sum(map(mul, COEFFICIENTS, features(state, judge)))
    return odds
