"""`zeroday shrink`, on expectations and on crashes that are planted in the rules and in the computer."""

import os
import subprocess
import sys
from random import Random

import pytest
from click.testing import CliRunner

from engine import load, new_match, save
from engine.checks.crash_replay import ADVISE, PLAY, Attempt, crash_text
from engine.checks.report import report
from engine.checks.shrinking.effort import Effort
from engine.checks.shrinking.replaying import Replayer
from engine.checks.shrinking.search import Search
from engine.match.journal import Flagged
from game.cli import zeroday
from tests.game.games import cut, example

GHOST = 'players.red.phase = "ghost"'
GAME = example("rulebook-endgame")
PLANTS = [("attack", "steal", 3), ("co-op", "end", 3), ("z3r0d4y", "jack-in", 16)]


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out.txt"


def shrink(file, out, *words, effort=3000):
    return CliRunner().invoke(zeroday, ["shrink", *map(str, (file, out, "--effort", effort, *words))])


def length(path):
    return load(path).history.current.depth


def at_random(name, actions=300, **options):
    match, dice = new_match(name, options, seed=3), Random(3)
    while match.to_move and match.history.current.depth < actions:
        match.play(dice.choice(match.legal()))
    return match


def saved(match, folder, name="game.zday"):
    save(match, folder / name)
    return folder / name


def reported(match, folder, position, attempts, error="KeyError: 'planted'"):
    (folder / "crash.txt").write_text(crash_text(match, position, error, attempts), encoding="utf-8")
    return folder


def fail(*_):
    raise KeyError("planted")


def test_a_ghost_takes_a_third_of_the_actions_at_most(out):
    result = shrink(GAME, out, "--keep", GHOST, effort=30_000)
    short = load(out)
    assert (result.exit_code, report(out), short.describe(0)) == (0, "", load(GAME).describe(0))
    assert short.annotations.expectations == {length(out): (GHOST,)}
    assert length(out) <= length(GAME) / 3
    assert f"{length(out)} of 77 actions\nStopped at the limit of 30,000 steps" in result.stdout


@pytest.mark.parametrize(
    ("name", "options", "keep"),
    [("co-op", {"roles": "chosen"}, "discoveries"), ("z3r0d4y", {}, "round")],
)
def test_the_other_games_shrink_too_and_keep_a_deal_that_comes_late(tmp_path, out, name, options, keep):
    match = at_random(name, 70, **options)
    result = shrink(saved(match, tmp_path), out, "--keep", f"{keep} = {match.describe()[keep]}")
    assert (result.exit_code, report(out)) == (0, "")
    assert length(out) < match.history.current.depth
    decks = [[e for p in m.shown.line() for e in p.events if e.actor == "deck"] for m in (match, load(out))]
    assert (decks[0], load(out).history.root.events) == (decks[1], match.history.root.events)


def test_a_later_shuffle_keeps_its_order_when_another_tile_goes_into_it():
    match = new_match("attack", seed=1)
    first, *_, other = match.game.legal(match.state)
    match.play(first)
    was = match.history.current.events[1].tiles
    now = Replayer(match.game, match.shown, Effort()).after(match.history.root, other).events[1].tiles
    assert set(now) != set(was)
    assert now[:-1] == tuple(tile for tile in was if tile in now)


def test_the_answer_is_the_same_in_any_process(tmp_path, out):
    shrink(GAME, out, "--keep", GHOST, effort=6000)
    here = out.read_bytes()
    words = ["shrink", GAME, out, "--keep", GHOST, "--effort", "6000", "--force"]
    out.write_text("")
    subprocess.run(
        [sys.executable, "-m", "game", *words], env=os.environ | {"PYTHONHASHSEED": "7"}, check=True
    )
    assert out.read_bytes() == here


def test_the_files_own_expectations_are_kept_on_the_line_that_stands(tmp_path, out):
    match = cut("rulebook-endgame", 2)
    for action in ("end", "draw", "draw", "draw", "end"):
        match.play(action)
    match.undo()
    match.branch(match.position(2), "draw")
    file = saved(match, tmp_path, "game.txt")
    assert (shrink(file, out).exit_code, out.exists()) == (2, False)
    file.write_text(file.read_text() + "expect: deck_size = 13\n")
    assert "Keeping: deck_size = 13" in shrink(file, out).stdout
    assert (report(out), length(out), "variation" in out.read_text()) == ("", 5, False)


def test_an_ending_in_which_the_rules_had_no_say_is_kept_if_it_is_asked_for(tmp_path, out):
    match = cut("rulebook-endgame", 20)
    match.forfeit("red", "slow")
    shrink(saved(match, tmp_path), out, "--keep", 'ended_by = "forfeit"', "--keep", 'phase = "over"')
    assert (report(out), length(out), load(out).outcome) == ("", 0, match.outcome)


