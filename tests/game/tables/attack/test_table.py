from random import Random

import pytest

from engine import load, new_match
from game.tables.attack.layout import CELL_RECTS
from game.ui import theme
from tests.game.games import actions, cut, example
from tests.game.tables.attack.moves import play
from tests.game.user import RIGHT


def test_a_whole_game_by_mouse_with_a_break_in_the_middle(sit_down):
    user, rng = sit_down((1100, 800)), Random(2)
    user.click("new game", "first", "first:red", "start")

    def play_some(count):
        for step in range(count):
            if user.match.to_move:
                match = user.match
                depth, action = match.history.current.depth, rng.choice(match.game.legal(match.state))
                user.draws = step % 8 == 0
                play(user, action.line, dragging=step % 2)
                assert (match.history.current.depth, match.history.current.action) == (depth + 1, action)

    play_some(30)
    midway = user.match.state
    user.close()

    user = sit_down((1500, 700))
    user.click("continue")
    assert user.match.state == midway
    play_some(2000)
    user.frame(2)
    assert user.top() == "EndScreen"
    saved = load(user.app.screen.open_save.path)
    assert (saved.state, saved.flaw) == (user.match.state, None)
    assert saved.result() in user.text()

    user.click("rematch")
    assert user.match.to_move == "blue"


def test_the_rulebook_ending_is_explained(user):
    user.app.start(cut("rulebook-endgame", 70))
    for line in actions("rulebook-endgame")[70:]:
        play(user, line)
    user.frame(2)
    user.frame(9)
    assert user.match.state == load(example("rulebook-endgame")).state
    for words in ("Red wins", "final turn", "break the tie: 9 to 1", "13 blue segments, 1 purple"):
        assert words in user.text()


def test_the_curtain_hides_each_hand_until_its_owner_asks(user):
    user.app.start(cut("rulebook-endgame", 0))

    def tiles():
        return sorted(int(key[5:]) for key in user.controls if key.startswith("tile:"))

    assert tiles() == []
    user.click("unveil")
    assert tiles() == [12, 18, 20, 22, 24]
    play(user, "red: open 12 c2 0 return 20")
    assert tiles() == []
    user.click("unveil")
    assert tiles() == [6, 10, 11, 14, 25]
    user.click("undo")
    assert tiles() == []


def test_an_illegal_try_gives_its_reason_and_changes_nothing(user):
    user.app.start(cut("rulebook-endgame", 2))
    before = user.match.state
    for presses, reason in [
        (["tile:22", "cell:d3"], "A red line would meet a blue one at c3e."),
        (["cell:a1"], "a1 is not beside a tile that your token is on."),
        (["token", "node:b3e"], "No path of one colour, red or purple, leads from c3e to b3e."),
    ]:
        user.click(*presses)
        assert reason in user.text()
        assert user.match.state is before
    user.press("x")
    assert "You can discard only once the deck is empty." in user.text()


def test_keys_wheel_and_right_button(user):
    user.app.start(cut("rulebook-endgame", 2))
    user.press("1", "r")
    user.send("on_mouse_scroll", 0, 0, 0, -1)
    user.click("cell:a1", button=RIGHT)
    assert user.app.screen.table.selection.degrees == 270
    user.press("d", "e", "ctrl+z", "ctrl+z", "ctrl+y")
    assert user.match.history.current.action.line == "red: draw"
    assert user.app.screen.table.selection.tile is None


def test_a_drag_does_not_outlive_its_position(user):
    user.app.start(cut("rulebook-endgame", 4))
    user.drag("tile:10", "cell:b3", drop=False)
    user.press("ctrl+z")
    user.send("on_mouse_release", *user.pixel("cell:b3"), 1, 0)
    assert user.match.history.current.depth == 3


def test_resigning_asks_first(user):
    user.app.start(cut("rulebook-endgame", 2))
    user.click("menu", "resign:red", "close")
    assert user.match.to_move == "red"
    user.click("menu", "resign:red", "confirm")
    user.frame(2)
    assert "Blue wins Red resigned." in user.text()


def test_warnings_and_the_steal_back_limit_are_in_sight(user):
    user.app.start(cut("stalled", 4))
    assert user.text().count("1 of 2") == 2
    assert "stole tile 23 stole tile 24" in user.text()
    user.click("tile:23")
    assert user.text().count("Locked") == 1
    user.app.start(cut("stalled", 49))
    assert "1 more quiet turn will end the game" in user.text()
    user.app.start(cut("rulebook-endgame", 2))
    assert "quiet turn" not in user.text()
    user.app.start(cut("both-ghost", len(actions("both-ghost")) - 1))
    assert "Final turn" in user.text()


@pytest.mark.parametrize("size", [(640, 360), (1000, 1000), (1900, 600)])
def test_clicks_land_on_what_is_drawn_at_any_size(sit_down, size):
    user = sit_down(size)
    user.app.start(new_match("attack", {"first": "red"}, seed=1))
    user.click("unveil")
    for cell in (0, 12, 24):
        x, y, w, _ = CELL_RECTS[cell]
        for point in ((x + 4, y + 4), (x + w - 4, y + w - 4)):
            assert CELL_RECTS[cell].holds(user.window.to_canvas(*user.pixel(point)))
    x, y = user.pixel((931, 511))  # The middle of a blue arc on the centre tile.
    assert user.screenshot().getpixel((x, size[1] - 1 - y)) == pytest.approx(theme.BLUE.dark, abs=40)
