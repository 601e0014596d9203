"""Tune z3r0d4y's weights by SPSA: one side plays `medium` with each weight nudged up or down."""

import argparse
from math import exp
from random import Random

from engine import new_match
from engine.ai.advice import advise, dice_for
from engine.games.z3r0d4y.ai.evaluation import Weights
from engine.games.z3r0d4y.ai.player import Z3r0d4yBrain
from engine.games.z3r0d4y.game import GAME
from engine.match.view import movers_view

NUDGE, STEP, WIN_BONUS = 0.35, 0.0022, 4


def margin(weights: Weights, level: str, side: str, seed: int) -> float:
    """The lead in score at the end, which says more than the win alone."""
    seats = 2 + seed % 3
    match = new_match(
        GAME.name, {"seats": str(seats), "rules": "basic" if seed % 4 else "advanced"}, seed=seed
    )
    seat, brain = match.players[0 if side == "admin" else 1 + seed // 3 % (seats - 1)], Z3r0d4yBrain(weights)
    while mover := match.to_move:
        view = movers_view(match)
        own = mover == seat and brain.advise(view.state, level, dice_for(view))
        match.play((own or advise(view, "medium")).action)
    scores = GAME.scores(match.state)
    return float(scores.pop(seat) - max(scores.values()) + WIN_BONUS * (seat in match.state.winners))


def scaled(weights: Weights, powers: list[float]) -> Weights:
    return Weights(*(weight * exp(power) for weight, power in zip(weights, powers, strict=True)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("side", choices=("admin", "hacker"))
    parser.add_argument("--level", default="medium")
    parser.add_argument("--pairs", type=int, default=1500)
    arguments = parser.parse_args()
    weights, rng = Weights(), Random(0)
    for seed in range(1, arguments.pairs + 1):
        signs = [rng.choice((-1, 1)) for _ in weights]
        up, down = (
            margin(
                scaled(weights, [way * NUDGE * sign for sign in signs]), arguments.level, arguments.side, seed
            )
            for way in (1, -1)
        )
        weights = scaled(weights, [STEP * (up - down) * sign for sign in signs])
        if seed % 100 == 0:
            print(seed, Weights(*(round(weight, 2) for weight in weights)), flush=True)


if __name__ == "__main__":
    main()
