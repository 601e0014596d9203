"""Layouts and held keys. Under X11 the events start as the server's own, so pyglet's part is tried too."""

import shutil
import subprocess
import sys
import time

import pytest

from game.screens.dialogs.text_entry import TextEntry
from tests.game.games import cut

SHIFT, CTRL, NUM_LOCK = 1, 4, 16
ENTER, SPACE, BACKSPACE, DELETE, LEFT, RIGHT, DOWN, KEYPAD_RIGHT = 36, 65, 22, 119, 113, 114, 116, 85


class Keyboard:
    def __init__(self, user):
        self.user = user

    def lay_out(self, *layout):
        subprocess.run(["setxkbmap", *layout], check=True)
        self.user.window.display.select()

    def strike(self, keycode, state=0, repeats=0, release=True):
        """A key goes down, repeats and comes up, with the pointer inside the window."""
        from pyglet.libs.x11 import xlib

        window = self.user.window
        for kind in [xlib.KeyPress] * (1 + repeats) + [xlib.KeyRelease] * release:
            event = xlib.XEvent()
            event.xkey = xlib.XKeyEvent(
                type=kind, display=window._x_display, window=window._view, keycode=keycode, state=state
            )
            xlib.XPutBackEvent(window._x_display, event)
            window.display.select()
            self.user.frame()


@pytest.fixture
def keyboard(user):
    # Without Xvfb the display is someone's desktop, whose layout must be left alone.
    if sys.platform != "linux" or not (shutil.which("Xvfb") and shutil.which("setxkbmap")):
        pytest.skip("needs Xvfb and setxkbmap")
    keyboard = Keyboard(user)
    yield keyboard
    keyboard.lay_out("us")


def ask(user, text):
    user.app.open(TextEntry(user.app, "Title", text, print, 99))
    return user.app.layers[-1]


@pytest.mark.parametrize(
    ("layout", "keycode", "state", "expected"),
    [
        ("ru", 52, CTRL, "ctrl+z"),
        ("ru", 40, 0, "d"),
        ("ru", 27, SHIFT, "shift+r"),
        ("am", 40, 0, "d"),
        ("de", 29, CTRL, "ctrl+z"),
        ("de", 16, SHIFT, "shift+slash"),
        ("tr f", 26, 0, "user_key(1a)"),
        ("fr", 24, 0, "a"),
        ("fr", 10, 0, "1"),
        ("fr", 11, 0, "2"),
        ("fr", 11, SHIFT, "2"),
        ("us", 87, NUM_LOCK, "1"),
        ("us", 87, 0, "end"),
        ("us", 23, SHIFT, "shift+tab"),
    ],
)
def test_a_key_gives_its_shortcut_once(user, keyboard, layout, keycode, state, expected):
    heard = []
    user.app.key = heard.append
    keyboard.lay_out(*layout.split())
    keyboard.strike(keycode, state, repeats=3)
    assert heard == [expected]


@pytest.mark.parametrize(
    ("layout", "keycodes", "text"), [("de", (21, 26), "é"), ("ru", (40,), "в"), ("fr", (10, 11), "&é")]
)
def test_a_layout_types_its_own_text(user, keyboard, layout, keycodes, text):
    prompt = ask(user, "")
    keyboard.lay_out(layout)
    for keycode in keycodes:
        keyboard.strike(keycode)
    assert prompt.text == text


def test_a_dead_key_still_works_in_full_screen(user, keyboard):
    user.press("f11")
    prompt = ask(user, "")
    keyboard.lay_out("de")
    keyboard.strike(21)
    keyboard.strike(26)
    assert prompt.text == "é"


def test_a_key_that_came_up_in_another_window_works_again(user, keyboard):
    heard = []
    user.app.key = heard.append
    keyboard.strike(ENTER, release=False)
    user.send("on_activate")
    keyboard.strike(ENTER)
    assert heard == ["enter", "enter"]


def test_a_letter_outside_ascii_does_not_raise_outside_a_utf8_locale(user, keyboard, monkeypatch):
    monkeypatch.setattr("pyglet.window.xlib._have_utf8", False)
    prompt = ask(user, "")
    keyboard.lay_out("de")
    keyboard.strike(34)
    keyboard.strike(26)
    assert prompt.text == "e"


def test_a_key_with_no_symbol_does_nothing(user):
    user.send("on_key_press", None, 0)
    user.send("on_key_release", None, 0)
    assert user.top() == "HomeScreen"


@pytest.mark.parametrize("arrow", [RIGHT, KEYPAD_RIGHT])
def test_a_held_arrow_steps_through_the_viewer_and_stops_quietly(user, keyboard, arrow):
    user.app.view(cut("thieves"))
    replay = user.app.screen.replay
    start = replay.index
    keyboard.strike(arrow)
    keyboard.strike(arrow, repeats=4)
    assert replay.index == start + 6
    keyboard.strike(LEFT, repeats=9)
    assert (replay.index, user.app.notice) == (start, None)


def test_a_held_arrow_moves_the_focus_as_presses_do(user, keyboard):
    user.press("down", "down", "down")
    reached = user.app.scene.hot
    user.hover((0, 0))
    user.app.go_home()
    keyboard.strike(DOWN, repeats=2)
    assert user.app.scene.hot == reached


@pytest.mark.parametrize(("keycode", "name"), [(ENTER, "enter"), (SPACE, "space")])
def test_a_held_key_commits_once(user, keyboard, keycode, name):
    heard = []
    user.app.key = heard.append
    keyboard.strike(keycode, repeats=5)
    assert heard == [name]


def test_keys_repeat_in_a_text_field(user, keyboard):
    prompt = ask(user, "one two three")
    keyboard.strike(RIGHT)
    keyboard.strike(BACKSPACE, CTRL)
    keyboard.strike(BACKSPACE, repeats=1)
    assert prompt.text == "one tw"
    keyboard.strike(LEFT, CTRL, repeats=1)
    keyboard.strike(DELETE, repeats=1)
    keyboard.strike(RIGHT, SHIFT, repeats=1)
    keyboard.strike(38, repeats=2)
    assert prompt.text == "aaatw"


def test_a_mac_sends_the_motion_first_and_still_steps_once(user):
    from pyglet.window import key

    heard = []
    user.app.key = heard.append
    for _ in range(3):
        user.send("on_text_motion", key.MOTION_LEFT)
        user.send("on_key_press", key.LEFT, 0)
        user.send("on_key_release", key.LEFT, 0)
    assert heard == ["left"] * 3


def test_the_pointer_is_moved_to_a_canvas_point(sit_down):
    user = sit_down(real_pointer=True)
    user.app.platform.move_pointer((100, 100))
    user.app.platform.move_pointer((600, 300))
    for _ in range(20):
        time.sleep(0.01)
        user.frame()
    assert user.app.input.pointer == pytest.approx((600, 300), abs=2)
