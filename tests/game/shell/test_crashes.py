"""An unexpected error leaves the game safe, and a report that reproduces it."""

import multiprocessing
import time

import pytest
from click.testing import CliRunner

from engine import load, new_match
from engine.ai.brain import Advice
from engine.ai.talk import Wishes
from engine.checks.crash_replay import ADVISE, Attempt, attempts_in, crash_text
from engine.checks.report import report as as_pytest_runs_it
from engine.games.coop.ai.requests import GoTo, PlayEvent
from engine.storage.text import read_text
from game.cli import zeroday
from game.library.paths import crashes_folder
from game.screens.playing.screen import PlayScreen
from game.shell import crashes
from game.ui.art import Art
from game.ui.geometry import Rect
from tests.game.games import cut


def fail(*_, **__):
    raise KeyError("planted")


def reports():
    return sorted(crashes_folder().glob("*"))


def reproduce(report):
    return CliRunner().invoke(zeroday, ["reproduce", str(report)])


@pytest.fixture
def player(sit_down):
    user = sit_down(survives=True)
    user.app.start(cut("rulebook-endgame", 2))
    user.frame()
    return user


def break_drawing(patch, match):
    patch.setattr(type(match.game.handlers["draw"]), "effect", fail)


def test_a_window_under_test_hides_no_error(user, monkeypatch):
    user.app.start(cut("rulebook-endgame", 2))
    break_drawing(monkeypatch, user.match)
    with pytest.raises(KeyError, match="planted"):
        user.click("red:draw")
    assert not reports()


def test_an_error_in_the_rules_is_reported_once_and_reproduced_until_it_is_mended(player):
    match, save = player.match, player.app.screen.open_save.path
    with pytest.MonkeyPatch.context() as patch:
        break_drawing(patch, match)
        player.click("red:draw")
        assert "Your game is safe" in player.text()
        player.click("back", "red:draw")
        assert "come again" in player.text()
        (report,) = reports()
        assert report.name in player.text().replace(" ", "")
        assert load(report / "game.zday").journal == match.journal
        account = (report / "report.md").read_text()
        assert all(part in account for part in ("red: draw", "Python 3", "arcade 3", "in fail", "planted"))
        result = reproduce(report)
        assert (result.exit_code, result.stderr.splitlines()[-1]) == (1, "KeyError: 'planted'")
        with pytest.raises(KeyError, match="planted"):
            as_pytest_runs_it(report / "crash.txt")
    assert (reproduce(report).exit_code, as_pytest_runs_it(report / "crash.txt")) == (0, "")
    player.click("back", "red:draw")
    assert load(save).history.current.action.line == "red: draw"


def test_an_error_in_the_computers_process_holds_what_it_was_asked(player):
    match = cut("rulebook-endgame", 2, red_seat="easy", attempt="3")
    match.tags["red-seat"] = "no-such-level"  # It fails in the other process, which no patch reaches.
    player.app.start(match)
    player.wait_until(lambda: player.top() == "CrashScreen")
    (report,) = reports()
    assert "in advise" in (report / "report.md").read_text()
    assert 'advise {"seat": "red", "level": "no-such-level", "seed": 2}' in (report / "crash.txt").read_text()
    match.tags["red-seat"] = "person"
    player.click("act")
    assert (player.top(), player.match.history.current.depth) == ("PlayScreen", 3)


def test_the_death_of_the_computers_process_is_a_report_that_asks_it_again(player, monkeypatch):
    others = set(multiprocessing.active_children())
    player.app.start(cut("rulebook-endgame", 2, red_seat="easy"))
    player.frame()
    (thinker,) = set(multiprocessing.active_children()) - others
    thinker.kill()
    player.wait_until(lambda: player.top() == "CrashScreen")
    assert "process died" in player.app.top.details
    assert reproduce(reports()[0]).exit_code == 0
    monkeypatch.setattr("engine.checks.crash_replay.advise", fail)
    assert reproduce(reports()[0]).exit_code == 1


