"""The pytest plugin, as somebody else's project meets it."""

import os
import re
import subprocess
import sys

import pytest

from engine import save
from engine.storage.text import read_text
from tests.engine.match.test_expectations import OPENING

FALSE = f"{OPENING}expect: deck_size = 3\n"
OWN_TEST = """
import sys

def test_own():
    assert not {"engine", "game", "transitions"} & sys.modules.keys()
"""
SHADOWING_TEST = """
import pytest
import engine, game

def test_own():
    with pytest.raises(AssertionError, match="^mine$"):
        engine.fail()
"""


@pytest.fixture
def project(tmp_path):
    games = tmp_path / "games"
    games.mkdir()
    save(read_text(OPENING), games / "good.zday")
    (games / "false.txt").write_text(FALSE)
    (games / ".hidden.txt").write_text(FALSE)
    (games / "test_wide.txt").write_text(OPENING, encoding="utf-16")
    (games / "mailed.txt").write_text("".join(f">>> {line}\n" for line in OPENING.splitlines()))
    (games / "notes.txt").write_text("A note on the game: it was long.\n")
    (games / "test_doc.txt").write_text('>>> print("game: over")\ngame: over\n')
    (tmp_path / "test_own.py").write_text(OWN_TEST)
    return tmp_path


def run(project, *words):
    """Each test's outcome, and all that was printed."""
    command = [sys.executable, "-m", "pytest", "-v", "-W", "error", "-p", "no:hypothesispytest", *words]
    env = {key: value for key, value in os.environ.items() if not key.startswith("PYTEST_")}
    output = subprocess.run(command, cwd=project, env=env, capture_output=True, text=True).stdout
    return dict(re.findall(r"^(?:games/)?(\S+)::\S+ ([A-Z]+) ", output, re.MULTILINE)), output


def test_a_run_that_asks_for_no_games_gets_none_and_imports_none_of_the_engine(project):
    (project / "games" / "test_wide.txt").unlink()
    assert run(project)[0] == {"test_doc.txt": "PASSED", "test_own.py": "PASSED"}


def test_a_named_game_is_one_test_and_a_named_doctest_stays_one(project):
    outcomes, output = run(project, "games/good.zday", "games/mailed.txt", "games/test_doc.txt")
    assert outcomes == {"good.zday": "PASSED", "mailed.txt": "PASSED", "test_doc.txt": "PASSED"}
    assert " 3 passed " in output


@pytest.mark.parametrize("shadowed", [False, True])
def test_a_folder_gives_its_games_and_no_other_text(project, shadowed):
    own = []
    if shadowed:
        (project / "engine.py").write_text("def fail():\n    assert 1 == 2, 'mine'\n")
        (project / "game.py").write_text("")
        (project / "test_own.py").write_text(SHADOWING_TEST)
        own = ["test_own.py"]
    outcomes, output = run(project, "--zeroday", "games", *own)
    passed = ["good.zday", "mailed.txt", "test_doc.txt", "test_wide.txt", *own]
    assert outcomes == dict.fromkeys(passed, "PASSED") | {"false.txt": "FAILED"}
    assert "false.txt: line 9: expect: deck_size = 3: expected 3, found 16\n\nPosition 3: " in output
    assert "Traceback" not in output


PYTEST_6 = """
import sys, types
from unittest.mock import Mock

sys.modules["pytest"] = types.SimpleNamespace(hookimpl=lambda **_: lambda hook: hook)
import pytest_zeroday

parser = Mock()
pytest_zeroday.pytest_addoption(parser, Mock())
assert not parser.addini.called and not hasattr(pytest_zeroday, "pytest_collect_file")
"""


def test_pytest_6_is_offered_nothing_that_it_would_refuse():
    done = subprocess.run([sys.executable, "-c", PYTEST_6], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
