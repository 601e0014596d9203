"""Time and peak memory of opening long logs, and of refusing files past the limits. Linux only."""

import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from engine import GAME_NAMES, new_match
from engine.storage.limits import LONGEST_RECORD, MOST_BYTES, MOST_RECORDS
from engine.storage.log import LogWriter

RUNS = 9

# VmHWM, because getrusage would report the peak of the parent that the child was forked from.
_LOAD = """
import json, re, sys, time
from engine import GAME_NAMES, ZeroDayError, find_game, load

def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) * 1024 / 1e6

find_game(GAME_NAMES[0])
before, start = peak(), time.perf_counter()
try:
    message = load(sys.argv[1], partial=True).flaw
except ZeroDayError as error:
    message = str(error)
print(json.dumps([time.perf_counter() - start, peak(), peak() - before, message]))
"""


def undo_log(records: int) -> bytes:
    """One action, then this many records that undo and redo it."""
    match = new_match(GAME_NAMES[0], seed=1)
    match.play(match.legal()[0])
    for _ in range(records // 2):
        match.undo()
        match.redo()
    return bytes(LogWriter(match).data())


def _nested_maps() -> bytes:
    value = b"\x80"
    for length in (64, 64, 64, 60):
        value = b"\xdc" + length.to_bytes(2) + value * length
    return value


_TEXT = f"game: {GAME_NAMES[0]}\n".encode()
_WIDE = "# \N{GAME DIE}".encode()
"""One such character makes Python store a whole string at four bytes a character."""

OVER_LIMIT: dict[str, Callable[[], bytes]] = {
    "a file over 16 MiB": lambda: _TEXT + b"#" * MOST_BYTES,
    "a log of over 200,000 records": lambda: undo_log(MOST_RECORDS),
    "a text of over 200,000 lines": lambda: _TEXT + b"#\n" * MOST_RECORDS,
    "16 MB of CR line ends": lambda: _TEXT + _WIDE + b"\r" * 16_000_000,
    "a line of 16 MB": lambda: _TEXT + _WIDE + b"x" * 16_000_000 + b"\0",
    "a line of 16 MB in no encoding": lambda: _TEXT + _WIDE + b"\x81" * 16_000_000,
    "a long line after 199,000 others": lambda: _TEXT + b"# x\n" * 199_000 + b"#" * (LONGEST_RECORD + 1),
    "a record that claims 4 billion items": lambda: undo_log(0) + b"\xdd\xff\xff\xff\xff",
    "a record that claims a 4 GB string": lambda: undo_log(0) + b"\x95\xdb\xff\xff\xff\xff" + b"x" * 10**6,
    "a record nested 100,000 deep": lambda: undo_log(0) + b"\x91" * 100_000,
    "a record of 15 million nested maps": lambda: undo_log(0) + _nested_maps(),
    "a header of 15 million nested maps": lambda: b"\x82\xa6format\xa7zeroday\xa1x" + _nested_maps(),
}


def measure(label: str, data: bytes, folder: Path) -> tuple[float, float]:
    """Prints a row. Returns the seconds, and the megabytes that loading added."""
    (folder / "game").write_bytes(data)
    command = [sys.executable, "-c", _LOAD, "game"]
    runs = [json.loads(subprocess.check_output(command, cwd=folder)) for _ in range(RUNS)]
    seconds, peak, added = (median(run[column] for run in runs) for column in range(3))
    print(f"{label:38} {seconds:6.3f} s {peak:5.0f} MB peak {added:6.1f} MB added  {runs[0][3] or 'ok'}")
    return seconds, added


def main() -> None:
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        short, long = (
            measure(f"{n:,} undo and redo records", undo_log(n), folder) for n in (10_000, 100_000)
        )
        print(f"Ratio: {long[0] / short[0]:.1f} in time, {long[1] / short[1]:.1f} in added memory\n")
        for label, make in OVER_LIMIT.items():
            measure(label, make(), folder)


if __name__ == "__main__":
    main()
