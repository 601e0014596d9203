"""Folders that are missing, closed, read-only or tangled."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from click.testing import CliRunner

from game.cli import zeroday
from game.library.paths import saves_folder
from tests.disks import symlink
from tests.paths import saved_games

folder_modes = pytest.mark.skipif(sys.platform == "win32", reason="a mode closes no folder on Windows")

# Permissions do not bind root, so the child gives root up once it has imported what it needs.
AS_A_PLAIN_USER = """
import os
from pathlib import Path
from engine import load, new_match, save
from game.shell.app import App
from game.screens.dialogs.choose_file import ask_to_save_elsewhere
from game.library.open_save import OpenSave

match = new_match("attack", seed=1)
save(match, "game.txt")
load("game.txt")
if os.getuid() == 0:
    os.setuid(65534)
"""


def run_with_home(mode, script):
    with TemporaryDirectory() as name:
        Path(name).chmod(0o777)
        home = Path(name, "home")
        home.mkdir(mode)
        places = {"HOME": home, "XDG_CONFIG_HOME": home / ".config", "ZERODAY_HOME": home / "zeroday"}
        child = subprocess.run(
            [sys.executable, "-c", AS_A_PLAIN_USER + script],
            cwd=name,
            env=os.environ | {key: str(path) for key, path in places.items()},
            capture_output=True,
            text=True,
            check=False,
        )
    assert child.returncode == 0, child.stderr
    return child.stdout.strip()


@folder_modes
def test_a_game_is_saved_elsewhere_when_the_home_folder_cannot_be_entered():
    script = """
app, kept = App(), OpenSave.start(match)
ask_to_save_elsewhere(app, kept)
prompt = app.layers[-1]
prompt.accept(str(Path.cwd() / "rescued"))
print([label for label, _ in prompt.suggestions], kept.trouble, load("rescued.zday").state == match.state)
"""
    assert run_with_home(0o000, script) == "['Temporary'] None True"


@folder_modes
def test_a_read_only_home_speaks_of_no_copy():
    script = "kept = OpenSave.resume(Path('game.txt'))\nprint(kept.notice, kept.trouble[-17:])"
    assert run_with_home(0o555, script) == "None permission denied"


def test_a_looping_link_hides_no_game():
    saves_folder().mkdir()
    for number in range(9):
        (saves_folder() / f"{number}.zday").touch()
        symlink(saves_folder() / f"loop-{number}.zday", f"loop-{number}.zday")
    assert sorted(saved_games()) == [f"{number}.zday" for number in range(9)]


@pytest.mark.parametrize("words", [["resume"], ["play"], []])
def test_the_home_of_an_unknown_user_is_one_message(words, monkeypatch):
    monkeypatch.setenv("ZERODAY_HOME", "~nouser/x")
    monkeypatch.setenv("USERNAME", "not the profile's name")  # Or Windows would guess at a folder beside it.
    result = CliRunner().invoke(zeroday, words, catch_exceptions=False)
    message = "zeroday: ~nouser/x: there is no such home folder; set ZERODAY_HOME to another\n"
    assert (result.exit_code, result.stderr) == (1, message)
