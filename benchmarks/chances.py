"""The chances that reviews show, beside the results of games of mixed levels that no fit has seen."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from benchmarks.strength import FIRST_SEED
from engine import Match
from engine.ai.brain import find_brain
from engine.ai.review import review_of
from training.chances import games, parser_for, states_and_result


def report(matches: Iterator[Match[Any]], model_only: bool) -> None:
    """Every side's chance in every unfinished position."""
    rows = []
    for number, match in enumerate(matches):
        states, result = states_and_result(match)
        if model_only:
            graph = [find_brain(match.game.name).win_chance.chances(state) for state in states]
        else:
            graph = review_of(match, match.shown.line()).chances[:-1]
        rows += [(number, chance, result[side]) for point in graph for side, chance in point.items()]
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
    parser = parser_for(__doc__)
    parser.add_argument(
        "--skip", type=int, default=0, help="test games to pass over, as an earlier fit saw them"
    )
    parser.add_argument(
        "--model-only",
        action="store_true",
        help="much quicker: the graph without what the judge's search adds",
    )
    given = parser.parse_args()
    report(
        games(
            given.game, FIRST_SEED + given.skip, given.games, given.keep / given.game / "test", given.levels
        ),
        given.model_only,
    )
