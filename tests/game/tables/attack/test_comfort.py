"""Cautions, motion, sound, tabletop mode and the keyboard, at the table of Zero-Day Attack."""

from itertools import combinations
from math import dist

import pytest
from PIL import ImageChops

from engine.games.attack.grid import NODE_BY_NAME
from engine.games.attack.state import PlayerPhase
from game.tables.attack import art
from game.tables.attack.layout import BOARD, CELL_RECTS, NODE_CENTRES
from tests.game.games import actions, cut, play
from tests.game.legibility import faults

LONG_NAME = "Wolfeschlegelsteinhausen von Bergerdorff"


@pytest.mark.parametrize("way", ["keyboard", "tabletop taps"])
def test_a_whole_game(user, way):
    press = user.reach if way == "keyboard" else user.click
    user.draws = False
    if way != "keyboard":
        user.click("settings", "tabletop", "close")
    press("new game")
    press("start")
    user.app.start(cut("last-discard", 0))
    for depth, line in enumerate(actions("last-discard")):
        assert user.match.history.current.depth == depth
        if depth == 2:  # The window has shuffled for itself, and the rest needs the recorded deck.
            user.app.start(cut("last-discard", 2))
        if way != "keyboard":
            assert min(min(c.rect[2:]) for c in user.controls.values() if c.kind != "keys") >= 48
            assert len(user.app.scene.buttons) <= 12
        play(user, line, press=press)
    assert user.match.state == cut("last-discard").state
    user.frame(2)
    press("home")
    assert user.top() == "HomeScreen"


def test_each_tabletop_panel_faces_its_player_and_has_the_shared_commands(user):
    user.app.change_settings(tabletop=True)
    user.app.start(cut("thieves", 9))
    for player, turns in (("blue", 1), ("red", 3)):
        assert {user.controls[f"{player}:{key}"].quarter_turns for key in ("undo", "menu")} == {turns}
        user.click(f"{player}:menu")
        assert user.controls["close"].quarter_turns == turns
        user.click("close")


@pytest.mark.parametrize("actions_played", [2, 4])
def test_on_a_tabletop_hint_is_far_from_end_turn(user, actions_played):
    user.app.change_settings(tabletop=True)
    user.app.start(cut("rulebook-endgame", actions_played))
    hint, end = (user.controls[f"{user.match.to_move}:{key}"] for key in ("hint", "end"))
    assert "keys" not in (hint.kind, end.kind)
    assert dist(hint.rect.centre, end.rect.centre) > 500


@pytest.mark.parametrize("tabletop", [False, True])
def test_a_confirmation_marks_its_place_and_leaves_the_board_in_sight(user, tabletop):
    user.app.change_settings(tabletop=tabletop, motion=False)
    user.app.start(cut("rulebook-endgame", 47))
    on_the_board = user.pixel(CELL_RECTS[24].centre)
    before = user.screenshot().getpixel(on_the_board)
    user.click("node:a2w")
    scene = user.app.scene
    assert not user.controls["caution"].rect.overlaps(BOARD)
    assert user.screenshot().getpixel(on_the_board) == before
    assert NODE_CENTRES[NODE_BY_NAME["a2w"]] in [stamp.rect.centre for stamp in scene.stamps[scene.covered :]]
    assert faults(scene) == []
    user.click("close")
    assert user.match.history.current.depth == 47


@pytest.mark.parametrize("rated", ["yes", "no"])
def test_a_rated_game_says_so(user, rated):
    user.app.start(cut("thieves", 4, rated=rated))
    assert ("Rated game" in user.text()) == (rated == "yes")


def test_a_breach_is_explained_first_and_then_flashes(user):
    sounds = []
    user.app.platform.play_sound = lambda name, volume: sounds.append(name)
    user.app.start(cut("rulebook-endgame", 47))
    user.click("token", "node:a2w")
    assert "stays here for good" in user.text()
    assert user.match.state.side("blue").exploit is None
    user.click("confirm")
    assert sounds == ["alarm"]
    assert user.app.scene.movers
    user.press("m")
    assert "Choose where to move" in user.text(), "input does not wait for the animation"
    user.frame(5)
    assert not user.app.scene.movers


def test_ending_the_game_is_questioned_only_when_behind(user):
    user.app.start(cut("rulebook-endgame", 58))
    user.click("red:draw", "blue:end")
    assert user.match.describe()["phase"] == "endgame"
    user.click("red:end")
    assert "The game ends at once, and you are behind, 0 to 13" in user.text()


def test_motion_and_sound_can_be_turned_off(user):
    sounds = []
    user.app.platform.play_sound = lambda name, volume: sounds.append(name)
    user.click("settings", "motion", "sound", "close")
    user.app.start(cut("rulebook-endgame", 2))
    play(user, "red: place 18 d3 0")
    assert (user.app.scene.movers, sounds) == ([], [])


def test_the_unseen_tiles_come_in_numerical_order(user):
    user.app.start(cut("rulebook-endgame", 2))
    user.press("t")
    assert " ".join(map(str, sorted(user.match.state.deck))) in user.text()


@pytest.mark.parametrize("tabletop", [False, True])
def test_a_pool_of_22_and_long_names_stay_readable(user, tabletop):
    user.app.change_settings(tabletop=tabletop, motion=False)
    match = cut("rulebook-endgame", 2, blue_name=LONG_NAME, red_name=LONG_NAME)
    while match.state.deck or match.state.side("blue").pool:
        steal = [action for action in match.legal() if action.startswith("steal")]
        match.play("end" if match.to_move == "blue" else (steal or ["draw"])[0])
    user.app.start(match)
    rects = [control.rect for key, control in user.controls.items() if key.startswith("tile:")]
    assert len(rects) == 22
    assert not any(one.overlaps(other) for one in rects for other in rects if one is not other)
    assert faults(user.app.scene) == []


def test_purple_differs_in_shape_by_default_and_with_patterns_every_colour_does():
    def shape(picture):
        return picture.paint((100, 100), 1).convert("L").point(lambda grey: 255 * (grey > 90))

    # Tiles 1, 3 and 5 have the same two arcs, in blue, purple and red.
    pictures = [art.tile_face(1, 0, True), art.tile_face(3, 0, True), art.tile_face(5, 90, True)]
    pairs = [*combinations(pictures, 2), (art.tile_face(1, 0, False), art.tile_face(3, 0, False))]
    pairs += [(art.token("blue", phase, True), art.token("red", phase, True)) for phase in PlayerPhase]
    for one, other in pairs:
        assert ImageChops.difference(shape(one), shape(other)).histogram()[255] > 200
