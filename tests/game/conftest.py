import atexit
import gc
import os
import shutil
import sys

import pytest

from tests.game.user import User

ADVICE = "install xvfb, xauth, libgl1, libgl1-mesa-dri and libfontconfig1 to run the window's tests"


def scale_of_a_window():
    """None if no window opens."""
    # A machine can lack a library, a display or a version of OpenGL, and these errors share no base.
    try:
        import arcade

        window = arcade.Window(64, 64, antialiasing=False, visible=False)
        scale = window.scale
        window.close()
    except Exception:
        return None
    return scale


@pytest.fixture(scope="session")
def display():
    """A virtual display where there can be one, so that tests and a desktop leave each other alone."""
    virtual = None
    if sys.platform == "linux" and shutil.which("Xvfb"):
        from pyvirtualdisplay import Display

        # Software OpenGL would start a thread a core in every worker, and the workers already fill them.
        os.environ.setdefault("LP_NUM_THREADS", "0")
        virtual = Display(size=(1920, 1200)).start()
    try:
        if not (scale := scale_of_a_window()):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no display with OpenGL 3.3: {ADVICE}")
        if percent := os.environ.get("ZERODAY_TEST_SCALE"):
            assert scale == int(percent) / 100, "the display does not have the scale that was asked for"
        # As the program does. Otherwise every full collection walks all that has been imported.
        gc.freeze()
        yield
    finally:
        # Xlib ends any process whose display goes away, so the display has to outlast pytest's report.
        if virtual:
            atexit.register(virtual.stop)


@pytest.fixture
def sit_down(display):
    users = []

    def open_window(size=(1280, 720), **how):
        users.append(User(size, **how))
        return users[-1]

    yield open_window
    for user in users:
        user.close()


@pytest.fixture
def user(sit_down):
    return sit_down()
