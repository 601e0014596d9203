import os
import shutil
from datetime import UTC, datetime

import pytest

from engine import GAME_NAMES, load, new_match, save
from game.library.index import summaries
from game.library.paths import saves_folder
from game.library.records.players import Records
from game.library.saves import examples, examples_folder
from game.screens.library import screen as library
from tests.game.games import cut, example
from tests.game.legibility import faults
from tests.paths import CASES, saved_games
from tests.promises.released import RELEASED


def stock(count):
    match = cut("thieves", 9, blue_name="Ada", red_name="Grace", date="2026-03-14")
    save(match, saves_folder() / "game-0.zday")
    for number in range(1, count):
        (saves_folder() / f"game-{number}.zday").write_bytes((saves_folder() / "game-0.zday").read_bytes())


def test_a_game_is_listed_renamed_deleted_restored_and_resumed(user):
    stock(1)
    path = saves_folder() / "game-0.zday"
    os.utime(path, (1e9, 1e9))
    user.click("saved games")
    for words in ("Ada, Grace", "2026-03-14", "Grace to move", "9 actions"):
        assert words in user.text()
    user.click("more:0", "rename")
    user.type("a/b # [bold]")
    user.press("enter")
    assert (load(path).tags["title"], path.stat().st_mtime) == ("a/b # [bold]", 1e9)
    user.click("more:0", "delete")
    assert saved_games() == []
    user.click("undo delete", "more:0", "delete", "menu", "shelf:deleted", "row:0", "restore")
    user.click("menu", "shelf:saved", "row:0")
    assert user.app.screen.open_save.path == path


def test_only_the_page_in_sight_is_read_and_a_bad_file_does_not_stop_it(user, monkeypatch):
    stock(200)
    (saves_folder() / "bad.zday").write_bytes(b"")
    os.utime(saves_folder() / "bad.zday", (4e9, 4e9))
    read = []
    monkeypatch.setattr(library, "load", lambda path, **how: read.append(path) or load(path, **how))
    user.click("saved games")
    assert len(read) == 6
    assert "The file is empty." in user.text()
    user.press("end")
    assert "Page 34 of 34" in user.text()


def test_examples_can_be_replayed_but_not_changed(user):
    user.click("saved games", "menu", "shelf:examples")
    assert user.refusal("delete", "more:0")
    assert user.refusal("rename", "more:0")
    user.click("more:0", "replay")
    assert user.top() == "ViewerScreen"
    user.click("back")
    assert user.app.screen.shelf == "examples"


def test_the_examples_are_a_few_finished_and_annotated_games_of_each_kind():
    matches = [load(examples_folder() / stamp.name) for stamp in examples()]
    assert all(2 <= [match.game.name for match in matches].count(name) <= 4 for name in GAME_NAMES)
    for match in matches:
        assert match.outcome and match.tags["title"]
        assert sum(bool(match.note(position).comment) for position in match.history.current.line()) >= 6


def test_search_and_the_filter_find_games_beyond_the_first_page(user):
    save(cut("thieves", blue_name="Zoë Ann", red_seat="hard"), saves_folder() / "old.zday")
    os.utime(saves_folder() / "old.zday", (1e9, 1e9))
    stock(8)
    user.click("saved games")
    user.type("ZOEANN hard")
    user.wait_until(lambda: not user.app.screen.indexing.busy)
    match = load(example("thieves"))
    score = "score {blue} : {red}".format(**match.game.scores(match.state))
    for words in ("1 game", "Red (hard)", score):
        assert words in user.text()
    user.press("escape")
    assert "9 games" in user.text()
    user.click("game", "game:co-op")
    assert "No game matches." in user.text()


def open_library(user):
    user.click("saved games")
    user.wait_until(lambda: user.app.screen.indexing and not user.app.screen.indexing.busy)
    assert faults(user.app.scene) == []


def ended(name, seed=1, loser="red", **tags):
    """Saved later than any game before it."""
    tags = {"blue-name": "Ada", "red-name": "Grace"} | {k.replace("_", "-"): v for k, v in tags.items()}
    match = new_match("attack", {"first": loser}, seed=seed, tags=tags)
    match.play("resign")
    return kept(match, name)


def kept(match, name):
    save(match, path := saves_folder() / name, overwrite=True)
    os.utime(path, (time := 1.7e9 + len(saved_games()), time))
    return path


def in_series(number, loser):
    tags = {"series": "3", "series_id": "ours", "series_game": str(number)}
    return ended(f"series-{number}.zday", number, loser, **tags)


def results(name="Ada"):
    return Records(summaries()).of(name, "attack").results


def test_a_series_is_one_row_that_opens_on_its_games_and_can_be_resumed(user):
    in_series(1, "red")
    ended("between.zday", 9)
    in_series(2, "blue")
    open_library(user)
    assert "The series is level at 1–1  ·  2 games" in user.text()
    assert [key for key in user.controls if key.startswith("row:")] == ["row:0", "row:1"]
    user.click("more:0", "games")
    assert user.text().index("game 1 of 3") < user.text().index("game 2 of 3")
    assert faults(user.app.scene) == []
    user.click("row:1", "back")
    assert "game 2 of 3" in user.text()
    user.click("back", "row:0")
    assert user.match.tags["series-game"] == "3"


