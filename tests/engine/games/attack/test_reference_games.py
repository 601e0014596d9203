"""Seven games, and every position in them as a separate implementation of the rules gave it."""

import gzip
import json

import pytest

from engine import load
from engine.storage.log import LogWriter
from game.library.paths import bundled
from tests.engine.games.attack.setups import DATA

NAMES = sorted(path.stem for path in DATA.glob("*.txt"))


def events(match):
    return [position.events for position in match.history.current.line()]


def test_all_seven_are_here():
    assert len(NAMES) == 7


@pytest.mark.parametrize("name", NAMES)
def test_every_position_matches(name):
    match = load(DATA / f"{name}.txt")
    lines = gzip.decompress((DATA / f"{name}.jsonl.gz").read_bytes()).splitlines()
    for position, line in zip(match.history.current.line(), lines, strict=True):
        assert match.describe(position).items() >= json.loads(line).items(), f"after {position.depth} actions"


@pytest.mark.parametrize("name", NAMES)
def test_the_example_replay_holds_the_same_game(name):
    text, log = load(DATA / f"{name}.txt"), load(bundled("replays") / "attack" / f"{name}.zday")
    assert (log.options, events(log)) == (text.options, events(text))


@pytest.mark.parametrize("name", NAMES)
def test_the_same_game_is_still_written_as_the_same_bytes(name):
    path = bundled("replays") / "attack" / f"{name}.zday"
    assert LogWriter(load(path), version=1).data() == path.read_bytes()
