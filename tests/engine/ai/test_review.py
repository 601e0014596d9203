import pickle
import re
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest

from engine import GAME_NAMES, load, new_match
from engine.ai.advice import advise
from engine.ai.analysis import Assessment, best_turns, is_as_good, loss_of
from engine.ai.brain import MOST_WORDS, Advice, Reason, find_brain
from engine.ai.graph import MOST_LAG
from engine.ai.review import Judged, assess_each, decisions, review_of, summarise
from engine.ai.summary import LARGE_FALL
from engine.match.view import movers_view
from tests.paths import CASES

REPLAYS = Path(__file__).parents[3] / "replays"
GAMES = ["attack/thieves", "co-op/win", "z3r0d4y/admin-wins"]


def review_of_last(match, count):
    return review_of(match, match.shown.line()[-count:])


@cache
def weakly_played(name):
    """From the deal, so that the set-up is judged too."""
    match, rng = new_match(name, seed=3), Random(3)
    for _ in range(26):
        view = movers_view(match)
        match.play(advise(view, rng.choice(["random", "easy"])).action)
    line = match.shown.line()
    judged = list(assess_each(decisions(match, line)))
    return match, line, judged, summarise(match, line, judged)


def check_figures(match, found):
    for mistake in found.mistakes:
        side = find_brain(match.game.name).side_of(mistake.played.actor)
        best, played, loss = (
            int(f"{each:.0%}"[:-1]) for each in (mistake.best_chance, mistake.played_chance, mistake.loss)
        )
        assert best - played == loss >= 3
        assert found.chances[mistake.at][side] == mistake.best_chance
        assert mistake.luck or found.chances[mistake.at + 1][side] == mistake.played_chance
    assert [each.loss for each in found.mistakes] == sorted(
        (each.loss for each in found.mistakes), reverse=True
    )


@pytest.mark.parametrize("name", GAME_NAMES)
def test_following_the_hints_makes_no_mistake(name):
    match = new_match(name, seed=2)
    for _ in range(12):
        match.play(advise(movers_view(match), "hard").action)
    found = review_of(match, match.shown.line())
    assert found.mistakes == []
    assert found.accuracy == dict.fromkeys(match.players, 100)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_a_mistakes_figures_are_the_graphs_and_better_is_the_hint(name):
    match, line, _, found = weakly_played(name)
    assert found.mistakes
    check_figures(match, found)
    for mistake in found.mistakes[:3]:
        assert (
            mistake.played
            != mistake.better.action
            == advise(movers_view(match, line[mistake.at]), "hard").action
        )
        assert found.accuracy[mistake.played.actor] < 100


@pytest.mark.parametrize("name", GAME_NAMES)
def test_reasons_are_short_and_plain(name):
    match, line, judged, found = weakly_played(name)
    for each, position in zip(judged, line, strict=True):
        words, path, rings, _ = each.assessment.why
        assert 0 < len(words.split()) <= MOST_WORDS
        assert not re.search(r"\d\.\d|(?<!\w)'\w", words)
        # 'Remove blue malware' is plain English, though it starts as an action is written.
        assert not [
            action
            for action in match.game.legal(position.state)
            if " " in str(action) and f" {action} " in words.replace(" malware", ",")
        ]
        assert {*path, *rings} <= {*match.game.places}
    assert not any(re.search(r"\d\.\d", each.why) for each in (*found.falls, *found.deciding))


@pytest.mark.parametrize("name", GAME_NAMES)
def test_the_first_results_are_not_taken_back(name):
    match, line, judged, found = weakly_played(name)
    early = summarise(match, line, judged[:15])
    assert early.chances == found.chances[:15]
    assert early.mistakes == [each for each in found.mistakes if each.at < 14]


@pytest.mark.parametrize("name", GAMES)
def test_the_best_turns_start_with_the_hint_whatever_is_asked(name):
    match = load(REPLAYS / f"{name}.zday")
    view = movers_view(match, match.shown.line()[14])
    found = pickle.loads(pickle.dumps(best_turns(view)))
    assert len({each.actions[0] for each in found} & set(view.legal)) == 3
    assert found[0].chance >= found[1].chance >= found[2].chance
    judged = loss_of(view, view.legal[-1])
    assert found[0].actions[0] == judged.best.action == advise(view, "hard").action
    assert judged.best_chance == found[0].chance


