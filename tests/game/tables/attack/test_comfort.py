"""Cautions, motion, sound, tabletop mode and the keyboard, at the table of Zero-Day Attack."""

import pytest
from PIL import ImageChops

from engine.games.attack.state import PlayerPhase
from game.tables.attack import art
from game.ui.fonts import text_width
from tests.game.games import actions, cut, play
from tests.game.legibility import faults

LONG_NAME = "Wolfeschlegelsteinhausen von Bergerdorff"


@pytest.mark.parametrize("way", ["keyboard", "tabletop taps"])
def test_a_whole_game(user, way):
    press = user.reach if way == "keyboard" else user.click
    user.draws = False
    if way != "keyboard":
        user.click("settings", "tabletop:on", "close")
    press("new game")
    press("start")
    user.app.start(cut("last-discard", 0))
    for depth, line in enumerate(actions("last-discard")):
        assert user.match.history.current.depth == depth
        if depth == 2:  # The window has shuffled for itself, and the rest needs the recorded deck.
            user.app.start(cut("last-discard", 2))
        if way != "keyboard":
            assert min(min(control.rect[2:]) for control in user.controls.values()) >= 48
        play(user, line, press=press)
    assert user.match.state == cut("last-discard").state
    user.frame(2)
    press("home")
    assert user.top() == "HomeScreen"


def test_each_tabletop_panel_faces_its_player_and_has_the_shared_commands(user):
    user.app.change_settings(tabletop=True)
    user.app.start(cut("thieves", 9))
    for player, turns in (("blue", 1), ("red", 3)):
        assert {user.controls[f"{player}:{key}"].quarter_turns for key in ("undo", "hint", "menu")} == {turns}
        user.click(f"{player}:menu")
        assert user.controls["close"].quarter_turns == turns
        user.click("close")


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
    play(user, "blue: end")
    assert user.match.describe()["phase"] == "endgame"
    user.click("red:end")
    assert "The game ends at once, and you are behind, 0 to 13" in user.text()


def test_motion_and_sound_can_be_turned_off(user):
    sounds = []
    user.app.platform.play_sound = lambda name, volume: sounds.append(name)
    user.click("settings", "motion:off", "sound:off", "close")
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


def test_with_patterns_colours_differ_in_shape():
    def shape(picture):
        return picture.paint((100, 100), 1).convert("L").point(lambda grey: 255 * (grey > 70))

    # Tiles 1, 3 and 5 have the same two arcs, in blue, purple and red.
    pictures = [art.tile_face(1, 0, True), art.tile_face(3, 0, True), art.tile_face(5, 90, True)]
    pairs = [(pictures[0], pictures[1]), (pictures[0], pictures[2]), (pictures[1], pictures[2])]
    pairs += [(art.token("blue", phase, True), art.token("red", phase, True)) for phase in PlayerPhase]
    for one, other in pairs:
        assert ImageChops.difference(shape(one), shape(other)).histogram()[255] > 200


def test_a_long_name_keeps_off_the_edges_of_its_plate(user):
    user.app.start(cut("thieves", 4, blue_name="Marguerite"))
    stamps = user.app.scene.stamps
    at = next(index for index, stamp in enumerate(stamps) if stamp.art.arguments[:1] == ("Marguerite",))
    plate, (name, size, _, bold) = stamps[at - 1].rect, stamps[at].art.arguments
    assert plate.holds(stamps[at].rect.centre)
    assert text_width(name, size, bold) <= plate.w - 20
