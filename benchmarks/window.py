"""How soon the window answers, and what it costs to keep open, beside the release.

It needs a display of 3840 by 2160. Each figure comes from a process of its own with an empty home folder.
"""

import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from math import ceil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.released_bot import RELEASE, ROOT, checked_out
from benchmarks.window_frames import Sample, Trial
from benchmarks.window_running import GAMES

SIZES = ((1920, 1080), (3840, 2160))
PARTS = ("frames", "idle", "start-up", "memory")
_AT_ONCE = {"median": 2, "worst": 6}
TARGETS = {
    "action": _AT_ONCE,
    "hover": _AT_ONCE,
    "step": _AT_ONCE,
    "screen": {"worst": 10},
    "dialog": {"worst": 10},
    "resize": {"worst": 10},
    "animation": {"95th": 2},
}


def _run(tree: Path, script: str, *arguments: str) -> str:
    with TemporaryDirectory() as home:
        command = [sys.executable, str(ROOT / "benchmarks" / f"window_{script}.py"), *arguments]
        environment = os.environ | {"ZERODAY_HOME": home, "PYTHONPATH": str(tree)}
        return subprocess.check_output(command, cwd=tree, env=environment, text=True)


def verdict(figure: float, most: float) -> str:
    return "met" if figure <= most else f"MISSED: over {most}"


class Frames:
    """Of one checkout at one size. Each ratio is to the quad in that game's own process."""

    def __init__(self, tree: Path) -> None:
        self._tree = tree
        self.quads: list[float] = []
        self.ratios: dict[str, list[float]] = defaultdict(list)
        self.samples: dict[str, list[Sample]] = defaultdict(list)

    def measure(self, trial: Trial) -> None:
        quad, taken = json.loads(_run(self._tree, "frames", json.dumps(trial)))
        self.quads.append(quad)
        for kind, rows in taken.items():
            self.samples[kind] += (samples := [Sample(*row) for row in rows])
            self.ratios[kind] += [sample.first / quad for sample in samples]

    def figures(self, kind: str) -> dict[str, float]:
        ratios = sorted(self.ratios[kind])
        return {"median": median(ratios), "95th": ratios[ceil(0.95 * len(ratios)) - 1], "worst": ratios[-1]}

    @property
    def action_ms(self) -> float:
        return median(sample.thread for sample in self.samples["action"]) * 1000


def _row(kind: str, now: Frames, then: Frames) -> str:
    figures = now.figures(kind)
    missed = [f"{name} over {most}" for name, most in TARGETS[kind].items() if figures[name] > most]
    late = [sample.complete * 1000 for sample in now.samples[kind] if sample.complete != sample.first]
    cells = [
        kind,
        str(len(now.samples[kind])),
        *(", ".join(f"{figure:.1f}" for figure in each.figures(kind).values()) for each in (now, then)),
        f"{len(late)}: {median(late):.0f} ms, at worst {max(late):.0f}" if late else "",
        "MISSED: " + ", ".join(missed) if missed else "met",
    ]
    return f"| {' | '.join(cells)} |"


def frames(released: Path, trials: Sequence[Trial]) -> tuple[float, float]:
    """Of one size. Returns the CPU of the window's thread for an action, now and in the release."""
    now, then = Frames(ROOT), Frames(released)
    for trial in trials:
        now.measure(trial)
        then.measure(trial)
    quads = (f"{median(each.quads) * 1000:.1f} ms" for each in (now, then))
    print(f"\n{trials[0].width} by {trials[0].height}: the quad takes", " and ".join(quads))
    print(f"| What | Count | Median, 95th, worst | At {RELEASE} | Completed later | Target |")
    print(*(_row(kind, now, then) for kind in TARGETS if now.ratios[kind] and then.ratios[kind]), sep="\n")
    print(
        f"the window's thread for an action: {now.action_ms:.1f} ms, against {then.action_ms:.1f}", flush=True
    )
    return now.action_ms, then.action_ms


def idle(released: Path, seconds: int) -> None:
    for label, clock in (("idle", ""), ("idle, with a clock running", "5+3")):
        now, then = (
            100 * float(_run(tree, "running", "idle", str(seconds), clock)) for tree in (ROOT, released)
        )
        print(f"{label}: {now:.2f}% of a core, against {then:.2f}%: {verdict(now, 0.3)}", flush=True)


def _childrens_time() -> float:
    times = os.times()
    return times.children_user + times.children_system


def start_up(released: Path, rounds: int, clock: Callable[[], float]) -> None:
    def seconds(tree: Path) -> float:
        start = clock()
        _run(tree, "running", "start_up")
        return clock() - start

    # The first round only caches the bytecode, as any first run does.
    pairs = [(seconds(ROOT), seconds(released)) for _ in range(rounds + 1)][1:]
    now, then = (median(times) * 1000 for times in zip(*pairs, strict=True))
    print(
        f"start-up: {now:.0f} ms, against {then:.0f}, ratio {now / then:.2f}: {verdict(now / then, 1.15)}",
        flush=True,
    )


def memory(released: Path, games: int) -> None:
    with ThreadPoolExecutor() as pool:
        now, then = pool.map(
            lambda tree: float(_run(tree, "running", "memory", str(games))), (ROOT, released)
        )
    ratio = now / then
    print(f"after {games} games: {now:.0f} MiB, against {then:.0f}, ratio {ratio:.2f}: {verdict(ratio, 1.3)}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=GAMES)
    parser.add_argument("--quick", action="store_true", help="fewer samples, and the smaller size alone")
    parser.add_argument("--unprepared", action="store_true", help="leave no time to paint ahead of need")
    parser.add_argument(
        "--busy", action="store_true", help="use the process's CPU time, for a machine that is busy"
    )
    given = parser.parse_args()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    os.environ.pop("LP_NUM_THREADS", None)  # With none, software OpenGL would draw on the window's thread.
    with checked_out(RELEASE, "assets", "replays") as released:
        if "frames" in given.only:
            how = 12 if given.quick else 30, given.busy, not given.unprepared
            (now, then), *larger = [
                frames(released, [Trial(game, w, h, *how) for game in given.games])
                for w, h in (SIZES[:1] if given.quick else SIZES)
            ]
            print(f"\nthat thread, to the release's: {now / then:.2f}: {verdict(now / then, 1)}")
            for large, _ in larger:
                print(f"at the larger size, to the smaller: {large / now:.2f}: {verdict(large / now, 1.25)}")
        if "idle" in given.only:
            idle(released, 3 if given.quick else 10)
        if "start-up" in given.only:
            start_up(released, 3 if given.quick else 7, _childrens_time if given.busy else perf_counter)
        if "memory" in given.only:
            memory(released, 9 if given.quick else 50)


if __name__ == "__main__":
    main()
