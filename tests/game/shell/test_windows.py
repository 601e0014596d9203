"""What differs on Windows. Most of it runs everywhere, and under Wine the clipboard is Windows' own."""

import subprocess
import sys
from types import SimpleNamespace

import pytest

from game.library.settings import save_changes
from game.screens.dialogs.text_entry import TextEntry
from game.shell.app import App
from game.shell.systems.windows import Windows

EMOJI = "Zoë 😀😀 place 12"
windows_only = pytest.mark.skipif(sys.platform != "win32", reason="asks Windows itself")


def test_copied_text_comes_back_whole(sit_down):
    user = sit_down(real_clipboard=True)
    user.app.copy(EMOJI)
    assert user.app.paste() == EMOJI


def test_pyglet_is_made_to_leave_room_for_both_halves_of_an_emoji():
    given = []
    Windows().copy(SimpleNamespace(set_clipboard_text=given.append), EMOJI)
    assert given[0].encode("utf-16-le", "surrogatepass")[: 2 * len(given[0])].decode("utf-16-le") == EMOJI


def test_an_emoji_typed_in_halves_is_joined_and_a_lone_half_is_dropped(user):
    user.window._system = Windows()
    user.app.open(TextEntry(user.app, "Title", "", print, 99))
    user.type(["a", "\ud83d", "\ude00", "\ude00", "é", "\ud83d", "b"])
    assert user.app.top.text == "a😀éb"


def test_the_timer_for_moving_sounds_is_stopped(user, monkeypatch):
    import pyglet

    calls = []
    driver = SimpleNamespace(_xa2_driver=SimpleNamespace(_calculate_3d_sources=calls.append))
    monkeypatch.setattr(pyglet.media, "get_audio_driver", lambda: driver)
    pyglet.clock.schedule_interval_soft(calls.append, 1e-9)
    Windows().attach(user.window)
    pyglet.clock.tick()
    assert not calls


@windows_only
def test_nothing_looks_for_gamepads(display):
    start = "from game.shell.launch import _started; _started(); import sys; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", start], text=True).split()
    assert "pyglet.input.win32" in modules
    assert "pyglet.input.win32.xinput" not in modules


@windows_only
def test_the_title_bar_stays_on_the_screen(display):
    from ctypes import byref, windll, wintypes

    from game.shell.window import GameWindow

    save_changes({"window": (100, -200, 960, 540)})
    window, outer = GameWindow(App()), wintypes.RECT()
    windll.user32.GetWindowRect(wintypes.HWND(window._hwnd), byref(outer))
    border = window.get_location()[0] - outer.left
    window.close()
    assert outer.top + border == pytest.approx(0, abs=2)
