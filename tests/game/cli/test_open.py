"""`zeroday FILE`, as a file manager runs it."""

import os
import sys
from pathlib import Path
from types import SimpleNamespace

import click.core
import pytest
from click.testing import CliRunner

from engine import load, new_match, save
from game.cli import main, open_window, zeroday
from game.library.giving_up import give_up
from tests.paths import saved_games


@pytest.fixture
def run(user, tmp_path, monkeypatch):
    def in_the_users_window(first_screen):
        first_screen(user.app)
        user.frame()

    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(open_window, "open_window", in_the_users_window)
    return lambda *words: CliRunner().invoke(zeroday, words, catch_exceptions=False)


def test_an_unfinished_log_goes_on_in_its_own_file(run, user):
    save(new_match("attack", seed=1), "my game é.zday")
    result = run("my game é.zday", "second.zday")
    assert (result.exit_code, user.top()) == (0, "PlayScreen")
    assert result.stderr == "zeroday: warning: second.zday: only the first file is opened\n"
    user.match.play(user.match.legal()[0])
    assert load("my game é.zday").journal == user.match.journal != []


def test_any_other_game_is_viewed_and_no_copy_is_made(run, user):
    match = new_match("attack", seed=1)
    save(match, "text.txt")
    Path("no-suffix").write_bytes(Path("text.txt").read_bytes())
    while match.to_move:
        match.play(match.legal()[0])
    save(match, "over.zday")
    give_up(match := new_match("co-op", seed=1))
    save(match, "given-up.zday")
    for name in ("text.txt", "no-suffix", "over.zday", "given-up.zday"):
        user.app.go_home()
        assert (run(name).exit_code, user.top(), saved_games()) == (0, "ViewerScreen", []), name


def test_a_bad_file_is_reported_in_the_window_too(run, user):
    result = run("gone.ZDAY")
    assert (result.exit_code, result.stderr) == (1, "zeroday: gone.ZDAY: there is no such file\n")
    assert "there is no such file" in user.text()
    assert type(user.app.screen).__name__ == "HomeScreen"


def test_a_command_comes_before_a_file_of_its_name(run, user):
    Path("stats").write_text("game: attack\n")
    assert (run("stats").exit_code, user.top()) == (0, "HomeScreen")


def test_a_files_name_is_not_read_as_a_pattern(run, user, monkeypatch):
    save(new_match("attack", seed=1), "game [2].zday")
    save(new_match("co-op", seed=1), "game 2.zday")
    monkeypatch.setattr(sys, "argv", ["zeroday", "game [2].zday"])
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    monkeypatch.setattr("signal.signal", lambda *_: None)
    with pytest.raises(SystemExit, match="0"):
        main()
    assert user.match.game.name == "attack"
