"""Matches among computer players of any game."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean
from time import process_time
from typing import Any, NamedTuple

from engine import new_match
from engine.ai.advice import advise
from engine.core.events import Event
from engine.core.options import Options
from engine.match.view import SeatView, movers_view

FIRST_SEED = 1_000_000
"""Far from the seeds that the players are fitted and tuned on."""

Player = Callable[[SeatView[Any]], Event]
"""Takes the view of the player to move. It must survive pickling."""


@dataclass(frozen=True)
class Level:
    level: str

    def __call__(self, view: SeatView[Any]) -> Event:
        return advise(view, self.level).action


class Sitting(NamedTuple):
    game: str
    options: Options
    players: tuple[Player, ...]
    seed: int
    shift: int = 0
    """The first player takes this seat, and the others follow round the table."""


class Result(NamedTuple):
    winners: tuple[int, ...]
    """Indices into the sitting's players."""
    ended_by: str
    seconds: list[list[float]]
    """Each player's CPU time for each action."""


def play(sitting: Sitting) -> Result:
    match = new_match(sitting.game, sitting.options, seed=sitting.seed)
    index = {seat: (number - sitting.shift) % len(match.players) for number, seat in enumerate(match.players)}
    seconds: list[list[float]] = [[] for _ in index]
    while mover := match.to_move:
        view, start = movers_view(match), process_time()
        action = sitting.players[index[mover]](view)
        seconds[index[mover]].append(process_time() - start)
        match.play(action)
    assert match.outcome
    winners, ended_by = match.outcome
    return Result(tuple(map(index.__getitem__, winners)), ended_by, seconds)


def play_all(sittings: Iterable[Sitting], processes: int) -> list[Result]:
    with ProcessPoolExecutor(processes) as pool:
        return list(pool.map(play, sittings))


def read_arguments(
    description: str | None, matches: Iterable[str], parser: ArgumentParser | None = None
) -> Namespace:
    known, parser = list(matches), parser or ArgumentParser()
    parser.description = description
    parser.add_argument("matches", nargs="*", metavar="MATCH", help=f"of {', '.join(known)}; all by default")
    parser.add_argument("--games", type=int, help="in each match")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first deal")
    parser.add_argument("--processes", type=int, default=2)
    arguments = parser.parse_args()
    if unknown := set(arguments.matches) - set(known):
        parser.error(f"there is no match called {min(unknown)}")
    arguments.matches = arguments.matches or known
    return arguments


def wilson(successes: int, trials: int, confidence: float = 0.95) -> tuple[float, float]:
    z = NormalDist().inv_cdf((1 + confidence) / 2)
    centre = (successes + z * z / 2) / (trials + z * z)
    spread = z * sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z)
    return max(0.0, centre - spread), min(1.0, centre + spread)


def share(outcomes: Iterable[bool]) -> str:
    found = list(outcomes)
    low, high = wilson(sum(found), len(found))
    return f"{sum(found)} of {len(found)}, {fmean(found):.0%} ({low:.0%} to {high:.0%})"


def timing(seconds: Sequence[float]) -> str:
    ordered = sorted(seconds)
    return (
        f"{len(ordered)} actions, mean {fmean(ordered):.3f} s, "
        f"99th percentile {ordered[len(ordered) * 99 // 100]:.3f} s, longest {ordered[-1]:.3f} s"
    )
