import pytest

from engine import load, save
from engine.match.journal import Flagged
from game.library.summary import summarise
from tests.game.games import cut, play
from tests.game.legibility import faults


def start(user, actions=2, **tags):
    user.app.start(cut("thieves", actions, **{"clock": "1+2", "blue_name": "Ada", "red_name": "Bo"} | tags))
    user.frame(0)
    if "go-on" in user.controls:
        user.click("go-on")
    return user.match.to_move


def left(user, seat):
    return user.app.screen.live.clock.left[user.match.players.index(seat)] / 1000


def wait(user, seconds):
    for _ in range(seconds):
        user.frame(1)


def test_the_mover_is_charged_even_under_a_menu_and_earns_the_increment(user):
    mover = start(user)
    wait(user, 4)
    user.click("menu")
    wait(user, 6)
    user.click("close")
    play(user, f"{mover}: end")
    assert left(user, mover) == pytest.approx(62 - 10 + 2, abs=0.2)
    assert left(user, user.match.to_move) == pytest.approx(62, abs=0.2)
    user.click("undo")
    assert left(user, mover) == pytest.approx(52, abs=0.2)
    user.click("menu", "redo", "menu")
    assert "clock" in user.controls["replay"].refusal and user.top() == "Menu"
    user.app.view_file(user.app.screen.open_save.path)
    user.frame()
    assert "10.1 s" in user.text()


def test_the_clocks_stop_behind_the_curtain_in_a_pause_and_in_sleep(user):
    mover = start(user, 0)
    wait(user, 5)
    assert left(user, mover) == 60
    user.click("unveil")
    wait(user, 5)
    user.press("p")
    assert "Attack" not in user.text() and not faults(user.app.scene)
    wait(user, 5)
    user.press("p")
    user.frame(3600)
    assert user.top() == "ClockPauseScreen"
    assert left(user, mover) == pytest.approx(55, abs=0.2)


def test_the_window_redraws_only_when_the_digits_change(user):
    start(user)
    wait(user, 3)
    scenes = []
    for _ in range(60):
        user.frame(0.05)
        scenes.append(user.app.scene)
    assert len(set(map(id, scenes))) == 4


def test_a_warning_and_then_the_flag_which_closes_a_question(user, monkeypatch):
    sounds = []
    mover = start(user)
    monkeypatch.setattr(user.app, "sound", sounds.append)
    wait(user, 50)
    assert sounds == ["hurry"] and user.app.screen.table.clocks[mover].short_of_time
    user.click("menu", f"resign:{mover}")
    wait(user, 16)
    assert "wins on time" in user.text() and "ran out of time" in user.text()
    assert summarise(load(user.app.screen.open_save.path)).ended_by == "time"
    user.click("close")
    assert "on time" in user.controls["undo"].refusal
    user.click("menu", "replay")
    user.press("end")
    assert "runs out of time" in user.text() and "resign" not in user.text()


def test_a_kill_between_the_flag_and_the_resignation_still_loses(user, tmp_path):
    match = cut("thieves", 2, clock="1")
    match.edit(Flagged(match.to_move))
    save(match, tmp_path / "killed.zday")
    user.app.resume(tmp_path / "killed.zday")
    assert load(tmp_path / "killed.zday").result().endswith("wins on time")


@pytest.mark.parametrize("tabletop", [False, True])
def test_the_panels_are_legible(user, tabletop):
    user.app.change_settings(tabletop=tabletop)
    start(user, 30, red_seat="level-8", blue_seat="medium", series="3", series_id="x", series_game="1")
    assert "level 8" in user.text() and "0–0" in user.text()
    assert faults(user.app.scene) == []
