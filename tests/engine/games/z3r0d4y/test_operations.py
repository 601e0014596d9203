"""The Admin's two actions, and the thirteen operations."""

import pytest

from tests.engine.games.z3r0d4y.setups import admin, after, everyone, keys_on, legal, purse, refusal


def picks(cards):
    return [f"pick {card}" for card in cards]


def test_two_actions_and_then_only_the_move():
    state = after(admin(), "stack 0 on invest", "stack 1 on invest")
    assert (state.stack_on("invest"), {action.split()[0] for action in legal(state)}) == (
        ("0", "1"),
        {"move"},
    )


def test_a_stack_takes_a_card_of_the_pile_up_to_its_limit():
    assert refusal(admin(), "stack 2 on invest") == "card 2 is not in the pile"
    assert refusal(admin("invest=013"), "stack 4 on invest") == "Invest holds no more than 3 cards"
    assert refusal(admin("progress=013459"), "stack 0 on invest") == "the pile is empty"


def test_resolving_needs_an_n_and_the_cost():
    assert "with 2 cards" in refusal(admin("progress=01"), "resolve progress")
    assert "with 0 cards" in refusal(admin(), "resolve invest")
    assert (
        refusal(admin("progress=013", credits=2), "resolve progress")
        == "Progress costs 3 credits, and you have 2 credits"
    )


@pytest.mark.parametrize(
    ("stack", "admins"),
    [
        ("invest=01", (10, 0, 0)),
        ("invest=013", (13, 0, 0)),
        ("progress=013459", (2, 0, 5)),
        ("singularity=013", (1, 0, 3)),
    ],
)
def test_the_operations_that_gain(stack, admins):
    assert purse(after(admin(stack), f"resolve {stack.partition('=')[0]}"), "admin") == admins


def test_a_resolved_extra_goes_under_the_deck_and_leaves_a_gap():
    state = after(admin("tax=0"), "resolve tax")
    assert (len(state.row), state.deck[-1]) == (3, "tax")


def test_booster_raises_other_operations_that_have_a_card():
    state = admin("booster=01 progress=3")
    assert "never resolved" in refusal(state, "resolve booster")
    assert legal(state, "resolve") == ["resolve progress"]
    assert after(state, "resolve progress").admin.score == 1
    assert after(admin("booster=01 invest=34"), "resolve invest").admin.credits == 13
    assert "stack 5 on invest" in legal(admin("booster=01 invest=34"))


def test_scramble_fixes_n_clears_every_stack_and_replaces_all_four():
    state = after(admin("scramble=0 booster=1 progress=34"), "resolve scramble")
    assert (state.task.left, [stack for _, stack in state.row], legal(state)) == (
        2,
        [()] * 4,
        picks("013459"),
    )
    state = after(state, *picks("0134"))
    assert legal(state) == picks("256789")
    state = after(state, *picks("2569"))
    assert ("".join(state.credentials), "".join(state.pile), state.phase, purse(state, "admin")[0]) == (
        "2569",
        "013478",
        "operate",
        3,
    )


def test_x_can_be_stacked_and_scrambled_in():
    state = after(admin(rules="advanced"), "stack x on scramble", "resolve scramble", *picks("013x"))
    assert state.credentials == ("0", "1", "3", "x")


def test_shells_stacks_are_free_spread_and_may_reuse_its_cards():
    state = after(admin("shell=0"), "resolve shell")
    assert "not in the row" in refusal(state, "stack 0 on shell")
    assert after(state, "done").phase == "operate"
    state = after(state, "stack 0 on invest", "stack 1 on progress", "stack 3 on progress")
    assert (state.phase, state.turn.actions_left) == ("operate", 1)


def test_scan_may_take_several_from_the_central_and_leaves_tokens():
    state = after(admin("scan=01"), "resolve scan", "remove central", "remove central", "remove b")
    assert "no neutral pawn" in refusal(state, "remove b")
    state = after(state, "remove c")
    assert (state.pawns[0], state.token_on("b"), state.phase) == (2, "defense", "operate")


def test_optimize_swaps_empty_spots_and_keeps_faces():
    state = after(admin("optimize=0"), "resolve optimize")
    assert refusal(state, "lift 0") == "spot 0 is taken"
    state = after(state, "lift 6", "swap 4", "lift 4", "swap 9")
    assert ([str(state.face(spot)) for spot in (4, 6, 9)], state.phase) == (
        ["pay 3", "pay 2", "admin-only"],
        "operate",
    )


def test_eject_jacks_everybody_out():
    state = admin("eject=01", hacker={"cell": "c"}).with_player("hacker3", cell="central")
    assert everyone(after(state, "resolve eject"), "cell") == [None] * 4


def test_tax_and_toll_take_n_or_all_and_toll_pays_n_once():
    assert everyone(after(admin("tax=01", hacker={"credits": 3}), "resolve tax"), "credits") == [5, 0, 1, 1]
    assert everyone(after(admin("toll=01", hacker={"credits": 0}), "resolve toll"), "credits") == [7, 0, 3, 3]


def test_protection_stops_at_five():
    assert [
        after(admin("protection=01", protection=had), "resolve protection").protection for had in (1, 4)
    ] == [3, 5]


def test_purge_takes_every_copy_of_a_shared_virus_and_never_a_personal_one():
    state = admin("purge=0", rules="advanced", hacker={"installed": keys_on("alice alice eve carol")})
    state = after(state.with_player("hacker2", installed=keys_on("alice")), "resolve purge")
    assert legal(state) == ["done", "purge alice", "purge eve"]
    assert "not a shared virus" in refusal(state, "purge carol")
    assert [len(hacker.hand) for hacker in after(state, "purge alice").hackers] == [8, 10, 10]


def test_each_victor_shows_its_owner_a_different_card_before_the_effect():
    state = admin("scramble=013 invest=4", hacker={"installed": keys_on("victor victor")})
    state = after(state.with_player("hacker3", installed=keys_on("victor")), "resolve scramble")
    for wrong in ("hacker1 sees 0", "hacker1 sees 0 0", "hacker1 sees 0 4", "hacker3 sees 0"):
        assert (
            refusal(state, f"peek: {wrong}") == "Victor shows hacker1 2 cards of the stack that was resolved"
        )
    state = after(state, "peek: hacker1 sees 0 3", "peek: hacker3 sees 0")
    assert ([note.kind for note in state.notes], state.chance_due) == (
        ["victor", "victor", "scramble"],
        None,
    )
