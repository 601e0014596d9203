import pickle
from functools import cache
from itertools import pairwise
from pathlib import Path

import pytest
from engine.ai.contrast import Measure, contrast
from engine.ai.falls import LARGE_FALL

from engine import GAME_NAMES, load, new_match
from engine.ai.analysis import best_turns, is_as_good, loss_of
from engine.ai.brain import find_brain
from engine.ai.review import assess_each, decisions, summarise
from engine.match.view import movers_view
from tests.paths import CASES

REPLAYS = Path(__file__).parents[3] / "replays"
GAMES = ["attack/last-discard", "attack/thieves", "co-op/win", "z3r0d4y/admin-wins", "z3r0d4y/hacker-wins"]


def review_of(match, last):
    line = match.shown.line()[-last:]
    return summarise(match, line, list(assess_each(decisions(match, line))))


@cache
def ending(name):
    return review_of(load(REPLAYS / f"{name}.zday"), 16)


def test_starting_is_no_advantage_at_the_deal():
    assert review_of(new_match("attack", seed=1), 1).chances == [{"blue": 0.5, "red": 0.5}]


@pytest.mark.parametrize("undone", [1, 3])
def test_resigning_a_won_game_is_a_mistake_on_either_turn(undone):
    match = load(CASES / "resign-when-won.txt")
    for _ in range(undone):
        match.undo()
    assert match.to_move == ("red" if undone == 1 else "blue")
    match.play(match.game.resignation(match.state, "red"))
    found = review_of(match, 2)
    assert (found.mistakes[0].played.line, found.falls[0].cause) == ("red: resign", "mistake")
    assert found.mistakes[0].loss > 0.85


def test_an_admin_who_is_about_to_win_is_near_certain():
    assert ending("z3r0d4y/admin-wins").chances[-2]["admin"] > 0.95


@pytest.mark.parametrize("name", GAMES)
def test_every_large_fall_is_explained(name):
    found = ending(name)
    explained = {(fall.at, fall.side) for fall in found.falls if fall.why.endswith(".")}
    for at, (before, after) in enumerate(pairwise(found.chances)):
        assert {(at, side) for side in before if before[side] - after[side] >= LARGE_FALL} <= explained


def test_a_fall_by_luck_names_the_discovery():
    fall = review_of(load(REPLAYS / "co-op/lost-to-outbreaks.zday"), 18).falls[0]
    assert fall.cause == "luck"
    assert "a Discovery struck Moscow" in fall.why


def test_a_reason_gives_only_figures_that_differ_in_favour_of_the_better_action():
    better = {"the path": Measure(7, 1), "the tiles": Measure(2, 1), "the gap": Measure(3, -1)}
    played = {"the path": Measure(5, 1), "the tiles": Measure(2, 1), "the gap": Measure(1, -1)}
    assert contrast(better, played) == "the path at 7, not 5"
    mistakes = [mistake for name in GAMES for mistake in ending(name).all_mistakes]
    assert mistakes
    assert all(", not " in each.better.why or each.played.verb == "resign" for each in mistakes)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_the_best_turns_are_ranked_and_the_first_is_accepted(name):
    match = load(REPLAYS / f"{next(each for each in GAMES[1:] if each.startswith(name))}.zday")
    view = movers_view(match, match.shown.line()[14])
    found = pickle.loads(pickle.dumps(best_turns(view)))
    assert len({each.actions[0] for each in found} & set(view.legal)) == 3
    assert found[0].chance >= found[1].chance >= found[2].chance
    assert is_as_good(loss_of(view, found[0].actions[0]))
    assert find_brain(name).side_of(view.seat) in loss_of(view, None).chances


def test_a_reason_makes_each_point_once():
    better = {
        "the path": Measure(7, 1),
        "the path after the reply": Measure(7, 0.6),
        "the room": Measure(2, 0.1),
    }
    played = {name: measure._replace(value=1) for name, measure in better.items()}
    assert contrast(better, played) == "the path at 7, not 1, and the room at 2, not 1"


def test_reasons_call_the_players_by_name():
    match = load(REPLAYS / "attack/thieves.zday")
    match.set_tag("red-name", r"Ada \1")
    match.set_tag("blue-name", "Grace")
    reasons = " ".join(mistake.better.why for mistake in review_of(match, 16).all_mistakes)
    assert "Ada \\1's" in reasons or "Grace's" in reasons
    assert "Blue" not in reasons
    assert "Red" not in reasons
