import os
import shutil
import sys

import pytest

from engine import new_match
from game.library.open_save import OpenSave
from tests.web.hosts import NAME, Host
from tests.web.sockets import Door

PHONE = {
    "viewport": {"width": 360, "height": 740},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}
FLAGS = [
    f"--host-resolver-rules=MAP {NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
]


@pytest.fixture(scope="module")
def chromium():
    """For one module, since Playwright keeps an event loop running on the tests' thread."""
    path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if path is None:
        installed_by_ci = os.environ.get("CI") and sys.platform == "linux"
        (pytest.fail if installed_by_ci else pytest.skip)("needs Chromium: apt install chromium")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        yield browser
        browser.close()


@pytest.fixture
def phone(chromium):
    """Each call gives a page in a browser of its own. The options are Playwright's."""
    contexts, errors = [], []

    def new_phone(**options):
        contexts.append(context := chromium.new_context(**PHONE | options))
        context.on("weberror", lambda error: errors.append(error.error))
        context.on(
            "console", lambda line: "Content Security Policy" in line.text and errors.append(line.text)
        )
        return context.new_page()

    yield new_phone
    for context in contexts:
        context.close()
    assert not errors


@pytest.fixture
def host():
    """Each call starts `zeroday host` with these arguments."""
    hosts = []

    def new_host(*arguments):
        hosts.append(Host(*arguments))
        return hosts[-1]

    yield new_host
    for each in hosts:
        each.kill()


@pytest.fixture
def new_door():
    """Each call hosts a save in this process: by default a new Zero-Day Attack, which Blue starts."""
    doors = []

    def new_door(open_save=None, tags=None, **options):
        open_save = open_save or OpenSave.start(new_match("attack", {"first": "blue"}, seed=1, tags=tags))
        doors.append(Door(open_save, **options))
        return doors[-1]

    yield new_door
    for each in doors:
        each.close()


@pytest.fixture
def door(new_door):
    return new_door()
