"""Each player's chance, for reviews. `python -m benchmarks.fit_chances z3r0d4y` prints the coefficients."""

from operator import mul

from engine.ai.brain import chance
from engine.core.game import Outcome
from engine.games.z3r0d4y.ai.evaluation import Judge, Weights
from engine.games.z3r0d4y.cards import ADMIN
from engine.games.z3r0d4y.state import State

COEFFICIENTS = (-0.848, 0.783, -0.283, 0.278, 0.079)


def features(state: State, judge: Judge, seat: str, loss: float = 0.0) -> tuple[float, ...]:
    standings = {player.seat: judge.standing(state, player.seat) for player in state.players}
    lead = standings.pop(seat) - loss - max(standings.values())
    lateness = max(player.score for player in state.players) / state.target_score
    return float(seat == ADMIN), float(seat != ADMIN), len(state.hackers) - 1.0, lead, lead * lateness


def examples(seen: State, outcome: Outcome) -> list[tuple[tuple[float, ...], bool]]:
    """What the fit learns from a position of a finished game."""
    judge = Judge(seen, seen.mover or ADMIN, Weights())
    return [(features(seen, judge, player.seat), player.seat in outcome.winners) for player in seen.players]


def chances(state: State, judge: Judge, loss: float = 0.0) -> dict[str, float]:
    """`loss` is taken off the standing of the judge's own seat."""
    raw = {
        seat: chance(sum(map(mul, COEFFICIENTS, features(state, judge, seat, loss * (seat == judge.seat)))))
        for seat in (player.seat for player in state.players)
    }
    return {seat: share / sum(raw.values()) for seat, share in raw.items()}
