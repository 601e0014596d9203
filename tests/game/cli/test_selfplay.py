"""Matches: their pairing, their summary, their jobs, and being stopped."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from engine import load
from engine.games.attack.ai.player import AttackBrain
from engine.games.attack.rules.actions import Stealing
from game.cli import selfplay, zeroday
from game.library.paths import crashes_folder

CRASHING = f"Ada='{Path(sys.executable).as_posix()}' -c 'input(); 1/0'"
SILENT = f"Ada='{Path(sys.executable).as_posix()}' -c 'import time; time.sleep(60)'"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(words, *more, status=0):
    result = CliRunner().invoke(zeroday, ["selfplay", "--out", "out", *words.split(), *more])
    assert result.exit_code == status, result.output
    return result


def in_json(words, *more, status=0):
    *games, summary = map(json.loads, run(f"{words} --json", *more, status=status).stdout.splitlines())
    return games, summary


def logs(folder):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_the_summary_is_that_of_the_saved_games():
    games, summary = in_json("attack --games 6 --paired --players level-1,random")
    matches = [load(game["file"]) for game in games]
    for game, match in zip(games, matches, strict=True):
        assert game["players"] == {seat: match.seat(seat) for seat in match.players}
        assert (tuple(game["winners"]), game["ended_by"]) == match.outcome
    won = [(match, seat) for match in matches for seat in match.outcome.winners]
    for name in ("level-1", "random"):
        assert summary["by_player"][name]["wins"] == sum(match.seat(seat) == name for match, seat in won)
    assert summary["by_seat"]["red"]["wins"] == sum(seat == "red" for _, seat in won)
    assert summary["starter"]["wins"] == sum(seat == match.options["first"] for match, seat in won)
    assert summary["lengths"]["max"] == max(match.history.current.depth for match in matches)
    assert (summary["games"], summary["deals"], summary["complete"]) == (6, 3, True)


def test_each_player_has_each_seat_of_a_paired_deal():
    result = run("z3r0d4y --games 4 --paired --players easy,random,random")
    matches = [load(path) for path in sorted(Path("out").iterdir())]
    seats = [seat for match in matches for seat in match.players if match.seat(seat) == "easy"]
    assert seats == ["admin", "hacker1", "hacker2", "admin"]
    deals = [match.history.root.events for match in matches]
    assert deals[0] == deals[1] == deals[2] != deals[3]
    assert "a paired deal takes 3 games, so the last gets only 1 game" in result.stderr
    assert "over 2 paired deals" in result.stdout
    assert "\n  random #2 " in result.stdout


def test_the_starter_is_not_whoever_sets_up():
    (game,), _ = in_json("z3r0d4y --seats 3 --seed 1")
    match = load(game["file"])
    first_turn = next(each.state for each in match.history.current.line() if each.state.turn.number == 1)
    assert game["starter"] == first_turn.mover != match.position(0).state.mover


def test_a_team_has_one_share():
    words = run("co-op").stdout
    assert "The team  0 of 1, 0% (0% to 79%)" in words
    assert "By seat" not in words


def test_jobs_play_the_same_games():
    alone, summary = in_json("z3r0d4y --games 5 --paired --players easy,random")
    Path("out").rename("alone")
    shared, same_summary = in_json("z3r0d4y --games 5 --paired --players easy,random --jobs 2")
    assert (sorted(shared, key=lambda game: game["number"]), same_summary) == (alone, summary)
    assert logs("out") == logs("alone")


def test_a_bots_forfeits_are_counted_and_its_error_is_shown_once():
    result = run("attack --games 2 --paired --players Ada,random", "--bot", CRASHING)
    assert "Ada as Red: it exited with status 1" in result.stdout.splitlines()[1]
    assert "Ada exited 2" in " ".join(result.stdout.split())
    assert result.stderr.count("ZeroDivisionError") == 1


def test_the_author_of_a_wrong_answer_is_told_once_what_to_print():
    quoting = CRASHING.replace("1/0", "print([0], flush=True); input()")
    result = run("attack --games 2 --players Ada,random", "--bot", quoting)
    assert result.stderr.count('Ada: Print one item of ["position"]["legal"]') == 1


@pytest.mark.parametrize(
    ("level", "part", "attempt"),
    [("random", (Stealing, "effect"), "play"), ("easy", (AttackBrain, "advise"), "advise")],
)
def test_a_crash_leaves_a_report_that_fails_until_it_is_mended(level, part, attempt, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(*part, lambda *_: 1 / 0)
        result = run(f"attack --players {level},{level}", status=1)
        (report,) = crashes_folder().iterdir()
        assert "game 1: something went wrong (ZeroDivisionError" in result.stderr
        assert str(report) in result.stderr
        assert f"crash-1: {attempt} " in (report / "crash.txt").read_text()
        assert CliRunner().invoke(zeroday, ["reproduce", str(report)]).exit_code == 1
    assert CliRunner().invoke(zeroday, ["reproduce", str(report)]).exit_code == 0


def test_seconds_limit_a_bots_answer():
    (game,), summary = in_json("attack --players Ada,random --seconds 0.05", "--bot", SILENT)
    assert (game["ended_by"], game["winners"], game["forfeit"]["cause"]) == ("forfeit", ["red"], "slow")
    assert summary["forfeits"] == {"Ada": {"slow": 1}}


def test_a_bot_without_a_seat_is_pointed_out():
    assert "the bot 'Ada' is not in --players" in run("attack", "--bot", CRASHING).stderr


def test_a_game_that_is_being_saved_at_ctrl_c_is_counted(monkeypatch):
    def interrupted(*arguments, write=selfplay.write_whole):
        signal.raise_signal(signal.SIGINT)
        write(*arguments)

    monkeypatch.setattr(selfplay, "write_whole", interrupted)
    games, summary = in_json("attack --games 9", status=1)
    assert (len(games), len(logs("out")), summary["games"], summary["complete"]) == (1, 1, 1, False)


@pytest.mark.skipif(sys.platform == "win32", reason="signals a process group")
def test_ctrl_c_keeps_the_tally_and_leaves_nothing_behind():
    command = [sys.executable, "-m", "game", "selfplay", "attack", "--out=out", "--games=99999", "--jobs=2"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, 0, stdout=pipe, stderr=pipe, start_new_session=True) as process:
        first = process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)
        # The jobs hold these pipes too, so this returns only once they are gone.
        rest, errors = process.communicate(timeout=30)
    lines = (first + rest).decode().splitlines()
    saved = {Path(line.partition(":")[0]).name for line in lines if line.startswith("out/")}
    assert saved == logs("out").keys()
    assert lines[-1].startswith(f"{len(saved)} game") and " of 99999. " in lines[-1]
    assert b"Traceback" not in errors
