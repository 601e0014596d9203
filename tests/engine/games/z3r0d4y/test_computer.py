from random import Random

import pytest

from engine.ai.analysis import LEAST_LOSS
from engine.ai.win_chance import FORCED
from engine.games.z3r0d4y.ai.levels import LEVELS
from engine.games.z3r0d4y.ai.player import BRAIN
from engine.games.z3r0d4y.state import Note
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
def test_the_admin_builds_the_winning_stack_only_out_of_reach_of_a_deny(level):
    safe = admin("progress=0134", credits=9, score=5, spots=(4, 5, 1, 2))
    exposed = safe.with_player("hacker1", cell="c", credits=9)
    assert len(played(safe, level, 2)[0].stack_on("progress")) == 6
    assert len(played(exposed, level, 2)[0].stack_on("progress")) <= 4


@pytest.mark.parametrize(("score", "resolves"), [(0, False), (2, True)])
def test_the_admin_takes_three_points_only_where_they_shorten_the_race(score, resolves):
    state = admin("progress=0134", credits=9, score=score, spots=(4, 5, 1, 2))
    assert ("resolve progress" in played(state, "hard", 2)[1]) == resolves


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_no_level_errs_by_ending_its_turn_before_it_has_acted(level):
    for state in (admin(), hacker("d"), hacker("central")):
        seen = GAME.view(state, state.mover)
        assert "move" not in {advice_in(GAME, seen, level, seed).action.verb for seed in range(8)}


def test_the_lower_levels_forget_older_hacks_but_no_scramble():
    first, second, third = (hacked(hacker("central"), keys).notes[-1] for keys in ("0123", "4567", "2689"))
    scramble = Note("scramble", 1, "admin", amount=1)
    state = hacker("central", notes=(scramble, first, second, third))
    for seat in ("admin", "hacker1"):
        assert {name: level.recalled(state, seat).notes for name, level in LEVELS.items()} == {
            "easy": (scramble, third),
            "medium": (scramble, second, third),
            "hard": state.notes,
        }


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


def test_an_easy_hacker_still_copes_when_x_has_been_scrambled_in_and_out():
    scramble = Note("scramble", 1, "admin", amount=1)
    # Seven cards seen in a Deny leave three keys, so X must be a credential.
    denied = Note("deny", 1, "hacker1", tuple("0123456"), target="progress")
    state = hacker("central", rules="advanced", credentials="789x", notes=(scramble, denied))
    assert played(after(state, "hack"), "easy", 5)[0].notes[-1].amount == 3


def test_the_review_blames_a_hacker_who_leaves_the_winning_stack_alone():
    state = hacker("d", stacks="progress=01345", spots=(2, 1, 8, 9), credits=6, score=5)
    seen = GAME.view(state.with_player("admin", score=5), "hacker1")
    assert GAME.parse("hacker1: deny progress") in GAME.legal(seen)
    best, left, *_ = BRAIN.judge(seen, Random(1), GAME.parse("hacker1: move 4"))
    assert "deny progress" in map(str, best.actions)
    assert best.chance - left.chance > LEAST_LOSS
    assert "denies Progress first" in BRAIN.why_better(seen, best, left, Random(1)).words


@pytest.mark.parametrize(
    "stacks",
    ["progress=013", "progress=01 booster=3", "progress=0 shell=134", "progress=013 singularity=459"],
)
def test_a_win_within_the_admins_turn_is_forced_up_to_its_last_point(stacks):
    def most(state):
        """By trying every way to spend the turn."""
        legal = GAME.legal(state) if state.mover == "admin" and state.turn.number == 1 else []
        ways = [
            each
            for each in legal
            if each.verb in ("resolve", "done") or (each.verb == "stack" and each.card == state.pile[0])
        ]
        return max([state.admin.score, *(most(GAME.apply(state, each)) for each in ways)])

    start = admin(stacks, credits=12)
    need = start.target_score - most(start)
    chances = [
        BRAIN.win_chance.chances(start.with_player("admin", score=score))["admin"]
        for score in (need - 1, need)
    ]
    assert chances[0] < chances[1] == FORCED
