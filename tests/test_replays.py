"""Every recorded game under replays/ is a regression test."""

import pytest

from engine import load
from engine.log import LogWriter
from game.paths import bundled
from game.saves import is_game_name

REPLAYS = bundled("replays")
FILES = sorted(path for path in REPLAYS.rglob("*") if path.is_file() and is_game_name(path.name))


def label(path):
    return path.relative_to(REPLAYS).as_posix()


def test_there_are_replays():
    assert FILES


@pytest.mark.parametrize("path", FILES, ids=label)
def test_the_rules_and_the_recorded_checks_agree(path):
    match = load(path)
    assert match.flaw is None
    assert match.journal


@pytest.mark.parametrize("path", [path for path in FILES if path.suffix == ".zday"], ids=label)
def test_the_same_game_is_still_written_as_the_same_bytes(path):
    assert LogWriter(load(path)).data() == path.read_bytes()
