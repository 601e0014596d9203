"""Errors in the real event loop, wherever they are raised."""

import socket
import sys
import threading

import pytest

from game.library.paths import crashes_folder
from game.screens.playing.screen import PlayScreen
from game.shell import crashes
from game.ui.art import Art
from game.ui.geometry import Rect
from tests.game.games import cut


class Fault:
    """A second after it first fails, what was patched with its `patch` is mended."""

    def __init__(self):
        self.count, self.patch = 0, pytest.MonkeyPatch()
        # From outside, since a loop that keeps failing may never get to its timers.
        self.mend = threading.Timer(1, self.patch.undo)

    def __call__(self, *_, **__):
        if not self.count:
            self.mend.start()
        self.count += 1
        raise KeyError("planted")


@pytest.fixture
def fault():
    fault = Fault()
    yield fault
    fault.mend.cancel()
    fault.patch.undo()


@pytest.fixture
def player(sit_down):
    user = sit_down((320, 180), survives=True)
    user.app.start(cut("rulebook-endgame", 2))
    return user


@pytest.fixture
def run(player, monkeypatch, fault):
    """Until there is a report and the fault is mended. Returns the top screen and how many there are."""
    import pyglet

    monkeypatch.setattr(pyglet.window.Window, "_enable_event_queue", True)
    looks = []

    def reports():
        return len([*crashes_folder().glob("*")])

    def look(_):
        looks.append(reports())
        if (looks[-1] and not fault.mend.is_alive()) or len(looks) > 100:
            pyglet.app.exit()

    def run():
        pyglet.clock.schedule_interval(look, 0.3)
        player.window.run()
        assert looks, "the loop ended by itself"
        return player.top(), reports()

    yield run
    pyglet.clock.unschedule(look)


def test_an_error_in_a_timer_is_reported_and_the_game_goes_on(player, run, fault):
    import pyglet

    state = player.match.state
    pyglet.clock.schedule_once(fault, 0)
    assert run() == ("CrashScreen", 1)
    assert player.window.frames
    player.click("back")
    assert player.match.state == state


@pytest.mark.skipif(sys.platform != "linux", reason="only X11's loop listens to sockets")
def test_an_error_in_reading_events_that_never_stops_does_not_spin(run, fault):
    import pyglet

    class Device(socket.socket):
        poll, select = staticmethod(lambda: True), fault

    with Device(socket.AF_UNIX) as device:
        loop = pyglet.app.platform_event_loop
        fault.patch.setattr(loop, "select_devices", {*loop.select_devices, device})
        assert run() == ("CrashScreen", 1)
    assert 0 < fault.count < 25


@pytest.mark.parametrize("part", ["switch_to", "on_draw", "on_update"])
def test_an_error_in_every_frame_does_not_spin(player, run, fault, part):
    if part == "on_update":
        fault.patch.setattr(player.window._frame_timer, "_advance", fault)
    else:
        fault.patch.setattr(player.window, part, fault)
    assert run() == ("CrashScreen", 1)
    assert 0 < fault.count < 25


def test_an_error_on_the_art_thread_is_reported(player, run, monkeypatch):
    from PIL import Image

    def painter(size, *_):
        if threading.current_thread() is not threading.main_thread():
            raise KeyError("planted")
        return Image.new("RGBA", size)

    player.window.output.patient = False
    monkeypatch.setattr(
        PlayScreen, "build", lambda _, scene: scene.draw(Art(painter, ()), Rect(0, 0, 3840, 2160))
    )
    player.app.refresh()
    assert run() == ("CrashScreen", 1)


def test_an_error_in_making_the_crash_screen_is_reported_too(run, fault, monkeypatch):
    import pyglet

    monkeypatch.setattr(crashes.Crashes, "screen_for", fault)
    pyglet.clock.schedule_once(lambda _: 1 / 0, 0)
    assert run() == ("PlayScreen", 2)
