import signal

import pytest

from tests.disks import disk_to_fill


@pytest.fixture(autouse=True)
def zeroday_home(tmp_path_factory, monkeypatch):
    """No test may read or write the saved games of whoever runs it."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("ZERODAY_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def no_network(monkeypatch):
    """Whatever a test presses, a game is served on loopback alone."""
    monkeypatch.setattr("ifaddr.get_adapters", list)


@pytest.fixture(autouse=True, scope="session")
def ctrl_c():
    """A run in a shell's background ignores it, and so would the commands that tests interrupt."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def disk(tmp_path):
    with disk_to_fill(tmp_path) as disk:
        yield disk
