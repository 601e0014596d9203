import pytest

from game.shell.app import App
from game.shell.placement import placed
from game.store.settings import load_settings, save_changes, settings_path
from game.ui.geometry import Rect

SCREENS = [Rect(0, 0, 1920, 1080), Rect(1920, 0, 1280, 1024)]


@pytest.mark.parametrize(
    ("last", "now"),
    [
        ((2000, 50, 800, 450), (2000, 50, 800, 450)),
        ((-100, 700, 800, 450), (0, 630, 800, 450)),
        ((5000, 0, 800, 450), (560, 315, 800, 450)),
        ((0, 0, 3000, 2000), (144, 81, 1632, 918)),
        ((10, 10, 0, 0), (10, 10, 480, 270)),
    ],
)
def test_the_window_opens_wholly_on_a_screen_that_exists(last, now):
    assert placed(Rect(*last), SCREENS) == now


def test_the_window_comes_back_where_it_was(display):
    from game.shell.window import GameWindow

    save_changes({"window": (40, 30, 640, 360)})
    window = GameWindow(App())
    window.dispatch_events()
    assert (*window.get_location(), *window.get_size()) == (40, 30, 640, 360)
    save_changes({"volume": 20})
    window.set_size(800, 500)
    window.dispatch_events()
    window.close()
    settings = load_settings()[0]
    assert (settings.window, settings.volume) == ((40, 30, 800, 500), 20)


def test_a_place_that_makes_no_sense_is_damage():
    settings_path().write_text('{"window": [1, 2, "wide"], "volume": 20}')
    settings, notice = load_settings()
    assert (settings.window, settings.volume) == ((), 20)
    assert "damaged" in notice
