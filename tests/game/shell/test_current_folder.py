"""A real window's computer player, whatever the folder that the program was started from."""

import subprocess
import sys
import time
from pathlib import Path

import pytest

from engine import load, new_match, save

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs a shell, and a folder that can go")
SCRIPT = str(Path(sys.executable).with_name("zeroday"))


@pytest.mark.parametrize("program", [[sys.executable, "-E", SCRIPT], [sys.executable, "-m", "game"]])
@pytest.mark.parametrize("deleted", [False, True])
def test_the_computer_plays_and_runs_nothing_from_there(display, tmp_path, program, deleted):
    folder, ran, game = tmp_path / "downloads", tmp_path / "ran", tmp_path / "game.zday"
    folder.mkdir()
    (folder / "socket.py").write_text(f"open({str(ran)!r}, 'w').close()")
    save(new_match("attack", {"first": "red"}, seed=1, tags={"red-seat": "easy"}), game)
    first = "rm socket.py; rmdir ../downloads; " if deleted else ""
    command = ["sh", "-c", f'{first}exec "$@"', "sh", *program, "resume", str(game)]
    with subprocess.Popen(command, cwd=folder) as window:
        try:
            deadline = time.monotonic() + 60
            while not load(game, partial=True).shown.depth:
                assert not ran.exists() and window.poll() is None and time.monotonic() < deadline
                time.sleep(0.1)
        finally:
            window.kill()
    assert not ran.exists()
