"""What goes on by itself at the table, and what waits."""

from math import inf

import pytest

from engine import new_match
from game.play.holding import set_holding
from game.shell.app import App
from tests.game.tables.coop.test_two_people import dealt


@pytest.fixture
def app():
    app = App()
    app.change_settings(motion=False, confirm=False)
    yield app
    app.close()


def walk(screen, places=("miami", "atlanta") * 2):
    for place in places:
        screen.attempt(screen.game.parse(f"{screen.match.to_move}: direct {place}"))


def command(screen, label):
    return next(each for each in screen.commands() if each.label == label)


@pytest.fixture
def held(app):
    """In the pause before a draw, with everybody holding an Event."""
    match = dealt(True, **{"open-hands": "yes"})
    for player in match.players:
        set_holding(match, player, True)
    app.start(match)
    walk(app.screen)
    assert app.screen.pacing.awaits_draw
    return app.screen


@pytest.mark.parametrize(("cover", "rest"), [("Log", 0), ("Menu", inf)])
def test_the_loop_stays_awake_for_the_computer_behind_the_log_alone(app, cover, rest):
    match = new_match("attack", seed=1)
    match.set_tag(f"{match.to_move}-seat", "easy")
    app.start(match)
    command(app.screen, cover).act()
    assert app.screen.rest == rest


def test_a_hint_is_refused_before_the_draw(held):
    assert "cards are drawn next" in command(held, "Hint").refusal


def test_the_draw_waits_again_after_an_undo(held):
    held.pacing.go_on().act()
    assert not held.pacing.awaits_draw
    command(held, "Undo").act()
    walk(held, ["atlanta"])
    assert held.pacing.awaits_draw


def test_a_standing_answer_is_kept_back_only_straight_after_an_undo(held):
    held.pacing.go_on().act()
    match, asked = held.match, held.match.history.current
    seat = match.to_move
    event = next(each for each in held.game.legal(match.state) if each != held.pacing.answer)
    held.commit(event)
    command(held, "Undo").act()
    held.pacing.go_on().act()
    assert (match.history.current, held.pacing.answer) == (asked, None)
    command(held, "Undo").act()
    walk(held, ["atlanta"])
    held.pacing.go_on().act()
    assert (match.history.current, held.pacing.answer.actor) == (asked, seat)


@pytest.mark.parametrize("saved_at_first", [True, False])
def test_the_waiting_action_is_saved_elsewhere_too(app, tmp_path, saved_at_first):
    (tmp_path / "file").touch()
    app.start(dealt(False), None if saved_at_first else tmp_path / "file" / "game.zday")
    walk(app.screen)
    waiting = app.screen.pacing.draw_pause.ahead.action
    app.screen.session.save_as(tmp_path / "elsewhere.zday")
    app.go_home()
    app.resume(tmp_path / "elsewhere.zday")
    assert app.screen.pacing.draw_pause.ahead.action == waiting
