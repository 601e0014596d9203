"""Names, the deal and the hidden opening."""

import pytest

from engine.games.attack.game import GAME
from engine.games.attack.grid import NODE_NAMES
from engine.games.attack.tiles import DECK_TILES
from tests.engine.games.attack.setups import after, event, legal, refusal, shown, table

UNDEALT = GAME.start({"first": "red", "pool-limit": "none"})
REST = "11 12 14 15 16 17 18 19 20 21 22 23 24 25"
DEALT = after(UNDEALT, f"deck: 1 2 3 4 5 6 7 8 9 10 {REST}")
RED_OPENED = after(DEALT, "open 1 c2 0 return 2", f"deck: 2 {REST}")
OPENED = after(RED_OPENED, "open 6 c4 90 return 7", f"deck: 7 2 {REST}")


@pytest.mark.parametrize(
    ("typed", "printed"), [("c3w", "b3e"), ("b3e", "b3e"), ("c3s", "c2n"), ("a3w", "a3w"), ("c1s", "c1s")]
)
def test_a_node_reads_by_either_name_and_prints_by_one(typed, printed):
    assert str(GAME.parse(f"red: move {typed}")) == f"move {printed}"


def test_only_the_border_has_south_and_west_names():
    assert len(set(NODE_NAMES)) == 60
    assert {name for name in NODE_NAMES if name[2] in "sw"} == {
        *(f"{column}1s" for column in "abcde"),
        *(f"a{row}w" for row in "12345"),
    }


def test_rotation_is_clockwise():
    # Tile 11 has blue from north to east. A quarter turn makes that east to south.
    assert "move b2n" in legal(table("b3=11/90"))


def test_rotations_that_look_the_same_are_one_action():
    state = table(blue=[2, 22])
    assert legal(state, "place 22 b3") == ["place 22 b3 0"]
    assert legal(state, "place 2 b3") == ["place 2 b3 0", "place 2 b3 90"]
    assert shown(after(state, "place 2 b3 270"), "board")["b3"] == [2, 90]


def test_the_table_starts_with_tile_13_between_the_tokens():
    assert shown(DEALT, "board", "blue.token", "red.token") == ({"c3": [13, 0]}, "b3e", "c3e")
    assert len(DECK_TILES) == 24
    assert 13 not in DECK_TILES


def test_the_first_player_takes_the_top_five_and_the_second_the_next():
    assert shown(DEALT, "red.pool", "blue.pool") == ([1, 2, 3, 4, 5], [6, 7, 8, 9, 10])
    assert shown(DEALT, "phase", "to_move", "actions_left", "deck_size") == ("setup", "red", 1, 14)


def test_opening_places_one_returns_one_and_keeps_three():
    assert shown(RED_OPENED, "red.pool", "deck_size", "to_move") == ([3, 4, 5], 15, "blue")
    assert shown(RED_OPENED, "board")["c2"] == [1, 0]


def test_an_opening_may_use_either_cell_and_any_rotation():
    assert legal(DEALT, "open 4 ") == sorted(
        f"open 4 {cell} {degrees} return {returned}"
        for cell in ("c2", "c4")
        for degrees in (0, 90, 180, 270)
        for returned in (1, 2, 3, 5)
    )


@pytest.mark.parametrize(
    ("state", "action", "reason"),
    [
        (DEALT, "open 1 b3 0 return 2", "an opening tile goes on c2 or c4"),
        (DEALT, "open 1 c2 0 return 1", "the tile that you return must be another than the one you place"),
        (DEALT, "open 6 c2 0 return 1", "you do not hold tile 6"),
        (DEALT, "open 1 c2 0 return 6", "you do not hold tile 6"),
        (DEALT, "blue: open 6 c2 0 return 7", "it is red's turn"),
        (DEALT, "draw", "each player must first open, with one tile on c2 or c4"),
        (DEALT, "end", "each player must first open, with one tile on c2 or c4"),
        (RED_OPENED, "open 6 c2 0 return 7", "c2 already has a tile"),
        (OPENED, "open 3 c2 0 return 4", "both players have already opened"),
        (OPENED, f"deck: 2 7 {REST}", "no 'deck:' line is due here"),
    ],
)
def test_refusals_of_the_opening(state, action, reason):
    assert refusal(state, action) == reason


def test_the_deck_is_reshuffled_with_the_returned_tile_before_anyone_acts():
    state = after(DEALT, "open 1 c2 0 return 2")
    assert refusal(state, "open 6 c4 0 return 7") == "a 'deck:' line is due first"
    assert refusal(state, f"deck: 3 {REST}") == (
        "the deck must hold exactly the 15 tiles left, but it lacks 2 and should not have 3"
    )
    assert refusal(state, f"deck: 2 2 {REST}").endswith("but it repeats 2")


def test_after_both_open_the_deck_holds_16_and_the_first_player_starts():
    assert shown(OPENED, "phase", "to_move", "actions_left", "deck_size") == ("play", "red", 2, 16)


@pytest.mark.parametrize(("state", "red_holds"), [(DEALT, 5), (RED_OPENED, 3)])
def test_hands_are_hidden_until_both_have_opened(state, red_holds):
    assert shown(GAME.view(state, "blue"), "red.pool", "red.pool_size") == (None, red_holds)
    assert shown(GAME.view(state, "blue"), "blue.pool") == [6, 7, 8, 9, 10]
    assert shown(GAME.view(state, "red"), "blue.pool") is None


def test_pools_are_face_up_once_both_have_opened():
    for player in ("blue", "red"):
        assert shown(GAME.view(OPENED, player), "red.pool", "blue.pool") == ([3, 4, 5], [8, 9, 10])


def test_the_returned_tile_stays_secret():
    opening = event(DEALT, "open 1 c2 0 return 2")
    assert str(GAME.view_event(opening, "blue")) == "open 1 c2 0 return ?"
    assert str(GAME.view_event(opening, "red")) == "open 1 c2 0 return 2"
    otherwise = after(DEALT, "open 1 c2 0 return 3", f"deck: {REST} 3")
    assert GAME.view(otherwise, "blue") == GAME.view(RED_OPENED, "blue")
