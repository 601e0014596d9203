import re
from itertools import pairwise

import pytest

from engine import GAME_NAMES
from engine.ai.analysis import is_as_good, loss_of
from engine.ai.brain import Advice, Reason
from engine.ai.review import Mistake
from engine.match.view import movers_view
from game.screens.playing.exercise import Stage
from game.study.puzzle_choice import all_puzzles
from tests.game.games import cut, play
from tests.game.legibility import faults
from tests.paths import saved_games


def first_mistake(match, start=0):
    for before, after in pairwise(match.history.current.line()[start:]):
        if after.action.actor == before.state.mover:
            judged = loss_of(movers_view(match, before), after.action)
            if not is_as_good(judged):
                chances = judged.best_chance, judged.played_chance
                return Mistake(before.depth, after.action, judged.best, *chances, judged.why)
    raise AssertionError("the game has no mistake")


def answer(user, action):
    play(user, action.line)
    user.wait_until(lambda: user.app.screen.stage is not Stage.JUDGING)


def judged(match):
    view = movers_view(match)
    return ((action, loss_of(view, action)) for action in view.legal)


@pytest.fixture
def retrying(user):
    match = cut("thieves")
    mistake = first_mistake(match, 30)
    cheap = first_mistake(match)._replace(best_chance=0.5, played_chance=0.49)
    user.app.retry_mistakes(match, [cheap, mistake], user.app.open_lessons)
    user.frame()
    return match, mistake


def test_the_costliest_mistake_comes_first_and_is_told_refused_and_put_right(user, retrying):
    (match, mistake), screen = retrying, user.app.screen
    journal = list(match.journal)
    assert screen.start.depth == mistake.at
    assert f"{mistake.best_chance:.0%} → {mistake.played_chance:.0%}" in user.text()
    assert "easy" not in user.text()
    assert mistake.why.words not in user.text()
    poor = next(a for a, each in judged(user.match) if not is_as_good(each) and a != mistake.played)
    for action, words in ((mistake.played, "That is what you played"), (poor, "There is better")):
        answer(user, action)
        assert words in user.text()
        user.click("again")
    answer(user, mistake.better.action)
    while screen.stage is Stage.ASKING:
        answer(user, next(judged(user.match))[1].best.action)
    assert screen.stage is Stage.RIGHT
    assert screen.reason == f"Why the game's turn was worse: {mistake.why.words}"
    user.click("next", "next")
    assert "You put 1 of 2 mistakes right" in user.text()
    assert "Skipped" in user.text()
    assert faults(user.app.scene) == []
    user.click("again:0", "next", "done")
    assert (user.top(), match.journal, saved_games()) == ("LearnScreen", journal, [])


def test_an_action_as_good_as_the_one_offered_is_accepted(user):
    match = cut("thieves")
    mistake = first_mistake(match, 30)
    other = next(
        a for a, _ in judged(cut("thieves", mistake.at)) if a not in (mistake.played, mistake.better.action)
    )
    user.app.retry_mistakes(match, [mistake._replace(better=mistake.better._replace(action=other))], print)
    answer(user, mistake.better.action)
    assert user.app.screen.stage in (Stage.ASKING, Stage.RIGHT)
    assert len(user.app.screen.taken) == 1


@pytest.mark.parametrize(
    ("name", "game"), [("thieves", "attack"), ("lost-to-outbreaks", "co-op"), ("admin-wins", "z3r0d4y")]
)
def test_show_plays_a_better_turn_and_is_not_counted(user, name, game):
    match = cut(name, game=game)
    mistake = first_mistake(match, 6)
    user.app.retry_mistakes(match, [mistake], user.app.go_home)
    screen = user.app.screen
    assert faults(user.app.scene) == []
    user.press("w")
    user.wait_until(lambda: not screen.turn_goes_on)
    assert screen.taken[0].action == mistake.better.action
    user.press("enter")
    assert "You put 0 of 1 mistake right" in user.text()
    assert faults(user.app.scene) == []


@pytest.mark.parametrize(("other", "label"), [("person", []), ("hard", ["hard"])])
def test_the_other_seat_is_called_what_it_was(user, other, label):
    mistake = first_mistake(cut("thieves"), 30)
    seat = "red" if mistake.played.actor == "blue" else "blue"
    user.app.retry_mistakes(cut("thieves", **{f"{seat}_seat": other}), [mistake], print)
    user.frame()
    assert re.findall(r"\b(easy|hard)\b", user.text()) == label


@pytest.mark.parametrize("game", GAME_NAMES)
def test_a_puzzle_calls_nobody_a_computer(user, game):
    user.app.open_puzzle(next(each for each in all_puzzles() if each.game == game), [], print)
    user.frame()
    assert "easy" not in user.text()


def test_a_mistake_in_a_variation_is_retried_there(user):
    match = cut("thieves", 40)
    main = match.history.current.line()
    at = next(p.depth for p in main[10:] if main[p.depth + 1].action.verb == "draw")
    aside = next(
        after
        for action in match.game.legal(main[at - 1].state)
        if action != main[at].action
        and main[at + 1].action in match.game.legal((after := match.branch(main[at - 1], action)).state)
    )
    end = match.branch(aside, played := main[at + 1].action)
    user.app.retry_mistakes(
        match, [Mistake(at, played, Advice(played, ""), 0.5, 0.4, Reason(""))], print, end
    )
    assert user.app.screen.start.state == aside.state != main[at].state
