"""When the window's next frame is due. Between frames, the event loop sleeps."""

from collections.abc import Callable
from math import inf

from pyglet import clock

from game.shell.systems.uptime import uptime

FRAME_SECONDS = 1 / 60


class FrameTimer:
    """In place of arcade's sixty frames a second, which cost 2% of a core even when they do nothing."""

    def __init__(self, advance: Callable[[float], object], draw: Callable[[], float]) -> None:
        """`advance` is told how much time has passed, and `draw` tells how long nothing will happen."""
        self._advance, self._draw = advance, draw
        self.running = False
        self._told_at = self._rested_since = self._drawn_at = self._due = inf

    def start(self) -> None:
        self.running, self._told_at, self._drawn_at = True, uptime(), -inf
        self._schedule(0)

    def stop(self) -> None:
        self.running = False
        clock.unschedule(self._frame)

    def wake(self) -> None:
        """Before an input is handled. The time slept belongs to what went before, such as a clock."""
        if not self.running:
            return
        now = uptime()
        soonest = max(now, self._drawn_at + FRAME_SECONDS / 2)
        if soonest < self._due:
            self._schedule(soonest - now)
        if now - self._rested_since > FRAME_SECONDS:
            self._catch_up()

    def _catch_up(self) -> None:
        now = uptime()
        passed, self._told_at, self._rested_since = now - self._told_at, now, inf
        self._advance(passed)
        self._rested_since = uptime()

    def _frame(self, _: float) -> None:
        # Until the frame is over it counts as due, so that the events that it causes wake nothing.
        self._due, self._drawn_at = -inf, uptime()
        rest = 0.0
        try:
            self._catch_up()
            self._rested_since = inf
            rest = self._draw()
        finally:  # Or one error would be the last frame.
            self._rested_since = self._told_at
            if self.running:
                self._schedule(max(rest, FRAME_SECONDS))

    def _schedule(self, seconds: float) -> None:
        clock.unschedule(self._frame)
        self._due = uptime() + seconds
        if seconds < inf:
            clock.schedule_once(self._frame, seconds)
