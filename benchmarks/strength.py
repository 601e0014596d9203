"""What the strength benchmarks add to self-play: their deals, their flags, and the time of each action."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Sequence
from statistics import fmean
from time import process_time
from typing import Any

from engine import Match
from engine.live.jobs import as_finished
from engine.live.selfplay import Sitting, play
from engine.live.tally import Result, Tally, result_of

FIRST_SEED = 1_000_000
"""Far from the seeds that the players are fitted and tuned on."""


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument("--games", type=int, help="in each match")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first deal")
    parser.add_argument("--jobs", type=int, default=2)


def read_arguments(description: str | None, matches: Iterable[str]) -> Namespace:
    known, parser = list(matches), ArgumentParser(description=description)
    parser.add_argument("matches", nargs="*", metavar="MATCH", help=f"of {', '.join(known)}; all by default")
    add_flags(parser)
    arguments = parser.parse_args()
    if unknown := set(arguments.matches) - set(known):
        parser.error(f"there is no match called {min(unknown)}")
    arguments.matches = arguments.matches or known
    return arguments


def timed_play(sitting: Sitting) -> tuple[Match[Any], list[list[float]]]:
    """With each player's CPU time for each action, which includes playing it."""
    seconds: dict[str, list[float]] = {seat: [] for seat in sitting.seats}
    start = process_time()

    def note(match: Match) -> None:
        nonlocal start
        seconds[match.history.current.action.actor].append(process_time() - start)
        start = process_time()

    return play(sitting, note), list(seconds.values())


def _timed_result(sitting: Sitting) -> tuple[Result, list[list[float]]]:
    match, seconds = timed_play(sitting)
    return result_of(sitting, match), seconds


def tallied(planned: Sequence[Sitting], jobs: int) -> tuple[Tally, list[list[float]]]:
    """The results in the order of their seeds, and each player's times."""
    tally = Tally(planned[0].players, planned[0]._replace(shift=0).seats)
    seconds: list[list[float]] = [[] for _ in tally.names]
    for result, taken in sorted(as_finished(_timed_result, planned, jobs), key=lambda each: each[0].seed):
        tally.results.append(result)
        seconds = [before + more for before, more in zip(seconds, taken, strict=True)]
    return tally, seconds


def timing(seconds: Sequence[float]) -> str:
    ordered = sorted(seconds)
    return (
        f"{len(ordered)} actions, mean {fmean(ordered):.3f} s, "
        f"99th percentile {ordered[len(ordered) * 99 // 100]:.3f} s, longest {ordered[-1]:.3f} s"
    )
