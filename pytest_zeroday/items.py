"""Telling a game from other text, and running it as a test."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import pytest

_INSTALLED_IN = Path(__file__).resolve().parents[1]
_SNIFFED = 1 << 20
_GAME_LINE = re.compile(rb"^[^a-z\r\n]*(?:game|expect)[ \t]*(?::|\xef\xbc\x9a)", re.IGNORECASE | re.MULTILINE)
_PROMPT = re.compile(rb"^[ \t]*>>> ", re.MULTILINE)
_APART = (
    "import sys; sys.path.insert(0, sys.argv[1]); from engine.checks.report import report; "
    "sys.exit(report(sys.argv[2]) or 0)"
)


def is_game(path: Path) -> bool:
    """A log, or text with a `game:` or `expect:` line. A game with a slip in it must fail, not be skipped."""
    if path.suffix.lower() == ".zday":
        return True
    try:
        with path.open("rb") as file:
            # Without its zeros, UTF-16 reads as ASCII.
            start = file.read(_SNIFFED).replace(b"\0", b"").replace(b"\r", b"\n")
    except OSError:
        return True  # Its test will say why it cannot be read.
    if b"\xa6format\xa7zeroday" in start:
        return True
    line = _GAME_LINE.search(start)
    # A doctest may print such a line, but a mail that quotes a game thrice has the prompt on it too.
    return line is not None and (b">" in line[0] or not _PROMPT.search(start))


class GameFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield GameItem.from_parent(self, name="replay")


class GameItem(pytest.Item):
    def runtest(self) -> None:
        path = self.path
        with suppress(ValueError):
            path = path.relative_to(Path.cwd())
        if failure := _report_here(path) if _engine_is_ours() else _report_apart(path):
            pytest.fail(failure, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.path.name

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        """An error in the rules is shown from our first frame on, without pytest's own."""
        excinfo.traceback = excinfo.traceback.cut(path=Path(__file__))
        return super().repr_failure(excinfo, "short")


def _engine_is_ours() -> bool:
    try:
        spec = find_spec("engine")
    except ValueError:  # A stand-in that somebody put into sys.modules.
        return False
    return bool(spec and spec.origin and Path(spec.origin).resolve().parent == _INSTALLED_IN / "engine")


def _report_here(path: Path) -> str:
    from engine.checks.report import report

    return report(path)


def _report_apart(path: Path) -> str:
    """In a Python of its own, since the name `engine` is taken in this one."""
    done = subprocess.run(
        [sys.executable, "-P", "-c", _APART, _INSTALLED_IN, path],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        env=os.environ | {"PYTHONIOENCODING": "utf-8"},
        check=False,
    )
    return (done.stderr or f"the replay ended with status {done.returncode}") if done.returncode else ""
