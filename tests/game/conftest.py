import atexit
import os
import shutil
import subprocess
import sys

import pytest

from tests.game.user import User

ADVICE = "install xvfb, xauth, libgl1, libgl1-mesa-dri and libfontconfig1 to run the window's tests"
PROBE = "import arcade; arcade.Window(64, 64, antialiasing=False, visible=False).close()"


def can_open_a_window():
    return subprocess.run([sys.executable, "-c", PROBE], capture_output=True, check=False).returncode == 0


@pytest.fixture(scope="session")
def display():
    """A virtual display where there can be one, so that tests and a desktop leave each other alone."""
    virtual = None
    if sys.platform == "linux" and shutil.which("Xvfb"):
        from pyvirtualdisplay import Display

        virtual = Display(size=(1920, 1200)).start()
    try:
        if not can_open_a_window():
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no display with OpenGL 3.3: {ADVICE}")
        yield
    finally:
        # Xlib ends any process whose display goes away, so the display has to outlast pytest's report.
        if virtual:
            atexit.register(virtual.stop)


@pytest.fixture
def sit_down(display):
    users = []

    def open_window(size=(1280, 720)):
        users.append(User(size))
        return users[-1]

    yield open_window
    for user in users:
        user.close()


@pytest.fixture
def user(sit_down):
    return sit_down()
