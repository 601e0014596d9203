from collections import Counter

import pytest

from engine import new_match
from engine.games.z3r0d4y.cards import VIRUS_TYPES
from tests.engine.games.z3r0d4y.setups import (
    GAME,
    admin,
    after,
    dealt,
    everyone,
    hacked,
    hacker,
    legal,
    refusal,
    starting_on,
)

PICKS = ("pick 2", "pick 6", "pick 7", "pick 8")


@pytest.mark.parametrize(
    ("seats", "tiles", "tips", "target"), [(2, 9, 2, 12), (3, 11, 4, 11), (4, 13, 6, 10)]
)
def test_the_deal(seats, tiles, tips, target):
    state = new_match("z3r0d4y", {"seats": str(seats)}, seed=seats).state
    assert (len(state.districts), len(state.layout.entrances[1]), state.target_score) == (tiles, tips, target)
    assert (state.protection, {player.credits for player in state.players}) == (seats, {5})
    assert Counter(state.pawns) == Counter([4] + [1] * (tiles - 1 - (seats == 4)) + [0] * (seats == 4))
    assert ([name for name, _ in state.row[:3]], len(state.row), len(state.deck)) == (
        ["invest", "progress", "scramble"],
        5,
        8,
    )
    assert [len({*state.viruses} & {*kind}) for kind in VIRUS_TYPES.values()] == [1, 1, 1]
    assert {side for _, side in state.track} == {0}


def test_a_first_game_has_alice_bob_and_walter():
    assert new_match("z3r0d4y", {"viruses": "first-game"}).state.viruses == ("alice", "bob", "walter")


def test_spots_are_taken_clockwise_for_growing_bonuses_and_then_the_tokens_are_placed():
    state = after(dealt(first="hacker2"), *PICKS)
    assert ("".join(state.credentials), "".join(state.pile), state.mover) == ("2678", "013459", "hacker2")
    assert refusal(state, "move 6") == "spot 6 is for the Admin only"
    state = after(state, "move 8", "move 9", "move 6")
    assert refusal(state, "move 9") == "spot 9 is taken"
    state = after(state, "move 4")
    assert everyone(state, "credits") == [7, 8, 5, 6]
    state = after(state, "place util on central")
    assert "has a token already" in refusal(state, "place econ on central")
    assert "no neutral pawn" in refusal(state, "place econ on a")
    assert "no util token" in refusal(state, "place util on b")
    assert after(state, "place econ on b", "place defense on c").mover == "hacker1"


def test_the_advanced_deal():
    state = dealt("advanced")
    assert (len(state.pile), everyone(state, "personal")) == (11, [None, "carol", "mallory", "victor"])
    assert "only Scramble" in refusal(state, "pick x")
    assert "x" in after(state, *PICKS).pile


def test_the_target_wins_at_once_and_alone():
    assert GAME.outcome(after(admin("progress=013", score=9), "resolve progress")) == (("admin",), "progress")
    assert GAME.outcome(hacked(hacker("central", score=6), "2678")) == (("hacker1",), "info")
    assert GAME.outcome(starting_on(9, flipped=True, score=9)) == (("hacker1",), "info")
    assert legal(hacked(hacker("central", score=6), "2678")) == []


@pytest.mark.parametrize(
    ("scores", "winners"),
    [((3, 3, 0, 0), ("admin",)), ((2, 3, 3, 1), ("hacker1", "hacker2")), ((0, 0, 0, 1), ("hacker3",))],
)
def test_after_round_thirty_the_highest_score_wins(scores, winners):
    state = admin(spots=(9, 1, 2, 3), round=30)
    state = state.replace(
        players=tuple(p.replace(score=s) for p, s in zip(state.players, scores, strict=True))
    )
    assert GAME.outcome(after(state, "move 0")) == (winners, "rounds")
    assert after(state.replace(round=29), "move 0").round == 30
