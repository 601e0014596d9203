import shutil

import pytest
from PIL import Image

from engine import load, save
from engine.core.game import EVERYTHING
from engine.games.coop.phases import WINDOWS
from engine.storage.text import read_text
from game.library.paths import saves_folder
from game.ui import theme
from game.ui.art import paint_box
from tests.game.games import actions, cut, example
from tests.paths import saved_games


@pytest.fixture
def saved(tmp_path):
    return shutil.copy(example("rulebook-endgame"), tmp_path / "game.zday")


def drop(user, path):
    user.send("on_file_drop", 0, 0, [str(path)])
    user.frame()


def index(user):
    return user.app.screen.replay.index


def test_the_tables_own_next_step_is_not_a_second_filled_button(user):
    match = cut("lost-to-outbreaks", game="co-op")
    user.app.view(match)
    user.app.screen.go_to(next(each for each in match.shown.line() if each.state.phase in WINDOWS))
    user.frame()
    boxes = (stamp.art for stamp in user.app.scene.stamps if stamp.art.painter is paint_box)
    assert "Continue" in user.text()
    assert [box.arguments[0] for box in boxes].count(theme.mix(theme.ACCENT, theme.STARK, 0)) == 1


def test_stepping_scrubbing_and_autoplay_leave_the_file_alone(user, saved):
    before = saved.read_bytes(), saved.stat().st_mtime_ns
    drop(user, saved)
    steps = [("right", 1), ("down", 2), ("down", 4), ("left", 3), ("up", 2), ("end", 77), ("home", 0)]
    for key, expected in steps:
        user.press(key)
        assert index(user) == expected
    user.click("row:5")
    assert index(user) == 5
    user.drag("scrubber", (1900, 1000))
    assert index(user) == 77
    user.press("home")
    user.click("menu", "speed", "speed:4×", "autoplay")
    for _ in range(4):
        user.frame(0.26)
    assert index(user) == 5
    user.click("autoplay")
    user.frame(5)
    assert index(user) == 5
    user.click("back")
    assert (saved.read_bytes(), saved.stat().st_mtime_ns) == before
    assert saved_games() == []


def test_the_list_turns_a_page_at_a_time_and_keeps_the_position_in_sight(user, saved):
    drop(user, saved)
    tops = set()
    for key, depths in (("right", range(1, 78)), ("left", range(76, -1, -1))):
        for depth in depths:
            user.press(key)
            assert f"row:{depth}" in user.controls
            tops.add((key, next(key for key in user.controls if key.startswith("row:"))))
    assert len(tops) < 16


def test_viewing_as_one_player_or_as_all(user, saved):
    drop(user, saved)
    assert "returns tile 20" in user.text()
    user.choose("notation")
    assert "return 20" in user.text()
    user.click("menu", "views", "as:blue")
    assert "return 20" not in user.text()
    assert "return 6" in user.text()


def test_a_variation_loses_nothing_and_can_become_the_main_line(user, saved):
    drop(user, saved)
    user.click("row:2", "menu", "play", "red:draw", "menu", "home")
    match = load(saved)
    assert (match.history.main.depth, match.history.current.depth) == (77, 77)

    drop(user, saved)
    user.choose("notation")
    assert "variation: red: draw" in user.text()
    user.click("row:78")
    assert "main line: red: place 18 d3 0" in user.text()
    user.choose("main")
    assert load(saved).history.main.depth == 3
    user.click("row:3")
    user.press("end")
    assert index(user) == 77
    assert "Variation" in user.text()


@pytest.mark.parametrize("kind", ["example", "read-only", "text"])
def test_some_games_are_copied_before_they_are_played_on(user, saved, kind):
    path = {"example": example("rulebook-endgame"), "read-only": saved, "text": saved.with_suffix(".txt")}[
        kind
    ]
    save(load(saved), saved.with_suffix(".txt"))
    saved.chmod(0o444)
    before = path.read_bytes()
    drop(user, path)
    user.click("row:2", "menu", "play", "red:draw")
    assert path.read_bytes() == before
    assert user.app.screen.open_save.path.parent == saves_folder()


def test_a_fair_game_keeps_its_secrets(user):
    user.app.start(cut("rulebook-endgame", 4, undo="fair"))
    path = user.app.screen.open_save.path
    user.click("blue:draw")
    user.press("ctrl+z")
    assert "revealed something hidden" in user.text()
    user.press("ctrl+c")
    assert "deck: ? ?" in user.window.get_clipboard_text()
    user.click("menu", "replay", "menu", "views")
    assert user.controls["as:all"].refusal and user.app.screen.viewer != EVERYTHING
    user.click("close", "menu", "export")
    assert user.controls["export.zday"].refusal
    user.click("close", "action-back")
    user.press("ctrl+p")
    assert (user.top(), user.match.fair) == ("ViewerScreen", True)
    assert (load(path).fair, load(path).history.current.depth) == (True, 5)


