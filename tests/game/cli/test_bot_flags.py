"""`--bot`, and what the commands do without it."""

import sys
from contextlib import closing
from time import monotonic

import pytest
from click.testing import CliRunner

from engine import load, new_match, save
from engine.games.attack.rules.setup import Opening
from game.cli import open_window, zeroday
from game.cli.host_loop import HostLoop
from game.library.open_save import OpenSave
from game.library.paths import crashes_folder, saves_folder
from game.library.setup import Setup
from game.shell.app import App
from game.web.addresses import LOOPBACK, Listen
from tests.bots import as_flag, bot, eventually

FIRST = "print(legal()[0]); legal()"
ADA = as_flag(bot(FIRST))
POSIX = pytest.mark.skipif(sys.platform == "win32", reason="Windows goes by a file's extension")


@pytest.fixture
def run(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    with closing(App()) as app:
        monkeypatch.setattr(open_window, "open_window", lambda first_screen: first_screen(app))
        yield lambda *words: (CliRunner().invoke(zeroday, words), app)


@pytest.mark.parametrize("command", ["play", "host"])
@pytest.mark.parametrize(
    ("flags", "status", "said"),
    [
        (["--bot", "python bot.py"], 2, "not NAME=COMMAND"),
        (["--bot", "Ada="], 2, "not NAME=COMMAND"),
        (["--bot", "=python"], 2, "cannot name a bot"),
        (["--bot", "Ada=python 'bot.py"], 2, "no closing quotation"),
        (["--bot", "Level-3=python"], 2, "already means something"),
        (["--bot", ADA, "--bot", "a" + ADA[1:]], 2, "two bots are named"),
        (["--bot", ADA, "--players", "person,Bob"], 2, "level-8 or Ada"),
        (["--bot", ADA, "--seconds", "nan"], 2, "more than 0"),
        (["--bot", "Ada=no-such-program x"], 1, "'no-such-program' was not found"),
        (["--bot", "Ada=plain.py"], 1, "such as python"),
        pytest.param(["--bot", "Ada=./bare.py"], 1, "no #! line", marks=POSIX),
        pytest.param(["--bot", "Ada=./crlf.py"], 1, r"asks for '/bin/sh\r'", marks=POSIX),
    ],
)
def test_a_bad_bot_is_refused_before_anything_is_saved(run, command, flags, status, said, tmp_path):
    for name, text in {"plain.py": b"", "bare.py": b"print()", "crlf.py": b"#!/bin/sh\r\n"}.items():
        (tmp_path / name).write_bytes(text)
        (tmp_path / name).chmod(0o755 if text else 0o644)
    result, _ = run(command, "attack", *flags, *["--listen", "127.0.0.1:0"])
    assert (result.exit_code, said in result.stderr) == (status, True), result.stderr
    assert not list(saves_folder().glob("*.zday"))


def test_a_save_has_the_name_alone_and_resuming_asks_for_the_command(run):
    result, app = run("play", "--bot", ADA, "--players", "ada,person", "--first", "blue", "--seconds", "60")
    match, path = app.screen.match, app.screen.open_save.path
    eventually(lambda: app.tick(1) or match.to_move == "red")
    app.go_home()
    assert (result.stderr, load(path).name("blue"), load(path).seat("blue")) == ("", "Ada", "bot Ada")
    assert b"legal" not in path.read_bytes()
    for words in (["resume"], ["resume", str(path)], ["host", str(path), "--listen", "127.0.0.1:0"]):
        result, _ = run(*words)
        assert (result.exit_code, '--bot "Ada=COMMAND"' in result.stderr) == (1, True)
    result, app = run("resume", "--bot", ADA)
    assert (result.exit_code, app.screen.open_save.path, app.bots[0].name) == (0, path, "Ada")


def test_a_bot_with_no_seat_is_a_warning(run):
    assert "'Ada' has no seat" in run("play", "--bot", ADA)[0].stderr


def test_a_hosted_bot_forfeits_at_once(capsys):
    open_save = OpenSave.start(Setup("attack", {"first": "blue"}, {"blue-seat": "bot Ada"}).deal(seed=1))
    with closing(HostLoop(open_save.saved, Listen(LOOPBACK), None, False, [bot("sys.exit('Oops')")])) as loop:
        loop.sit_down(open_save)
        eventually(lambda: loop.step(monotonic()) or open_save.saved.finished)
    assert (
        "Ada forfeited: it exited with status 1 before the game was over.\nOops\n" in capsys.readouterr().out
    )
    assert load(open_save.path).result() == "Red wins by forfeit"


def test_a_hosts_crash_report_holds_the_action_that_was_tried(monkeypatch):
    open_save = OpenSave.start(Setup("attack", {"first": "blue"}, {"blue-seat": "bot Ada"}).deal(seed=1))
    action = open_save.saved.legal()[0]
    monkeypatch.setattr(Opening, "effect", lambda *_: 1 / 0)
    with closing(HostLoop(open_save.saved, Listen(LOOPBACK), None, False, [bot(FIRST)])) as loop:
        loop.sit_down(open_save)
        with pytest.raises(ZeroDivisionError) as raised:
            eventually(lambda: loop.step(monotonic()))
        loop._report(raised.value)
    (report,) = crashes_folder().iterdir()
    assert f'"action": "blue: {action}"' in (report / "crash.txt").read_text()


def test_inspect_and_hint_know_of_a_forfeit(run):
    match = new_match("attack", seed=1)
    match.forfeit("red", "slow: it gave no answer\nTraceback\n\x1b[2J")
    save(match, "game.zday")
    assert "the game is over" in run("hint", "game.zday")[0].stderr
    assert run("inspect", "game.zday")[0].stdout.endswith(
        "Red forfeited: it gave no answer.\nTraceback\n\\x1b[2J\n"
    )
