"""Fit the weights of Zero-Day Attack's evaluation to fast self-play, and print them for weights.py.

Each round plays with the last round's weights. The points are a ridge regression on the final margin,
smoothed by TD(lambda). The spread that turns a margin into a chance maximises the likelihood of the results.
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from random import Random
from typing import Any, NamedTuple

import numpy as np

from engine import new_match
from engine.games.attack.ai.evaluation import FEATURES, Judge, features, share_to_come
from engine.games.attack.ai.search import Effort, Search
from engine.games.attack.ai.weights import WEIGHTS, Weights
from engine.games.attack.rules.scoring import score
from engine.games.attack.state import PLAYERS, Phase
from engine.match.view import movers_view

EFFORT = Effort(work=0, width=1, turns=0, draws=1)
EXPLORATION = 0.06
LAMBDA = 0.8
RIDGE = 30


class Sample(NamedTuple):
    """A position at the start of a turn. The margins are the mover's."""

    inputs: list[float]
    to_come: float
    smoothed_margin: float
    final_margin: float


def _vector(weights: Weights) -> Any:
    return np.array([weights.points[name][stage] for stage in (0, 1) for name in FEATURES])


def self_play(weights: Weights, seed: int) -> list[Sample]:
    match, rng, positions = new_match("attack", seed=seed), Random(seed), []
    while match.to_move:
        seen = movers_view(match).state
        if seen.phase is Phase.SETUP:
            match.play(rng.choice(match.game.legal(seen)))
            continue
        if seen.phase is Phase.PLAY and seen.turn.actions_left == 2:
            positions.append(seen)
        lines = Search(seen, EFFORT, rng, Judge(weights)).rank()
        match.play((rng.choice(lines[:8]) if rng.random() < EXPLORATION else lines[0]).actions[0])
    first, second = (score(match.state, player) for player in PLAYERS)
    final = smoothed = first.own - second.own + (first.purple - second.purple) / 64
    samples, vector = [], _vector(weights)
    for seen in reversed(positions):
        sign, to_come, found = (
            1 if seen.active.player == PLAYERS[0] else -1,
            share_to_come(seen),
            features(seen),
        )
        inputs = [value * stage for stage in (to_come, 1 - to_come) for value in found]
        samples.append(Sample(inputs, to_come, sign * smoothed, sign * final))
        smoothed = LAMBDA * smoothed + (1 - LAMBDA) * sign * float(vector @ inputs)
    return samples


def fit(samples: list[Sample], prior: Weights) -> Weights:
    inputs, to_come, smoothed, final = map(np.array, zip(*samples, strict=True))
    vector = np.linalg.solve(
        inputs.T @ inputs + RIDGE * np.eye(inputs.shape[1]), inputs.T @ smoothed + RIDGE * _vector(prior)
    )
    signed_margins = np.sign(final) * (inputs @ vector)

    def log_loss(spread: tuple[float, float]) -> float:
        return float(
            np.logaddexp(0, -signed_margins / (to_come * spread[0] + (1 - to_come) * spread[1])).mean()
        )

    early, late = vector.round(2).reshape(2, -1).tolist()
    points = dict(zip(FEATURES, zip(early, late, strict=True), strict=True))
    spreads = [tenths / 10 for tenths in range(3, 50)]
    return Weights(points, min(product(spreads, spreads), key=log_loss))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1)
    parser.add_argument("--games", type=int, default=300, help="in each round")
    parser.add_argument("--processes", type=int, default=2)
    arguments = parser.parse_args()
    weights, earlier = WEIGHTS, list[Sample]()
    with ProcessPoolExecutor(arguments.processes) as pool:
        for number in range(arguments.rounds):
            seeds = range(number * arguments.games, (number + 1) * arguments.games)
            latest = [sample for game in pool.map(partial(self_play, weights), seeds) for sample in game]
            weights, earlier = fit(earlier + latest, weights), latest
            print(weights, flush=True)


if __name__ == "__main__":
    main()