def test_copy_and_paste(user):
    user.app.start(cut("thieves", 20))
    state = user.match.state
    user.press("ctrl+c")
    user.click("confirm")
    assert read_text(user.window.get_clipboard_text()).state == state
    user.click("menu", "home")
    user.press("ctrl+v")
    assert (user.top(), user.match.state) == ("ViewerScreen", state)
    user.window.set_clipboard_text("game: attack\nfirst: green")
    user.press("ctrl+v")
    assert "line 2: first must be blue or red" in user.text()


def test_each_bad_file_gets_its_message_and_the_game_goes_on(user, tmp_path):
    user.app.start(cut("thieves", 20))
    (tmp_path / "empty").touch()
    Image.new("RGB", (4, 4)).save(tmp_path / "picture.png")
    for name, words in {
        "empty": "is empty",
        "picture.png": "not a saved game",
        ".": "a folder",
        "no": "no such",
    }.items():
        drop(user, tmp_path / name)
        assert words in user.text()
        user.press("enter")
        assert user.top() == "PlayScreen"


def test_a_torn_log_is_played_on_in_a_repaired_copy(user, saved):
    torn = saved.read_bytes()[:-3]
    saved.write_bytes(torn)
    user.app.resume(saved)
    assert "game.damaged" in user.text()
    user.match.play(actions("rulebook-endgame")[-1])
    assert saved.with_suffix(".damaged").read_bytes() == torn
    assert (load(saved).flaw, load(saved).result()) == (None, "Red wins")


def test_a_second_window_may_view_or_copy(sit_down):
    first = sit_down()
    first.app.start(cut("thieves", 20))
    path = first.app.screen.open_save.path
    second = sit_down()
    second.click("continue")
    assert "open in another window" in second.text()
    second.click("view", "play", "copy")
    assert second.app.screen.open_save.path not in (None, path)
    assert second.match.state == first.match.state


def test_a_game_that_cannot_be_saved_goes_on_and_is_saved_elsewhere(user, tmp_path):
    saves_folder().write_text("a file where the folder should be")
    user.app.start(cut("rulebook-endgame", 2))
    user.click("red:draw")
    assert "not being saved" in user.text()
    user.send("on_close")
    assert "This game is not saved" in user.text()
    user.click("save elsewhere")
    user.type(str(tmp_path / "rescued"))
    user.click("ok", "red:draw")
    assert "not being saved" not in user.text()
    assert load(tmp_path / "rescued.zday").state == user.match.state


def test_exporting_an_animation_shows_progress(user, tmp_path):
    user.app.view(cut("thieves", 5))
    user.click("menu", "export", "export.gif")
    user.type(str(tmp_path / "out.gif"))
    user.press("enter")
    assert user.top() == "Progress"
    for _ in range(10):
        user.frame()
    assert Image.open(tmp_path / "out.gif").n_frames == 6


def test_the_end_is_pictured_from_the_end_screen_and_from_any_position(user, tmp_path, monkeypatch):
    monkeypatch.setattr("game.tables.export.PNG_WIDTH", 480)

    def picture(*keys):
        path = tmp_path / f"{'-'.join(keys)}.png"
        user.click(*keys)
        user.type(str(path))
        user.press("enter")
        user.wait_until(lambda: user.top() != "Progress")
        return Image.open(path).tobytes()

    user.app.start(cut("rulebook-endgame"))
    user.frame(9)
    user.frame(9)
    end = picture("export", "export.png")
    user.click("replay")
    user.press("home")
    assert picture("menu", "export", "export-end") == end != picture("menu", "export", "export.png")


def test_going_back_from_a_replay_of_the_game_in_play_returns_to_it(user):
    user.app.start(cut("thieves", 9))
    user.click("menu", "replay")
    assert "Unfinished" in user.text()
    user.click("back")
    assert (user.top(), user.match.history.current.depth) == ("PlayScreen", 9)


def test_a_forfeited_game_is_over_in_the_viewer_too(user, tmp_path):
    match = cut("rulebook-endgame", 10)
    match.forfeit(match.to_move, "no answer")
    save(match, tmp_path / "forfeit.zday")
    drop(user, tmp_path / "forfeit.zday")
    user.press("end")
    assert "by forfeit" in user.text() and "Unfinished" not in user.text()
    assert "over" in user.controls["play"].refusal and not user.app.screen.board.can_act
