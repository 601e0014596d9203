"""Fit the network of Zero-Day Attack's ladder to self-play, and write its weights after each round.

Each round plays with the last round's network, and then learns by TD(lambda) from the latest games.
"""

import argparse
import gc
import json
import pickle
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import numpy as np

from engine import new_match
from engine.games.attack.ai.network import SCALE, UNITS, WEIGHTS_FILE, Network, Weights
from engine.games.attack.ai.opening import value_openings
from engine.games.attack.ai.traits import TRAITS
from engine.games.attack.ai.tree_search import TreeSearch
from engine.games.attack.ai.turn_values import Valuer, decided
from engine.games.attack.ai.whole_turns import Result
from engine.games.attack.events import DECK, End, Shuffle
from engine.games.attack.game import GAME
from engine.games.attack.rules.scoring import standing
from engine.games.attack.state import Phase, State, opponent

EXPLORATION = 0.04
"""The spread of the error with which self-play chooses among its best turns."""
ENDING_WORK = 3_000
LAMBDA = 0.7
BATCH = 512
DECAY = 0.1
GAMES_KEPT = 6_000
FIRST_GUESS = {"longest": 0.08, "tip": 0.04, "after_two_moves": 0.02, "connected": 0.04, "gap": -0.08}
FIRST_GUESS |= {"moves_to_tip": -0.02, "room_at_tip": 0.02, "tiles": 0.01}

