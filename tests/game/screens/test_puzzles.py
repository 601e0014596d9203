from datetime import date, datetime, timedelta

import pytest

from engine import GAME_NAMES
from engine.ai.puzzles import judge
from game.screens.playing.exercise import TABLE, Stage
from game.study.puzzle_choice import all_puzzles, next_unsolved, puzzle_of
from game.study.puzzle_progress import load_progress, progress_path
from game.tables.table import table_class
from tests.game.games import play
from tests.game.legibility import faults
from tests.paths import saved_games

THEMES = sorted({(each.game, each.theme) for each in all_puzzles()})


def open_first(user, game="attack", theme="final-turn"):
    user.click("puzzles", f"game:{game}", "theme", f"theme:{theme}", "next unsolved")
    return user.app.screen


def solve(user):
    for action in user.app.screen.solution:
        play(user, action.line)


def attempts(puzzle, before=()):
    """Every whole attempt, with its verdict."""
    match = puzzle.match()
    for action in before:
        match.play(action)
    for action in reversed(match.game.legal(match.state)):
        if action.verb not in ("resign", "cancel", "unkey"):
            verdict = judge(puzzle, tried := (*before, action))
            yield from attempts(puzzle, tried) if verdict.status == "going" else [(tried, verdict)]


def fail(user):
    tried, verdict = next(each for each in attempts(user.app.screen.puzzle) if each[1].status == "wrong")
    for action in tried:
        play(user, action.line)
    return verdict


@pytest.mark.parametrize(("game", "theme"), THEMES)
def test_a_wrong_answer_is_refuted_and_then_the_right_one_counts(user, game, theme):
    screen = open_first(user, game, theme)
    assert (screen.puzzle.game, screen.puzzle.theme) == (game, theme)
    assert screen.table.view.seat == screen.puzzle.solver
    assert faults(user.app.scene) == []
    verdict = fail(user)
    assert screen.stage is Stage.WRONG
    assert " ".join(verdict.why.split()[:4]) in user.text()
    for action in verdict.refutation:
        user.frame(60)
        assert user.match.history.current.action == action
    user.hover((0, 0))
    user.frame(60)
    assert faults(user.app.scene) == []
    user.click("again")
    solve(user)
    progress = load_progress()
    assert (screen.stage, progress.solved, progress.streak) == (Stage.RIGHT, {screen.puzzle.id}, 0)
    assert saved_games() == []


@pytest.mark.parametrize("theme", ["block", "right-breach", "steal", "final-turn"])
def test_an_answer_that_the_judge_may_not_share_is_never_called_the_best(user, theme):
    screen = open_first(user, theme=theme)
    said = [screen.reason]
    solve(user)
    said.append(screen.reason)
    user.frame(60)
    assert faults(user.app.scene) == []
    assert [("another turn may be stronger" in each) for each in said] == [theme != "final-turn"] * 2
    assert "meets the task" in said[0] and "right" not in screen.puzzle.title


def test_an_answer_other_than_the_stored_one_is_accepted(user):
    puzzle, other = next(
        (puzzle, tried)
        for puzzle in all_puzzles()
        if puzzle.theme == "final-turn"
        for tried, verdict in attempts(puzzle)
        if verdict.status == "solved" and tuple(map(str, tried)) != puzzle.solution
    )
    user.app.open_puzzle(puzzle, [], user.app.go_home)
    for action in other:
        play(user, action.line)
    assert load_progress().solved == {puzzle.id}


@pytest.mark.parametrize("game", GAME_NAMES)
def test_the_task_covers_nothing_of_the_table(user, game):
    user.click("puzzles", f"game:{game}", "next unsolved")
    beside = {k for k, each in user.controls.items() if each.kind != "keys" and not each.rect.overlaps(TABLE)}
    rare = {each.key or each.label.lower() for each in user.app.screen.table.rare_commands()}
    assert beside - rare == {"back", "rules", "hint", "show", "next"}