def test_nothing_is_written_for_a_false_expectation_or_a_sealed_game_or_over_a_file(tmp_path, out):
    result = shrink(GAME, out, "--keep", 'winner = "blue"')
    assert (result.exit_code, 'expected "blue", found "red"' in result.stderr) == (1, True)
    sealed = saved(cut("rulebook-endgame", 9, undo="fair"), tmp_path)
    assert ("every secret" in shrink(sealed, out, "--keep", "legal end").stderr, out.exists()) == (
        True,
        False,
    )
    out.write_text("mine")
    assert ("already exists" in shrink(GAME, out, "--keep", GHOST).stderr, out.read_text()) == (True, "mine")


def test_ctrl_c_writes_the_shortest_game_so_far(out, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(Search, "_simplify", interrupt)
    result = shrink(GAME, out, "--keep", GHOST, effort=50_000)
    assert (result.exit_code, "Interrupted" in result.stdout, report(out)) == (1, True, "")
    assert length(out) < length(GAME)


@pytest.mark.parametrize(("name", "verb", "most"), PLANTS)
def test_a_crash_in_the_rules_shrinks_to_a_few_actions(tmp_path, out, monkeypatch, name, verb, most):
    match = at_random(name)
    last = next(each for each in match.shown.ancestry() if each.action.verb == verb)
    rule = type(match.game.handlers[verb])
    sound, fatal = rule.effect, last.parent.state

    # Only late in the original, so that its report replays, but at once on any other line.
    earlier = {each.state for each in last.parent.ancestry()} - {fatal}
    monkeypatch.setattr(rule, "effect", lambda *given: (sound if given[1] in earlier else fail)(*given))
    folder = reported(match, tmp_path, last.parent, [Attempt(PLAY, last.action.actor, last.action)])
    result = shrink(folder, out)
    assert (result.exit_code, result.stderr) == (0, "")
    assert length(out) <= most < last.depth / 2
    with pytest.raises(KeyError, match="planted"):
        report(out)
    monkeypatch.undo()
    assert report(out) == ""


@pytest.mark.parametrize("name", ["game.zday", "game.txt"])
def test_a_game_whose_replay_crashes_becomes_a_report_of_that_error_and_no_other(
    tmp_path, out, monkeypatch, name
):
    match = load(GAME)
    file, drawing = saved(match, tmp_path, name), type(match.game.handlers["draw"])
    sound = drawing.effect
    monkeypatch.setattr(
        drawing, "effect", lambda *given: (fail if len(given[1].deck) < 14 else sound)(*given)
    )
    monkeypatch.setattr(type(match.game.handlers["resign"]), "effect", lambda *_: {}["another"])
    assert shrink(file, out).exit_code == 0
    assert length(out) == 5
    with pytest.raises(KeyError, match="planted"):
        report(out)


def test_a_crash_in_the_computer_shrinks_and_one_that_does_not_come_again_says_so(tmp_path, out, monkeypatch):
    match = cut("rulebook-endgame", 30)
    folder = reported(match, tmp_path, match.shown, [Attempt(ADVISE, match.to_move, None, "random", 0)])
    result = shrink(folder, out)
    assert (result.exit_code, "cannot be replayed" in result.stderr, out.exists()) == (1, True, False)
    monkeypatch.setattr("engine.checks.crash_replay.advise", lambda view, *_: len(view.past) > 2 and fail())
    shrink(folder, out, effort=10_000)
    assert (length(out) <= 4, load(out).to_move) == (True, match.to_move)
    with pytest.raises(KeyError, match="planted"):
        report(out)


@pytest.mark.parametrize("name", ["game.zday", "game.txt"])
def test_a_replay_that_crashes_in_a_shuffle_shrinks_too(tmp_path, out, monkeypatch, name):
    match = at_random("co-op")
    file, shuffling = saved(match, tmp_path, name), type(match.game.handlers["infections"])
    sound = shuffling.effect
    monkeypatch.setattr(shuffling, "effect", lambda *given: (fail if given[1].discoveries else sound)(*given))
    assert shrink(file, out).exit_code == 0
    assert length(out) < next(each.depth for each in match.shown.line()[1:] if each.events[1:]) - 1
    with pytest.raises(KeyError, match="planted"):
        report(out)


def test_a_loss_on_time_is_kept(tmp_path, out):
    match = cut("rulebook-endgame", 20, clock="5+0")
    match.edit(Flagged("red"))
    match.play("red: resign")
    shrink(saved(match, tmp_path), out, "--keep", 'ended_by = "time"')
    assert (report(out), length(out), load(out).outcome) == ("", 1, match.outcome)
