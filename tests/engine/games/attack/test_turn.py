"""The actions of a turn. The tiles used most:

 2: blue west-east, purple north-south     10: a red cross     17: a purple cross     22: a blue cross
13: blue from west to north and to south, red likewise from east, purple north-south
"""

import pytest

from tests.engine.games.attack.setups import after, legal, refusal, shown, table

TAKEN_BACK = "you may take back only one of the two tiles that were just stolen from you"
FULL = "your pool is full: the house rule allows 3 tiles"


def cells(state):
    return sorted({action.split()[2] for action in legal(state, "place")})


@pytest.mark.parametrize("action", ["draw", "steal 10", "place 22 b3 0", "move c3n"])
def test_an_action_of_cost_one_leaves_one(action):
    assert shown(after(table(blue=[22], red=[10]), action), "to_move", "actions_left") == ("blue", 1)


def test_two_actions_make_a_turn():
    assert shown(after(table(), "draw", "draw"), "to_move", "actions_left") == ("red", 2)


def test_nobody_acts_out_of_turn():
    assert refusal(table(), "red: draw") == "it is blue's turn"


def test_draw_takes_the_top_tile():
    state = after(table(deck=[9, 1, 5]), "draw")
    assert (shown(state, "blue.pool"), state.deck) == ([9], (1, 5))
    assert refusal(table(deck=[]), "draw") == "the deck is empty"


def test_steal_takes_from_the_other_pool():
    state = table(blue=[1], red=[2, 3])
    assert shown(after(state, "steal 3"), "blue.pool", "red.pool") == ([1, 3], [2])
    assert refusal(state, "steal 1") == "tile 1 is not in red's pool"


@pytest.mark.parametrize(("first", "second"), [(1, 2), (2, 1)])
def test_only_one_of_two_stolen_tiles_may_be_taken_back(first, second):
    state = after(table(blue=[9], red=[1, 2]), "steal 1", "steal 2", f"steal {first}")
    assert refusal(state, f"steal {second}") == TAKEN_BACK


def test_other_tiles_are_not_under_the_steal_back_limit():
    robbed = after(table(blue=[8, 9], red=[1, 2]), "steal 1", "steal 2")
    assert legal(after(robbed, "steal 1"), "steal") == ["steal 8", "steal 9"]
    assert legal(after(robbed, "steal 8"), "steal") == ["steal 1", "steal 2", "steal 9"]


def test_the_steal_back_limit_lasts_one_turn():
    state = after(table(red=[1, 2]), "steal 1", "steal 2", "end", "end", "steal 1", "steal 2")
    assert shown(state, "red.pool") == [1, 2]


def test_steals_in_separate_turns_set_no_limit():
    state = after(table(red=[1, 2]), "steal 1", "end", "end", "steal 2", "end", "steal 1", "steal 2")
    assert shown(state, "red.pool") == [1, 2]


def test_discard_needs_an_empty_deck():
    assert refusal(table(blue=[1, 2]), "discard 1") == "you can discard only once the deck is empty"
    empty = table(blue=[1, 2], deck=[])
    assert shown(after(empty, "discard 1"), "blue.pool", "to_move", "actions_left") == ([2], "blue", 1)
    assert refusal(empty, "discard 3") == "you do not hold tile 3"


def test_discarding_the_last_tile_ends_the_turn():
    assert shown(after(table(blue=[1], red=[2], deck=[]), "discard 1"), "to_move") == "red"


def test_placing_the_last_tile_does_not_end_the_turn():
    assert shown(after(table(blue=[22], red=[2], deck=[]), "place 22 b3 0"), "to_move") == "blue"


def test_placing_beside_the_tile_takes_the_whole_turn():
    state = table(blue=[17])
    assert cells(state) == ["b3", "c2", "c4", "d3"]
    assert shown(after(state, "place 17 d3 0"), "to_move", "blue.pool") == ("red", [])
    assert refusal(after(state, "draw"), "place 17 d3 0") == (
        "your token does not touch d3, so placing there takes a whole turn"
    )
    assert cells(after(state, "draw")) == ["b3"]


