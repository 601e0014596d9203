"""The chances that reviews show, beside the results of games that no fit has seen."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from benchmarks.arena import FIRST_SEED
from engine import Match
from engine.ai.brain import find_brain
from training.chances import games, read_arguments, states_and_result


def report(matches: Iterator[Match[Any]]) -> None:
    """Every side's chance in every unfinished position, from the function that a review calls."""
    rows = []
    for number, match in enumerate(matches):
        model, (states, result) = find_brain(match.game.name).win_chance, states_and_result(match)
        rows += [(number, p, result[side]) for state in states for side, p in model.chances(state).items()]
    game, said, won = np.array(rows).T
    print("| Tenth | Predictions | Games | Said | Happened | Gap | Its standard error |")
    for tenth in range(10):
        if (chosen := np.minimum(9, (said * 10).astype(int)) == tenth).any():
            errors, size = (won - said)[chosen], chosen.sum()
            # The positions of one game share its result, so it is games that are independent.
            by_game = np.bincount(game[chosen].astype(int), errors - errors.mean())
            print(
                f"| {tenth * 10}–{tenth * 10 + 10}% | {size} | {len(set(game[chosen]))} "
                f"| {said[chosen].mean():.1%} | {won[chosen].mean():.1%} "
                f"| {100 * errors.mean():+.1f} | {100 * np.sqrt((by_game**2).sum()) / size:.1f} |"
            )
    print(f"Brier score {((said - won) ** 2).mean():.3f}; the best constant gets {won.var():.3f}")


if __name__ == "__main__":
    given = read_arguments(__doc__)
    report(games(given.game, FIRST_SEED, given.games, given.keep / given.game / "test"))