def test_a_shown_solution_does_not_count_even_if_it_is_copied(user):
    screen = open_first(user)
    user.press("w")
    for _ in screen.solution:
        user.frame(9)
    assert [each.action for each in screen.taken] == screen.solution
    user.press("b")
    solve(user)
    assert (screen.stage, load_progress().solved) == (Stage.RIGHT, set())


def test_hints_lead_to_the_answer_and_end_the_streak(user):
    open_first(user)
    solve(user)
    assert "Streak 1" in user.text()
    user.press("enter", "h", "h")
    screen = user.app.screen
    assert screen.table.hint == screen.solution[0]
    solve(user)
    assert (len(load_progress().solved), load_progress().streak) == (2, 0)


@pytest.mark.parametrize(("game", "theme"), THEMES)
def test_following_the_hints_solves_a_puzzle(user, game, theme):
    screen = open_first(user, game, theme)
    for _ in screen.solution:
        user.press("h", "h")
        play(user, screen.table.hint.line)
    assert screen.stage is Stage.RIGHT


def test_two_windows_add_to_one_record(sit_down):
    one, other = sit_down(), sit_down()
    open_first(one)
    open_first(other, theme="close-it-out")
    solve(one)
    solve(other)
    one.click("back", "theme", "theme:all")
    assert "2 of " in one.text()
    assert "Streak 2" in other.text()


def test_progress_that_cannot_be_kept_does_not_stop_the_puzzle(user):
    progress_path().mkdir()
    screen = open_first(user)
    solve(user)
    assert screen.stage is Stage.RIGHT
    assert "will not be remembered" in user.text()


def test_the_puzzle_of_the_day_does_not_repeat_until_all_have_been_set(user):
    days = [date(2030, 1, 1) + timedelta(number) for number in range(len(all_puzzles()))]
    assert set(map(puzzle_of, days)) == set(all_puzzles())
    user.click("puzzles", "today")
    assert user.app.screen.puzzle == puzzle_of(date.today())


def test_the_puzzle_of_the_day_changes_at_midnight_in_an_open_window(user, monkeypatch):
    now = datetime(2030, 1, 1, 23, 59, 55)
    monkeypatch.setattr("game.screens.puzzle_list.local_time", lambda: now)
    user.click("puzzles")
    assert user.app.screen.rest == 5
    now += timedelta(seconds=5)
    user.frame(5)
    user.click("today")
    assert user.app.screen.puzzle == puzzle_of(date(2030, 1, 2)) != puzzle_of(date(2030, 1, 1))


def test_next_passes_over_the_solved_and_goes_round():
    among = first, second, third = all_puzzles()[:3]
    assert next_unsolved(among, {second.id}, first) == third
    assert next_unsolved(among, {first.id}, third) == second
    assert next_unsolved(among, {first.id, second.id}, third) is None


@pytest.mark.parametrize("game", GAME_NAMES)
def test_every_kind_of_action_has_a_name_for_hints(game):
    table = table_class(game)
    assert set(table.kinds) == {verb for verb, each in table.game.handlers.items() if not each.kind.chance}


def test_a_hint_names_an_action_as_the_table_does_and_the_solution_is_told_in_full(user):
    puzzle = next(
        each
        for each in all_puzzles()
        if each.game == "co-op" and "reverse" in each.solution[0] and "patch" in each.solution[-1]
    )
    user.app.open_puzzle(puzzle, [], user.app.go_home)
    user.press("h")
    assert "of this kind: Reverse Connection." in user.text()
    user.press("w")
    for _ in range(len(puzzle.solution) + 1):
        user.frame(60)
    screen = user.app.screen
    patch = screen.table.account(screen.solution[-1], screen.taken[-1].parent.state, screen.names)
    assert user.text().count(patch) == 2, "under the map, and beside the verdict"
    assert faults(user.app.scene) == []
