"""The clocks of the game on the table: they charge the player to move, and keep the log up to date."""

from engine.core.events import Event
from engine.match.clock import SECOND, TENTHS_BELOW, Clocks
from engine.match.journal import Clocked, Flagged
from engine.match.match import Match

LONGEST_GAP = 5.0
"""In seconds, between two tellings of the time. After a longer one the machine must have slept."""
_RECORD_EVERY = 3 * SECOND
"""The most that a kill can give back."""


class RunningClock:
    def __init__(self, match: Match, clocks: Clocks) -> None:
        self._match, self.clocks = match, clocks
        self._position = match.history.current
        self.left = self._recorded = clocks.latest(self._position)
        self.resumed = bool(match.annotations.clocks or self._position.depth)
        self._fraction = 0.0
        """Of a millisecond, still to be charged."""
        if match.to_move and self._position.number not in match.annotations.clocks:
            self._record()

    @property
    def until_next_digit(self) -> float:
        """In seconds, on the clock that runs."""
        left = self.left[self._match.players.index(self._match.to_move or "")]
        step = 100 if left <= TENTHS_BELOW else SECOND
        return (left % step or step) / SECOND

    def run(self, seconds: float) -> None:
        whole, self._fraction = divmod(seconds * SECOND + self._fraction, 1)
        self.left = self.clocks.spent(self.left, self._match.to_move or "", int(whole))
        if sum(self._recorded) - sum(self.left) >= _RECORD_EVERY:
            self._record()

    def stop(self) -> None:
        if self.left != self._recorded:
            self._record()

    def follow(self) -> None:
        """Call this whenever the position changes."""
        here = self._match.history.current
        if here is not self._position:
            self.left, self._position = self.clocks.carried(self.left, self._position, here), here
            self._record()

    def fall(self) -> Event | None:
        """If a player's time is up, record that, and return the resignation that must follow."""
        match, mover = self._match, self._match.to_move
        if mover is None:
            return None
        seat = match.annotations.flags.get(self._position.number)
        if seat is None:
            if self.left[match.players.index(mover)]:
                return None
            self.stop()
            match.edit(Flagged(seat := mover))
        return match.game.resignation(match.state, seat)

    def _record(self) -> None:
        self._recorded = self.left
        self._match.edit(Clocked(self.left))
