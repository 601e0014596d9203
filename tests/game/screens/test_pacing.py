"""What the window tells the live game of its people, and what it keeps for it."""

from math import inf

import pytest

from engine import new_match
from game.shell.app import App
from tests.engine.live.tables import dealt


@pytest.fixture
def app():
    app = App()
    app.change_settings(motion=False, confirm=False)
    yield app
    app.close()


def walk(screen, places=("miami", "atlanta") * 2):
    for place in places:
        screen.attempt(screen.game.parse(f"{screen.match.to_move}: direct {place}"))


@pytest.mark.parametrize(("cover", "actions"), [("l", 1), ("escape", 0)])
def test_the_computer_plays_on_behind_the_log_alone(app, cover, actions):
    match = new_match("attack", seed=1)
    match.set_tag(f"{match.to_move}-seat", "easy")
    app.start(match)
    app.key(cover)
    while app.screen.rest != inf:
        app.tick(0.1)
    assert match.position().depth == actions


@pytest.mark.parametrize("saved_at_first", [True, False])
def test_the_waiting_action_is_saved_elsewhere_too(app, tmp_path, saved_at_first):
    (tmp_path / "file").touch()
    app.start(dealt(False), None if saved_at_first else tmp_path / "file" / "game.zday")
    walk(app.screen)
    waiting = app.screen.live.pauses.ahead.action
    app.screen.open_save.save_as(tmp_path / "elsewhere.zday")
    app.go_home()
    app.resume(tmp_path / "elsewhere.zday")
    assert app.screen.live.pauses.ahead.action == waiting
