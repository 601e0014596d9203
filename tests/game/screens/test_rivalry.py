"""What draws two people back: their standing, their series, and their names."""

import pytest

from engine import new_match, save
from game.library import saves
from game.library.recent_setups import remember
from game.library.records.renames import Rename, keep
from game.library.setup import Setup
from tests.game.evenings import resigned, series
from tests.game.games import cut
from tests.game.legibility import faults
from tests.game.screens.test_evening import lose

PAIR = {"blue-name": "Ada", "red-name": "Grace"}


@pytest.mark.parametrize("tabletop", [False, True])
def test_the_end_screen_shows_the_standing_and_which_ending_stands(user, tabletop):
    series("Ada", "Grace", "red", "red")
    user.app.change_settings(tabletop=tabletop)
    user.app.start_setup(Setup("attack", {"first": "red"}, PAIR))
    lose(user, "blue")
    standing = "games 2–1  ·  series 1–0  ·  rating 1012 (-19) v 988 (+19)"
    assert user.text().count(standing) == 1 + tabletop
    assert "stands" not in user.text()
    user.click("close")
    user.app.screen.live.set_up(user.match.position().parent)
    lose(user, "red")
    assert "The first ending stands: Grace wins" in user.text() and standing in user.text()
    assert faults(user.app.scene) == []


@pytest.mark.parametrize("away", ["review", "replay"])
def test_back_from_the_viewer_returns_to_the_end_screen(user, away):
    user.app.start_setup(Setup("attack", {}, {**PAIR, "series": "3"}))
    lose(user, "red")
    user.click(away)
    user.click("back")
    assert user.top() == "EndScreen"
    user.click("next game")
    assert user.match.tags["series-game"] == "2"


def test_home_offers_every_unfinished_series_and_the_last_set_ups(user):
    for number in range(5):
        series("Ada", f"Rival {number}", "red")
    remember(Setup("attack", {}, PAIR))
    user.app.start(cut("thieves", 3))
    user.app.go_home()
    user.wait_until(lambda: "series:more" in user.controls)
    assert "Ada and Grace" in user.text() and faults(user.app.scene) == []
    words = user.text()
    user.click("series:more")
    assert all(f"Ada 1–0 Rival {number}" in words + user.text() for number in range(5))
    user.click("series:2")
    assert user.match.tags["series-game"] == "2"


@pytest.mark.parametrize("choice", ["continue", "resign"])
def test_a_rated_game_that_was_left_comes_before_the_next(user, choice):
    setup = Setup("attack", {"first": "blue"}, {"blue-name": "Ada", "red-seat": "easy", "rated": "yes"})
    user.app.start_setup(setup)
    left = user.match.tags["id"]
    user.match.play(user.match.legal()[0])
    user.app.go_home()
    user.app.start_setup(setup)
    assert "A rated game is unfinished" in user.text() and faults(user.app.scene) == []
    user.click(choice)
    assert (user.top(), user.match.tags["id"] == left) == ("PlayScreen", choice == "continue")
    user.app.open_records()
    user.wait_until(lambda: user.app.screen.records)
    assert user.app.screen.records.of("Ada", "attack").results.lost == (choice == "resign")


def test_players_are_merged_on_the_records_screen_and_parted_again(user):
    resigned(1, blue_name="Ada", red_name="Grace")
    resigned(2, blue_name="Adda", red_name="Grace")
    user.click("records")
    user.wait_until(lambda: user.app.screen.records)
    user.click("player:Adda", "menu", "rename")
    user.type("ada")
    user.press("enter")
    assert "Merge Adda with Ada?" in user.text()
    user.click("confirm")
    assert "Adda" not in user.text() and "2–0" in user.text()
    assert faults(user.app.scene) == []
    user.click("menu", "undo", "confirm")
    assert sorted(user.app.screen.records.players) == ["Ada", "Adda", "Grace"]


def test_a_merge_that_leaves_no_record_still_has_a_way_back(user):
    resigned(1, blue_name="Ada", red_name="Grace")
    keep(Rename("Grace", "Ada"))
    user.click("records")
    user.wait_until(lambda: user.app.screen.records)
    user.click("menu", "undo", "confirm")
    assert sorted(user.app.screen.records.players) == ["Ada", "Grace"]


@pytest.mark.parametrize("tabletop", [False, True])
def test_an_imported_game_joins_the_standing_only_once_it_is_claimed(user, tmp_path, tabletop):
    user.app.change_settings(tabletop=tabletop)
    save(new_match("attack", {"first": "red"}, tags=PAIR), path := tmp_path / "theirs.txt")
    user.app.resume(path)
    lose(user, "red")
    assert "Imported" in user.text() and "against" not in user.text()
    assert faults(user.app.scene) == []
    user.click("claim")
    assert "Imported" not in user.text() and "Ada against Grace:  games 1–0" in user.text()


def test_a_saves_folder_that_cannot_be_read_is_not_taken_for_an_empty_one(user, monkeypatch):
    def refuse(folder):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(saves.os, "scandir", refuse)
    user.app.go_home()
    assert "saves" in user.app.notice
    user.click("new game", "back", "records")
    user.wait_until(lambda: "cannot be read" in user.text())
    assert "No records yet" not in user.text()
