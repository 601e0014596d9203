"""Running the window's loop, so that no error in it ends the program or goes unreported."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import sleep
from typing import Protocol

from game.shell.app import App

PAUSE_SECONDS = 0.1
"""After an error, since it may come again at once."""


class Window(Protocol):
    closed: bool

    def dispatch_events(self) -> None: ...


def keep_running(loop: Callable[[], object], window: Window, app: App) -> None:
    """Pyglet's loop ends at any error in a timer or in reading the system's events, so it is begun again."""
    while not window.closed:
        with _surviving(app):
            loop()
            return
        sleep(PAUSE_SECONDS)
        # The error may come each time before the loop gets to the player's keys.
        with _surviving(app):
            if not window.closed:
                window.dispatch_events()


@contextmanager
def _surviving(app: App) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        try:
            app.survive(error)
        except Exception as second:
            # There is no crash screen to be had, but there can be reports.
            app.report_quietly(error)
            app.report_quietly(second)
