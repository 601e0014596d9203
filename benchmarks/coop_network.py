"""Fit the co-op's two networks by TD(λ) on quick self-play, starting from a few guessed weights."""

import json
from argparse import ArgumentParser
from pathlib import Path
from subprocess import PIPE, Popen
from sys import executable
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np

from engine.games.coop.ai.evaluation import FIGURES, NETWORK_FILE

SETUPS = [(2, 5, False), (3, 5, False), (4, 5, False), (4, 5, True), (2, 5, False), (4, 5, True)]
SETUPS += [
    (3, 5, True),
    (4, 5, False),
    (2, 6, False),
    (3, 4, False),
    (2, 5, True),
    (4, 6, False),
    (4, 4, True),
]
"""Seats, Discoveries, and whether hands are private."""
GUESS = {
    **{"patches": 0.9, "gap": -0.45, "0 short": 0.3, "log chance": 0.3, "cards held": 0.04, "hopeless": -3},
    **{"set from host": -0.07, "remoteness": -0.45, "place cards": 0.02, "supply low": -0.1},
    **{"1 cubes at all": -0.03, "2 cubes at all": -0.08, "3 cubes at all": -0.2, "2 cubes soon": -0.1},
    **{"3 cubes now": -0.3, "3 cubes soon": -0.3, "chains soon": -0.2, "shielded now": 0.3},
    **{"any can reach": 0.15, "vpn": 0.25, "government-grant": 0.2, "holiday-weekend": 0.3},
    **{"dark-web-search": 0.2, "harden-data-center": 0.15},
}
UNITS = 16
CARRIED = 0.6
"""The share of a position's target that comes from the next one's, and not from the next prediction."""
CONSOLATION = 0.03
"""For each patch of a lost game, which gives a weak team something to learn from."""
KEPT_ROUNDS = 14
DECAY = 3e-5
BATCH = 512


class Round(NamedTuple):
    whole: Any
    masked: Any
    result: Any
    to_go: Any
    """For each position, how many more its game has."""


class Learner:
    """A network on figures that are scaled to a spread of about one, trained by Adam."""

    def __init__(self, sample: Any, rng: np.random.Generator) -> None:
        self.mean, self.spread, self.rng = sample.mean(0), sample.std(0) + 0.1, rng
        direct = np.array([GUESS.get(name, 0.0) for name in FIGURES]) * self.spread
        rows = rng.normal(0, 0.05, (len(FIGURES), UNITS))
        self.weights = [direct, np.array([-1.0]), rows, rng.normal(0, 0.5, UNITS), rng.normal(0, 0.05, UNITS)]
        self.moments = [[np.zeros_like(each), np.full_like(each, 1e-4)] for each in self.weights]

    def resume(self, network: dict[str, Any]) -> None:
        direct, rows = np.array(network["direct"]), np.array(network["rows"])
        self.weights = [
            *(direct * self.spread, np.array([network["bias"] + direct @ self.mean]), (rows * self.spread).T),
            *(network["biases"] + rows @ self.mean, np.array(network["outputs"])),
        ]

    def _forward(self, figures: Any) -> tuple[Any, Any, Any]:
        (direct, bias, rows, biases, outputs), scaled = self.weights, (figures - self.mean) / self.spread
        units = np.tanh(scaled @ rows + biases)
        return scaled, units, 1 / (1 + np.exp(-(scaled @ direct + bias + units @ outputs)))

    def chances(self, figures: Any) -> Any:
        return self._forward(figures)[2]

    def train(self, figures: Any, targets: Any, steps: int, rate: float) -> None:
        for step in range(steps):
            chosen = self.rng.integers(len(targets), size=BATCH)
            scaled, units, chances = self._forward(figures[chosen])
            error = (chances - targets[chosen]) / BATCH
            back = np.outer(error, self.weights[4]) * (1 - units**2)
            slopes = [error @ scaled, error.sum(), scaled.T @ back, back.sum(0), error @ units]
            for index, (weights, (first, second)) in enumerate(zip(self.weights, self.moments, strict=True)):
                slope = slopes[index] + DECAY * (1, 0, 8, 0, 1)[index] * weights
                first += 0.1 * (slope - first)
                second += 0.01 * (slope**2 - second)
                weights -= rate * (1 - step / steps) * first / (np.sqrt(second) + 1e-8)

    def network(self) -> dict[str, Any]:
        direct, bias, rows, biases, outputs = self.weights
        direct, rows = direct / self.spread, rows.T / self.spread
        parts = {"direct": direct, "bias": bias[0] - direct @ self.mean, "rows": rows}
        parts |= {"biases": biases - rows @ self.mean, "outputs": outputs}
        return {name: np.round(part, 4).tolist() for name, part in parts.items()}


