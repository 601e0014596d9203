from engine.games.z3r0d4y.state import Operation
from tests.engine.games.z3r0d4y.setups import admin, after, hacker, legal, purse, refusal, starting_on


def test_a_turn_ends_on_another_empty_spot_and_a_higher_one_acts_again_this_round():
    state = admin(spots=(4, 1, 2, 9))
    assert legal(state, "move") == [f"move {spot}" for spot in (0, 3, 5, 6, 7, 8)]
    assert "another spot" in refusal(state, "move 4")
    assert (after(state, "move 8").mover, after(state, "move 8").round) == ("admin", 1)
    assert after(state, "move 0").mover == "hacker3"


def test_admin_only_counts_only_face_up_and_does_nothing_else():
    assert legal(hacker("c"), "move") == ["move 4", "move 5", "move 8", "move 9"]
    assert purse(after(admin(spots=(4, 1, 2, 3)), "move 6"), "admin") == (5, 0, 0)


def test_the_cap_applies_only_as_ones_own_turn_ends():
    state = after(hacker("c", credits=9, proxies=12), "use")
    assert (purse(state), purse(after(state, "move 4"))) == ((12, 12, 0), (10, 10, 0))
    rich = hacker("c", stacks="invest=0").with_player("admin", credits=10)
    assert after(rich, "deny invest", "move 4").admin.credits == 11


def test_a_player_who_cannot_pay_pays_nothing_stays_and_is_capped():
    state = starting_on(4, credits=1, proxies=12)
    assert (purse(state), state.player("hacker1").spot, str(state.face(4))) == ((1, 10, 0), 4, "gain 3")
    assert (state.mover, state.round) == ("admin", 2)


def test_the_score_tile():
    assert purse(starting_on(9, flipped=True)) == (5, 0, 1)


def test_each_alice_and_bob_fires_once_even_jacked_out_with_no_question():
    state = starting_on(8, "alice alice bob")
    assert (purse(state), state.phase) == ((7, 1, 0), "travel")


def test_the_player_may_order_the_start_even_so_as_to_fail():
    state = starting_on(4, "alice bob", credits=1)
    assert legal(state) == ["begin", "run alice", "run bob", "tile"]
    assert (purse(after(state, "begin")), after(state, "begin").phase) == ((0, 1, 0), "travel")
    assert (purse(after(state, "tile")), after(state, "tile").mover) == ((1, 0, 0), "admin")


def test_carol_is_optional_and_needs_info():
    state = starting_on(8, "carol", score=1)
    assert (purse(after(state, "run carol")), purse(after(state, "begin"))) == ((8, 0, 0), (5, 0, 1))
    assert "no info" in refusal(starting_on(8, "carol"), "run carol")
    assert purse(after(starting_on(9, "carol", flipped=True), "tile", "run carol")) == (8, 0, 0)


def test_each_matilda_makes_one_of_its_trades():
    state = after(starting_on(8, "matilda matilda"), "run matilda for proxies")
    assert (purse(state), legal(state, "run")) == ((0, 4, 0), ["run matilda for credits"])
    state = after(state, "run matilda for credits")
    assert (purse(state), state.phase) == ((6, 1, 0), "travel")


def test_the_pointer_must_swap_and_both_tiles_flip():
    state = starting_on(5)
    assert legal(state) == [f"swap {spot}" for spot in (0, 1, 2, 3, 4, 8, 9)]
    state = after(state, "swap 0")
    assert (purse(state)[0], str(state.face(5)), state.track[0]) == (7, "pay 2", (5, 1))


def test_the_pointers_newcomer_can_be_failed_and_only_the_admin_takes_admin_only():
    assert after(starting_on(5, credits=2), "swap 9").mover == "admin"
    assert "swap 6" in legal(after(admin(spots=(4, 1, 2, 3)), "move 5"))


def test_the_industrial_district_waives_one_turns_payment_even_by_pointer():
    assert purse(after(hacker("j"), "use"))[:2] == (5, 1)
    assert after(hacker("j"), "use").player("hacker1").boon == "industrial"
    for state in (
        starting_on(9, credits=0, boon="industrial"),
        after(starting_on(5, credits=0, boon="industrial"), "swap 9"),
    ):
        assert (state.phase, purse(state)[0], state.player("hacker1").boon) == ("travel", 0, None)


def test_the_end_of_a_round():
    state = admin("tax=0", spots=(9, 1, 2, 3), hacker={"cell": "central"}, pawns=(1,) + (0,) * 12)
    state = state.with_player("hacker2", cell="c").replace(
        tokens=(("defense", "b"), ("econ", None), ("util", "c"))
    )
    state = after(state, "move 0")
    assert state.pawns == (3, 0, 1, 0, *[1] * 9)
    assert state.row[3:] == (Operation("tax", ("0",)), Operation("booster"))
    assert {action.split()[1] for action in legal(state)} == {"econ"}
    state = after(state, "place econ on l")
    assert (state.round, state.marker, state.token_on("b"), state.token_on("c")) == (2, 0, "defense", "util")
