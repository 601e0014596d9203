"""An earlier commit's computer as an opponent: its own `zeroday bot`, on a pipe."""

import io
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from engine import Match
from engine.core.game import EVERYTHING
from engine.storage.text import write_text

ROOT = Path(__file__).parents[1]
RELEASE = "5d75ce9"

# The bot is left as it is. Only its `advise` is wrapped, to tell the CPU time of each answer.
_TIMED_BOT = """
import sys, time, engine.ai.advice as module

def timed(*arguments, advise=module.advise):
    start = time.process_time()
    advice = advise(*arguments)
    print(time.process_time() - start, flush=True)
    return advice

module.advise = timed
from game.cli import main
main()
"""


@contextmanager
def checked_out(commit: str, *more: str) -> Iterator[Path]:
    archive = subprocess.check_output(["git", "archive", commit, "engine", "game", *more], cwd=ROOT)
    with TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        yield Path(folder)


class ReleasedBot:
    """Plays one game."""

    def __init__(self, tree: Path, level: str) -> None:
        command, pipe = [sys.executable, "-c", _TIMED_BOT, "bot", "--level", level], subprocess.PIPE
        self.process = subprocess.Popen(command, cwd=tree, stdin=pipe, stdout=pipe, text=True)
        self._lines_sent = 0
        self.seconds: list[float] = []
        """The CPU time that it took to choose each action."""

    def answer(self, match: Match) -> str:
        assert self.process.stdin and self.process.stdout
        lines = write_text(match, viewer=EVERYTHING).splitlines()
        print(*lines[self._lines_sent :], "go", sep="\n", file=self.process.stdin, flush=True)
        self._lines_sent = len(lines)
        self.seconds.append(float(self.process.stdout.readline()))
        return self.process.stdout.readline().strip()
