"""Fit the chances that reviews show to games of mixed levels, and print a win_chance.py's coefficients."""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from tempfile import gettempdir
from typing import Any, NamedTuple

import numpy as np

from engine import Match, find_game, load, save
from engine.ai.brain import find_brain
from engine.live.selfplay import play_out

SETUPS: dict[str, list[dict[str, str]]] = {
    "attack": [{}, {}, {}, {"pool-limit": "5"}],
    "co-op": [
        {"seats": seats, "difficulty": level}
        for level in ("introductory", "standard", "introductory", "heroic")
        for seats in "234"
    ],
    "z3r0d4y": [{"seats": seats, "rules": rules} for rules in ("basic", "advanced") for seats in "234"],
}
LEVELS = ("easy", "medium", "hard")
RIDGE = 0.3
CARRIED = 0.97
"""The share of a position's target that comes from the next one's, and not from the next prediction."""


class Played(NamedTuple):
    features: Any
    """By position, side and feature."""
    known: Any
    """By position and side. NaN where the model is needed."""
    result: Any


def games(
    name: str, first_seed: int, number: int, folder: Path, mix: Sequence[str] = LEVELS
) -> Iterator[Match[Any]]:
    """Each seat's level is drawn by the seed. A game is played only if the folder does not hold it yet."""
    folder.mkdir(parents=True, exist_ok=True)
    for seed in range(first_seed, first_seed + number):
        options = SETUPS[name][seed % len(SETUPS[name])]
        levels = Random(f"levels/{seed}").choices(mix, k=len(find_game(name).players(options)))
        path = folder / f"{seed}-{'-'.join(levels)}.zday"
        if not path.exists():
            save(play_out(name, options, levels, seed), path)
        yield load(path)


def states_and_result(match: Match[Any]) -> tuple[list[Any], dict[str, float]]:
    assert match.outcome
    states = [position.state for position in match.history.current.line()[:-1]]
    return states, dict(find_brain(match.game.name).final_chances(match.players, match.outcome))


def _played(match: Match[Any]) -> Played:
    model, (states, result) = find_brain(match.game.name).win_chance, states_and_result(match)
    features, known = [], []
    for state in states:
        sure = model.known(state)
        figures = {} if sure else model.features(state)
        blank = [0.0] * len(model.coefficients)
        rows = [figures.get(side, blank) for side in result]
        shares = [sure[side] if sure else np.nan for side in result]
        # A lone side plays against the game.
        features.append(rows + [blank] * (len(result) == 1))
        known.append(shares + [1 - shares[0]] * (len(result) == 1))
    wins = list(result.values())
    return Played(np.array(features), np.array(known), np.array(wins + [1 - wins[0]] * (len(wins) == 1)))


def _predicted(game: Played, weights: Any) -> Any:
    odds = np.exp(game.features @ weights)
    return np.where(np.isnan(game.known), odds / odds.sum(1, keepdims=True), game.known)


def fit(played: Sequence[Played]) -> Any:
    """Newton's method on TD(λ) targets, which need fewer games than results alone and smooth the graph."""
    weights = np.zeros(played[0].features.shape[2])
    for step in range(40):
        slope, curvature = -RIDGE * weights, RIDGE * np.eye(len(weights))
        for game in played:
            chances, carried = _predicted(game, weights), CARRIED if step > 5 else 1.0
            targets = np.tile(game.result, (len(chances), 1))
            for at in range(len(chances) - 2, -1, -1):
                targets[at] = carried * targets[at + 1] + (1 - carried) * chances[at + 1]
            spread = game.features - np.einsum("ps,psf->pf", chances, game.features)[:, None]
            slope += np.einsum("ps,psf->f", targets - chances, spread)
            curvature += np.einsum("ps,psf,psg->fg", chances, spread, spread)
        weights += np.linalg.solve(curvature, slope)
    return weights


def parser_for(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("game", choices=SETUPS)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--levels", nargs="+", default=LEVELS, help="from which each seat's is drawn")
    parser.add_argument(
        "--keep", type=Path, default=Path(gettempdir(), "zeroday-games"), help="where the games are kept"
    )
    return parser


if __name__ == "__main__":
    given = parser_for(__doc__).parse_args()
    matches = games(given.game, 0, given.games, given.keep / given.game / "fit", given.levels)
    print(tuple(fit([_played(match) for match in matches]).round(3).tolist()))
