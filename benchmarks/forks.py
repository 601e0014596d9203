"""What forking and playing one action costs, as a multiple of playing it. The ratios are from one run."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from statistics import median
from time import process_time
from typing import Any

from engine import Match, new_match

TABLES: tuple[tuple[str, dict[str, Any]], ...] = (
    ("attack", {}),
    ("co-op", {"seats": 4, "difficulty": "standard"}),
    ("z3r0d4y", {"seats": 4}),
)
GAMES = 7
SHARES = {"early": 0.1, "late": 0.9}
PROBES = 10_000
BATCH, ROUNDS = 100, 5


def random_actions(name: str, options: dict[str, Any], seed: int) -> list[str]:
    match, rng, actions = new_match(name, options, seed=seed), Random(seed), []
    while legal := match.legal():
        actions.append(rng.choice(legal))
        match.play(actions[-1])
    return actions


def game_so_far(name: str, options: dict[str, Any], seed: int, share: float) -> Match[Any]:
    match, actions = new_match(name, options, seed=seed), random_actions(name, options, seed)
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


def ratios(match: Match[Any], rng: Random) -> tuple[float, float]:
    """With no player, and with the mover. Each time is the least of several, taken in turn."""
    actions, mover = rng.choices(match.legal(), k=BATCH), match.to_move
    jobs: list[Callable[[int], object]] = [
        lambda _: match.fork(),
        lambda n: match.fork().play(actions[n]),
        lambda n: match.fork(mover, seed=n).play(actions[n]),
    ]
    rounds = [[seconds(job) for job in jobs] for _ in range(ROUNDS)]
    forking, plain, dealt = map(min, zip(*rounds, strict=True))
    return plain / (plain - forking), dealt / (plain - forking)


def first_forks(name: str, options: dict[str, Any], seed: int) -> list[float]:
    """Over a whole game, with one fork at each position, so that nothing is worked out yet."""
    actions, times = random_actions(name, options, seed), []
    for forks in (None, lambda match: match.fork(), lambda match: match.fork(match.to_move, seed=seed)):
        match, start = new_match(name, options, seed=seed), process_time()
        for action in actions:
            if forks:
                forks(match)
            match.play(action)
        times.append(process_time() - start)
    return [each / times[0] for each in times[1:]]


def report(name: str, stage: str, rows: Iterable[Sequence[float]]) -> None:
    cells = (f"{median(each):5.1f} ({max(each):4.1f})" for each in zip(*rows, strict=True))
    print(f"{name:8} {stage:7}", *cells, flush=True)


def main() -> None:
    print(f"(fork + play) / play: median (worst) of {GAMES} games, with no player and with the mover")
    for name, options in TABLES:
        rng = Random(0)
        for stage, share in SHARES.items():
            matches = [game_so_far(name, options, seed, share) for seed in range(GAMES)]
            report(name, stage, [ratios(match, rng) for match in matches])
        for match in matches:
            probe(match, rng)
        report(name, "probed", [ratios(match, rng) for match in matches])
        report(name, "first", [first_forks(name, options, seed) for seed in range(GAMES)])


if __name__ == "__main__":
    main()
