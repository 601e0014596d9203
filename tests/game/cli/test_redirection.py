"""Output that goes to a pipe, or nowhere, on any system."""

import errno
import os
import subprocess
import sys

import pytest

from engine import new_match, save
from engine.storage import system
from game import cli

ZERODAY = [sys.executable, "-m", "game"]


@pytest.fixture
def game(tmp_path):
    match = new_match("attack", seed=1)
    match.play(match.legal()[0])
    save(match, tmp_path / "game.zday")
    return str(tmp_path / "game.zday")


@pytest.fixture
def main(monkeypatch):
    """Runs a command in this process, and returns its status."""

    def run(*words, **streams):
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as ending:
            patch.setattr("signal.signal", lambda *_: None)
            patch.setattr(os, "_exit", sys.exit)
            for name, value in {"argv": ["zeroday", *words], **streams}.items():
                patch.setattr(sys, name, value)
            cli.main()
        return ending.value.code

    monkeypatch.delenv("PYTHONIOENCODING", raising=False)
    return run


def test_a_terminal_shows_a_review_as_it_goes(main, game, monkeypatch, capsys):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    assert main("review", game) == 0
    shown = capsys.readouterr()
    assert "Reviewing: 100%" in shown.err and "Chances, from the deal on" in shown.out


def test_a_closed_pipe_ends_a_command_quietly(game):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        result = subprocess.run([*ZERODAY, "inspect", game], stdout=pipe, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr) == (1, b"")


@pytest.mark.parametrize(("windows", "said"), [(True, False), (False, True)])
def test_only_windows_calls_a_closed_pipe_an_invalid_argument(windows, said, main, monkeypatch, capsys):
    def write_to_it(**_options):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(system, "_WINDOWS", windows)
    monkeypatch.setattr(cli, "zeroday", write_to_it)
    assert (main(), "invalid argument" in capsys.readouterr().err) == (1, said)


@pytest.mark.parametrize("asked_for", [False, True])
def test_a_redirected_graph_is_utf_8_on_windows_or_else_plain(asked_for, main, game, tmp_path, monkeypatch):
    if sys.platform != "win32":
        monkeypatch.setattr(system, "REDIRECTED_ENCODING", "utf-8")
    if asked_for:
        monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    with (tmp_path / "out").open("w", encoding="cp1252") as out:
        assert main("review", game, stdout=out) == 0
    graph = (tmp_path / "out").read_text(encoding="utf-8").partition("from the deal on:")[2].split()[1]
    assert len(graph) == 2
    assert set(graph) <= set("_.:-=+*#" if asked_for else "▁▂▃▄▅▆▇█")


@pytest.mark.parametrize(
    ("words", "status"),
    [
        ("--help", 0),
        ("review GAME", 0),
        ("selfplay attack --out .", 0),
        ("inspect missing.zday", 1),
        ("bot", 1),
        ("save-test GAME test.txt --pick", 1),
        ("nonsense", 2),
    ],
)
def test_commands_need_no_standard_streams(words, status, main, game, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    words = [game if word == "GAME" else word for word in words.split()]
    assert main(*words, stdin=None, stdout=None, stderr=None) == status
