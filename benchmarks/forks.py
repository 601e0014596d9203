"""What forking and playing one action costs, as a multiple of playing it. The ratios are from one run."""

from collections.abc import Callable
from itertools import product
from random import Random
from statistics import median
from time import process_time
from typing import Any

from engine import Match, new_match

TABLES = (("attack", {}), ("co-op", {"seats": 4, "difficulty": "standard"}), ("z3r0d4y", {"seats": 4}))
GAMES = 7
SHARES = {"early": 0.1, "late": 0.9}
PROBES = 10_000
BATCH, ROUNDS = 100, 5


def game_so_far(name: str, options: dict[str, Any], seed: int, share: float) -> Match[Any]:
    match, rng, actions = new_match(name, options, seed=seed), Random(seed), []
    while legal := match.legal():
        actions.append(rng.choice(legal))
        match.play(actions[-1])
    match = new_match(name, options, seed=seed)
    for action in actions[: int(share * len(actions))]:
        match.play(action)
    return match


def probe(match: Match[Any], rng: Random) -> None:
    legal = match.legal()
    for _ in range(PROBES):
        match.play(rng.choice(legal))
        match.undo()


def seconds(job: Callable[[int], object]) -> float:
    start = process_time()
    for number in range(BATCH):
        job(number)
    return process_time() - start


def ratio(match: Match[Any], player: str | None, rng: Random) -> float:
    def once(first: int) -> float:
        actions, copies = rng.choices(match.legal(), k=BATCH), [match.fork() for _ in range(BATCH)]
        playing = seconds(lambda n: copies[n].play(actions[n]))
        return seconds(lambda n: match.fork(player, seed=first + n).play(actions[n])) / playing

    return median(once(BATCH * each) for each in range(ROUNDS))


def main() -> None:
    print(f"(fork + play) / play: median (worst) of {GAMES} games, with no player and with the mover")
    for (name, options), stage in product(TABLES, [*SHARES, "probed"]):
        rng = Random(0)
        matches = [
            game_so_far(name, options, seed, SHARES.get(stage, SHARES["late"])) for seed in range(GAMES)
        ]
        for match in matches if stage == "probed" else ():
            probe(match, rng)
        columns = [
            [ratio(match, None, rng) for match in matches],
            [ratio(m, m.to_move, rng) for m in matches],
        ]
        print(
            f"{name:8} {stage:7}",
            *(f"{median(each):5.1f} ({max(each):4.1f})" for each in columns),
            flush=True,
        )


if __name__ == "__main__":
    main()
