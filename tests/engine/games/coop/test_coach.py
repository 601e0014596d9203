"""What the coach makes of each kind of action, and the truth of all that it says."""

import re
from random import Random

import pytest

from engine import new_match
from engine.ai.advice import advise
from engine.ai.analysis import LEAST_LOSS
from engine.ai.review import review_of
from engine.games.coop.ai.player import BRAIN
from engine.games.coop.state import Clue, Phase
from engine.live.selfplay import play_out
from engine.match.view import movers_view, seat_view
from tests.engine.games.coop.claims import CLAIMS, Said, checked
from tests.engine.games.coop.setups import BLUE, GAME, after, event, table

GAMES = 6
AT_THE_TOP = {"cubes": "cairo=3 baghdad=3", "top": "cairo baghdad"}


def said_in_a_weak_game(seed):
    """Each reason, as a teammate or the coach would give it, with what it speaks of."""
    difficulty, roles = ("introductory", "standard")[seed % 2], ("dealt", "chosen")[seed % 4 == 3]
    match = new_match("co-op", {"seats": 2 + seed % 3, "difficulty": difficulty, "roles": roles}, seed=seed)
    rng = Random(seed)
    while match.to_move:
        view, state = movers_view(match), match.state
        kind = rng.choice(sorted({action.verb for action in view.legal}))
        slip = rng.choice([action for action in view.legal if action.verb == kind])
        if rng.random() < 0.35:
            seen = BRAIN.believed(view)
            best, *others = BRAIN.judge(seen, Random(0), slip)
            yield from ((course.why, Said(state, course.actions)) for course in (best, *others))
            for taken in (course for course in others if course.chance < best.chance - 0.005):
                why = BRAIN.why_better(seen, best, taken, rng)
                yield why.words, Said(state, best.actions, taken.actions)
        advice = advise(view, "medium")
        if BRAIN.favour(advice.action):
            heard = seat_view(match, match.shown, BRAIN.favour(advice.action).seat).state
            told = BRAIN.aloud(advice, heard, True)
            yield told.why, Said(state, told.plan)
        match.play(slip if rng.random() < 0.1 else advice.action)


def test_every_claim_holds_on_the_board():
    made = set()
    for seed in range(GAMES):
        for words, said in said_in_a_weak_game(seed):
            made |= checked(words, said)
    assert len(made) >= 0.8 * len(CLAIMS), CLAIMS.keys() - made


def test_a_false_claim_is_caught():
    state = table("@atlanta", "@atlanta vpn", cubes="miami=3")
    plan = tuple(map(GAME.parse, ("p2: vpn istanbul", "p1: direct miami", "p1: remove yellow")))
    with pytest.raises(AssertionError):
        checked("On the way to remove yellow malware in Miami.", Said(state, plan))


def test_a_vpn_is_not_explained_by_another_pawns_errand():
    match = new_match("co-op", {"seats": 2, "difficulty": "standard", "hands": "open"}, seed=21)
    told = BRAIN.interject(GAME.view(match.state, "p2"), "p2", "hard", Random(0))
    assert told.action == GAME.parse("p2: vpn istanbul")
    assert told.why == "Gets to Istanbul, which is one cube from an outbreak."


def cost(state, line):
    """What the action loses beside the hint, and why."""
    action = event(state, line)
    seen = GAME.view(state, action.actor)
    if action.actor == state.mover:
        courses = BRAIN.judge(seen, Random(0), action)
        best, taken = courses[0], next(each for each in courses if each.actions[0] == action)
    else:
        best, taken = BRAIN.judge_interjection(seen, action, Random(0))
    return best.chance - taken.chance, BRAIN.why_better(seen, best, taken, Random(0)).words


def opening(*hands, **changes):
    """A game in the balance, with these cards added to the hands."""
    state = new_match("co-op", {"seats": 2, "difficulty": "heroic", "hands": "open"}, seed=2).state
    return table(*hands, deck=" ".join(state.deck), setup=state.setup, **changes)


def infecting(*hands, **changes):
    known = Clue(("baghdad", "cairo"), 2)
    state = opening(*hands, **AT_THE_TOP, clues=(known,), phase=Phase.INFECT, **changes)
    return state.with_turn(actions_left=0, drawn=True)


@pytest.mark.parametrize(
    ("state", "line", "told"),
    [
        (lambda: opening("holiday-weekend"), "holiday", "Holiday Weekend was worth keeping"),
        (lambda: opening("dark-web-search"), "search", "Dark Web Search was worth keeping"),
        (lambda: opening("harden-data-center", turned="lima"), "harden lima", "best kept for a Discovery"),
        (lambda: infecting("holiday-weekend", patched=("red",)), "pass", "could break out"),
        (
            lambda: after(infecting("dark-web-search", patched=("red",)), "search"),
            "keep",
            "could have gone lower",
        ),
        (lambda: opening("sysadmin@", "vpn"), "p2: vpn santiago", "Waiting keeps VPN"),
        (
            lambda: opening(f"@tokyo {BLUE} lima cairo sydney", phase=Phase.DISCARD).with_turn(drawn=True),
            "discard essen",
            "keeps the Essen card for the Project Manager, who then has a full blue set",
        ),
        (
            lambda: (
                new_match("co-op", {"seats": 2, "difficulty": "standard", "roles": "chosen"}, seed=1).state
            ),
            "role project-manager",
            "The SysAdmin removes",
        ),
    ],
)
def test_every_kind_of_action_is_judged(state, line, told):
    loss, why = cost(state(), line)
    assert loss >= LEAST_LOSS
    assert told in why


def test_a_lost_game_is_told_by_its_outbreaks_and_its_nearest_patch():
    match = play_out("co-op", {"seats": "2"}, ["random"] * 2, 2)
    review = review_of(match, line := match.shown.line())
    ending = review.ending
    assert match.outcome.ended_by == "outbreaks"
    assert "stood at three cubes for" in ending
    assert "The team made no patches" in ending
    shares = re.findall(r"(cost|gave back) (\d+) point", ending)
    lost = sum(int(points) * (1 if verb == "cost" else -1) for verb, points in shares)
    assert f"was highest, at {lost}%" in ending
    assert review.deciding
    assert all(swing.player == line[swing.at].state.turn.seat for swing in review.deciding)
