"""The window keeps a game's result, its secrets and the game itself."""

import shutil

import pytest

from engine import load
from engine.core.game import EVERYTHING, ONLOOKER
from engine.storage.text import write_text
from game.library.paths import saves_folder
from tests.disks import moves_an_open_file
from tests.game.games import cut, example
from tests.game.library.test_trial_match import FINISHED, STUDIED


def test_a_studied_game_is_listed_exported_and_viewed_by_its_main_line(user, tmp_path):
    saves_folder().mkdir()
    shutil.copy(STUDIED, saves_folder())
    user.click("saved games")
    assert "94 actions" in user.text()
    assert user.refusal("resume", "more:0")
    assert user.controls["next"].repeats
    user.click("more:0", "export", "export.txt")
    user.type(str(tmp_path / "out"))
    user.press("enter")
    assert load(tmp_path / "out.txt").history.current.depth == 94
    user.click("more:0", "replay")
    assert user.app.screen.replay.on_main_line and len(user.app.screen.replay.line) == 95
    assert user.controls["action-on"].repeats


def test_a_study_can_be_replayed_returned_to_and_promoted(user, tmp_path):
    path = shutil.copyfile(example("rulebook-endgame"), tmp_path / "game.zday")
    user.app.view_file(path)
    user.click("row:2", "menu", "play", "red:draw", "menu", "replay")
    assert "Variation" in user.text() and user.app.screen.replay.index == 3
    user.click("back", "red:draw", "menu", "replay")
    assert load(path).history.current.depth == 77
    user.click("menu", "main", "back")
    assert (user.top(), user.app.screen.open_save.path) == ("PlayScreen", path)
    assert load(path).history.main.depth == user.match.history.current.depth == 4


@pytest.mark.parametrize("game", FINISHED)
def test_copy_and_export_give_what_is_shown_and_ask_before_more(user, game, tmp_path):
    match = cut(FINISHED[game], 12, game)
    shown, whole = write_text(match, viewer=ONLOOKER), write_text(match, viewer=EVERYTHING)
    user.app.view(match)
    user.click("menu", "views", f"as:{ONLOOKER}", "menu", "copy")
    assert user.window.get_clipboard_text() == shown != whole
    user.click("confirm")
    assert user.window.get_clipboard_text() == whole
    for name, presses in {"shown": ["export.txt"], "whole": ["export-secrets", "confirm"]}.items():
        user.click("menu", "export", *presses)
        user.type(str(tmp_path / name))
        user.press("enter")
    assert [(tmp_path / name).read_text() for name in ("shown.txt", "whole.txt")] == [shown, whole]
    user.click("menu", "export", "export.zday")
    assert "Export the secrets?" in user.text()


@moves_an_open_file
@pytest.mark.parametrize("presses", [(), ("menu", "replay")])
def test_quitting_asks_once_the_save_is_gone(user, presses):
    user.app.start(cut("thieves", 9))
    path = user.app.screen.open_save.path
    user.click(*presses)
    path.unlink()
    user.send("on_close")
    assert "Its file has been deleted, moved or renamed" in user.text()


@moves_an_open_file
def test_back_returns_to_a_game_whose_save_was_renamed(user):
    user.app.start(cut("thieves", 9))
    path = user.app.screen.open_save.path
    path.rename(path.with_stem("other"))
    user.click("menu", "replay", "back")
    assert (user.top(), user.match.history.current.depth) == ("PlayScreen", 9)
    assert "not being saved" in user.text()