def targets_of(played: Round, critic: Learner) -> Any:
    """Both networks learn from the one that sees every hand, since the next seat's view forgets the mover's."""
    chances, targets = critic.chances(played.whole), played.result.copy()
    for to_go in range(1, played.to_go.max() + 1):
        at = np.flatnonzero(played.to_go == to_go)
        targets[at] = CARRIED * targets[at + 1] + (1 - CARRIED) * chances[at + 1]
    return targets


def play(worker: Popen[str], networks: list[dict[str, Any]], seeds: range, file: Path) -> Round:
    assert worker.stdin
    assert worker.stdout
    games = [(seed, *SETUPS[seed % len(SETUPS)]) for seed in seeds]
    print(
        json.dumps({"networks": networks, "games": games, "file": str(file)}), file=worker.stdin, flush=True
    )
    patches, turns = np.array(json.loads(worker.stdout.readline())).T
    for setup in SETUPS[:4]:
        print(f"{setup}: {(patches[[game[1:] == setup for game in games]] == 4).mean():.0%}", end=", ")
    print(
        f"in all {(patches == 4).mean():.0%} and {patches.mean():.2f} patches, to seed {seeds[-1]}",
        flush=True,
    )
    whole, masked = np.hsplit(np.fromfile(file, np.float32).reshape(-1, 2 * len(FIGURES)), 2)
    result = np.repeat(np.where(patches == 4, 1.0, CONSOLATION * patches), turns)
    return Round(whole, masked, result, np.concatenate([np.arange(count)[::-1] for count in turns]))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--games", type=int, default=390, help="in each round")
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    parser.add_argument("--resume", action="store_true", help="go on from the networks in use")
    parser.add_argument("--python", default=executable, help="which plays the games; pypy3 is the quickest")
    given, rng = parser.parse_args(), np.random.default_rng(0)
    guess = {"direct": [GUESS.get(name, 0.0) for name in FIGURES], "bias": 0.0}
    networks: list[dict[str, Any]] = [guess | {"rows": [], "biases": [], "outputs": []}] * 2
    if given.resume:
        networks = json.loads(NETWORK_FILE.read_text(encoding="utf-8"))
    rounds, learners = list[Round](), list[Learner]()
    command = [given.python, str(Path(__file__).with_name("coop_quick_games.py"))]
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as worker, TemporaryDirectory() as folder:
        for first in range(given.seed, given.seed + given.rounds * given.games, given.games):
            rounds.append(play(worker, networks, range(first, first + given.games), Path(folder, "rows")))
            rounds = rounds[-KEPT_ROUNDS:]
            played = Round(*map(np.concatenate, zip(*rounds, strict=True)))
            if not learners:
                learners = [Learner(played.whole, rng), Learner(played.masked, rng)]
                for learner, network in zip(learners, networks * given.resume, strict=False):
                    learner.resume(network)
            if given.resume and len(rounds) < KEPT_ROUNDS // 3:
                continue
            for _ in range(3):
                targets = targets_of(played, learners[0])
                learners[0].train(played.whole, targets, 200, 0.003)
            private = played.masked[:, FIGURES.index("private")] > 0
            learners[1].train(played.masked[private], targets[private], 400, 0.003)
            networks = [learner.network() for learner in learners]
            NETWORK_FILE.write_text(json.dumps(networks, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
