"""Fit the chances that reviews show to self-play, and print coefficients for the game's win_chance.py."""

import argparse
from importlib import import_module
from typing import Any

import numpy as np

from engine import find_game
from engine.ai.selfplay import play_out
from engine.core.registry import package_of
from engine.match.view import movers_view

SETUPS: dict[str, list[dict[str, str]]] = {
    "co-op": [
        {"seats": seats, "difficulty": level} for seats in "234" for level in ("introductory", "standard")
    ],
    "z3r0d4y": [{"seats": seats, "rules": rules} for seats in "234" for rules in ("basic", "advanced")],
}
RIDGE = 1.0


def samples(name: str, games: int) -> tuple[Any, Any]:
    game, inputs, wins = find_game(name), [], []
    win_chance = import_module(f"{package_of(name)}.ai.win_chance")
    for seed in range(games):
        options = SETUPS[name][seed % len(SETUPS[name])]
        match = play_out(name, options, ["medium"] * len(game.players(options)), seed)
        assert match.outcome
        for position in match.history.current.line()[10:-1:4]:
            for features, won in win_chance.examples(movers_view(match, position).state, match.outcome):
                inputs.append(features)
                wins.append(won)
    return np.array(inputs), np.array(wins, dtype=float)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SETUPS)
    parser.add_argument("--games", type=int, default=180)
    arguments = parser.parse_args()
    inputs, wins = samples(arguments.game, arguments.games)
    weights = np.zeros(inputs.shape[1])
    # Logistic regression, by Newton's method.
    for _ in range(20):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * chances * (1 - chances)) @ inputs + RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, inputs.T @ (wins - chances) - RIDGE * weights)
    print(tuple(weights.round(3).tolist()))
    print(
        f"Brier score {((chances - wins) ** 2).mean():.3f} on these games; a constant gets {wins.var():.3f}"
    )


if __name__ == "__main__":
    main()
