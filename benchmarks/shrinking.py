"""How far `zeroday shrink` gets with whole games of Zero-Day Attack, keeping that a player has a Ghost."""

from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import count, islice
from statistics import median
from time import process_time
from typing import NamedTuple

from engine.checks.shrinking.effort import Effort
from engine.checks.shrinking.goals import Goal
from engine.checks.shrinking.search import Search
from engine.live.selfplay import play_out
from engine.match.expectations import false_expectations
from engine.storage.text import read_text

_DEALS_A_LEVEL = 10_000


class Shrunk(NamedTuple):
    before: int
    after: int
    share: float
    seconds: float


def shrunk_games(level: str, first_seed: int) -> Iterator[Shrunk]:
    """The seats take turns to be the one, and a game in which that one has no Ghost is passed over."""
    for seed in count(first_seed):
        match = play_out("attack", {}, (level, level), seed)
        player = match.players[seed % 2]
        if match.describe()["players"][player]["phase"] != "ghost":
            continue
        start, goal = process_time(), Goal(match, [f'players.{player}.phase = "ghost"'])
        *_, best = goal.original, *Search(goal, Effort()).run()
        seconds, short = process_time() - start, read_text(goal.text(best, "Short"))
        assert not list(false_expectations(short))
        before, after = match.shown.depth, short.shown.depth
        yield Shrunk(before, after, after / before, seconds)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=("random", "level-1", "easy", "medium"))
    parser.add_argument("--games", type=int, default=8)
    parser.add_argument("--seed", type=int, default=7_000_000)
    given = parser.parse_args()
    print("| Players | Actions | Left | Share | At worst | Seconds |")
    for number, level in enumerate(given.levels):
        games = list(islice(shrunk_games(level, given.seed + number * _DEALS_A_LEVEL), given.games))
        usual, worst = Shrunk(*map(median, zip(*games, strict=True))), max(game.share for game in games)
        print(
            f"| `{level}` | {usual.before:g} | {usual.after:g} | {usual.share:.0%} | {worst:.0%} "
            f"| {usual.seconds:.1f} |",
            flush=True,
        )