_MOST = np.array(list(TRAITS.values()))
_TRAIT_OF_STEP: Any = np.repeat(np.arange(len(TRAITS)), _MOST)
_STEPS = np.concatenate([np.arange(1, most + 1) for most in _MOST]).astype(np.uint8)
_SIGNS = np.repeat(np.float32([1, -1]), UNITS // 2) / 8


class Game(NamedTuple):
    traits: bytes
    """Of the position after each turn, one after another."""
    last_value: float
    """The result, for the player to move in the last of them."""


class _TraitReader(Network):
    """With it, a position's total spells out its traits, one a byte."""

    def __init__(self) -> None:
        self._rows = {
            name: [value << 8 * index for value in range(most + 1)]
            for index, (name, most) in enumerate(TRAITS.items())
        }


def self_play(network: Network, seed: int) -> Game:
    state, rng = new_match("attack", seed=seed).state, Random(seed)
    valuer, reader = Valuer(network), Valuer(_TraitReader())
    reader.lister = valuer.lister
    traits, last_mover = bytearray(), ""

    def note(before: State, result: Result) -> None:
        nonlocal last_mover
        traits.extend(reader.total(before, result).to_bytes(len(TRAITS), "little"))
        last_mover = before.waiting.player

    while player := state.mover:
        seen = GAME.view(state, player)
        if seen.phase is Phase.SETUP:
            option, before = rng.choice(value_openings(seen, valuer, rng)[:30])
            traits.clear()
            note(before, option.result)
            state = GAME.apply(state, option.actions[0])
            state = GAME.apply(state, Shuffle(DECK, tuple(rng.sample(state.deck, len(state.deck)))))
            continue
        branches = TreeSearch(valuer, rng).searched(seen, 0 if seen.deck else ENDING_WORK)
        chosen = max(
            branches, key=lambda each: each.trusted_value + rng.gauss(0, EXPLORATION * bool(seen.deck))
        )
        for action in chosen.option.actions:
            state = GAME.apply(state, action)
        if not chosen.gamble:
            state = GAME.apply(state, End(player)) if state.mover == player else state
            if state.phase is Phase.PLAY:
                note(seen, chosen.option.result)
    mine, theirs = (standing(state, each) for each in (last_mover, opponent(last_mover)))
    margin = sum((a - b) * worth for a, b, worth in zip(mine, theirs, (1, 1 / 64, 1 / 1000), strict=True))
    return Game(bytes(traits), decided(margin))


def _play_some(weights: Weights, seeds: range) -> list[Game]:
    gc.disable()
    network = Network(weights)
    return [self_play(network, seed) for seed in seeds]


def _inputs(traits: Any) -> Any:
    """Each trait as a number, and as steps, so that rare values learn from their neighbours."""
    steps = traits[:, _TRAIT_OF_STEP] >= _STEPS
    numbers = (traits - _MOST / 4) / 2
    return np.hstack([numbers, np.ones((len(traits), 1)), steps * np.float32(0.4)], dtype=np.float32)


class Learner:
    def __init__(self) -> None:
        self.rng = np.random.default_rng(0)
        width = len(TRAITS) + 1 + len(_STEPS)
        self.matrix: Any = np.zeros((width, UNITS), np.float32)
        self.matrix[: len(TRAITS)] = self.rng.normal(0, 0.03, (len(TRAITS), UNITS))
        for name, worth in FIRST_GUESS.items():
            for role, sign in (("mover", 1), ("waiter", -1)):
                self.matrix[list(TRAITS).index(f"{role}.{name}")] += 32 * sign * worth * _SIGNS
        self.mean, self.square = np.zeros_like(self.matrix), np.full_like(self.matrix, 1e-5)

    def values(self, traits: Any) -> Any:
        parts = np.array_split(traits, len(traits) // 2048 + 1)
        return np.concatenate(
            [np.tanh(np.maximum(_inputs(part) @ self.matrix, 0) @ _SIGNS) for part in parts]
        )

    def targets(self, games: list[Game], traits: Any) -> Any:
        values, targets, end = self.values(traits).tolist(), [], len(traits)
        for game in reversed(games):
            target = game.last_value
            for _ in range(len(game.traits) // len(TRAITS)):
                end -= 1
                targets.append(target)
                target = -(LAMBDA * target + (1 - LAMBDA) * values[end])
        return np.float32(targets[::-1])

    def learn(self, games: list[Game], steps: int, rate: float) -> None:
        """By AdamW, at a rate that falls to nothing."""
        traits = np.frombuffer(b"".join(game.traits for game in games), np.uint8).reshape(-1, len(TRAITS))
        targets = self.targets(games, traits)
        for step in range(steps):
            batch = self.rng.integers(len(traits), size=BATCH)
            inputs = _inputs(traits[batch])
            units = np.maximum(inputs @ self.matrix, 0)
            errors = np.tanh(units @ _SIGNS) - targets[batch]
            slope = inputs.T @ (np.outer(errors, _SIGNS) * (units > 0)) / BATCH
            self.mean += 0.1 * (slope - self.mean)
            self.square += 0.01 * (slope * slope - self.square)
            change = self.mean / (np.sqrt(self.square) + 1e-5) + DECAY * self.matrix
            self.matrix -= np.float32(rate * (1 - step / steps)) * change

    def weights(self) -> Weights:
        def sums(traits: Any) -> Any:
            return _inputs(traits.astype(np.uint8)) @ self.matrix * abs(_SIGNS) * SCALE

        base, found = sums(np.zeros((1, len(TRAITS)))), {}
        for index, (name, most) in enumerate(TRAITS.items()):
            rows = sums(np.outer(np.arange(most + 1), np.arange(len(TRAITS)) == index))
            # The first trait's rows carry the bias.
            found[name] = (rows - base * bool(index)).round().astype(int).tolist()
        return found


def write(weights: Weights, path: Path) -> None:
    lines = (f'"{name}":{json.dumps(rows, separators=(",", ":"))}' for name, rows in weights.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "work", type=Path, help="a file for the games and the learner, from which a run goes on"
    )
    parser.add_argument("--rounds", type=int, default=45, help="in all")
    parser.add_argument("--games", type=int, default=150, help="in each round")
    parser.add_argument("--processes", type=int, default=2)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    given = parser.parse_args()
    learner, games = Learner(), list[Game]()
    if given.work.exists():
        learner.__dict__, played = pickle.loads(given.work.read_bytes())
        games = [Game(*game) for game in played]
    with ProcessPoolExecutor(given.processes) as pool:
        while len(games) < given.rounds * given.games:
            seeds = range(len(games), len(games) + given.games)
            shares = [seeds[start :: given.processes] for start in range(given.processes)]
            games += [
                game for some in pool.map(partial(_play_some, learner.weights()), shares) for game in some
            ]
            recent = games[-min(GAMES_KEPT, max(given.games, len(games) * 3 // 4)) :]
            for _ in range(2):
                learner.learn(recent, min(600, 100 + len(recent) // 3), 0.004)
            write(learner.weights(), given.out)
            given.work.write_bytes(pickle.dumps((vars(learner), [tuple(game) for game in games])))
            turns = sum(len(game.traits) for game in games[-given.games :]) / len(TRAITS) / given.games
            print(f"{len(games)} games, of {turns:.0f} turns lately", flush=True)


if __name__ == "__main__":
    main()