def test_an_illegal_choice_by_the_computer_is_a_crash_too(player, monkeypatch):
    match = cut("rulebook-endgame", 2, red_seat="easy")
    wrong = Advice(match.game.parse("blue: draw"), "")
    monkeypatch.setattr(player.app.worker, "answers", lambda: [wrong])
    player.app.start(match)
    player.frame()
    assert "the computer chose 'blue: draw'" in player.app.top.details
    assert ("JobError" in player.text(), "blue: draw" in player.text()) == (True, False)
    monkeypatch.setattr("engine.checks.crash_replay.advise", lambda *_: wrong)
    assert "which is refused" in reproduce(reports()[0]).stderr


def test_wishes_survive_a_report():
    match = new_match("co-op", seed=1)
    action = match.game.legal(match.state)[0]
    wishes = Wishes((action,), (GoTo("p1", "paris"), PlayEvent("p1", "any", action)))
    asked = [Attempt(ADVISE, "p1", None, "easy", 4, wishes)]
    assert attempts_in(read_text(crash_text(match, match.history.current, "Oops # 1", asked))) == asked


def bad_art(_, scene):
    scene.draw(Art(fail, ()), Rect(0, 0, 900, 900))


@pytest.mark.parametrize(
    ("owner", "name", "fault"),
    [
        (PlayScreen, "update", fail),
        (PlayScreen, "build", fail),
        (PlayScreen, "rest", property(fail)),
        (PlayScreen, "build", bad_art),
    ],
    ids=["update", "build", "rest", "paint"],
)
def test_each_part_of_a_frame_can_fail(sit_down, monkeypatch, owner, name, fault):
    user = sit_down((320, 180), survives=True)
    monkeypatch.setattr(owner, name, fault)
    monkeypatch.setattr(user.window, "prepare", bool)
    user.app.start(cut("rulebook-endgame", 2))
    for _ in range(4):
        user.window.on_update(0.01)
        user.window._frame()
    assert (user.top(), len(reports())) == ("CrashScreen", 1)
    assert user.window._shown is user.app.scene
    user.press("escape")
    assert user.top() == "HomeScreen"


@pytest.mark.parametrize(("wanted", "top"), [(True, "CrashScreen"), (False, "PlayScreen")])
def test_an_error_on_the_art_thread_ends_the_screen_only_if_that_lacks_art(player, monkeypatch, wanted, top):
    player.window.draw(0)
    monkeypatch.setattr(type(player.window.output), "unfinished", wanted)
    scene = type(player.app.scene)()
    bad_art(None, scene)
    player.window.output.prepare(scene)
    while player.window.output.busy:
        time.sleep(0.005)
        player.frame()
    assert (player.top(), len(reports())) == (top, 1)


def test_a_crash_screen_that_cannot_be_built_leaves_the_title_bar_and_escape(player, monkeypatch):
    monkeypatch.setattr(crashes.CrashScreen, "fill", fail)
    player.app.survive(ValueError("first"))
    assert player.app.scene is player.app.scene
    assert str(crashes_folder()) in player.window.caption
    player.press("escape")
    assert (player.top(), player.window.caption) == ("HomeScreen", "Zero Day")


def test_reports_have_a_limit(player, monkeypatch):
    monkeypatch.setattr(crashes, "MOST_REPORTS", 2)
    for kind in (KeyError, ValueError, TypeError):
        player.app.survive(kind())
    player.app.refresh()
    assert (len(reports()), "No report was written" in player.text()) == (2, True)


def test_an_unwritable_folder_is_told_and_the_details_can_be_copied(player):
    crashes_folder().write_text("in the way")
    player.app.survive(ValueError("planted"))
    assert "No report could be written" in player.text()
    player.click("copy")
    assert "ValueError: planted" in player.app.paste()
    player.click("back")
    assert player.top() == "PlayScreen"


def test_a_game_that_is_saved_nowhere_is_not_lost(player, tmp_path):
    (tmp_path / "file").touch()
    player.app.start(match := cut("rulebook-endgame", 5), tmp_path / "file" / "game.zday")
    player.app.survive(ValueError("planted"))
    assert "not being saved" in player.text()
    player.click("quit")
    assert "This game is not saved" in player.text()
    player.click("close", "back")
    assert player.match is match


def test_the_viewer_comes_back_where_it_was(player):
    player.app.view(cut("rulebook-endgame", 9))
    player.press("left")
    player.app.survive(ValueError("planted"))
    player.click("back")
    assert player.app.screen.replay.index == 8
    assert load(reports()[0] / "crash.txt").history.current.depth == 8
