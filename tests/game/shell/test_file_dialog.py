"""The system's file dialog, with a script in the place of zenity."""

import os
import sys
import time
from types import SimpleNamespace
from unittest.mock import Mock

import pytest

from game.library.settings import load_settings
from game.screens.dialogs.choose_file import ask_to_open
from game.shell.systems import file_dialog
from game.ui.file_dialog import Request
from tests.game.games import example


@pytest.fixture
def zenity(user, tmp_path, monkeypatch):
    """Opens a game through a zenity that runs this script, and returns that zenity's arguments."""
    if sys.platform != "linux":
        pytest.skip("zenity is Linux's")
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", "GNOME")
    monkeypatch.delenv("ZERODAY_FILE_DIALOG", raising=False)
    monkeypatch.setattr(file_dialog.SystemDialog, "available", True)

    def ask(script):
        (tmp_path / "zenity").write_text(f'#!/bin/sh\necho "$@" >"$0.arguments"\n{script}\n')
        (tmp_path / "zenity").chmod(0o755)
        ask_to_open(user.app)
        deadline = time.monotonic() + 60
        while user.top() == "WaitingForFile":
            assert time.monotonic() < deadline
            time.sleep(0.02)
            user.frame()
        return (tmp_path / "zenity.arguments").read_text()

    return ask


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("sleep 0.4; echo 'Gtk-WARNING: cannot open display: :9' >&2; exit 1", "could not open the display"),
        ("echo 'error while loading shared libraries' >&2; exit 127", "ended with status 127"),
        ("kill -TERM $$", "ended with status -15"),
    ],
)
def test_a_zenity_that_fails_is_told_and_the_path_is_typed(user, zenity, script, cause):
    zenity(script)
    assert user.top() == "TextEntry"
    assert f"zenity {cause}" in user.app.notice


def test_cancel_is_no_failure_even_with_warnings(user, zenity):
    before = user.top()
    zenity("echo 'GtkDialog mapped without a transient parent' >&2; sleep 0.4; exit 1")
    assert (user.top(), user.app.notice) == (before, None)


def test_the_dialog_opens_where_it_last_chose_while_that_is_there(user, zenity, tmp_path):
    game = tmp_path / "club night" / "game.zday"
    game.parent.mkdir()
    game.write_bytes(example("thieves").read_bytes())
    zenity(f"echo '{game}'")
    assert (user.top(), load_settings()[0].folder) == ("ViewerScreen", str(game.parent))
    assert f"--filename={game.parent}/" in zenity("exit 2")
    game.parent.rename(tmp_path / "moved")
    assert "club night" not in zenity("exit 2")


@pytest.mark.parametrize(("hides", "changes"), [(True, [True, False, True]), (False, [True])])
def test_a_full_screen_that_would_hide_the_dialog_is_left(user, zenity, monkeypatch, hides, changes):
    made = []
    monkeypatch.setattr(type(user.window), "fullscreen", property(lambda _: bool(made) and made[-1]))
    monkeypatch.setattr(user.window._system, "set_fullscreen", lambda _, screen: made.append(bool(screen)))
    monkeypatch.setattr(user.window._system, "full_screen_hides_dialogs", hides)
    user.app.change_settings(fullscreen=True)
    zenity("exit 2")
    assert made == changes


@pytest.mark.skipif(sys.platform != "win32", reason="Windows' own dialog")
def test_windows_dialog_does_not_take_our_window_as_its_owner(monkeypatch, tmp_path):
    import crossfiledialog
    from crossfiledialog import win32

    monkeypatch.setattr(win32, "_u32", SimpleNamespace(GetForegroundWindow=Mock(return_value=7)))
    monkeypatch.setattr(win32, "_dialog_owner", win32._dialog_owner)
    monkeypatch.setattr(crossfiledialog, "open_file", lambda *_: win32._dialog_owner())
    assert win32._dialog_owner() == 7
    assert file_dialog._show(Request("Open", tmp_path)) is None
