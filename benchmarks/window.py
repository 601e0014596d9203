"""How soon the window answers, and what it costs to keep open. Needs a display of 3840 by 2160.

Each game at each size, and each other figure, comes from a process of its own with an empty home folder.
"""

import multiprocessing
import os
import subprocess
import sys
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from math import ceil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.released_bot import RELEASE, ROOT, checked_out
from benchmarks.window_frames import Sample, Trial, measure
from benchmarks.window_running import GAMES

SIZES = ((1920, 1080), (3840, 2160))
PARTS = ("frames", "idle", "start-up", "memory")
_AT_ONCE = {"median": 2, "worst": 5}
TARGETS = {
    "action": _AT_ONCE,
    "hover": _AT_ONCE,
    "step": _AT_ONCE,
    "screen": {"worst": 10},
    "dialog": {"worst": 10},
    "resize": {"worst": 10},
    "animation": {"95th": 2},
}


def _row(kind: str, ratios: list[float], samples: list[Sample]) -> str:
    ratios = sorted(ratios)
    figures = {"median": median(ratios), "95th": ratios[ceil(0.95 * len(ratios)) - 1], "worst": ratios[-1]}
    missed = [f"{name} over {most}" for name, most in TARGETS[kind].items() if figures[name] > most]
    late = [sample.complete * 1000 for sample in samples if sample.complete != sample.first]
    cells = [
        kind,
        str(len(ratios)),
        *(f"{figure:.1f}" for figure in figures.values()),
        f"{len(late)}: {median(late):.0f} ms, at worst {max(late):.0f}" if late else "",
        "MISSED: " + ", ".join(missed) if missed else "met",
    ]
    return f"| {' | '.join(cells)} |"


def frames(trials: list[Trial]) -> None:
    """Of one size. Each ratio is to the picture's frame in that game's own process."""
    ratios: dict[str, list[float]] = defaultdict(list)
    samples: dict[str, list[Sample]] = defaultdict(list)
    pictures = []
    for trial in trials:
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            picture, taken = pool.submit(measure, trial).result()
        pictures.append(picture)
        for kind, each in taken.items():
            ratios[kind] += [sample.first / picture for sample in each]
            samples[kind] += each
        brief = (
            f"{kind} {median(s.first for s in each) / picture:.1f}/{max(each).first / picture:.1f}"
            for kind, each in taken.items()
        )
        print(f"  {trial.game}, median/worst: {', '.join(brief)}", file=sys.stderr)
    print(f"\n{trials[0].size}: one picture takes {median(pictures) * 1000:.1f} ms")
    print("| What | Count | Median | 95th | Worst | Completed later | Target |")
    print(
        *(_row(kind, ratios[kind], samples[kind]) for kind in TARGETS if ratios[kind]), sep="\n", flush=True
    )


def _run(tree: Path, *arguments: str) -> str:
    with TemporaryDirectory() as home:
        command = [sys.executable, str(ROOT / "benchmarks" / "window_running.py"), *arguments]
        environment = os.environ | {"ZERODAY_HOME": home, "PYTHONPATH": str(tree)}
        return subprocess.check_output(command, cwd=tree, env=environment, text=True)


def idle(seconds: int) -> None:
    for label, clock in (("idle", ""), ("idle, with a clock running", "5+3")):
        print(f"{label}: {float(_run(ROOT, 'idle', str(seconds), clock)):.2%} of a core", flush=True)


def _childrens_time() -> float:
    times = os.times()
    return times.children_user + times.children_system


def start_up(released: Path, rounds: int, clock: Callable[[], float]) -> None:
    def seconds(tree: Path) -> float:
        start = clock()
        _run(tree, "start_up")
        return clock() - start

    # The first round only caches the bytecode, as any first run does.
    pairs = [(seconds(ROOT), seconds(released)) for _ in range(rounds + 1)][1:]
    now, then = (median(times) * 1000 for times in zip(*pairs, strict=True))
    print(f"start-up: {now:.0f} ms, against {then:.0f} at {RELEASE}, ratio {now / then:.2f}", flush=True)


def memory(released: Path, games: int) -> None:
    with ThreadPoolExecutor() as pool:
        now, then = pool.map(lambda tree: float(_run(tree, "memory", str(games))), (ROOT, released))
    print(f"after {games} games: {now:.0f} MiB, against {then:.0f} at {RELEASE}, ratio {now / then:.2f}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--quick", action="store_true", help="fewer samples, and the smaller size alone")
    parser.add_argument("--unprepared", action="store_true", help="leave no time to paint ahead of need")
    parser.add_argument("--busy", action="store_true", help="use CPU time, for a machine that is busy")
    given = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    if given.busy:
        os.environ["LP_NUM_THREADS"] = "0"  # Software OpenGL then draws on the thread that is timed.
    if "frames" in given.only:
        for size in SIZES[:1] if given.quick else SIZES:
            actions = 12 if given.quick else 30
            frames([Trial(game, size, actions, given.busy, not given.unprepared) for game in given.games])
    if "idle" in given.only:
        idle(3 if given.quick else 10)
    with checked_out(RELEASE, "assets", "replays") as released:
        if "start-up" in given.only:
            start_up(released, 3 if given.quick else 7, _childrens_time if given.busy else perf_counter)
        if "memory" in given.only:
            memory(released, 9 if given.quick else 50)


if __name__ == "__main__":
    main()
