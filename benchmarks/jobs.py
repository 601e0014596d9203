"""How much faster `zeroday selfplay --jobs 2` is than one job, from the command's start to its end."""

import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter


def run(words: list[str], jobs: int) -> tuple[float, dict[str, bytes]]:
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "game", "selfplay", *words, "--out", folder, "--jobs", str(jobs)]
        start = perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        return perf_counter() - start, {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--players", default="level-3,level-5")
    parser.add_argument("--games", default="60")
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()
    words, ratios = ["attack", "--paired", "--players", given.players, "--games", given.games], []
    for _ in range(given.rounds):
        (one, logs), (two, same_logs) = run(words, 1), run(words, 2)
        if logs != same_logs:
            sys.exit("two jobs played other games than one")
        ratios.append(one / two)
        print(f"one job {one:.1f} s, two {two:.1f} s: {ratios[-1]:.2f} times as fast", flush=True)
    print(f"median {median(ratios):.2f}")


if __name__ == "__main__":
    main()
