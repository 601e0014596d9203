"""How often a team of computer players wins the cooperative game, with dealt roles."""

from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from time import process_time

from benchmarks.arena import read_arguments, share, timing
from engine import new_match
from engine.live.game import LiveGame
from engine.live.worker import SameProcess
from engine.match.tags import seat_tag

MATCHES = [
    *(f"hard-{game}-{team}" for game in ("standard", "heroic") for team in ("2", "3", "4", "4-private")),
    *(f"{level}-standard-3" for level in ("medium", "easy")),
]
GAMES = 60


def play(name: str, seed: int) -> tuple[str, list[float]]:
    """How the game ended, and the time that the whole team spent on each action."""
    level, difficulty, seats, *private = name.split("-")
    options = {"seats": seats, "difficulty": difficulty, "hands": "by-rule" if private else "open"}
    tags = {seat_tag(f"p{number + 1}"): level for number in range(int(seats))}
    match, seconds = new_match("co-op", options, seed=seed, tags=tags), []
    live = LiveGame(match, SameProcess())
    while not match.outcome:
        start, before = process_time(), live.revision
        while live.revision == before:
            live.tick(0)
        seconds.append(process_time() - start)
    return match.outcome[1], seconds


def main() -> None:
    arguments = read_arguments(__doc__, MATCHES)
    seeds = range(arguments.seed, arguments.seed + (arguments.games or GAMES))
    with ProcessPoolExecutor(arguments.processes) as pool:
        for name in arguments.matches:
            endings, seconds = zip(*pool.map(partial(play, name), seeds), strict=True)
            print(f"{name}: wins {share(ending == 'patched' for ending in endings)}")
            print(f"  {dict(Counter(endings))}")
            print(f"  {timing([each for game in seconds for each in game])}", flush=True)


if __name__ == "__main__":
    main()