def test_a_token_between_two_tiles_reaches_six_cells():
    assert cells(table("b3=22", blue=[17])) == ["a3", "b2", "b4", "c2", "c4", "d3"]


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        # Beside b3, which the token touches but which has no tile.
        ("place 17 a3 0", "a3 is not beside a tile that your token is on"),
        # Beside c4, which has a tile that the token does not touch.
        ("place 17 c5 0", "c5 is not beside a tile that your token is on"),
        ("place 17 c4 0", "c4 already has a tile"),
        ("place 10 b3 0", "you do not hold tile 10"),
    ],
)
def test_refusals_of_placing(action, reason):
    assert refusal(table("c4=2", blue=[17], red=[10]), action) == reason


def test_red_alone_may_not_meet_blue_alone():
    state = table(blue=[10, 22])
    assert refusal(state, "place 10 b3 0") == "a red line would meet a blue one at b3e"
    assert refusal(state, "place 22 d3 0") == "a red line would meet a blue one at c3e"


@pytest.mark.parametrize(
    ("tile", "cell", "degrees"),
    [
        pytest.param(17, "b3", 0, id="purple meets blue"),
        pytest.param(18, "b3", 0, id="red with purple meets blue"),
        pytest.param(7, "d3", 90, id="purple meets red"),
        pytest.param(15, "b3", 0, id="all three meet blue"),
        pytest.param(24, "d3", 180, id="blue with purple meets red"),
        pytest.param(8, "b3", 270, id="red with blue meets blue"),
        pytest.param(10, "c4", 0, id="red meets all three"),
    ],
)
def test_any_other_meeting_matches(tile, cell, degrees):
    state = after(table(blue=[tile]), f"place {tile} {cell} {degrees}")
    assert shown(state, "board")[cell] == [tile, degrees]


def test_matching_checks_every_neighbour():
    assert refusal(table("b4=10", blue=[22]), "place 22 b3 0") == "a red line would meet a blue one at b3n"


def test_a_move_goes_any_distance_along_the_own_colour():
    assert legal(table("b3=22 a3=2"), "move") == ["move a3e", "move a3w", "move c2n", "move c3n"]


def test_a_move_may_go_along_purple():
    assert legal(table("b3=17"), "move") == ["move a3e", "move c2n", "move c3n"]


def test_one_move_keeps_to_one_colour():
    state = table("c4=17")
    assert refusal(state, "move c4n") == "no path of one colour, blue or purple, leads from b3e to c4n"
    assert shown(after(state, "move c3n", "move c4n"), "blue.token") == "c4n"


def test_nobody_moves_along_the_other_colour():
    assert refusal(table(blue_at="c3n"), "move c3e").startswith("no path of one colour, blue or purple")
    assert refusal(after(table(red_at="c3n"), "end"), "move c3w").startswith("no path of one colour, red or")


def test_segments_that_cross_inside_a_tile_do_not_connect():
    assert refusal(table("b3=22"), "move b3n").startswith("no path of one colour")


def test_a_move_may_turn_back_into_the_same_tile():
    # On tile 13 the only blue way from north to south bounces off the west node.
    assert "move c1n" in legal(table("c2=22", blue_at="c3n"))


def test_a_move_must_go_somewhere_else():
    assert refusal(table(), "move c3w") == "your token is already on b3e"


def test_tokens_never_block():
    state = table("c4=22", red_at="c3n")
    assert {"move c3n", "move c4n"} <= set(legal(state))


def test_end_gives_up_the_rest_of_the_turn():
    for state in (table(), after(table(), "draw")):
        assert shown(after(state, "end"), "to_move", "actions_left") == ("red", 2)


def test_end_is_there_when_nothing_else_is():
    assert legal(table(blue_at="c3e", deck=[])) == ["end"]


def test_a_pool_has_no_limit():
    state = after(table(blue=[*range(1, 13), *range(14, 22)], red=[22], deck=[23]), "draw", "steal 22")
    assert len(shown(state, "blue.pool")) == 22


@pytest.mark.parametrize("pool", [[1, 2, 3], [1, 2, 3, 6]])
def test_the_pool_limit_forbids_draw_and_steal_and_allows_discard(pool):
    state = table(blue=pool, red=[9], limit=3)
    assert refusal(state, "draw") == refusal(state, "steal 9") == FULL
    assert shown(after(state, "discard 1"), "blue.pool", "deck_size") == (pool[1:], 3)


def test_below_the_pool_limit_nothing_changes():
    state = table(blue=[1, 2], red=[9], limit=3)
    assert {"draw", "steal 9"} <= set(legal(state))
    assert refusal(state, "discard 1") == "you can discard only once the deck is empty or your pool is full"
    assert refusal(after(state, "draw"), "draw") == FULL
