"""How long the records take to open with 10,000 saves, against another checkout, such as one of a release."""

import os
import shutil
import subprocess
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path
from statistics import median

from engine import new_match, save
from game.library.paths import saves_folder

SAVES, ROUNDS = 10_000, 7
NAMES = ("Ada", "Grace", "Alan", "Edsger", "Barbara")

_HERE = Path(__file__).resolve()
_WRITE = f"import runpy; runpy.run_path({str(_HERE)!r})['write_saves']({SAVES})"
_INDEX = """
import time
from game.library.index import summaries
start = time.process_time()
summaries()
print(time.process_time() - start)
"""
_OPEN = f"""
import gc
from benchmarks.library import visit_records
visit_records({SAVES})  # Fonts and pictures are loaded once.
gc.freeze()
print(sum(visit_records({SAVES})))
"""


def write_saves(count: int) -> None:
    """Games that are resigned at once, since full ones would take minutes to write and to index."""
    for number in range(count):
        day = date(2020, 1, 1) + timedelta(days=number // 5)
        rated = {"red-seat": f"level-{number % 8 + 1}", "rated": "yes"}
        rival = rated if number % 2 else {"red-name": NAMES[(number + 1) % len(NAMES)]}
        tags = {"date": str(day), "blue-name": NAMES[number % len(NAMES)], **rival}
        # A game is rated only if the person acts in it.
        match = new_match("attack", {"first": "blue"} if number % 2 else {}, seed=number, tags=tags)
        match.play("resign")
        save(match, saves_folder() / f"{day}-120{number % 5}-attack.zday")


def run(code: str, checkout: Path, home: Path) -> str:
    env = os.environ | {
        "ZERODAY_HOME": str(home),
        "PYTHONPATH": str(checkout),
        "PYTHONDONTWRITEBYTECODE": "1",
    }
    return subprocess.check_output([sys.executable, "-c", code], cwd=checkout, env=env, text=True)


def compare(other: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        theirs, ours = Path(folder, "theirs"), Path(folder, "ours")
        run(_WRITE, other, theirs)
        shutil.copytree(theirs, ours)
        sides = [(other, theirs), (_HERE.parents[1], ours)]
        for what, code, rounds in (("first indexing", _INDEX, 1), ("the records open", _OPEN, ROUNDS)):
            times = [[float(run(code, *side)) for side in sides] for _ in range(rounds)]
            there, here = map(median, zip(*times, strict=True))
            print(
                f"{what}: {there * 1000:.0f} ms there, {here * 1000:.0f} ms here ({here / there:.2f} times)"
            )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("usage: python -m benchmarks.records CHECKOUT")
    compare(Path(sys.argv[1]).resolve())
