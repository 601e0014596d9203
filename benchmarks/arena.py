"""Matches between two players of any two-sided game, on paired deals with the seats swapped."""

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean
from time import process_time
from typing import Any, NamedTuple

from engine import new_match
from engine.players import advise, movers_view
from engine.protocol import Event, Options

Player = Callable[[Any, int], Event]
"""Takes the view of the player to move and a seed. It must survive pickling."""


@dataclass(frozen=True)
class Level:
    game: str
    level: str

    def __call__(self, seen: Any, seed: int) -> Event:
        return advise(self.game, seen, self.level, seed).action


class Pairing(NamedTuple):
    game: str
    options: Options
    players: tuple[Player, Player]
    seed: int
    swapped: bool


class Result(NamedTuple):
    winner: int | None
    """An index into the pairing's players, or None for a draw."""
    starter: int
    ended_by: str
    seconds: tuple[list[float], list[float]]
    """Each player's CPU time for each action."""


def play(pairing: Pairing) -> Result:
    match = new_match(pairing.game, pairing.options, seed=pairing.seed)
    index = dict(zip(match.players, (1, 0) if pairing.swapped else (0, 1), strict=True))
    starter = index[match.to_move or ""]
    seconds: tuple[list[float], list[float]] = ([], [])
    while mover := match.to_move:
        seen, start = movers_view(match.game, match.state), process_time()
        action = pairing.players[index[mover]](seen, pairing.seed)
        seconds[index[mover]].append(process_time() - start)
        match.play(action)
    assert match.outcome
    winners, ended_by = match.outcome
    return Result(index[winners[0]] if len(winners) == 1 else None, starter, ended_by, seconds)


def run(
    game: str, players: tuple[Player, Player], games: int, first_seed: int, processes: int = 1
) -> list[Result]:
    """Equal players would only repeat a game in the other seats, so they get a new deal each time."""
    per_deal = 1 if players[0] == players[1] else 2
    pairings = [
        Pairing(game, {}, players, first_seed + number // per_deal, bool(number % per_deal))
        for number in range(games)
    ]
    with ProcessPoolExecutor(processes) as pool:
        return list(pool.map(play, pairings))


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


def summary(names: tuple[str, str], results: Sequence[Result]) -> str:
    endings = sorted({result.ended_by for result in results})
    lines = [
        f"{names[0]} against {names[1]}",
        f"wins: {share(result.winner == 0 for result in results)}",
        f"draws: {sum(result.winner is None for result in results)}",
        f"first player wins: {share(result.winner == result.starter for result in results)}",
        *(f"ended by {how}: {share(result.ended_by == how for result in results)}" for how in endings),
        *(
            f"{name}: {timing([each for result in results for each in result.seconds[index]])}"
            for index, name in enumerate(names)
        ),
    ]
    return "\n  ".join(lines)
