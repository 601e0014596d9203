"""Make the co-op's three networks from nothing, by seeded self-play.

Those that see every hand learn by TD(λ): first for open hands, and from there for private ones. The one for
a seat's own view of private hands imitates the second. The luck of each turn's cards is taken out of the
targets, by a network for a turn's start that is not kept.
"""

import json
from argparse import ArgumentParser
from collections import deque
from pathlib import Path
from time import process_time
from typing import Any, NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from engine.games.coop.ai.evaluation import NETWORK_FILE, OPEN_FIGURES, PRIVATE_FIGURES
from training.coop_learner import Learner, Weights, chance, mean_of, widened
from training.coop_quick import compiled, deal, quick_table


class Stage(NamedTuple):
    private: bool
    figures: tuple[str, ...]
    units: int
    rounds: int
    setups: list[tuple[int, int]]
    """Seats and Discoveries."""


OPEN = Stage(False, OPEN_FIGURES, 16, 40, [*[(2, 5), (3, 5), (4, 5)] * 2, (3, 4), (2, 6), (3, 6), (4, 6)])
PRIVATE = Stage(True, PRIVATE_FIGURES, 32, 70, [*[(4, 5)] * 6, (2, 5), (3, 5), (3, 5), (4, 6)])
GUESS = {
    **{"patches": 0.9, "gap": -0.45, "0 short": 0.3, "log chance": 0.3, "cards held": 0.04, "hopeless": -3},
    **{"set from host": -0.07, "remoteness": -0.45, "place cards": 0.02, "supply low": -0.1},
    **{"1 cubes at all": -0.03, "2 cubes at all": -0.08, "3 cubes at all": -0.2, "2 cubes soon": -0.1},
    **{"3 cubes now": -0.3, "3 cubes soon": -0.3, "chains soon": -0.2, "shielded now": 0.3},
    **{"any can reach": 0.15, "vpn": 0.25, "government-grant": 0.2, "holiday-weekend": 0.3},
    **{"dark-web-search": 0.2, "harden-data-center": 0.15},
}
"""A player's rules of thumb, in log-odds, by which the first round is played."""
CARRIED = 0.6
"""The share of a position's target that comes from the next one's, and not from the next prediction."""
KEPT_ROUNDS = 24
STEPS = 800
RATE = 0.0015
AVERAGED = 0.2
"""The last share of the rounds. The weights wander, and their mean plays better than any of them."""


class Turns(NamedTuple):
    ends: Any
    starts: Any
    luck: Any
    result: Any
    to_go: Any
    """For each turn, how many more its game has."""


def _rows(records: list[bytes], *shape: int) -> Any:
    return np.frombuffer(b"".join(records)).astype(np.float32).reshape(-1, *shape)


def play(stage: Stage, networks: list[Weights], seeds: list[int]) -> tuple[Turns, Any, float]:
    """The turns, the choices by turn, plan, view and figure, and the share of wins."""
    quick, width = compiled(), len(stage.figures)
    *players, outlook = [quick.Network(**each) for each in networks]
    turns, choices, wins = list[Turns](), [], 0
    for number, seed in enumerate(seeds):
        table = quick_table(deal(seed, *stage.setups[number % len(stage.setups)], stage.private))
        # The judge takes its network from the place that it has in network.json.
        game = quick.Game(table, players[:1] * stage.private + players, outlook)
        patches, count = game.play(seed), len(game.ends)
        result = np.full(count, 1.0 if patches == 4 else quick.CONSOLATION * patches, np.float32)
        figures = _rows(game.ends, width), _rows(game.starts, width)
        turns.append(Turns(*figures, np.array(game.luck, np.float32), result, np.arange(count)[::-1]))
        choices.append(_rows(game.choices, quick.GROUP, 2, width))
        wins += patches == 4
    return _joined(turns), np.concatenate(choices), wins / len(seeds)


def _joined(parts: Any) -> Turns:
    return Turns(*map(np.concatenate, zip(*parts, strict=True)))


def targets_of(turns: Turns, critic: Learner) -> Any:
    chances, targets = chance(critic.odds(turns.ends)), turns.result - turns.luck
    for to_go in range(1, turns.to_go.max() + 1):
        at = np.flatnonzero(turns.to_go == to_go)
        targets[at] = CARRIED * targets[at + 1] + (1 - CARRIED) * chances[at + 1] - turns.luck[at]
    return targets


def fit(stage: Stage, first: Weights, games: int, rng: np.random.Generator) -> list[Weights]:
    """The network that sees every hand, and for private hands then the one that does not."""
    networks, learners, fits = [first] * (2 + stage.private), list[Learner](), []
    kept_turns, kept_choices = deque[Turns](maxlen=KEPT_ROUNDS), deque[Any](maxlen=KEPT_ROUNDS // 3)
    for number in range(stage.rounds):
        # The benchmarks deal from small seeds, so none of their games is learnt from.
        turns, choices, won = play(stage, networks, rng.integers(1 << 32, 1 << 62, games).tolist())
        learners = learners or [Learner(each, turns.ends, rng) for each in networks]
        critic, *pupils, outlook = learners
        starts = np.where(turns.starts.any(1, keepdims=True), critic.scaled(turns.starts), np.nan)
        kept_turns.append(turns._replace(ends=critic.scaled(turns.ends), starts=starts))
        kept_choices.append(critic.scaled(choices))
        # Early games are soon out of date.
        turns, rate = _joined([*kept_turns][-2 - number // 2 :]), RATE * (1 - 0.6 * number / stage.rounds)
        for _ in range(2):
            critic.train(turns.ends, targets_of(turns, critic), STEPS, rate)
        going_on, targets = ~np.isnan(turns.starts[:, 0]), targets_of(turns, critic) + turns.luck
        outlook.train(turns.starts[going_on], targets[going_on], STEPS, rate)
        for pupil in pupils:
            taught = [critic.odds(each[:, :, 0].reshape(-1, each.shape[-1])) for each in kept_choices]
            seen = np.concatenate([each[:, :, 1] for each in kept_choices])
            pupil.imitate(seen, np.concatenate(taught).reshape(len(seen), -1), 2 * STEPS, rate)
        networks = [learner.network() for learner in learners]
        fits.append(networks[:-1])
        print(
            f"Round {number + 1} of {stage.rounds}: {won:.0%} won, after {process_time():.0f} s", flush=True
        )
    return [mean_of(list(each)) for each in zip(*fits[int((1 - AVERAGED) * stage.rounds) :], strict=True)]


def make(seed: int, games: int, stages: tuple[Stage, ...] = (OPEN, PRIVATE)) -> list[Weights]:
    networks = list[Weights]()
    last: Weights = {"direct": [*GUESS.values()], "bias": 4.0, "rows": [], "biases": [], "outputs": []}
    figures = tuple(GUESS)
    # The order in which threads add their sums would change the weights.
    with threadpool_limits(1):
        for stage in stages:
            rng = np.random.default_rng([seed, stage.private])
            networks += fit(stage, widened(last, figures, stage.figures, stage.units, rng), games, rng)
            last, figures = networks[-1], stage.figures
    return networks


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--games", type=int, default=600, help="in each round")
    parser.add_argument("--out", type=Path, default=NETWORK_FILE)
    given = parser.parse_args()
    text = json.dumps(make(given.seed, given.games), separators=(",", ":"))
    given.out.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
