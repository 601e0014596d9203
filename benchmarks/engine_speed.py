"""The engine's speed beside python-chess. Each figure is the median of many short alternating runs."""

import io
import json
import os
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from itertools import product
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

import chess
import chess.pgn

from engine import GAME_NAMES, Match, load, new_match, save
from engine.core.options import SEATS_KEY, Options
from engine.games.attack.board import EMPTY_BOARD
from engine.games.attack.grid import CELL_BY_NAME, NODE_BY_NAME
from engine.games.attack.rules.scoring import best_trail

RUNS = 41
GAMES = 20
MOST_PLIES = 100
"""Random chess drags on with few pieces. This keeps its games about as long as ours."""
DENSE_BOARD = Path(__file__).parents[1] / "tests/engine/games/attack/data/dense-board.json"


def random_match(seed: int, name: str = "attack", options: Options | None = None) -> Match:
    match, rng = new_match(name, options, seed=seed), Random(seed)
    while actions := match.legal():
        match.play(rng.choice(actions))
    return match


def random_chess(seed: int) -> chess.Board:
    board, rng = chess.Board(), Random(seed)
    while board.ply() < MOST_PLIES and (moves := list(board.legal_moves)):
        board.push(rng.choice(moves))
    return board


def play_matches(seeds: range, name: str = "attack", options: Options | None = None) -> int:
    return sum(random_match(seed, name, options).history.current.depth for seed in seeds)


def play_chess(seeds: range) -> int:
    return sum(random_chess(seed).ply() for seed in seeds)


def load_logs(paths: list[Path]) -> int:
    matches = [load(path) for path in paths]
    assert not any(match.flaw for match in matches)
    return sum(match.history.current.depth for match in matches)


def read_pgns(paths: list[Path]) -> int:
    games = [chess.pgn.read_game(io.StringIO(path.read_text())) for path in paths]
    return sum(1 for game in games if game for _ in game.mainline())


def rate(job: Callable[[], int]) -> float:
    start = process_time()
    return job() / (process_time() - start)


def compare(label: str, rates: list[tuple[float, float]]) -> None:
    ours, theirs = (median(column) for column in zip(*rates, strict=True))
    ratio = median(one / other for one, other in rates)
    print(f"{label}: {ours:,.0f} a second, python-chess {theirs:,.0f}, ratio {ratio:.2f}")


def dense_board_milliseconds() -> float:
    """For the Ghost's costliest node."""
    case, board = json.loads(DENSE_BOARD.read_text()), EMPTY_BOARD
    for cell, (tile, degrees) in case["board"].items():
        board = board.lay(tile, CELL_BY_NAME[cell], degrees)

    def once(node: str) -> float:
        start = process_time()
        found = best_trail(board, case["player"], NODE_BY_NAME[case["exploit"]], NODE_BY_NAME[node])
        assert list(found[:2]) == case["score_with_ghost_at"][node]
        return 1000 * (process_time() - start)

    return max(median(once(node) for _ in range(RUNS)) for node in case["score_with_ghost_at"])


def inspect_seconds(log: Path) -> float:
    """With bytecode cached, as after any first run."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    start = perf_counter()
    subprocess.run(
        [Path(sys.executable).with_name("zeroday"), "inspect", log], check=True, capture_output=True
    )
    return perf_counter() - start


def main() -> None:
    # Both sides warm up on other games than the ones measured.
    for play in (play_matches, play_chess):
        play(range(RUNS * GAMES, (RUNS + 15) * GAMES))
    batches = [range(run * GAMES, (run + 1) * GAMES) for run in range(RUNS)]
    compare(
        "legal and apply", [(rate(partial(play_matches, s)), rate(partial(play_chess, s))) for s in batches]
    )
    for name, seats in product(GAME_NAMES[1:], "234"):
        job = partial(play_matches, name=name, options={SEATS_KEY: seats})
        compare(
            f"{name}, {seats} players",
            [(rate(partial(job, s)), rate(partial(play_chess, s))) for s in batches[:9]],
        )
    with TemporaryDirectory() as scratch:
        rates = []
        for seeds in batches:
            logs, pgns = ([Path(scratch, f"{seed}.{suffix}") for seed in seeds] for suffix in ("zday", "pgn"))
            for seed, log, pgn in zip(seeds, logs, pgns, strict=True):
                save(random_match(seed), log)
                pgn.write_text(str(chess.pgn.Game.from_board(random_chess(seed))))
            rates.append((rate(partial(load_logs, logs)), rate(partial(read_pgns, pgns))))
        compare("loading", rates)
        print(f"dense board: {dense_board_milliseconds():.2f} ms")
        print(f"zeroday inspect: {median(inspect_seconds(logs[0]) for _ in range(RUNS)):.3f} s")


if __name__ == "__main__":
    main()
