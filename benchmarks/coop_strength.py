"""How often a team of computer players wins the cooperative game."""

from collections import Counter

from benchmarks.arena import Level, Sitting, play_all, read_arguments, share, timing

_BEST_KNOWN = {"roles": "sysadmin,software-developer,security-researcher"}
MATCHES = {
    "hard-introductory": _BEST_KNOWN,
    "hard-standard": _BEST_KNOWN | {"difficulty": "standard"},
    "hard-dealt-roles": {},
    "medium-introductory": _BEST_KNOWN,
    "easy-introductory": _BEST_KNOWN,
}
SEATS = 3
GAMES = 100


def main() -> None:
    arguments = read_arguments(__doc__, MATCHES)
    for name in arguments.matches:
        team, options = (
            (Level(name.partition("-")[0]),) * SEATS,
            MATCHES[name] | {"seats": str(SEATS)},
        )
        seeds = range(arguments.seed, arguments.seed + (arguments.games or GAMES))
        results = play_all((Sitting("co-op", options, team, seed) for seed in seeds), arguments.processes)
        print(f"{name}: wins {share(bool(result.winners) for result in results)}")
        print(f"  {dict(Counter(result.ended_by for result in results))}")
        print(
            f"  {timing([each for result in results for seat in result.seconds for each in seat])}",
            flush=True,
        )


if __name__ == "__main__":
    main()