def test_a_search_finds_the_games_of_a_series_singly(user):
    in_series(1, "red")
    in_series(2, "blue")
    open_library(user)
    user.type("resigned")
    assert ("game 1 of 3" in user.text(), "game 2 of 3" in user.text()) == (True, True)


def test_a_row_has_the_local_time_and_says_how_the_game_ended(user):
    ended("game.zday", started="2026-03-01T19:04:05Z")
    ended("no time.zday", 2, date="2026-02-03")
    shutil.copy(RELEASED / "games" / "attack-studied.zday", saves_folder())
    open_library(user)
    local = datetime(2026, 3, 1, 19, 4, tzinfo=UTC).astimezone()
    for words in (
        f"{local:%Y-%m-%d  %H:%M}",
        "Ada wins  ·  Grace resigned",
        "wins on time  ·  18 actions",
        "2026-02-03",
    ):
        assert words in user.text()
    assert ("0 : 0" in user.text(), "23:59" in user.text()) == (False, False)


def test_the_first_ending_is_shown_whatever_was_played_later(user):
    match = load(ended("game.zday"))
    match.undo()
    match.play(match.legal()[0])
    match.play("resign")
    assert match.result() == "Grace wins"
    kept(match, "game.zday")
    open_library(user)
    assert ("Ada wins" in user.text(), "Grace wins" in user.text()) == (True, False)


def test_games_in_which_nobody_acted_are_never_in_sight(user):
    ended("played.zday")
    for seed in range(14):
        kept(new_match("attack", seed=seed), f"dealt-{seed}.zday")
    user.app.open_library()
    assert [file.name for file in user.app.screen.entries] == ["played.zday"]
    user.frame()
    assert "1 game" in user.text()


def test_an_imported_game_counts_once_it_is_claimed(user):
    ended("theirs.zday", imported="yes")
    open_library(user)
    assert ("imported" in user.text(), results().won) == (True, 0)
    user.click("more:0", "claim")
    assert ("imported" in user.text(), results().won) == (False, 1)


def test_delete_says_what_leaves_the_records(user):
    kept(load(ended("game.zday", id="one")), "game (conflicted copy).zday")
    open_library(user)
    assert user.text().split().count("copy") == 1
    user.click("more:0", "delete")
    assert (user.app.notice, results().won) == ("Deleted. The records stay as they are.", 1)
    user.click("more:0", "delete")
    assert ("Ada’s win" in user.app.notice, "Grace’s loss" in user.app.notice, results().won) == (
        True,
        True,
        0,
    )


def test_deleting_spares_nobody_a_rated_loss(user):
    rated = {"rated": "yes", "red_seat": "level-3"}
    kept(cut("thieves", 9, blue_name="Ada", **rated), "going.zday")
    ended("lost.zday", loser="blue", **rated)
    open_library(user)
    assert user.text().split().count("rated") == 2
    assert "finished or resigned" in user.refusal("delete", "more:1")
    user.click("more:0", "delete")
    assert ("its result stands" in user.app.notice, saved_games(), results().lost) == (
        True,
        ["going.zday"],
        1,
    )


def test_a_stale_copy_of_a_finished_game_is_not_resumed(user):
    kept(cut("thieves", id="one"), "whole.zday")
    kept(cut("thieves", 9, id="one"), "stale.zday")
    open_library(user)
    assert "old copy" in user.refusal("resume", "more:0")


@pytest.mark.parametrize("name", ["one-bit.zday", "disputed.zday"])
def test_a_damaged_save_says_why_and_is_only_viewed(user, name):
    saves_folder().mkdir()
    path = shutil.copyfile(CASES / name, saves_folder() / name)
    open_library(user)
    assert "damaged" in user.text().split()
    assert load(path, partial=True).flaw[-20:] in user.text()
    assert user.refusal("resume", "more:0") and user.refusal("rename", "more:0")
    user.click("more:0", "replay")
    assert (user.top(), path.read_bytes()) == ("ViewerScreen", (CASES / name).read_bytes())


def test_a_folder_that_cannot_be_read_is_not_called_empty(user):
    saves_folder().write_text("no folder")
    user.app.open_library()
    user.frame()
    user.frame()
    assert ("cannot be read" in user.text(), "No games yet" in user.text()) == (True, False)


@pytest.mark.parametrize("name", ["one-bit.zday", "disputed.zday"])
def test_the_home_screen_points_to_a_damaged_game(user, name):
    saves_folder().mkdir()
    path = shutil.copyfile(CASES / name, saves_folder() / name)
    user.app.go_home()
    user.frame()
    assert "Damaged: " in user.text()
    user.click("damaged")
    assert (user.top(), path.read_bytes()) == ("ViewerScreen", (CASES / name).read_bytes())
