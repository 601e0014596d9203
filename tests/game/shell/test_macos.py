"""No Mac runs here. Pyglet's Cocoa code is run on stand-ins for Cocoa, and its events reach our window."""

import runpy
import signal
import sys
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
from PIL import Image

from engine import new_match
from engine.errors import SaveError
from game.screens.dialogs.text_entry import TextEntry
from game.shell.systems.macos import MacOS
from tests.game.games import cut

SHIFT, CONTROL, OPTION, COMMAND = (1 << bit for bit in range(17, 21))
LEFT_ARROW, A_LETTER = 0x7B, 0x00
FLAGS = {
    "NSAlphaShiftKeyMask": 1 << 16,
    "NSShiftKeyMask": SHIFT,
    "NSControlKeyMask": CONTROL,
    "NSAlternateKeyMask": OPTION,
    "NSCommandKeyMask": COMMAND,
    "NSFunctionKeyMask": 1 << 23,
}


class Subclass:
    """Keeps the methods that Objective-C would be given."""

    def __init__(self, *_):
        self.methods = {}

    def method(self, encoding):
        return lambda function: self.methods.setdefault(function.__name__.replace("_", ":"), function)


def event(**answers):
    return MagicMock(**{f"{name}.return_value": answer for name, answer in answers.items()})


class Mac:
    """A window on a Retina screen."""

    def __init__(self, sit_down, monkeypatch):
        import arcade
        import pyglet
        from pyglet.window import key

        self.pyglet, self._seconds = pyglet, count()
        cocoapy = MagicMock(ObjCSubclass=Subclass, cfstring_to_string=str, **FLAGS)
        darwin = MagicMock(cocoapy=cocoapy, ObjCSubclass=Subclass)
        monkeypatch.setitem(sys.modules, "pyglet.libs.darwin", darwin)
        monkeypatch.setitem(sys.modules, "pyglet.libs.darwin.quartzkey", self._run("libs.darwin.quartzkey"))
        monkeypatch.setitem(sys.modules, "pyglet.window.cocoa.pyglet_textview", MagicMock())
        self.cocoa = self._run("app.cocoa")
        monkeypatch.setitem(sys.modules, "pyglet.app.cocoa", self.cocoa)
        self._view = self._run("window.cocoa.pyglet_view").PygletView_Implementation

        monkeypatch.setattr(key, "MOD_ACCEL", key.MOD_COMMAND)
        monkeypatch.setattr(signal, "signal", MagicMock())
        monkeypatch.setattr(pyglet.options, "dpi_scaling", pyglet.options.dpi_scaling)
        monkeypatch.setattr(type(arcade.get_screens()[0]), "get_dpi", lambda _: 192)
        monkeypatch.setattr("game.shell.window.this_system", MacOS)
        self.user = sit_down((500, 300))

    def _run(self, name):
        file = Path(self.pyglet.__file__).parent.joinpath(*name.split(".")).with_suffix(".py")
        return SimpleNamespace(**runpy.run_path(str(file), run_name=f"pyglet.{name}"))

    def _tell_view(self, message, nsevent):
        self.cocoa.NSApplication.sharedApplication().currentEvent.return_value = nsevent
        getattr(self._view, message)(MagicMock(_window=self.user.window), nsevent)
        self.user.frame()

    def strike(self, code, character="", flags=0):
        key = event(keyCode=code, charactersIgnoringModifiers=character, modifierFlags=flags, isARepeat=False)
        self._tell_view("keyDown_", key)
        self._tell_view("keyUp_", key)

    def scroll(self, lines_up, *, fingers=False, momentum=False):
        """One frame's worth."""
        how = {"hasPreciseScrollingDeltas": fingers, "momentumPhase": 4 * momentum}
        self._tell_view("scrollWheel_", event(deltaY=lines_up, timestamp=next(self._seconds) / 60, **how))

    def listen(self):
        heard = []
        self.user.app.key = heard.append
        return heard


@pytest.fixture
def mac(sit_down, monkeypatch):
    return Mac(sit_down, monkeypatch)


def test_keys_give_their_shortcuts(mac):
    heard = mac.listen()
    mac.strike(A_LETTER, "z", COMMAND)
    mac.strike(A_LETTER, "d", OPTION)
    mac.strike(LEFT_ARROW, flags=OPTION | SHIFT)
    mac.strike(LEFT_ARROW, flags=COMMAND)
    assert heard == ["ctrl+z", "ctrl+shift+left", "home"]


