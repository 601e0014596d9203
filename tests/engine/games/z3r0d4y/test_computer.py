from random import Random

import pytest

from engine import new_match
from engine.ai.advice import advise
from engine.ai.review import LEAST_LOSS
from engine.games.z3r0d4y.ai.player import BRAIN
from engine.match.view import movers_view
from tests.engine.games.playing import advice_in
from tests.engine.games.z3r0d4y.setups import GAME, admin, after, hacked, hacker, traveller


def played(state, level, actions):
    taken = []
    while state.mover and len(taken) < actions:
        taken.append(advice_in(GAME, GAME.view(state, state.mover), level, 1).action)
        state = GAME.apply(state, taken[-1])
    return state, list(map(str, taken))


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_hacker_who_has_seen_the_pile_passes_the_credentials(level):
    known = after(hacker("d", stacks="progress=013459", credits=6), "deny progress").notes
    state, _ = played(after(hacker("central", notes=known), "hack"), level, 5)
    assert state.notes[-1].cards == tuple("2678")


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_hacker_denies_the_stack_that_would_win(level):
    state = traveller("c", stacks="progress=01345", spots=(2, 1, 8, 9), credits=6).with_player(
        "admin", score=7
    )
    assert "deny progress" in played(state, level, 4)[1]


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_the_admin_resolves_early_only_when_a_deny_is_near(level):
    safe = admin("progress=0134", credits=9, spots=(4, 5, 1, 2))
    exposed = safe.with_player("hacker1", cell="c", credits=9)
    assert "resolve progress" not in played(safe, level, 2)[1]
    assert "resolve progress" in played(exposed, level, 2)[1]


def test_the_admin_scrambles_when_found_out_and_not_before():
    quiet = admin(credits=6, hacker={"score": 4, "cell": "c"})
    found_out = quiet.replace(notes=hacked(hacker("central"), "2678").notes)
    assert ["resolve scramble" in played(state, "hard", 2)[1] for state in (quiet, found_out)] == [
        False,
        True,
    ]


def test_the_admin_blocks_a_winning_hack_and_bluffs_about_a_blank_one():
    assert played(hacked(hacker("central", protection=1, score=6), "2678"), "medium", 1)[1] == ["protect -1"]
    assert played(hacked(hacker("central", protection=4), "0134"), "medium", 1)[1] == ["protect 0"]


@pytest.mark.parametrize("seed", [169, 396])
def test_an_easy_hacker_still_copes_when_x_has_been_scrambled_in_and_out(seed):
    match = new_match("z3r0d4y", {"rules": "advanced"}, seed=seed)
    while match.to_move:
        match.play(advise(movers_view(match), "medium" if match.to_move == "admin" else "easy", seed).action)
    assert any(note.kind == "scramble" for note in match.state.notes)
    assert match.outcome


def test_the_review_blames_a_hacker_who_leaves_the_winning_stack_alone():
    state = hacker("d", stacks="progress=01345", spots=(2, 1, 8, 9), credits=6, score=5)
    seen = GAME.view(state.with_player("admin", score=5), "hacker1")
    assert GAME.parse("hacker1: deny progress") in GAME.legal(seen)
    deny, leave = (
        BRAIN.assess(seen, GAME.parse(f"hacker1: {line}"), Random(1)).loss
        for line in ("deny progress", "move 4")
    )
    assert leave > LEAST_LOSS > deny
