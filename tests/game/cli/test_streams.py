"""Standard streams that fail, and signals, end a command with a message and a usable terminal."""

import os
import signal
import subprocess
import sys

import pytest

from tests.paths import CASES

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses a POSIX shell or a pseudo-terminal")

GAME = CASES / "pool-limit-3.txt"
HIDE_CURSOR, SHOW_CURSOR = b"\x1b[?25l", b"\x1b[?25h"


def in_a_shell(words):
    return subprocess.run(f'"{sys.executable}" -m game {words}', shell=True, capture_output=True, text=True)


@pytest.fixture
def full_file(request):
    if sys.platform == "linux":
        yield "/dev/full"
    else:
        disk = request.getfixturevalue("disk")
        with disk.full(largest_file=0):
            yield disk.folder / "output"


@pytest.mark.skipif(sys.platform == "darwin", reason="macOS has no /dev/full")
@pytest.mark.parametrize("command", ["inspect FILE", "verify FILE", "hint FILE --level easy", "--help"])
def test_a_full_output_is_one_message(command, full_file):
    result = in_a_shell(command.replace("FILE", f'"{GAME}"') + f' >"{full_file}"')
    assert (result.returncode, result.stderr) == (
        1,
        "zeroday: standard input or output: no space left on device\n",
    )


@linux_only
@pytest.mark.parametrize("redirection", ["<&-", "0>/dev/null"])
def test_a_bot_that_cannot_read_says_so(redirection):
    result = in_a_shell(f"bot {redirection}")
    assert result.returncode == 1
    assert result.stderr.startswith("zeroday: standard input")
    assert result.stderr.count("\n") == 1


@linux_only
def test_a_terminated_selfplay_gives_the_cursor_back(tmp_path):
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "game", "selfplay", "attack", "--games", "99999", "--out", tmp_path]
    with subprocess.Popen(command, stderr=theirs, env=os.environ | {"TERM": "xterm"}) as process:
        os.close(theirs)
        shown = b""
        while HIDE_CURSOR not in shown or not any(tmp_path.glob("*.zday")):
            shown += os.read(ours, 4096)
        process.terminate()
        with pytest.raises(OSError, match="Input/output"):  # How a terminal reports that it was closed.
            while True:
                shown += os.read(ours, 4096)
    os.close(ours)
    assert process.returncode == 128 + signal.SIGTERM
    assert shown.rfind(SHOW_CURSOR) > shown.rfind(HIDE_CURSOR)
    assert b"Traceback" not in shown
