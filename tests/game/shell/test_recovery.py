"""No error traps a game, locks its save, or ends a screen that it has not harmed."""

import pytest

from engine import load, new_match
from engine.ai.brain import Advice
from engine.live.pauses import holds, set_holding
from engine.live.talk import TeamTalk
from game.library.saves import check_not_in_use
from game.screens.playing.screen import PlayScreen
from game.screens.viewer.screen import ViewerScreen
from game.shell.recovery import random_action
from tests.game.games import cut
from tests.game.screens.test_pacing import walk
from tests.game.shell.test_crashes import break_drawing, fail, reports
from tests.game.tables.coop.test_two_people import dealt


@pytest.fixture
def player(sit_down):
    user = sit_down((640, 360), survives=True)
    user.app.change_settings(motion=False, confirm=False, draw_pause=False)
    return user


def break_verb(patch, match, action):
    patch.setattr(type(match.game.handlers[action.verb]), "effect", fail)


def test_a_rules_error_in_the_computers_action_is_passed_by_another(player, monkeypatch):
    match = cut("rulebook-endgame", 2, red_seat="easy")
    monkeypatch.setattr(player.app.worker, "start", lambda *_: None)
    monkeypatch.setattr(player.app.worker, "answers", lambda: [Advice(match.game.parse("red: draw"), "")])
    break_drawing(monkeypatch, match)
    player.app.start(match)
    player.wait_until(lambda: player.top() == "CrashScreen")
    monkeypatch.setattr(player.app.worker, "answers", list)
    player.click("act")
    assert (player.top(), match.history.current.depth) == ("PlayScreen", 3)
    assert match.history.current.action.verb != "draw"


def test_an_error_out_of_turn_is_passed_by_playing_in_turn_only(player, monkeypatch):
    match, worker = dealt(True), player.app.worker
    match.set_tag(f"{next(each for each in match.players if each != match.to_move)}-seat", "easy")

    def answers():
        raise worker.wrong_answer("planted")

    monkeypatch.setattr(worker, "answers", answers)
    player.app.start(match)
    player.wait_until(lambda: player.top() == "CrashScreen")
    player.click("in-turn")
    walk(player.app.screen, ["miami"])
    player.frame()
    assert (player.top(), match.history.current.depth) == ("PlayScreen", 1)


def test_an_error_in_a_standing_answer_is_passed_by_asking(player, monkeypatch):
    player.app.start(match := dealt(True, **{"open-hands": "yes"}))
    walk(player.app.screen)
    set_holding(match, seat := match.to_move, True)
    break_verb(monkeypatch, match, player.app.screen.live.pauses.answer)
    player.wait_until(lambda: player.top() == "CrashScreen")
    player.click("release")
    player.frame(5)
    assert (player.top(), holds(match, seat)) == ("PlayScreen", False)


def test_a_random_action_is_never_a_favour():
    could_have_been = 0
    for seed in range(60):
        match = new_match("co-op", seed=seed)
        match.set_tag(f"{match.to_move}-seat", "easy")
        must_ask = TeamTalk(match).must_ask
        could_have_been += any(map(must_ask, match.game.legal(match.state)))
        assert not must_ask(random_action(match))
    assert could_have_been > 10


@pytest.mark.parametrize("screen", [PlayScreen, ViewerScreen])
def test_a_screen_that_cannot_be_made_reports_its_game_and_lets_the_save_go(player, monkeypatch, screen):
    app = player.app
    app.start(match := cut("rulebook-endgame", 2))
    open_save, path = app.screen.open_save, app.screen.open_save.path
    monkeypatch.setattr(screen, "__init__", fail)
    if screen is PlayScreen:
        app.go_home()
        app.resume(path)
        player.click("back")
    else:
        app.view_open_save(open_save, review=True)
    assert player.top() == "CrashScreen"
    assert load(reports()[0] / "game.zday").journal == match.journal
    player.press("escape")
    check_not_in_use(path)


def test_an_error_in_foresight_is_reported_and_leaves_the_screen(player, monkeypatch):
    player.app.start(match := cut("rulebook-endgame", 2))
    screen = player.app.screen
    player.frame(5)
    break_drawing(monkeypatch, match)
    while player.window.prepare():
        pass
    (report,) = reports()
    assert "red: draw" in (report / "crash.txt").read_text()
    assert (player.app.top, player.window._likely_scenes) == (screen, None)


@pytest.mark.parametrize(("actions", "shown"), [(2, "ValueError"), (None, "ValueError: secret")])
def test_an_errors_words_are_shown_only_once_the_game_is_over(player, capsys, actions, shown):
    player.app.start(cut("rulebook-endgame", actions))
    for _ in range(2):  # The second is an error on the crash screen itself.
        player.app.survive(ValueError("secret"))
        assert player.app.top.headline == shown
    assert f"zeroday: {shown}\n" in capsys.readouterr().err
