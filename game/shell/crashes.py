"""After an unexpected error: keep the game, write a report, and put a screen that works in the window."""

import sys
from collections.abc import Hashable
from contextlib import suppress
from functools import partial
from traceback import extract_tb

from engine.core.words import printable, sentence
from engine.errors import ZeroDayError
from engine.live.worker import JobError
from game.library.open_save import OpenSave
from game.screens.dialogs.crash import CrashScreen
from game.screens.layer import Layer
from game.screens.playing.screen import PlayScreen
from game.screens.viewer.screen import ViewerScreen
from game.shell.crash_reports import Crash, write_report
from game.shell.crash_site import crash_in
from game.shell.recovery import recovery_commands
from game.shell.routes import Routes
from game.shell.unopened import Unopened
from game.ui.widgets import Command

MOST_REPORTS = 10
"""In one run of the program."""
_SAVES_SAFE = "Your saved games are safe."


class Crashes:
    def __init__(self, app: Routes) -> None:
        self._app = app
        self._reports: dict[Hashable, str] = {}
        """Where the report of each fault is, in words."""

    def screen_for(self, error: Exception, failed: Layer) -> CrashScreen:
        """Call this before leaving the screen that failed, whose open save it takes over."""
        crash = crash_on(error, failed)
        screen = failed if isinstance(failed, CrashScreen) else self._in_place_of(failed, crash)
        screen.again = _fault(error) in self._reports
        screen.headline, screen.details = printable(crash.public_headline), crash.account()
        screen.whereabouts = self.report(crash)
        return screen

    def report(self, crash: Crash) -> str:
        """Write one, unless this fault has one already. Returns where it is, in words."""
        fault = _fault(crash.error)
        if fault in self._reports:
            return self._reports[fault]
        if len(self._reports) >= MOST_REPORTS:
            return (
                f"No report was written, since there have been {MOST_REPORTS} already. Copy details has it."
            )
        try:
            folder = printable(str(write_report(crash)))
        except ZeroDayError as error:
            words = f"No report could be written. {sentence(printable(str(error)))}\nCopy details has it."
            told = crash.account()
        else:
            holds = " The report holds the whole game, with its secrets and names." * bool(crash.match)
            words = f"A report is in this folder:\n{folder}\nNothing has been sent anywhere.{holds}"
            told = printable(crash.public_headline)
        with suppress(OSError, ValueError):
            print(f"zeroday: {told}\n{words}", file=sys.stderr)
        self._reports[fault] = words
        return words

    def _in_place_of(self, failed: Layer, crash: Crash) -> CrashScreen:
        app = self._app
        if isinstance(failed, Unopened) or (isinstance(failed, PlayScreen) and failed.for_real):
            open_save = failed.open_save.hand_over()
            ways = [Command("Go on", partial(app.play, open_save), "Sit down at the game again.", key="back")]
            with suppress(Exception):  # The fault may lie in the rules that this asks.
                ways += recovery_commands(app, open_save, crash.attempts)
            return CrashScreen(app, _safety(open_save), open_save, ways)
        if isinstance(failed, ViewerScreen):
            kept, still_open = failed.board.kept, None
            path = kept.path
            if kept.open_save and (kept.on_the_table or failed.unsaved):
                still_open = kept.open_save.hand_over()
            view = partial(app.view, failed.match, still_open or path, failed.back, failed.replay.position)
            ways = [Command("Go on", view, "Open the viewer again.", key="back")]
            return CrashScreen(app, _safety(still_open) if still_open else _SAVES_SAFE, still_open, ways)
        return CrashScreen(app, _SAVES_SAFE)


def crash_on(error: Exception, screen: Layer) -> Crash:
    if isinstance(screen, ViewerScreen):
        match, shown = screen.match, screen.replay.position
    elif isinstance(screen, PlayScreen | Unopened | CrashScreen) and screen.open_save:
        match = screen.open_save.match
        shown = match.history.current
    else:
        return Crash(error)
    with suppress(Exception):  # This asks the rules, in which the fault may lie.
        return crash_in(error, match, shown)
    return Crash(error, match, shown)


def _safety(open_save: OpenSave) -> str:
    if open_save.trouble:
        return "Your game is as it was, but it is not being saved. Go on, and save it elsewhere."
    return "Your game is safe: it is saved up to the last action."


def _fault(error: Exception) -> Hashable:
    """The same for each time that one line fails in one way."""
    if isinstance(error, JobError):
        return error.job, error.place
    return type(error), *((frame.filename, frame.lineno) for frame in extract_tb(error.__traceback__)[-1:])
