"""Who sees what, and what a Hacker can work out from it."""

import pytest

from engine import load
from engine.games.z3r0d4y.deduction import belief, possible
from tests.engine.games.z3r0d4y.setups import GAME, admin, after, event, hacked, hacker, keys_on
from tests.paths import CASES

VIEWERS = ("admin", "hacker1", "hacker2", "onlooker")


def seen(state, *path):
    """One value of each viewer's JSON."""
    found = [GAME.describe(GAME.view(state, viewer)) for viewer in VIEWERS]
    for key in path:
        found = [each[key] for each in found]
    return found


def heard(state, action):
    return [str(GAME.view_event(event(state, action), viewer)) for viewer in VIEWERS]


def test_only_the_admin_sees_the_credentials_the_pile_and_the_stacks():
    state = admin("progress=013")
    for path in (["credentials"], ["pile"], ["operations", "progress", "stack"]):
        assert [each is not None for each in seen(state, *path)] == [True, False, False, False]
    assert seen(state, "operations", "progress", "n") == [1] * 4
    assert heard(state, "stack 4 on invest")[:2] == ["stack 4 on invest", "stack ? on invest"]
    scrambling = after(admin("scramble=0"), "resolve scramble", "pick 0")
    assert (seen(scrambling, "picked")[:2], heard(scrambling, "pick 1")[:2]) == (
        [["0"], None],
        ["pick 1", "pick ?"],
    )


def test_only_the_admin_is_told_the_credentials_that_were_scrambled_away():
    state = admin("scramble=0")
    details = seen(after(state, "resolve scramble"), "history_details", 0, "credentials")
    assert details == [list(state.credentials), None, None, None]


def test_the_keys_are_for_the_two_and_a_protected_truth_for_the_admin():
    state = hacked(hacker("central", protection=1), "2679")
    assert seen(state, "picked") == [list("2679")] * 2 + [None] * 2
    assert heard(state, "hacker1: key 2") == ["key ?", "key 2", "key ?", "key ?"]
    assert heard(state, "protect -1") == ["protect -1"] + ["protect ?"] * 3
    protected = after(state, "protect -1")
    assert seen(protected, "history", "1", "cards") == [list("2679")] * 2 + [None] * 2
    assert seen(protected, "history", "1", "matches") == [3, None, None, None]
    for key, value in {"payout": 2, "count": 4, "protected": True, "target": "credentials"}.items():
        assert seen(protected, "history", "1", key) == [value] * 4


def test_a_denied_stack_is_seen_by_the_two_and_victors_card_by_its_owner_alone():
    denied = after(hacker("d", stacks="progress=01"), "deny progress")
    assert seen(denied, "history", "1", "cards") == [["0", "1"]] * 2 + [None] * 2
    state = after(admin("invest=01", hacker={"installed": keys_on("victor")}), "resolve invest")
    assert [words[-1] for words in heard(state, "peek: hacker1 sees 1")] == ["?", "1", "?", "?"]
    assert seen(after(state, "peek: hacker1 sees 1"), "history", "1", "cards") == [None, ["1"], None, None]


def test_nobody_sees_the_decks_order_but_all_know_what_went_under():
    assert seen(after(admin("tax=0", unseen=9), "resolve tax"), "deck") == [[None] * 9 + ["tax"]] * 4


def test_everything_is_revealed_at_the_end():
    assert seen(hacked(hacker("central", score=9), "2678"), "credentials") == [list("2678")] * 4


def test_fair_undo_stops_where_somebody_learns_something():
    picked = after(hacker("central", protection=1), "hack", "key 0", "key 1", "key 2")
    ready, denying = after(picked, "key 3"), hacker("d", stacks="progress=0")
    steps = [
        (picked, "key 3"),
        (admin(), "stack 0 on invest"),
        (ready, "send"),
        (denying, "deny progress"),
        (admin(spots=(9, 1, 2, 3)), "move 0"),
    ]
    assert [GAME.reveals(state, after(state, action)) for state, action in steps] == [
        False,
        False,
        True,
        True,
        True,
    ]


def still_possible(state):
    return {"".join(sorted(cards)) for cards in possible(belief(GAME.view(state, "hacker1"), "hacker1"))}


@pytest.mark.parametrize(
    ("answer", "count"), [("allow", 1), ("protect 0", 1 + 24), ("protect -1", 1 + 24 + 90)]
)
def test_the_notebook_allows_for_protection(answer, count):
    assert len(still_possible(after(hacked(hacker("central", protection=1), "2678"), answer))) == count


@pytest.mark.parametrize(
    ("stack", "rules", "count"), [("0", "basic", 15), ("01", "basic", 1 + 24 + 90), ("0", "advanced", 35)]
)
def test_the_notebook_allows_for_scramble(stack, rules, count):
    known = hacked(hacker("central"), "2678").notes
    state = after(admin(f"scramble={stack}", rules=rules, notes=known), "resolve scramble")
    assert len(still_possible(state)) == count


def test_a_denied_card_is_no_credential():
    assert still_possible(after(hacker("d", stacks="progress=013459", credits=6), "deny progress")) == {
        "2678"
    }


def test_the_admin_sees_keys_only_once_they_are_sent():
    match = load(CASES / "unsent-keys.txt")
    assert match.describe(player="hacker1")["picked"] == ["7"]
    admins = match.describe(player="admin")
    assert (admins["picked"], admins["picked_count"]) == (None, 1)
    assert str(match.seen_events(match.history.current, "admin")[0]) == "key ?"
    for action in ("key 0", "key 1", "key 2", "send"):
        match.play(action)
    assert match.describe(player="admin")["picked"] == ["0", "1", "2", "7"]
