"""Travel, the nine tiles, installing and Deny."""

import pytest

from engine.games.z3r0d4y.state import Player
from tests.engine.games.z3r0d4y.setups import GAME, after, hacker, legal, purse, refusal, traveller


def cells(state, verb):
    return " ".join(action.split()[1] for action in legal(state, verb))


def test_jacking_in_costs_two_and_a_pawn_at_a_tip_that_is_not_the_void():
    assert cells(traveller(), "jack-in") == "b e h k l"
    state = after(traveller(), "jack in b")
    assert (purse(state)[0], state.pawns_on("b"), state.phase) == (3, 0, "landed")
    assert legal(traveller(credits=1)) == ["rest"]


def test_resting_and_jacking_out_end_the_turn():
    rested, out = after(traveller(), "rest"), after(traveller("c"), "jack-out")
    assert (purse(rested)[0], out.active.cell) == (7, None)
    assert {action.split()[0] for action in legal(rested) + legal(out)} == {"move"}
    assert "jacked in" in refusal(traveller("c"), "rest")
    assert "jack in or rest" in refusal(traveller("c"), "use")


def test_a_jump_goes_next_door_takes_a_pawn_and_leaves_none():
    state = traveller("c").without_pawn("c").without_pawn("d").with_player("hacker2", cell="central")
    assert cells(state, "jump") == "b central f"
    state = after(state, "jump central")
    assert (state.pawns[0], state.pawns_on("c")) == (3, 0)
    assert "another tile" in refusal(traveller("central"), "jump central")


def test_a_long_jump_reaches_two_and_they_do_not_add_up():
    maritime = traveller("b").with_turn(boon="maritime")
    both = traveller("b", "walter walter").with_turn(boon="maritime")
    assert cells(traveller("b"), "jump") == "c f"
    assert {cells(state, "jump") for state in (maritime, traveller("b", "walter"), both)} == {
        "c central d f h i"
    }


def test_the_maritime_district_lasts_for_the_next_turn_only():
    state = after(hacker("g", spots=(0, 4, 2, 3)), "use", "move 8")
    assert (purse(state)[0], "jump f" in legal(state)) == (7, True)
    assert "jump g" not in legal(after(state, "jump f", "move 9").replace(pawns=(1,) * 13))


def test_walter_jacks_in_beside_any_tip():
    assert cells(traveller(None, "walter"), "jack-in") == "b c d e f g h i j k l"


def test_sybil_lands_only_where_there_is_no_pawn_and_never_jacks_in():
    state = traveller("c", "sybil").without_pawn("d").with_player("hacker2", cell="d")
    assert [action for action in legal(state) if "with" in action] == ["jump a with 9", "jump d with 9"]
    assert after(state, "jump d with 9").active == Player("hacker1", credits=5, spot=1, cell="d")
    assert "jump a with 9" in legal(traveller("b", "sybil walter"))
    assert "no neutral pawn" in refusal(traveller(None, "sybil"), "jack-in a")


@pytest.mark.parametrize(
    ("cell", "had", "has", "with_two_daves"),
    [
        ("c", 5, (8, 0), 12),
        ("d", 5, (6, 1), 10),
        ("b", 5, (5, 2), 5),
        ("g", 5, (7, 0), 11),
        ("j", 5, (5, 1), 5),
        ("i", 1, (5, 0), 9),
        ("i", 6, (6, 0), 6),
    ],
)
def test_a_tiles_action_is_taken_once_and_dave_follows_credits(cell, had, has, with_two_daves):
    state = after(hacker(cell, credits=had), "use")
    assert purse(state)[:2] == has
    assert "once a turn" in refusal(state, "use")
    assert purse(after(hacker(cell, "dave dave", credits=had), "use"))[0] == with_two_daves


def test_the_void_has_no_action():
    assert refusal(hacker("a"), "use") == "the Void has no action"


def test_the_slum_exchanges_one_way_and_then_gives_one():
    state = after(hacker("f", "dave", proxies=2), "use")
    assert len(legal(state, "exchange")) == 7
    assert legal(after(state, "exchange 5 credits")) == ["take credits", "take proxies"]
    assert purse(after(state, "exchange 5 credits", "take proxy")) == (0, 8, 0)
    assert purse(after(state, "take credit")) == (8, 2, 0)
    assert purse(after(state, "exchange 2 proxies", "take proxy")) == (9, 1, 0)
    assert purse(after(state, "exchange 2 proxies", "take credit")) == (10, 0, 0)


def test_installing_costs_the_price_and_a_key_and_uninstalling_one_credit():
    state = after(hacker("c", proxies=4), "install alice with 3", "install alice with 4")
    assert (purse(state), "".join(state.active.hand)) == ((3, 0, 0), "01256789")
    assert "costs 1 credit and 2 proxies" in refusal(state, "install alice with 5")
    assert "on a virus already" in refusal(state.gaining("hacker1", proxies=2), "install alice with 3")
    assert purse(after(state, "uninstall 3")) == (2, 0, 0)
    assert "key 3 is on a virus" in refusal(
        after(state.with_player("hacker1", cell="central"), "hack"), "key 3"
    )


def test_a_virus_works_as_soon_as_it_is_installed():
    assert (
        purse(after(hacker("c", proxies=3).replace(viruses=("dave",)), "install dave with 0", "use"))[0] == 7
    )


def test_only_its_owner_installs_a_personal_virus_as_often_as_they_like():
    state = hacker("c", proxies=9, rules="advanced")
    assert after(state, "install carol with 0", "install carol with 1").active.copies("carol") == 2
    assert "nor your own" in refusal(state, "install victor with 0")


def test_deny_pays_the_admin_shows_the_cards_and_spends_the_token():
    start = hacker("d", stacks="progress=013 invest=4 shell=5")
    assert legal(start, "deny") == ["deny progress", "deny shell"]
    state = after(start, "deny progress")
    assert (purse(state)[0], state.admin.credits, "".join(state.pile), len(state.row)) == (2, 8, "0139", 4)
    assert GAME.view(state, "hacker1").notes[-1].cards == ("0", "1", "3")
    assert "no operation token" in refusal(state, "deny shell")
    assert after(start, "deny shell").deck[-1] == "shell"


def test_deny_needs_a_stack_and_its_price_and_does_not_wake_victor():
    assert "nothing is stacked" in refusal(hacker("d"), "deny progress")
    assert "costs 6 credits" in refusal(hacker("d", stacks="progress=013459"), "deny progress")
    assert len(after(hacker("d", "victor", stacks="progress=0"), "deny progress").notes) == 1


@pytest.mark.parametrize("cell", "bcd")
def test_any_token_denies_booster_at_the_price_of_its_real_cards(cell):
    assert purse(after(hacker(cell, stacks="booster=01"), "deny booster"))[0] == 3
