"""How often a team of computer players wins the cooperative game, with dealt roles."""

from benchmarks.strength import read_arguments, tallied, timing
from engine.live.selfplay import sittings

MATCHES = [
    *(f"hard-{game}-{team}" for game in ("standard", "heroic") for team in ("2", "3", "4", "4-private")),
    *(f"{level}-standard-3" for level in ("medium", "easy")),
]
GAMES = 60


def main() -> None:
    given = read_arguments(__doc__, MATCHES)
    seeds = range(given.seed, given.seed + (given.games or GAMES))
    for name in given.matches:
        level, difficulty, seats, *private = name.split("-")
        options = {"seats": seats, "difficulty": difficulty, "hands": "by-rule" if private else "open"}
        tally, seconds = tallied(list(sittings("co-op", options, [level] * int(seats), seeds)), given.jobs)
        print(f"{name}: wins {tally.player(0)}")
        print(f"  {tally.endings}")
        print(f"  {timing([each for player in seconds for each in player])}", flush=True)


if __name__ == "__main__":
    main()
