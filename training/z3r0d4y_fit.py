"""Tune z3r0d4y's weights: every seat plays with each weight nudged up or down by lot.

One game thus tries all the weights on both sides. For each, this prints what raising it did to the seat's
final margin, and the value that this suggests. Copy those into weights.py, and run it again on new seeds.
"""

import argparse
from math import exp, sqrt, tanh
from random import Random
from statistics import linear_regression, stdev

from engine import new_match
from engine.games.z3r0d4y.ai.player import Z3r0d4yBrain
from engine.games.z3r0d4y.ai.weights import Weights
from engine.games.z3r0d4y.cards import ADMIN
from engine.games.z3r0d4y.game import GAME
from engine.match.view import movers_view

NUDGE, WIN_BONUS = 0.4, 4
NAMES = Weights._fields
ADMINS = NAMES[: NAMES.index("hacker_credit")]
Trial = tuple[dict[str, int], float]
"""The way in which each of a seat's weights was nudged, and its margin."""


def trials(seed: int, level: str) -> dict[str, Trial]:
    """The lead in score at the end says more than the win alone."""
    options = {"seats": str(2 + seed % 3), "rules": "basic" if seed % 4 else "advanced"}
    match, rng, usual = new_match(GAME.name, options, seed=seed), Random(seed), Weights()
    signs = {
        seat: {name: rng.choice((-1, 1)) for name in NAMES if (name in ADMINS) == (seat == ADMIN)}
        for seat in match.players
    }
    brains = {
        seat: Z3r0d4yBrain(
            usual._replace(**{name: getattr(usual, name) * exp(NUDGE * sign) for name, sign in own.items()})
        )
        for seat, own in signs.items()
    }
    while mover := match.to_move:
        match.play(brains[mover].advise(movers_view(match).state, level, rng).action)
    scores, found = GAME.scores(match.state), {}
    for seat, own in signs.items():
        lead = scores[seat] - max(score for other, score in scores.items() if other != seat)
        found[seat] = own, float(lead + WIN_BONUS * (seat in match.state.winners))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", default="hard")
    parser.add_argument("--games", type=int, default=600)
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    given = parser.parse_args()
    played = [
        trial
        for seed in range(given.seed, given.seed + given.games)
        for trial in trials(seed, given.level).values()
    ]
    for name, usual in Weights()._asdict().items():
        signs, margins = zip(*((own[name], margin) for own, margin in played if name in own), strict=True)
        effect, error = linear_regression(signs, margins).slope, stdev(margins) / sqrt(len(margins))
        # An effect that could be noise moves the weight little.
        suggested = usual * exp(NUDGE * tanh(effect / error / 3))
        print(f"{name}: {effect:+.2f} ± {error:.2f}; {usual} -> {suggested:.2f}")


if __name__ == "__main__":
    main()
