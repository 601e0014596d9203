"""The real command, on machines that lack something."""

import os
import subprocess
import sys

import pytest

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="takes X11 and Mesa away")


def zeroday(*arguments, **environment):
    command = [sys.executable, "-m", "game", *arguments]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=60)


@linux_only
@pytest.mark.parametrize(
    ("environment", "missing"),
    [({"DISPLAY": ""}, "no display"), ({"MESA_GL_VERSION_OVERRIDE": "2.1"}, "OpenGL 3.3")],
)
def test_one_plain_message_says_what_is_missing(display, zeroday_home, environment, missing):
    result = zeroday("play", **environment)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert missing in result.stderr
    assert not list(zeroday_home.iterdir())
