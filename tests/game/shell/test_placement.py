import time
from copy import copy

import pytest

from game.library.settings import load_settings, save_changes, settings_path
from game.shell.app import App
from game.shell.placement import Monitor, placed
from game.ui.geometry import Rect

FIRST, SECOND = Rect(0, 0, 1920, 1080), Rect(1920, 0, 1280, 1024)
PLAIN = [Monitor(FIRST, FIRST, 1), Monitor(SECOND, SECOND, 1)]
SCALED = [Monitor(FIRST, Rect(0, 30, 1920, 990), 1.5), PLAIN[1]]


@pytest.mark.parametrize(
    ("monitors", "last", "now"),
    [
        (PLAIN, None, (144, 81, 1632, 918)),
        (PLAIN, (2000, 50, 800, 450), (2000, 50, 800, 450)),
        (PLAIN, (-100, 700, 800, 450), (0, 630, 800, 450)),
        (PLAIN, (5000, 0, 800, 450), (560, 315, 800, 450)),
        (PLAIN, (0, 0, 3000, 2000), (144, 81, 1632, 918)),
        (PLAIN, (10, 10, 0, 0), (10, 10, 480, 270)),
        (SCALED, (2000, 50, 800, 450), (2000, 50, 800, 450)),
        (SCALED, (900, -20, 1200, 675), (720, 30, 1200, 675)),
        (SCALED, (10, 40, 0, 0), (10, 40, 720, 405)),
    ],
)
def test_the_window_opens_wholly_on_a_screen_that_exists(monitors, last, now):
    assert placed(last and Rect(*last), monitors) == now


@pytest.fixture
def open_at_150(display, monkeypatch):
    import arcade

    from game.shell.window import GameWindow

    monkeypatch.setattr(type(arcade.get_screens()[0]), "get_dpi", lambda _: 144)
    windows = []

    def open_window():
        windows.append(GameWindow(App()))
        windows[-1].dispatch_events()
        return windows[-1]

    yield open_window
    for window in windows:
        window.close()


def place(window):
    window.dispatch_events()
    return Rect(*window.get_location(), *window.get_framebuffer_size())


@pytest.mark.parametrize("stored", [[], [5, 33, 2448, 1377]], ids=["first run", "outgrown"])
def test_a_scaled_screen_holds_the_whole_window(open_at_150, stored):
    save_changes({"window": stored})
    window = open_at_150()
    screen = Rect(0, 0, window.screen.width, window.screen.height)
    assert place(window).kept_inside(screen) == place(window)
    assert 0.7 < place(window).w / screen.w < 0.9
    assert window._minimum_size == (720, 405)


def test_the_first_releases_settings_open_a_window(open_at_150):
    settings_path().write_text(
        '{"fullscreen": true, "motion": true, "sound": true, "volume": 35, "patterns": false,'
        ' "tabletop": false, "confirm": true, "deductions": false, "lessons_done": []}'
    )
    window = open_at_150()
    assert (window.app.notice, window.app.settings.volume) == (None, 35)
    assert place(window) == (0, 0, window.screen.width, window.screen.height)


def test_the_pointer_is_moved_to_a_canvas_point_on_a_scaled_screen(open_at_150):
    window = open_at_150()
    window.app.platform.move_pointer((1500, 900))
    for _ in range(20):
        time.sleep(0.01)
        window.dispatch_events()
    assert window.app.input.pointer == pytest.approx((1500, 900), abs=2)


def test_the_window_comes_back_where_it_was(open_at_150):
    save_changes({"window": (40, 60, 960, 540)})
    window = open_at_150()
    assert place(window) == (40, 60, 960, 540)
    save_changes({"volume": 20})
    window.set_size(900, 600)
    window.dispatch_events()
    window.close()
    settings = load_settings()[0]
    assert (settings.window, settings.volume) == ((40, 60, 900, 600), 20)


def test_a_place_off_every_screen_is_not_remembered(open_at_150, monkeypatch):
    save_changes({"window": (40, 60, 960, 540)})
    window = open_at_150()
    monkeypatch.setattr(window, "get_location", lambda: (-32000, -32000))
    window.on_move(-32000, -32000)
    window.close()
    assert load_settings()[0].window == (40, 60, 960, 540)


def test_leaving_full_screen_brings_back_the_size_that_the_window_was_dragged_to(open_at_150):
    save_changes({"window": (40, 60, 960, 540)})
    window = open_at_150()
    window.set_size(901, 601)
    window._requested_width, window._requested_height = 960, 540  # A drag leaves these as they were.
    window.dispatch_events()
    window.app.key("f11")
    assert place(window) == (0, 0, window.screen.width, window.screen.height)
    window.app.key("f11")
    assert place(window) == (40, 60, 901, 601)


def test_a_window_that_opens_in_full_screen_fills_it(open_at_150):
    save_changes({"window": (40, 60, 960, 540), "fullscreen": True})
    window = open_at_150()
    assert place(window) == (0, 0, window.screen.width, window.screen.height)
    window.app.key("f11")
    assert place(window) == (40, 60, 960, 540)


def test_full_screen_takes_the_monitor_that_the_window_is_on(open_at_150, monkeypatch):
    window = open_at_150()
    left, right = copy(window.screen), copy(window.screen)
    left.width, right.x, right.width = 900, 900, 1020
    monkeypatch.setattr(window.display, "get_screens", lambda: [left, right])
    monkeypatch.setattr(window.display, "get_default_screen", lambda: left)
    window.set_size(800, 450)
    window.set_location(1000, 100)
    window.dispatch_events()
    window.app.key("f11")
    assert place(window) == (900, 0, 1020, right.height)


def test_a_place_that_makes_no_sense_is_damage():
    settings_path().write_text('{"window": [1, 2, "wide"], "volume": 20}')
    settings, notice = load_settings()
    assert (settings.window, settings.volume) == ((), 20)
    assert "damaged" in notice
