"""Where a fork puts the cards that its player has not seen."""

from collections import Counter
from random import Random

from engine import Match, new_match
from engine.games.z3r0d4y.deduction import SETS, belief
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.state import Phase
from tests.engine.games.z3r0d4y.setups import admin, hacker


def forks(state, actions, player="hacker1", count=300):
    match = Match(GAME, GAME.read_options({"seats": "4"}), {"seed": "1"}, (), state)
    for action in actions.split(", "):
        match.play(action)
    return match, [match.fork(player, seed=seed).state for seed in range(count)]


def test_the_credentials_are_any_that_fit_a_hackers_results_and_each_as_often():
    _, states = forks(hacker("central"), "hack, key 2, key 6, key 7, key 9, send", count=2400)
    counts = Counter(state.credentials for state in states)
    assert {len({*cards} & {*"2679"}) for cards in counts} == {3}
    assert len(counts) == 4 * 6
    assert max(counts.values()) < 2 * min(counts.values())


def test_cards_that_a_deny_showed_are_in_the_pile():
    _, states = forks(hacker("c", stacks="invest=01 progress=34"), "deny invest")
    assert all({"0", "1"} <= {*state.pile} for state in states)


def test_a_hack_of_the_pile_tells_what_is_in_it():
    start = hacker("central", "mallory", stacks="progress=34")
    _, states = forks(start, "hack pile, key 0, key 1, key 2, key 3, send")
    assert {len({*state.pile} & {*"0123"}) for state in states} == {2}


def test_the_admin_knows_which_stack_victor_showed():
    start = admin("invest=01", hacker={"installed": (("9", "victor"),)}, mover="admin")
    _, states = forks(start, "resolve invest", "admin", 30)
    assert {state.notes[0].cards for state in states} == {("0",), ("1",)}


def test_every_hackers_notes_in_a_fork_allow_its_credentials():
    match, rng = new_match("z3r0d4y", {"seats": 3}, seed=3), Random(3)
    while legal := match.legal():
        eager = [action for action in legal if action.startswith(("hack", "resolve scramble", "deny"))]
        match.play(rng.choice(eager or legal))
        if rng.random() < 0.2 and match.state.notes and match.state.phase is not Phase.SCRAMBLE:
            state = match.fork("hacker1", seed=rng.getrandbits(20)).state
            assert "'?'" not in repr(state.notes)
            for seat in ("hacker1", "hacker2"):
                assert belief(GAME.view(state, seat), seat)[SETS.index(frozenset(state.credentials))]
    assert {"hack", "scramble"} <= {note.kind for note in match.state.notes}
