"""This checkout's speed beside an earlier commit's, through the public API and the `hint` command alone.

Each side is a process of its own, and they take turns at the same small jobs.
"""

import io
import subprocess
import sys
import tempfile
from argparse import ArgumentParser
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from engine import GAME_NAMES, Match, load, new_match, save
from game.cli import zeroday

ROOT = Path(__file__).parents[1]
GAMES = 20
STUDIED = {"attack": "hard-against-hard", "co-op": "win", "z3r0d4y": "admin-wins"}


def random_match(name: str, seed: int) -> Match:
    match, rng = new_match(name, seed=seed), Random(seed)
    while actions := match.legal():
        match.play(rng.choice(actions))
    return match


def seconds_for(job: str, name: str, number: int) -> float:
    seeds = range(number * GAMES, (number + 1) * GAMES)
    with tempfile.TemporaryDirectory() as folder:
        logs = [Path(folder, f"{seed}.zday") for seed in seeds]
        for seed, log in zip(seeds, logs, strict=True) if job == "load" else ():
            save(random_match(name, seed), log)
        start = process_time()
        if job == "hard":
            game = ROOT / "replays" / name / f"{STUDIED[name]}.zday"
            with redirect_stdout(io.StringIO()):
                zeroday(["hint", str(game), "--at", str(9 + 3 * number)], standalone_mode=False)
        else:
            for seed, log in zip(seeds, logs, strict=True):
                load(log) if job == "load" else random_match(name, seed)
        return process_time() - start


def serve() -> None:
    for line in sys.stdin:
        job, name, number = line.split()
        print(seconds_for(job, name, int(number)), flush=True)


def ask(side: "subprocess.Popen[str]", job: str) -> float:
    assert side.stdin and side.stdout
    print(job, file=side.stdin, flush=True)
    return float(side.stdout.readline())


def main() -> None:
    # Not at the top: the earlier commit runs this file too, and has no such module.
    from benchmarks.released_bot import RELEASE, checked_out

    parser = ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default=RELEASE)
    parser.add_argument("--rounds", type=int, default=21)
    given = parser.parse_args()
    code = f"import runpy; runpy.run_path({__file__!r})['serve']()"
    with checked_out(given.commit) as earlier:
        pipe = subprocess.PIPE
        sides = [
            subprocess.Popen([sys.executable, "-c", code], cwd=tree, stdin=pipe, stdout=pipe, text=True)
            for tree in (ROOT, earlier)
        ]
        for job in (f"{job} {name}" for job in ("play", "load", "hard") for name in GAME_NAMES):
            _, *rounds = [[ask(side, f"{job} {n}") for side in sides] for n in range(given.rounds + 1)]
            now, then = map(sum, zip(*rounds, strict=True))
            middle = median(one / other for one, other in rounds)
            print(f"{job}: {now / then:.2f} of the time at {given.commit} (median {middle:.2f})", flush=True)
        for side in sides:
            side.communicate()


if __name__ == "__main__":
    main()
