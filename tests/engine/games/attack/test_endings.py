"""Breach, Ghost, the endings and who wins."""

import pytest

from engine import UnreadableError, new_match
from tests.engine.games.attack.setups import after, legal, refusal, shown, table

# A blue line from Blue's start to the west firewall, and a red one from Red's to the east.
WEST, EAST = "b3=22 a3=2", "d3=10 e3=25/90"
BLUE = ("blue.phase", "blue.token", "blue.exploit")
RESULT = ("phase", "winner", "ended_by")


def test_a_move_that_ends_on_the_firewall_breaches_at_no_further_cost():
    state = after(table(WEST), "move a3w")
    assert shown(state, *BLUE) == ("exploit", "a3w", "a3w")
    assert shown(state, "to_move", "actions_left") == ("blue", 1)


def test_passing_through_the_firewall_does_nothing():
    # Only tile 13 has two segments of one colour at a node, so no real game has this case: it is set up
    # with a second tile 13, whose blue runs from north to south by way of the firewall.
    state = table("a3=13", blue_at="a3n")
    assert shown(after(state, "move a3s"), *BLUE) == ("attack", "a2n", None)


def test_placements_are_made_from_the_exploit():
    state = after(table(WEST, blue=[17]), "move a3w", "end", "end")
    assert legal(state, "place") == ["place 17 a2 0", "place 17 a4 0"]
    assert shown(after(state, "place 17 a2 0"), *BLUE) == ("exploit", "a3w", "a3w")


@pytest.mark.parametrize("wait", [(), ("end", "end")], ids=["same turn", "later"])
def test_the_next_move_deploys_the_ghost(wait):
    assert shown(after(table(WEST), "move a3w", *wait, "move c3n"), *BLUE) == ("ghost", "c3n", "a3w")


@pytest.mark.parametrize("start", ["a3w!", "a3w>c3n"])
def test_the_ghost_may_visit_the_firewall_and_the_exploit_stays(start):
    state = table(f"{WEST} c4=16/90 c5=19", blue_at=start)
    assert shown(after(state, "move c5n"), *BLUE) == ("ghost", "c5n", "a3w")


def test_the_ghost_may_return_to_its_exploit_and_is_still_a_ghost():
    assert shown(after(table(WEST, blue_at="a3w>c3n"), "move a3w"), *BLUE) == ("ghost", "a3w", "a3w")


def test_the_players_change_phase_independently():
    state = after(table(f"{WEST} {EAST}"), "move a3w", "move a3e")
    assert shown(state, "blue.phase", "red.phase") == ("ghost", "attack")
    assert shown(after(state, "move e3e"), "blue.phase", "red.phase") == ("ghost", "exploit")


def test_no_deck_and_no_tile_at_the_end_of_a_turn_gives_the_other_a_final_turn():
    state = after(table(blue=[22], red=[1], deck=[]), "place 22 b3 0")
    assert shown(state, "phase") == "play"
    state = after(state, "end")
    assert shown(state, "phase", "to_move", "actions_left") == ("endgame", "red", 2)
    assert shown(after(state, "move c3n"), "phase") == "endgame"
    state = after(state, "move c3n", "move c3e")
    assert shown(state, "phase", "ended_by", "to_move", "actions_left") == ("over", "tiles", None, 0)
    assert legal(state) == []
    assert refusal(state, "end") == refusal(state, "resign") == "the game is over"


@pytest.mark.parametrize(
    ("state", "actions"),
    [
        pytest.param(table(red=[1]), ["end"], id="the deck has tiles"),
        pytest.param(table(blue=[1], deck=[]), ["end"], id="only the other player has none"),
        pytest.param(table(blue=[22], red=[1], deck=[]), ["place 22 b3 0", "steal 1"], id="refilled in time"),
    ],
)
def test_the_endgame_does_not_begin_when(state, actions):
    assert shown(after(state, *actions), "phase", "to_move") == ("play", "red")


def test_the_twentieth_quiet_turn_ends_the_game():
    state = after(table(), *["end"] * 19)
    assert shown(state, "phase", "quiet_turns") == ("play", 19)
    assert shown(after(state, "end"), "phase", "ended_by", "quiet_turns") == ("over", "stall", 20)


def test_steals_and_moves_are_quiet():
    assert shown(after(table(red=[1], quiet=19), "steal 1", "move c3n"), "ended_by") == "stall"


@pytest.mark.parametrize("action", ["draw", "place 22 b3 0", "discard 22"])
def test_a_draw_place_or_discard_restarts_the_count(action):
    state = table(blue=[1, 2, 22], quiet=19, limit=3 if "discard" in action else None)
    assert shown(after(state, action, "move c3n"), "phase", "quiet_turns") == ("play", 0)


def test_a_stalled_game_is_scored_as_it_stands():
    assert shown(after(table(WEST, blue_at="a3w>a3e", quiet=19), "end"), *RESULT) == ("over", "blue", "stall")


def test_when_both_endings_fall_together_the_final_turn_is_played():
    state = after(table(red=[1], deck=[], quiet=19), "end")
    assert shown(state, "phase", "to_move") == ("endgame", "red")
    assert shown(after(state, "end"), "phase", "ended_by") == ("over", "tiles")


@pytest.mark.parametrize(
    "state",
    [
        pytest.param(new_match("attack", {"first": "blue"}, seed=1).state, id="setup"),
        pytest.param(table(WEST, blue_at="a3w>c3n"), id="ahead in play"),
        pytest.param(after(table(blue=[1], deck=[]), "end", "end"), id="endgame"),
    ],
)
def test_resigning_loses_at_once_and_is_never_listed(state):
    assert "resign" not in legal(state)
    assert shown(after(state, "red: resign"), *RESULT) == ("over", "blue", "resign")
    assert shown(after(state, "resign"), *RESULT) == ("over", "red", "resign")


@pytest.mark.parametrize(
    ("board", "blue_at", "red_at", "scores", "winner"),
    [
        pytest.param(f"{WEST} e3=17 d3=3", "a3w>a3e", "e3e>d3n", ([1, 0], [0, 2]), "blue", id="own first"),
        pytest.param(f"{WEST} e3=10 d3=3", "a3w>a3e", "e3e>d3n", ([1, 0], [1, 1]), "red", id="then purple"),
        pytest.param(f"{WEST} {EAST}", "c3w", "e3e!", ([0, 0], [0, 0]), "red", id="then the breach"),
        pytest.param(f"{WEST} {EAST}", "a3w>a3w", "c3e", ([0, 0], [0, 0]), "blue", id="a Ghost at home too"),
        pytest.param(f"{WEST} {EAST}", "a3w>a3w", "e3e!", ([0, 0], [0, 0]), "draw", id="both breached"),
        pytest.param(f"{WEST} {EAST}", "a3w>a3e", "e3e>d3e", ([1, 0], [1, 0]), "draw", id="equal paths"),
        pytest.param("", "c3w", "c3e", ([0, 0], [0, 0]), "draw", id="neither breached"),
    ],
)
def test_who_wins(board, blue_at, red_at, scores, winner):
    state = after(table(board, blue_at=blue_at, red_at=red_at, quiet=19), "end")
    assert shown(state, "blue.score", "red.score", "winner") == (*scores, winner)


def test_the_pool_limit_is_at_least_three():
    assert new_match("attack", {"pool-limit": "3"}).state.pool_limit == 3
    with pytest.raises(UnreadableError, match="pool-limit must be at least 3"):
        new_match("attack", {"pool-limit": "2"})
