from dataclasses import replace

import pytest

from engine import GAME_NAMES
from engine.core.game import ONLOOKER
from game.tables.clock_face import digits
from tests.game.games import case
from tests.game.legibility import faults
from tests.game.screens.test_sealed_games import under_way


@pytest.mark.parametrize("game", GAME_NAMES)
def test_looking_back_changes_nothing_and_lifts_no_curtain(user, game):
    user.app.start(under_way(game, undo="none"))
    user.frame(30)
    journal = list(user.match.journal)
    user.click("earlier")
    user.press("left", "pageup")
    assert (user.app.top.viewer, "Looking back  ·  action 21 of 24" in user.text()) == (ONLOOKER, True)
    assert (set(user.controls), faults(user.app.scene)) == ({"earlier", "later", "present"}, [])
    user.press("ctrl+z", "home")
    assert "The deal" in user.text()
    user.press("escape")
    assert (user.top(), user.match.journal) == ("PlayScreen", journal)
    user.press("pageup", "right")
    assert user.top() == "PlayScreen"


def test_the_computer_plays_on_meanwhile(user):
    seat = under_way("attack").to_move
    user.app.start(under_way("attack", **{f"{seat}_seat": "random"}))
    user.app.screen.commands()[2].act()
    user.wait_until(lambda: user.match.to_move != seat)
    assert (user.top(), user.app.top.position.depth) == ("LookBack", 23)


def test_neither_looking_back_nor_undo_and_redo_saves_any_time(user):
    user.app.start(case("clock-undo-redo"))
    user.frame()
    user.click("go-on")
    clock, mover = user.app.screen.live.clock, user.match.players.index(user.match.to_move)
    start = clock.left[mover]
    user.press("pageup")
    for _ in range(8):
        user.frame(1.0)
    assert clock.left[mover] <= start - 8000
    assert digits(clock.left[mover]) in user.text()
    user.press("escape")
    left, here = clock.left[mover], user.match.history.current
    user.press("ctrl+z")
    assert user.match.history.current is here.parent
    user.press("ctrl+y")
    assert user.match.history.current is here
    assert left - 1000 < clock.left[mover] <= left


def test_a_lifted_curtain_shows_its_own_past_and_says_whose(user):
    user.app.start(under_way("z3r0d4y"))
    user.frame(30)
    user.click("look:admin", "unveil")
    user.press("pageup")
    assert (user.app.top.viewer, "for the eyes of Admin only" in user.text()) == ("admin", True)


def test_it_is_in_reach_on_a_tabletop_with_clocks(user):
    user.app.settings = replace(user.app.settings, tabletop=True)
    user.app.start(under_way("attack", clock="5+0"))
    user.frame()
    user.click("go-on", "blue:menu", "earlier")
    assert faults(user.app.scene) == []
    user.click("present")
    assert (user.top(), faults(user.app.scene)) == ("PlayScreen", [])
