"""When the clocks run, and what is seen and heard of them."""

from math import inf
from typing import Any, Protocol

from engine.core.events import Event
from engine.match.clock import SECOND, Clocks
from engine.match.match import Match
from game.play.computer_and_hints import Thinker
from game.play.running_clock import LONGEST_FRAME, RunningClock
from game.screens.layer import Program
from game.screens.playing.clock_pause import ClockPauseScreen
from game.screens.playing.consent import ConsentDialog
from game.tables.clock_face import until_next_digit
from game.tables.table import Table
from game.ui.widgets import Command


class Timed(Protocol):
    """The screen whose game is on the clock."""

    app: Program
    match: Match
    table: Table[Any]
    thinker: Thinker

    @property
    def curtained(self) -> bool: ...

    @property
    def play_goes_on(self) -> bool: ...

    def commit(self, event: Event) -> None: ...


class Timekeeper:
    def __init__(self, screen: Timed, clocks: Clocks) -> None:
        self._screen, self._app = screen, screen.app
        self.clock = RunningClock(screen.match, clocks)
        self.paused = False
        self._last_frame: float | None = None

    def enter(self) -> None:
        """A game that was left starts paused, since its players may not be ready."""
        if not self._end_if_time_is_up() and self.clock.resumed:
            self.pause()

    @property
    def rest(self) -> float:
        """Until the digits change. A standing clock is looked at too, to notice the machine sleeping."""
        match = self._screen.match
        if self.paused or match.to_move is None:
            return inf
        left = self.clock.left[match.players.index(match.to_move)]
        return until_next_digit(left) / SECOND if self._running else LONGEST_FRAME / 2

    def update(self) -> None:
        screen, now = self._screen, self._app.now
        passed = 0 if self._last_frame is None else now - self._last_frame
        self._last_frame = now
        if passed > LONGEST_FRAME:
            self.pause()
        if not self._running:
            self.clock.stop()
            return
        before = self.clock.faces
        self.clock.run(passed)
        after, mover = self.clock.faces, screen.match.to_move or ""
        if after[mover].short_of_time and not before[mover].short_of_time:
            self._app.sound("hurry")
        if after != before:
            screen.table.clocks = after
            self._app.refresh_dials()
        self._end_if_time_is_up()

    def pause(self) -> None:
        if self._screen.match.to_move and not self.paused:
            self.paused = True
            self.clock.stop()
            self._app.open(ClockPauseScreen(self._app, self._screen.table, self._go_on))

    def command(self) -> Command:
        over = None if self._screen.match.to_move else "the game is over"
        return Command("Pause", self.pause, "Stop the clocks, and cover the table.", ("p",), over)

    @property
    def _running(self) -> bool:
        """A menu or a question stops nobody's thinking, except the computer's."""
        screen, top = self._screen, self._app.top
        if self.paused or screen.curtained or top.opaque or isinstance(top, ConsentDialog):
            return False
        if screen.thinker.computers_turn:
            # Once it has chosen, it waits only so that people can follow.
            return screen.play_goes_on and not screen.thinker.due()
        return screen.match.to_move is not None

    @property
    def _on_top(self) -> bool:
        top: object = self._app.top
        return top is self._screen

    def _go_on(self) -> None:
        self.paused = False

    def _end_if_time_is_up(self) -> bool:
        if resignation := self.clock.fall():
            while not self._on_top:
                self._app.top.dismiss()
            self._screen.commit(resignation)
        return resignation is not None
