"""Each of z3r0d4y's levels against the one below, on each side and at each player count.

A table of the lower level plays each deal. It is played again with the higher level as the Admin, and
once more with it as one Hacker. The gain in wins is taken deal by deal.
"""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

from benchmarks.strength import read_arguments, tallied, timing
from engine.live.selfplay import Sitting
from engine.live.tally import Result, Tally

GAME = "z3r0d4y"
GAMES = 60
STEPS = ("hard-medium", "medium-easy", "easy-random")
_STANDARD_ERRORS = 2.0
"""For a 95% interval, by Student's t from 60 deals up."""


def gain(results: Sequence[Result], usual: Sequence[float]) -> str:
    gains = [result.won(0) - before for result, before in zip(results, usual, strict=True)]
    mean, spread = 100 * fmean(gains), 100 * _STANDARD_ERRORS * stdev(gains) / sqrt(len(gains))
    interval = f"{mean - spread:.0f} to {mean + spread:.0f}"
    return f"{fmean(usual):.0%} for the lower level; a gain of {mean:.0f} ({interval})"


def compare(step: str, seats: int, seeds: range, jobs: int) -> None:
    higher, lower = step.split("-")

    def played(first: str, *, hacking: bool = False) -> tuple[Tally, list[list[float]]]:
        options, players = {"seats": str(seats)}, (first, *[lower] * (seats - 1))
        shifts = {seed: hacking * (1 + seed % (seats - 1)) for seed in seeds}
        return tallied([Sitting(GAME, options, players, *each) for each in shifts.items()], jobs)

    equals = played(lower)[0].results
    usual = {
        "Admin": [float(result.won(0)) for result in equals],
        # Equal Hackers are alike, so their mean is a steadier yardstick than any one of them.
        "Hacker": [fmean(map(result.won, range(1, seats))) for result in equals],
    }
    for side, before in usual.items():
        tally, seconds = played(higher, hacking=side == "Hacker")
        print(
            f"{step}, {seats} players, as {side}: wins {tally.player(0)}; "
            f"{gain(tally.results, before)}; {timing(seconds[0])}",
            flush=True,
        )


def main() -> None:
    given = read_arguments(__doc__, STEPS)
    for step in given.matches:
        for seats in (2, 3, 4):
            compare(step, seats, range(given.seed, given.seed + (given.games or GAMES)), given.jobs)


if __name__ == "__main__":
    main()
