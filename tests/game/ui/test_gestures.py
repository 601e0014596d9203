"""One gesture makes one action, and only what is on top takes it."""

import pytest

from tests.game.games import case, cut, first_position
from tests.paths import saved_games


def start(user, match):
    user.draws = False
    user.app.start(match)
    user.frame(60)
    return match.history.current.depth


def depth(user):
    return user.match.history.current.depth


@pytest.mark.parametrize("key", ["tile:14", "tile:15", "blue:draw"])
def test_a_double_click_steals_or_draws_once(user, key):
    before = start(user, case("attack-start"))
    user.double_click(key)
    assert depth(user) == before + 1


def test_two_deliberate_presses_act_twice_though_the_pointer_keeps_still(user):
    before = start(user, case("attack-start"))
    user.double_click("blue:draw", gap=0.45)
    assert depth(user) == before + 2


def test_quick_clicks_on_different_controls_both_act(user):
    before = start(user, case("attack-start"))
    user.tap(user.pixel("blue:draw"))
    user.tap(user.pixel("tile:14"))
    assert depth(user) == before + 2


@pytest.mark.parametrize("key", ["tile:24", "blue:rotate"])
def test_a_tile_turns_as_fast_as_it_is_clicked(user, key):
    start(user, case("attack-start"))
    user.click("tile:24")
    user.double_click(key)
    assert user.app.screen.table.selection.degrees == 180


def test_a_double_click_leaves_the_token_picked_and_may_go_on_as_a_drag(user):
    before = start(user, cut("rulebook-endgame", 2))
    user.double_click("token")
    hand = user.app.screen.table.selection
    assert hand.token_picked
    user.drag("token", next(k for k, c in user.controls.items() if k.startswith("node:") and c.focusable))
    assert depth(user) == before + 1


def test_a_double_click_spends_one_cooperative_action(user):
    def can_remove_twice(state):
        cubes = state.cubes_at(state.member(state.turn.seat).place)
        return state.taking_actions and state.turn.actions_left > 1 and list(cubes.values()) in ([2], [3])

    before = start(user, cut("win", first_position("win", "co-op", can_remove_twice), "co-op"))
    user.double_click("remove")
    assert (depth(user), user.app.notice) == (before + 1, None)


def test_a_double_click_picks_one_credential(user):
    start(user, cut("hacker-wins", first_position("hacker-wins", "z3r0d4y", is_picking), "z3r0d4y"))
    user.click("unveil")
    user.double_click("card:3")
    assert (list(user.match.state.draft), user.app.notice) == (["3"], None)


def is_picking(state):
    return state.phase == "credentials"


def test_a_double_click_deletes_one_game(user):
    for _ in range(3):
        start(user, case("attack-start"))
    user.app.open_library()
    user.click("more:0")
    user.double_click("delete")
    assert len(saved_games()) == 2


def test_a_double_click_on_the_curtain_presses_nothing_behind_it(user):
    start(user, cut("hacker-wins", first_position("hacker-wins", "z3r0d4y", is_picking), "z3r0d4y"))
    user.double_click("unveil")
    assert (user.app.screen.shared.curtained_for, user.app.notice) == (None, None)


def test_a_double_click_does_not_answer_the_question_that_it_opens(user):
    before = start(user, cut("rulebook-endgame", 2, blue_seat="easy"))
    user.click("menu", "resign")
    answer = user.controls["confirm"].rect.centre
    user.click("close", "menu")
    user.tap(user.pixel("resign"))
    user.app.input.park(answer)  # As if the answer had opened just there.
    user.tap(user.pixel(answer))
    assert (depth(user), user.top()) == (before, "Message")


@pytest.mark.parametrize("keys", [["escape"], ["t", "escape"], ["f1", "f1"], ["ctrl+z", "ctrl+y"]])
@pytest.mark.parametrize(("source", "target"), [("tile:18", "cell:d3"), ("token", "cell:d3")])
def test_an_interrupted_drag_plays_nothing(user, keys, source, target):
    before = start(user, cut("rulebook-endgame", 2))
    user.drag(source, target, drop=False)
    user.press(*keys)
    user.let_go(target)
    hand = user.app.screen.table.selection
    assert (depth(user), user.top(), hand.busy, hand.dragged_to) == (before, "PlayScreen", False, None)


def test_a_tile_can_be_turned_while_it_is_dragged(user):
    start(user, cut("rulebook-endgame", 2))
    user.drag("tile:18", "cell:d3", drop=False)
    user.press("r", "shift+r")
    user.let_go("cell:d3")
    assert user.match.history.current.action.line == "red: place 18 d3 0"


@pytest.mark.parametrize("key", ["enter", "space", "c", "n", "d", "ctrl+z", "ctrl+v"])
def test_no_key_reaches_under_a_list_of_choices(user, key):
    before = start(user, case("event-question"))
    user.click("card:dark-web-search")
    user.press(key)
    assert (depth(user), user.top()) == (before, "PlayScreen")
    assert [key for key, control in user.controls.items() if control.focusable] == ["play", "cancel"]


def test_a_click_beside_a_list_only_closes_it(user):
    before = start(user, case("event-question"))
    go_on = user.controls["pass"].rect.centre
    user.click("card:dark-web-search", go_on)
    assert (depth(user), "play" in user.controls) == (before, False)
    user.click("card:dark-web-search")
    user.press("enter", "enter")
    assert user.match.history.current.action.verb == "search"


def test_the_curtain_leaves_only_the_screens_own_commands(user):
    start(user, cut("hacker-wins", first_position("hacker-wins", "z3r0d4y", is_picking), "z3r0d4y"))
    stops = {key for key, control in user.controls.items() if control.focusable}
    assert stops == {"unveil", "menu"}
    user.press("l")
    assert user.top() == "LogDialog"
    user.press("escape")
    user.press("n")
    assert user.top() == "PlayScreen"
    user.press("escape")
    assert user.top() == "Menu"


@pytest.mark.parametrize("lesson", ["attack:0", "co-op:0", "z3r0d4y:0"])
def test_the_focus_cannot_go_under_a_lessons_card(user, lesson):
    user.click("learn", lesson)
    card = user.controls["card"].rect
    assert {k for k, control in user.controls.items() if card.holds(control.rect.centre)} <= {"card", "next"}
