"""Small programs for a bot's seat."""

import json
import re
import shlex
import sys
import time
from pathlib import Path

from engine.live.bot import Bot

DOCUMENTED = re.search(
    r"```python\n(.*?)```",
    (Path(__file__).parents[1] / "docs" / "bots.md").read_text(encoding="utf-8"),
    re.DOTALL,
)[1]
_HEAD = "import json, os, sys, time\ndef legal(): return json.loads(input())['position']['legal']\n"


def bot(source, name="Ada", seconds=60):
    """The source may call `legal`, which reads a question."""
    return Bot(name, (sys.executable, "-I", "-S", "-u", "-c", _HEAD + source), seconds)


def noting(file, choice="asked['position']['legal'][0]"):
    """It writes down its process and each question, and `closed` at the end."""
    return (
        f"notes = open({str(file)!r}, 'a', 1)\n"
        "for line in sys.stdin:\n"
        "    asked = json.loads(line)\n"
        "    print(json.dumps(asked | {'pid': os.getpid()}), file=notes)\n"
        f"    print({choice})\n"
        "print('\"closed\"', file=notes)"
    )


def noted(file):
    return [json.loads(line) for line in file.read_text().splitlines()] if file.exists() else []


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


def as_flag(each):
    return f"{each.name}={shlex.join(each.command)}"
