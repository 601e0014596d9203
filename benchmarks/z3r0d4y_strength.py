"""The strength of z3r0d4y's computer, on each side and at each player count."""

import argparse

from benchmarks.arena import Level, Sitting, play_all, read_arguments, share, timing

GAME = "z3r0d4y"
GAMES = 100
DUELS = ("hard-random", "hard-medium", "easy-medium")
"""One player of the first level, as the Admin and then as a Hacker, among players of the second."""
EQUALS = ("easy-easy", "medium-medium", "hard-hard")


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--rules", choices=("basic", "advanced"), default="basic")
    arguments = read_arguments(__doc__, DUELS + EQUALS, parser)
    seeds = range(arguments.seed, arguments.seed + (arguments.games or GAMES))
    for name in arguments.matches:
        first, other = (Level(level) for level in name.split("-"))
        for seats in (2, 3, 4):
            options, players = (
                {"seats": str(seats), "rules": arguments.rules},
                (first, *[other] * (seats - 1)),
            )
            for side in ("Admin",) if name in EQUALS else ("Admin", "Hacker"):
                shifts = [0 if side == "Admin" else 1 + seed % (seats - 1) for seed in seeds]
                sittings = (
                    Sitting(GAME, options, players, *each) for each in zip(seeds, shifts, strict=True)
                )
                results = play_all(sittings, arguments.processes)
                wins = share(0 in result.winners for result in results)
                print(
                    f"{name}, {seats} players, as {side}: wins {wins}; "
                    f"{timing([each for result in results for each in result.seconds[0]])}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
