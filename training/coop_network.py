"""Fit the co-op's networks on quick self-play.

One that sees every hand learns by TD(λ). The one for a seat's own view of private hands imitates it.
The luck of each turn's cards is taken out of the targets, by a network for a turn's start that is not kept.
"""

import json
from argparse import ArgumentParser, Namespace
from pathlib import Path
from subprocess import PIPE, Popen
from sys import executable
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np

from engine.games.coop.ai.evaluation import NETWORK_FILE, OPEN_FIGURES, PRIVATE_FIGURES
from training.coop_quick_games import CONSOLATION, GROUP

SETUPS = {
    "open": [*[(seats, 5, False) for seats in (2, 3, 4)] * 2, (2, 6, False), (3, 4, False), (4, 6, False)],
    "private": [*[(4, 5, True)] * 7, (2, 5, True), (3, 5, True), (4, 6, True)],
}
"""Seats, Discoveries, and whether hands are private."""
GUESS = {
    **{"patches": 0.9, "gap": -0.45, "0 short": 0.3, "log chance": 0.3, "cards held": 0.04, "hopeless": -3},
    **{"set from host": -0.07, "remoteness": -0.45, "place cards": 0.02, "supply low": -0.1},
    **{"1 cubes at all": -0.03, "2 cubes at all": -0.08, "3 cubes at all": -0.2, "2 cubes soon": -0.1},
    **{"3 cubes now": -0.3, "3 cubes soon": -0.3, "chains soon": -0.2, "shielded now": 0.3},
    **{"any can reach": 0.15, "vpn": 0.25, "government-grant": 0.2, "holiday-weekend": 0.3},
    **{"dark-web-search": 0.2, "harden-data-center": 0.15},
}
FIGURES = {"open": OPEN_FIGURES, "private": PRIVATE_FIGURES}
UNITS = {"open": 16, "private": 32}
CARRIED = 0.6
"""The share of a position's target that comes from the next one's, and not from the next prediction."""
KEPT_ROUNDS = 16
DECAY = 3e-6
BATCH = 1024
STEPS = 800
RATE = 0.001
AVERAGED_ROUNDS = 7
"""The weights wander from round to round, and their mean plays better than any of them."""


class Round(NamedTuple):
    ends: Any
    starts: Any
    luck: Any
    result: Any
    to_go: Any
    """For each position, how many more its game has."""
    choices: Any
    """By turn, plan, whether the hands are masked, and figure."""


