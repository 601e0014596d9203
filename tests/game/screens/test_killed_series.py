"""A clocked best of three, killed in its second game. Run as a module, this is the window that is killed."""

import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from game.library.setup import Setup
from tests.game.games import play
from tests.game.user import User

ROOT = Path(__file__).parents[3]


def think(user, seconds):
    for _ in range(seconds):
        user.frame(1)


def open_both(user):
    for _ in range(2):
        user.frame(1)
        play(user, f"{user.match.to_move}: {user.match.legal()[0]}")
    user.frame(1)


def clocks(user):
    return user.app.screen.live.clock.left


def until_the_kill():
    user = User((640, 360))
    tags = {"blue-name": "Ada", "red-name": "Bo", "clock": "1+2,2+1", "series": "3"}
    user.app.start(Setup("attack", {"first": "blue"}, tags).deal(seed=5))
    open_both(user)
    think(user, 66)
    assert "Bo wins on time" in user.text()
    user.click("next game")
    open_both(user)
    think(user, 7)
    play(user, "red: draw")
    play(user, "red: end")
    think(user, 11)
    print(json.dumps(clocks(user)), flush=True)
    sys.stdin.read()


def test_a_series_that_is_killed_resumes_with_its_score_clocks_and_records(sit_down):
    command = [sys.executable, "-m", "tests.game.screens.test_killed_series"]
    with subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as window:
        shown = window.stdout.readline()
        window.kill()
    blue, red = json.loads(shown)
    assert (blue, red) == pytest.approx((60_000 + 2000 - 11_000, 120_000 + 2000 - 8000), abs=500)

    user = sit_down()
    user.click("continue")
    think(user, 20)
    assert "Paused" in user.text()
    assert 0 <= clocks(user)[0] - blue < 3000 and clocks(user)[1] == red
    user.click("go-on")
    assert all(words in user.text() for words in ("Best of 3: 0–1", "Best of 3: 1–0", "1:54"))
    assert (user.match.options["first"], user.match.to_move) == ("red", "blue")
    user.click("menu", "resign:red", "confirm")
    think(user, 3)
    assert "level at 1–1" in user.text()

    user.click("next game")
    assert clocks(user) == (60_000, 120_000)
    open_both(user)
    dice = Random(2)
    while mover := user.match.to_move:
        play(user, f"{mover}: {dice.choice(user.match.legal())}")
    (winner,) = map(user.match.name, user.match.outcome.winners)
    think(user, 3)
    user.click("series result")
    assert f"{winner} wins the series 2–1" in user.text()

    stats = subprocess.check_output([sys.executable, "-m", "game", "stats", "--json"], cwd=ROOT)
    for name in ("Ada", "Bo"):
        record, won = json.loads(stats)["players"][name]["attack"], 1 + (name == winner)
        assert [record[key] for key in ("played", "won", "lost", "drawn")] == [3, won, 3 - won, 0]


if __name__ == "__main__":
    until_the_kill()
