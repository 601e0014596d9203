"""What `expect:` lines assert, and what is said of a false one."""

import pytest
from click.testing import CliRunner

from engine import load, save
from engine.core.game import EVERYTHING
from engine.match.expectations import false_expectations, why_false
from engine.storage.text import read_text
from game.cli import zeroday

OPENING = """game: attack
first: red
deck: 12 20 24 18 22 14 6 10 11 25 1 21 17 9 23 4 19 3 2 7 5 16 15 8
red: open 12 c2 0 return 20
deck: 16 2 17 15 4 7 5 23 1 9 3 21 19 8 20
blue: open 14 c4 0 return 6
deck: 7 4 3 15 23 6 17 16 19 21 9 5 20 8 2 1
red: place 18 d3 0
"""
BRANCHED = f"""{OPENING}expect: deck_size = 16
red: steal 25
variation: instead
  red: draw
  expect: to_move = "blue"
  expect: deck_size = 16
variation: end
"""


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("winner = null", None),
        ("Players.Red.Pool=[22,24]", None),
        ("players.red.pool[1] = 24", None),
        ("board.d3.0 = 18", None),
        ("LEGAL  Steal 25", None),
        ("legal blue: resign", None),
        ("refused blue: draw", None),
        ("refused steal 1 because Not in Blue's pool", None),
        ("refused steal 1 because your pool is full", "found: tile 1 is not in blue's pool"),
        ("players.red.pool = [24, 22]", "expected [24, 22], found [22, 24]"),
        ("actions_left = true", "expected true, found 1"),
        ("refused steal 25", "expected it to be refused, found it legal"),
        ("legal steal 1", "found it refused: tile 1 is not in blue's pool"),
        ("refused stael 25", "cannot be checked: 'stael' is not an action"),
        ("players.rod.pool = []", "players has no 'rod': it has blue and red"),
        ("players.red.pool.2 = 1", "players.red.pool has no '2': it is [22, 24]"),
        ("board.a1 = null", "board has no 'a1'"),
        ("to_move = red", "'red' is not a JSON value"),
        ("= 3", "'' is not a path"),
        ("legal", "write 'PATH = VALUE', 'legal ACTION' or 'refused ACTION'"),
    ],
)
def test_an_expectation_holds_or_says_why_not(text, why):
    match = read_text(OPENING)
    found = why_false(match, match.history.current, text)
    assert why in found if why else found is None


@pytest.mark.parametrize(("name", "place"), [("game.txt", "line 14"), ("game.zday", "position 5")])
def test_a_false_one_in_a_variation_fails_verify_and_nothing_else(name, place, tmp_path):
    (tmp_path / "game.txt").write_text(BRANCHED)
    save(load(tmp_path / "game.txt"), tmp_path / "game.zday")
    path = tmp_path / name
    result, match = CliRunner().invoke(zeroday, ["verify", str(path)]), load(path)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr == (
        f"zeroday: {path}: {place}: expect: deck_size = 16: expected 16, found 15\n"
        "Position 5, in a variation: after 4 actions, the last being 'red: draw'\n"
        f"{match.diagram(match.history.positions[5], EVERYTHING)}\n"
    )
    assert CliRunner().invoke(zeroday, ["inspect", str(path)]).exit_code == 0


def test_a_deleted_variation_asserts_nothing():
    match = read_text(BRANCHED)
    match.history.remove(5)
    assert list(false_expectations(match)) == []
