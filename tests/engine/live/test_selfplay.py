"""What every game's computer player must do."""

import os
import subprocess
import sys

import pytest

from engine import GAME_NAMES, find_game
from engine.live.selfplay import play_out


def game_among(name, level, seed=1):
    return play_out(name, {}, [level] * len(find_game(name).players({})), seed)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_seed_gives_the_same_game_in_any_process(name):
    code = (
        "from tests.engine.live.test_selfplay import game_among; from engine.storage.text import write_text; "
        f"print(write_text(game_among({name!r}, 'easy')))"
    )
    one, other = (
        subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert one == other
    assert one.count(b"\n") > 20
