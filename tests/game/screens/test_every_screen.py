import re

import pytest

from engine import GAME_NAMES
from game.library.settings import Settings, load_settings, settings_path
from game.tables.table import table_class
from game.ui import theme
from tests.game.games import cut
from tests.game.legibility import faults


def test_the_shared_screens_are_legible(user):
    user.draws = True
    user.app.start(cut("rulebook-endgame", blue_name="Ada", red_name="Grace"))
    tours = [
        [
            "close",
            "menu",
            "settings",
            "close",
            "result",
            "replay",
            "action-on",
            "menu",
            "export",
            "export.png",
            "close",
            "back",
            "home",
        ],
        ["puzzles", "next", *(f"game:{name}" for name in GAME_NAMES), "today", "hint", "back", "back"],
        [
            "saved games",
            "menu",
            "shelf:examples",
            "menu",
            "shelf:deleted",
            "back",
            "learn",
            "back",
            "new game",
        ],
        [f"game:{name}" for name in GAME_NAMES],
    ]
    user.frame(9)
    for key in (key for tour in tours for key in tour):
        user.frame(9)
        user.click(key)
        assert faults(user.app.scene, may_be_cut=["/"]) == [], key


def test_the_legibility_check_can_fail(user):
    scene = user.app.scene
    scene.text("dim", (10, 20), colour=theme.OUTLINE)
    scene.text("far too long for its place", (10, 20), width=90)
    assert len(faults(scene)) == 4


def test_an_icon_has_its_name_in_a_tooltip_and_an_absent_command_explains_its_key(user):
    user.hover("settings")
    assert "Settings" not in user.text()
    user.frame(1)
    assert "Settings" in user.text()
    user.press("c")
    assert "There is no unfinished game" in user.text()


def test_a_press_puts_the_tooltip_away(user):
    user.click("new game")
    user.hover("rated")
    user.frame(1)
    assert "nearest to your rating, with" in user.text()
    user.tap(user.pixel("rated"))
    assert "nearest to your rating, with" not in user.text()


def test_what_a_press_brings_under_the_pointer_has_no_tooltip_until_it_is_pointed_at(user):
    user.app.start(cut("thieves", 30))
    user.frame(9)
    tile = next(key for key in user.controls if key.startswith("tile:"))
    user.click(tile)
    user.frame(9)
    user.frame(9)
    assert "Press again" not in user.text()
    user.hover("menu")
    user.hover(tile)
    user.frame(9)
    assert "Press again" in user.text()


@pytest.mark.parametrize("letter", ["s", "S"])
def test_the_key_that_opens_the_saved_games_is_not_searched_for(user, letter):
    user.press("s")
    user.type(letter)
    assert "Type to search" in user.text()
    user.press("s")
    user.type(letter)
    assert "Type to search" not in user.text()


def test_the_list_of_levels_says_where_easy_medium_and_hard_stand(user):
    user.click("new game", "red-seat")
    for level in ("3: Packet (easy)", "5: Cipher (medium)", "8: Overclock (hard)"):
        assert level in user.text()
    user.click("red-seat:level-8")
    assert faults(user.app.scene) == []


def test_nothing_is_drawn_while_nobody_acts(user, monkeypatch):
    user.draws = True
    user.app.start(cut("thieves", 30))
    user.frame(5)
    draws = []
    monkeypatch.setattr(user.window, "flip", lambda: draws.append(1))
    for _ in range(100):
        user.frame()
    assert draws == []
    user.press("tab")
    assert draws == [1]


def test_settings_persist(sit_down):
    sit_down().click("settings", "patterns", "volume:20")
    assert sit_down().app.settings == Settings(patterns=True, volume=20)


@pytest.mark.parametrize(
    "content", [b"", b"{", b"[]", b'{"volume": "loud"}', b'{"volume": 900}', b"[" * 50000]
)
def test_damaged_settings_fall_back_with_a_notice(content):
    settings_path().write_bytes(content)
    settings, notice = load_settings()
    assert settings == Settings()
    assert "settings file is damaged" in notice


def test_the_notice_about_damaged_settings_is_shown(sit_down):
    settings_path().write_bytes(b"\0")
    assert "settings file is damaged" in sit_down().text()


def test_the_picker_shows_each_games_cover_players_and_length(user):
    user.click("new game")
    for name in GAME_NAMES:
        assert table_class(name).cover in [stamp.art for stamp in user.app.scene.stamps]
        assert table_class(name).length in user.text()
    assert re.findall(r"\d(?: to \d)? players", user.text()) == ["2 players", *["2 to 4 players"] * 2]


@pytest.mark.parametrize(
    ("game", "name", "seats", "heard"),
    [
        ("attack", "rulebook-endgame", {}, "finish"),
        ("attack", "rulebook-endgame", {"blue_seat": "easy"}, "finish"),
        ("attack", "rulebook-endgame", {"red_seat": "easy"}, "defeat"),
        ("co-op", "win", {}, "finish"),
        ("co-op", "lost-to-outbreaks", {}, "defeat"),
    ],
)
def test_a_win_and_a_loss_sound_different(user, monkeypatch, game, name, seats, heard):
    sounds = []
    monkeypatch.setattr(user.app, "sound", sounds.append)
    user.app.start(cut(name, game=game, **seats))
    user.wait_until(lambda: user.top() == "EndScreen")
    assert sounds[-1] == heard


@pytest.mark.parametrize(
    ("dialog", "tag", "value"),
    [("series", "series", "3"), ("clock", "clock", "3+2"), ("serious play", "undo", "consent")],
)
def test_the_keyboard_starts_on_the_term_in_force(user, dialog, tag, value):
    user.press("n")
    user.reach(dialog)
    user.press("right", "enter")
    assert user.app.top.tags[tag] == value


def test_a_second_enter_does_not_resign(user):
    user.app.start(cut("thieves", 30))
    user.press("escape")
    user.reach("resign:red")
    assert "loses this game" in user.text()
    user.press("enter")
    assert "loses this game" not in user.text() and not user.match.finished


def test_empty_records_lead_to_a_new_game(user):
    user.press("r")
    user.wait_until(lambda: "No records yet" in user.text())
    user.press("enter")
    assert user.top() == "NewGameScreen"
