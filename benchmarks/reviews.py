"""Games played by following every hint: the mistakes that their reviews find, and how long those take."""

from argparse import ArgumentParser
from itertools import cycle
from time import process_time
from typing import Any, NamedTuple

from benchmarks.strength import FIRST_SEED
from engine import GAME_NAMES, Match, new_match
from engine.ai.advice import advise
from engine.ai.brain import TOP_LEVEL
from engine.ai.review import assess_each, decisions, summarise
from engine.match.view import movers_view
from training.chances import SETUPS


class Timed(NamedTuple):
    actions: int
    mistakes: int
    playing: float
    first_result: float
    reviewing: float


def timed(match: Match[Any]) -> Timed:
    start = process_time()
    while match.to_move:
        match.play(advise(movers_view(match), TOP_LEVEL).action)
    played, line = process_time(), match.shown.line()
    results = assess_each(decisions(match, line))
    judged = [next(results), next(results)]
    summarise(match, line, judged)
    first = process_time()
    review = summarise(match, line, [*judged, *results])
    return Timed(len(line) - 1, len(review.mistakes), played - start, first - played, process_time() - played)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=GAME_NAMES)
    parser.add_argument("--games", type=int, default=10)
    given = parser.parse_args()
    print(
        "| Game | Games | Actions | Mistakes | Review ÷ play | At worst | First result, in hints, at worst |"
    )
    for name in given.names:
        deals = zip(range(FIRST_SEED, FIRST_SEED + given.games), cycle(SETUPS[name]))
        games = [timed(new_match(name, options, seed=seed)) for seed, options in deals]
        total = Timed(*map(sum, zip(*games, strict=True)))
        print(
            f"| {name} | {len(games)} | {total.actions} | {total.mistakes} "
            f"| {total.reviewing / total.playing:.2f} "
            f"| {max(game.reviewing / game.playing for game in games):.2f} "
            f"| {max(game.first_result * game.actions / game.playing for game in games):.1f} |",
            flush=True,
        )