class Learner:
    """A network on figures that are scaled to a spread of about one, trained by Adam."""

    def __init__(self, network: dict[str, Any], sample: Any, rng: np.random.Generator) -> None:
        self.mean, self.spread, self.rng = sample.mean(0), sample.std(0) + 0.1, rng
        direct, rows = np.array(network["direct"]), np.array(network["rows"])
        self.weights = [
            *(direct * self.spread, np.array([network["bias"] + direct @ self.mean]), (rows * self.spread).T),
            *(network["biases"] + rows @ self.mean, np.array(network["outputs"])),
        ]
        self.moments = [[np.zeros_like(each), np.full_like(each, 1e-4)] for each in self.weights]

    def _forward(self, figures: Any) -> tuple[Any, Any, Any]:
        (direct, bias, rows, biases, outputs), scaled = self.weights, (figures - self.mean) / self.spread
        units = np.tanh(scaled @ rows + biases)
        return scaled, units, scaled @ direct + bias + units @ outputs

    def odds(self, figures: Any) -> Any:
        return self._forward(figures)[2]

    def train(self, figures: Any, targets: Any, steps: int) -> None:
        for step in range(steps):
            chosen = self.rng.integers(len(targets), size=BATCH)
            scaled, units, odds = self._forward(figures[chosen])
            self._descend(scaled, units, (_chance(odds) - targets[chosen]) / BATCH, 1 - step / steps)

    def imitate(self, groups: Any, odds: Any, steps: int) -> None:
        """What matters is how the plans of one turn differ, which the unseen cards hardly blur."""
        level = _chance(odds.mean(1, keepdims=True))
        stakes = 4 * level * (1 - level) + 0.1
        for step in range(steps):
            chosen = self.rng.integers(len(odds), size=BATCH // 4)
            scaled, units, said = self._forward(groups[chosen].reshape(-1, groups.shape[-1]))
            error = said.reshape(-1, GROUP) - odds[chosen]
            error = (error - 0.98 * error.mean(1, keepdims=True)) * stakes[chosen]
            self._descend(scaled, units, error.ravel() / len(chosen), 1 - step / steps)

    def _descend(self, scaled: Any, units: Any, error: Any, pace: float) -> None:
        back = np.outer(error, self.weights[4]) * (1 - units**2)
        slopes = [error @ scaled, error.sum(), scaled.T @ back, back.sum(0), error @ units]
        for index, (weights, (first, second)) in enumerate(zip(self.weights, self.moments, strict=True)):
            slope = slopes[index] + DECAY * (1, 0, 8, 0, 1)[index] * weights
            first += 0.1 * (slope - first)
            second += 0.01 * (slope**2 - second)
            weights -= RATE * pace * first / (np.sqrt(second) + 1e-8)

    def network(self) -> dict[str, Any]:
        direct, bias, rows, biases, outputs = self.weights
        direct, rows = direct / self.spread, rows.T / self.spread
        parts = {"direct": direct, "bias": bias[0] - direct @ self.mean, "rows": rows}
        parts |= {"biases": biases - rows @ self.mean, "outputs": outputs}
        return {name: np.round(part, 4).tolist() for name, part in parts.items()}


def _guessed(hands: str, rng: np.random.Generator) -> dict[str, Any]:
    units, figures = UNITS[hands], FIGURES[hands]
    parts = {"rows": (0.02, (units, len(figures))), "biases": (0.5, (units,)), "outputs": (0.05, (units,))}
    hidden = {name: rng.normal(0, spread, shape).tolist() for name, (spread, shape) in parts.items()}
    return {"direct": [GUESS.get(name, 0.0) for name in figures], "bias": 4.0, **hidden}


def _chance(odds: Any) -> Any:
    return 1 / (1 + np.exp(-odds))


def targets_of(played: Round, critic: Learner) -> Any:
    chances, targets = _chance(critic.odds(played.ends)), played.result - played.luck
    for to_go in range(1, played.to_go.max() + 1):
        at = np.flatnonzero(played.to_go == to_go)
        targets[at] = CARRIED * targets[at + 1] + (1 - CARRIED) * chances[at + 1] - played.luck[at]
    return targets


def play(worker: Popen[str], networks: list[dict[str, Any]], hands: str, seeds: range, file: Path) -> Round:
    assert worker.stdin
    assert worker.stdout
    games = [(seed, *SETUPS[hands][seed % len(SETUPS[hands])]) for seed in seeds]
    print(
        json.dumps({"networks": networks, "games": games, "file": str(file)}), file=worker.stdin, flush=True
    )
    patches, turns = np.array(json.loads(worker.stdout.readline())).T
    print(f"To seed {seeds[-1]}: {(patches == 4).mean():.0%} won, {patches.mean():.2f} patches", flush=True)
    width = len(FIGURES[hands])
    rows, choices = np.split(np.fromfile(file, np.float32), [turns.sum() * (2 * width + 1)])
    ends, starts, luck = np.split(rows.reshape(turns.sum(), -1), [width, 2 * width], axis=1)
    result: Any = np.repeat(np.where(patches == 4, 1.0, CONSOLATION * patches), turns)
    to_go = np.concatenate([np.arange(count)[::-1] for count in turns])
    return Round(ends, starts, luck.ravel(), result, to_go, choices.reshape(-1, GROUP, 2, width))


def _mean(fits: list[dict[str, Any]]) -> dict[str, Any]:
    return {part: np.mean([fit[part] for fit in fits], 0).round(4).tolist() for part in fits[0]}


def _arguments() -> Namespace:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("hands", choices=SETUPS)
    parser.add_argument("--rounds", type=int, default=40)
    parser.add_argument("--games", type=int, default=2000, help="in each round")
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    parser.add_argument("--afresh", action="store_true", help="from guessed weights")
    parser.add_argument("--python", default=executable, help="which plays the games; pypy3 is the quickest")
    parser.add_argument("--out", type=Path, default=NETWORK_FILE)
    return parser.parse_args()


def main() -> None:
    given, rng = _arguments(), np.random.default_rng(0)
    networks = json.loads(NETWORK_FILE.read_text(encoding="utf-8"))
    fitting = [0] if given.hands == "open" else [1, 2]
    for index in fitting if given.afresh else []:
        networks[index] = _guessed(given.hands, rng)
    networks.append(networks[fitting[0]])
    fitting.append(len(networks) - 1)
    rounds, learners, fits = list[Round](), list[Learner](), list[list[dict[str, Any]]]()
    command = [given.python, str(Path(__file__).with_name("coop_quick_games.py"))]
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as worker, TemporaryDirectory() as folder:
        for first in range(given.seed, given.seed + given.rounds * given.games, given.games):
            seeds = range(first, first + given.games)
            rounds = [*rounds, play(worker, networks, given.hands, seeds, Path(folder, "rows"))][
                -KEPT_ROUNDS:
            ]
            played = Round(*map(np.concatenate, zip(*rounds, strict=True)))
            learners = learners or [Learner(networks[index], played.ends, rng) for index in fitting]
            critic, *pupils, outlook = learners
            for _ in range(2):
                critic.train(played.ends, targets_of(played, critic), STEPS)
            going_on = played.starts.any(1)
            outlook.train(
                played.starts[going_on], (targets_of(played, critic) + played.luck)[going_on], STEPS
            )
            for pupil in pupils:
                pupil.imitate(played.choices[:, :, 1], critic.odds(played.choices[:, :, 0]), 2 * STEPS)
            for index, learner in zip(fitting, learners, strict=True):
                networks[index] = learner.network()
            fits = [*fits, networks[:-1]][-AVERAGED_ROUNDS:]
            means = [_mean(list(each)) for each in zip(*fits, strict=True)]
            given.out.write_text(json.dumps(means, separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
