import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from engine import load, new_match, save
from engine.core.game import EVERYTHING
from engine.core.registry import GAME_NAMES
from engine.storage.text import write_text
from game.cli import zeroday
from tests.game.games import cut, example
from tests.paths import CASES


def run(*arguments, stdin=None):
    return CliRunner().invoke(zeroday, list(map(str, arguments)), input=stdin)


@pytest.mark.parametrize("name", GAME_NAMES)
def test_the_bot_answers_each_go_at_once_and_agrees_with_hint(name, tmp_path):
    match, flags = new_match(name, seed=4), ["--level", "easy", "--seed", "3"]
    command = [sys.executable, "-m", "game", "bot", *flags]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as bot:
        for _ in range(12):
            print(
                write_text(match, viewer=EVERYTHING),
                "go\nGO # twice, since it applies nothing",
                file=bot.stdin,
                flush=True,
            )
            action = bot.stdout.readline().strip()
            assert bot.stdout.readline().strip() == action
            save(match, tmp_path / "game.zday", overwrite=True)
            assert (
                json.loads(run("hint", tmp_path / "game.zday", "--json", *flags).stdout)["action"] == action
            )
            match.play(action)
    assert bot.returncode == 0


@pytest.mark.parametrize(
    ("stdin", "words"),
    [
        ("go\n", "line 1: 'go' comes before"),
        ("game: attack\nfirst: red\ngo\n", "'deck:' line is due"),
        (write_text(cut("stalled"), viewer=EVERYTHING) + "go\n", "after the game is over"),
        (write_text(cut("stalled", 2), viewer=EVERYTHING) + "blue: draw\n", "it is red's turn"),
    ],
)
def test_the_bot_names_what_is_wrong(stdin, words):
    result = run("bot", stdin=stdin)
    assert (result.exit_code, result.stdout) == (1, "")
    assert words in result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_the_bot_reads_what_windows_sends(encoding):
    text = write_text(cut("stalled", 2), viewer=EVERYTHING) + "go # s'il vous plaît\n"
    result = run("bot", "--level", "random", stdin=text.replace("\n", "\r\n").encode(encoding))
    assert result.stdout.strip() in cut("stalled", 2).legal()
    assert result.stdout == run("bot", "--level", "random", stdin=text).stdout


def test_there_is_no_hint_for_a_finished_game():
    result = run("hint", example("stalled"))
    assert result.exit_code == 1
    assert "stalled.zday: the game is over" in result.stderr


def test_a_review_has_chances_for_every_position(tmp_path):
    match = cut("rulebook-endgame", 6)
    match.play("resign")
    save(match, tmp_path / "game.txt")
    chances = json.loads(run("review", tmp_path / "game.txt", "--json").stdout)["chances"]
    assert len(chances) == 8
    assert chances[-1] == {"blue": 1, "red": 0}
    assert all(sum(each.values()) == pytest.approx(1, abs=0.01) for each in chances)
    assert "Chances, from the deal on" in run("review", tmp_path / "game.txt").stdout


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_a_hint_keeps_to_the_pool_limit(level):
    action = json.loads(run("hint", CASES / "pool-limit-3.txt", "--json", "--level", level).stdout)["action"]
    assert action in load(CASES / "pool-limit-3.txt").legal()


@pytest.mark.parametrize(
    "before", ["", "Game: the rematch\n", write_text(cut("stalled", 4), viewer=EVERYTHING) + "\nRound 2\n"]
)
def test_the_bot_reads_an_option_above_the_game_as_a_file_does(before):
    path = CASES / "bot-option-above.txt"
    answers = {
        run(
            "bot", "--level", "random", "--seed", seed, stdin=f"{before}{path.read_text()}go\n"
        ).stdout.strip()
        for seed in map(str, range(25))
    }
    assert answers <= set(load(path).legal())
    assert any(answer.startswith("discard") for answer in answers)


@pytest.mark.parametrize("after", ["", "go\n", "red: draw\n"])
def test_the_bot_refuses_a_stray_line_that_no_new_game_follows(after):
    result = run("bot", stdin=write_text(cut("stalled", 2), viewer=EVERYTHING) + "red draw\n" + after)
    assert result.exit_code == 1
    assert "'red draw' has no colon" in result.stderr


def test_a_review_lists_a_fall_with_its_cause(tmp_path):
    match = cut("rulebook-endgame", 4)
    match.play("blue: resign")
    save(match, tmp_path / "game.txt")
    fall = json.loads(run("review", tmp_path / "game.txt", "--json").stdout)["falls"][-1]
    assert (fall["at"], fall["side"], fall["cause"]) == (4, "blue", "mistake")
    assert "could still be won" in fall["why"]
    assert "Blue: 'resign'?" in run("review", tmp_path / "game.txt").stdout


def test_resigning_off_turn_is_set_against_playing_on():
    (mistake,) = [
        each
        for each in json.loads(run("review", CASES / "resign-off-turn.txt", "--json").stdout)["mistakes"]
        if each["played"] == "resign"
    ]
    assert (mistake["better"], mistake["played_chance"]) == ("play on", 0)
    assert mistake["loss"] == mistake["best_chance"]
    assert "Better: playing on." in run("review", CASES / "resign-off-turn.txt").stdout