def test_a_key_with_no_symbol_types_its_letter_and_does_nothing_else(mac):
    mac.user.app.open(TextEntry(mac.user.app, "Title", "", print, 99))
    heard = mac.listen()
    for letter in "éüж":
        mac.user.type(letter)
        mac.strike(A_LETTER, letter)
    assert (mac.user.app.top.text, heard) == ("éüж", [])


def test_each_notch_of_a_wheel_is_a_step_the_right_way(mac):
    heard = mac.listen()
    for lines_up in (0.1, -0.1, 0, -6):
        mac.scroll(lines_up)
    assert heard == ["wheel-up", "wheel-down", "wheel-down"]


def test_a_flick_is_one_step_and_its_momentum_is_none(mac):
    heard = mac.listen()
    for lines_up in (0.2, 1.5, 4, 7, 6):
        mac.scroll(lines_up, fingers=True)
    for frame in range(20):
        mac.scroll(6 - frame / 4, fingers=True, momentum=True)
    assert heard == ["wheel-up"]


def test_a_tooltip_names_the_command_key(mac):
    mac.user.click("saved games")
    mac.user.hover("search")
    mac.user.frame(2)
    assert "(Cmd+F)" in mac.user.text()


@pytest.fixture
def quit_from_the_menu(mac, monkeypatch):
    """Tells whether Cocoa would end the process there and then, as it does if nobody is asked."""
    monkeypatch.setattr(mac.pyglet.app, "run", MagicMock())
    MacOS().run()

    def choose():
        methods = mac.cocoa._AppDelegate_Implementation._AppDelegate.methods
        ends = methods.get("applicationShouldTerminate:", lambda *_: True)(None, None)
        mac.user.frame()
        return ends

    return choose


def test_quit_asks_about_an_unsaved_game_and_then_closes_the_window(mac, quit_from_the_menu, monkeypatch):
    user, full = mac.user, MagicMock(side_effect=SaveError("the disk is full"))
    monkeypatch.setattr("game.library.open_save.Recorder.create", full)
    user.app.start(new_match("attack", seed=1))
    user.app.platform.quit = close = MagicMock()
    assert not quit_from_the_menu()
    assert "This game is not saved" in user.text()
    close.assert_not_called()
    user.click("confirm")
    close.assert_called_once()


def test_quit_with_nothing_to_lose_closes_the_window(mac, quit_from_the_menu):
    mac.user.app.platform.quit = close = MagicMock()
    assert not quit_from_the_menu()
    close.assert_called_once()


def test_an_m1_wakes_once_a_frame_and_leaves_drawing_to_the_window(mac, monkeypatch):
    loop, cocoa = mac.cocoa.CocoaAlternateEventLoop(), MagicMock()
    loop.clock = mac.pyglet.clock.Clock(time_function=count().__next__)
    monkeypatch.setattr(mac.pyglet.window.Window, "_enable_event_queue", True)
    monkeypatch.setattr(mac.pyglet.app, "event_loop", loop)
    monkeypatch.setattr(mac.pyglet.app, "platform_event_loop", cocoa)
    MacOS().run()
    cocoa.nsapp_start.assert_called_once_with(1 / 60)
    loop.clock.tick()
    assert loop.clock.get_sleep_time(True) is None


def test_a_retina_window_is_painted_in_pixels_and_pointed_at_in_points(mac):
    user = mac.user
    assert (user.window.get_size(), user.window.get_framebuffer_size()) == ((500, 300), (1000, 600))
    assert user.window._minimum_size == (480, 270)
    user.click("saved games")
    assert user.top() == "LibraryScreen"

    user.app.view(cut("thieves"))
    user.app.change_settings(motion=False, light_theme=True)
    user.window.ctx.screen.clear(color=(255, 0, 255, 255))
    user.window.on_draw()
    pixels = user.window.ctx.screen.read(viewport=(0, 0, 1000, 600))
    shown = Image.frombytes("RGB", (1000, 600), pixels)
    assert shown.crop((0, 0, 1000, 18)).getbbox() is shown.crop((0, 582, 1000, 600)).getbbox() is None
    assert user.window.output.sheet.size == (1000, 562)


def test_a_move_to_a_plain_monitor_paints_anew(mac, monkeypatch):
    user = mac.user
    user.window.draw(0)
    frames = user.window.frames
    monkeypatch.setattr(user.window, "get_framebuffer_size", lambda: (500, 300))
    user.send("_on_internal_scale", 1.0, 72)
    user.window.draw(0)
    assert (user.window.frames, user.window.output.sheet.size) == (frames + 1, (500, 281))