def test_an_action_that_the_hint_gave_was_once_called_a_mistake():
    match = load(CASES / "hint-is-a-mistake.zday")
    line = match.shown.line()
    view = movers_view(match, line[31])
    assert advise(view, "hard").action == line[32].action
    assert is_as_good(loss_of(view, line[32].action))


def test_a_steal_once_cost_more_than_its_two_figures_were_apart():
    match = load(CASES / "figures-disagree.zday")
    found = review_of(match, match.shown.line()[45:49])
    assert "steal 5" in [str(mistake.played) for mistake in found.mistakes]
    check_figures(match, found)


def test_an_action_once_cost_100_percent_and_certain_top_ups_were_luck():
    match = load(CASES / "review-100-percent.zday")
    line = match.shown.line()
    found = review_of(match, line)
    check_figures(match, found)
    assert 0 < found.mistakes[0].loss < 0.25
    luck, states = find_brain("z3r0d4y").luck, [position.state for position in line]
    lucky = {line[at + 1].action.verb for at, pair in enumerate(pairwise(states)) if luck(*pair, str)}
    assert lucky == {"send"}


def judged_as(line, figures, why="It matters."):
    """Each figure is Blue's chance, and the loss of whoever is to move."""
    for position, (blue, loss) in zip(line, figures, strict=True):
        chances = {"blue": blue, "red": 1 - blue}
        best = chances[position.state.mover]
        yield Judged(Assessment(Advice(line[1].action, ""), best, best - loss, Reason(why)), chances, chances)


@pytest.mark.parametrize(("verb", "cause"), [("move", "play"), ("draw", "luck")])
def test_noise_between_two_judgements_is_no_mistake_and_is_luck_only_after_a_draw(verb, cause):
    match = load(CASES / "resign-off-turn.txt")
    match.undo()
    match.undo()
    match.play(next(action for action in movers_view(match).legal if action.verb == verb))
    line = match.history.current.line()[2:4]
    found = summarise(match, line, list(judged_as(line, [(0.6, 0), (0.3, 0)])))
    assert found.mistakes == []
    assert [fall.cause for fall in found.falls] == [cause]


def test_a_mistake_spoils_its_own_turn_and_no_later_one():
    match = load(CASES / "resign-off-turn.txt")
    match.undo()
    match.undo()
    for action in ("end", "draw", "end", "draw", "end", "draw"):
        match.play(action)
    line = match.history.current.line()[2:]
    figures = [(0.5, 0.15), *[(0.65, 0)] * 4, (0.4, 0), (0.4, 0)]
    found = summarise(match, line, list(judged_as(line, figures)))
    assert [point["blue"] for point in found.chances] == [blue for blue, _ in figures]
    assert found.accuracy == {"blue": 100, "red": 67}


def test_a_run_of_mistakes_does_not_leave_the_graph_behind():
    match = load(CASES / "resign-off-turn.txt")
    match.undo()
    match.undo()
    for _ in range(6):
        match.play("end")
    line, first = match.history.current.line()[-7:], match.history.current.line()[-7].state.mover
    # Each of one player's mistakes seems large, and is then found to have changed little.
    chances = [0.7, 0.64, 0.7, 0.64, 0.7, 0.64, 0.7]
    losses = [0.3, 0.03] * 3 + [0]
    figures = [
        (each if first == "blue" else 1 - each, loss) for each, loss in zip(chances, losses, strict=True)
    ]
    found = summarise(match, line, list(judged_as(line, figures)))
    assert [point[first] for point in found.chances] == pytest.approx(chances, abs=MOST_LAG + 0.001)
    assert len(found.mistakes) == 6 and found.falls == []
    check_figures(match, found)


def test_a_mistake_that_proves_worse_takes_the_fall_and_says_that_it_is_hindsight():
    match = load(CASES / "resign-off-turn.txt")
    match.undo()
    match.undo()
    match.play("end")
    match.play("end")
    line = match.history.current.line()[-3:]
    blues = (0.8, 0.3, 0.3) if line[0].state.mover == "blue" else (0.2, 0.7, 0.7)
    found = summarise(match, line, list(judged_as(line, zip(blues, (0.1, 0, 0), strict=True))))
    assert [(fall.cause, fall.size) for fall in found.falls] == [("mistake", 0.45)]
    assert found.mistakes[0].hindsight.endswith("seemed to cost 10 points.")


