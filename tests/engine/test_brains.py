"""What every game's computer player must do."""

import os
import subprocess
import sys

import pytest

from engine import GAME_NAMES, find_game
from engine.players import advise, movers_view, play_out
from engine.review import assess_each, decisions, summarise


def game_among(name, level, seed=1):
    return play_out(name, {}, [level] * len(find_game(name).players({})), seed)


@pytest.mark.parametrize("name", GAME_NAMES)
@pytest.mark.parametrize(("level", "positions"), [("easy", 60), ("medium", 12), ("hard", 3)])
def test_advice_is_legal_and_comes_with_a_sentence(name, level, positions):
    match = game_among(name, "random")
    line = match.history.current.line()[:-1]
    for position in line[:: max(1, len(line) // positions)]:
        action, why = advise(name, movers_view(match.game, position.state), level, 5)
        assert action in match.game.legal(position.state)
        assert why[0].isupper()
        assert why.endswith(".")
        assert len(why) < 140


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_seed_gives_the_same_game_in_any_process(name):
    code = (
        "from tests.engine.test_brains import game_among; from engine.notation import write_text; "
        f"print(write_text(game_among({name!r}, 'easy')))"
    )
    one, other = (
        subprocess.check_output([sys.executable, "-c", code], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert one == other
    assert one.count(b"\n") > 20


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_review_gives_the_same_sides_a_chance_in_every_position(name):
    match = game_among(name, "random")
    line = match.history.current.line()[-9:]
    review = summarise(match, line, list(assess_each(name, decisions(match, line))))
    assert len(review.chances) == len(line)
    for chances in review.chances:
        assert chances.keys() == review.chances[-1].keys()
        assert all(0 <= chance <= 1 for chance in chances.values())