@pytest.mark.parametrize(("later", "can"), [(0.3, "can"), (0.9, "can do no better than")])
def test_a_jump_after_a_sound_turn_is_told_by_what_the_next_turn_holds(later, can):
    match = load(CASES / "resign-off-turn.txt")
    match.undo()
    match.undo()
    mover = match.to_move
    match.play("end")
    line, blues = match.history.current.line()[-2:], (0.7, later) if mover == "blue" else (0.3, 1 - later)
    first, second = judged_as(line, [(blue, 0) for blue in blues])
    answer = second.assessment._replace(best=Advice(match.game.legal(match.state)[0], ""), outlook="draw")
    (fall,) = summarise(match, line, [first, second._replace(assessment=answer)]).falls
    assert fall.why.endswith(f"sees further: {match.name(match.to_move)} {can} draw.")


def test_a_turn_that_settled_it_between_two_others_has_the_leaders_chances():
    match = new_match("z3r0d4y", {"seats": "3"}, seed=1)
    while match.to_move != "hacker1":
        match.play(match.legal()[0])
    match.play(match.legal()[0])
    line, judged = match.shown.line()[-2:], []
    for position, admin in zip(line, (0.3, 0.8), strict=True):
        chances = {"admin": admin, "hacker1": 0.05, "hacker2": 0.95 - admin}
        own = chances[position.state.mover]
        judged.append(
            Judged(Assessment(Advice(line[1].action, ""), own, own, Reason("So.")), chances, chances)
        )
    (swing,) = summarise(match, line, judged).deciding
    assert (swing.player, swing.side, swing.before, swing.after) == ("hacker1", "admin", 0.3, 0.8)


def test_the_review_says_where_the_graph_knows_more():
    match = load(CASES / "resign-off-turn.txt")
    line = match.shown.line()[2:4]
    mover = line[0].state.mover
    first, second = judged_as(line, [(0.5, 0.25), (0.4 if mover == "blue" else 0.6, 0)])
    whole = {seat: 0.8 if seat == mover else 0.2 for seat in match.players}
    (mistake,) = summarise(match, line, [first._replace(whole=whole), second]).mistakes
    assert (mistake.best_chance, mistake.played_chance) == (0.8, 0.4)
    assert "looked like 50%" in mistake.hindsight


def test_reasons_call_the_players_by_name():
    match = load(CASES / "resign-off-turn.txt")
    match.set_tag("red-name", r"Ada \1")
    line = match.shown.line()[2:4]
    later = 0.3 if line[0].state.mover == "blue" else 0.7
    found = summarise(match, line, list(judged_as(line, [(0.5, 0.2), (later, 0)], "Red's path grows.")))
    assert found.mistakes[0].why.words == "Ada \\1's path grows."


def test_starting_is_no_advantage_at_the_deal():
    assert review_of_last(new_match("attack", seed=1), 1).chances[0]["blue"] == pytest.approx(0.5, abs=0.1)


@pytest.mark.parametrize("undone", [1, 3])
def test_resigning_a_won_game_is_a_mistake_on_either_turn(undone):
    match = load(CASES / "resign-when-won.txt")
    for _ in range(undone):
        match.undo()
    assert match.to_move == ("red" if undone == 1 else "blue")
    match.play(match.game.resignation(match.state, "red"))
    found = review_of_last(match, 2)
    (mistake,) = found.mistakes
    assert (mistake.played.line, mistake.out_of_turn, found.falls[0].cause) == (
        "red: resign",
        undone == 3,
        "mistake",
    )
    assert mistake.loss > 0.85
    check_figures(match, found)


@pytest.mark.parametrize("name", GAMES)
def test_every_large_fall_is_explained(name):
    match = load(REPLAYS / f"{name}.zday")
    found = review_of_last(match, 14)
    explained = {(fall.at, fall.side) for fall in found.falls if fall.why.endswith(".")}
    for at, (before, after) in enumerate(pairwise(found.chances)):
        assert {(at, side) for side in before if before[side] - after[side] >= LARGE_FALL} <= explained
    check_figures(match, found)


def test_a_lost_team_is_told_how_it_lost():
    found = review_of_last(load(REPLAYS / "co-op/lost-to-outbreaks.zday"), 18)
    assert found.ending.startswith("The team loses. The 8th outbreak took the Internet down. Yellow malware")
    assert "chance was highest" in found.ending
    assert any(each.cause == "luck" and "Moscow" in each.why for each in found.deciding)
    assert all(each.after < each.before for each in found.deciding)
