"""The arithmetic of the clocks. It is told how much time has passed, and never looks for itself."""

import re
from operator import add
from typing import Any, TypeAlias

from engine.core.words import quoted
from engine.errors import UnreadableError
from engine.match.annotations import LONGEST_CLOCK
from engine.match.history import Position
from engine.match.match import Match
from engine.match.time_control import read_time_controls

Reading: TypeAlias = tuple[int, ...]
"""The milliseconds that each seat has left."""

SECOND, MINUTE = 1000, 60_000
TENTHS_BELOW = 10 * SECOND
"""Where a clock starts to show them."""
_LATEST_WARNING = 30 * SECOND
_TIME = re.compile(r"([0-9]{1,5}):([0-5][0-9])(?:\.([0-9]{1,3}))?")


class Clocks:
    """Of a match that has a `clock` tag."""

    def __init__(self, match: Match[Any]) -> None:
        controls = read_time_controls(match.tags["clock"], len(match.players))
        self._match = match
        self._readings = match.annotations.clocks
        self._increments = [control.increment * SECOND for control in controls]
        self.start: Reading = tuple(round(control.minutes * MINUTE) for control in controls)

    def latest(self, position: Position[Any]) -> Reading:
        """The last reading there. Without one, as after a kill, it follows from the one before."""
        read = next((each for each in position.ancestry() if each.number in self._readings), None)
        if read is None:
            return self.carried(self.start, self._match.history.root, position)
        return self.carried(self._readings[read.number][-1], read, position)

    def on_arrival(self, position: Position[Any]) -> Reading:
        return (
            self._readings[position.number][0] if position.number in self._readings else self.latest(position)
        )

    def spent(self, left: Reading, seat: str, milliseconds: int) -> Reading:
        players = self._match.players
        return tuple(max(0, time - milliseconds * (p == seat)) for p, time in zip(players, left, strict=True))

    def carried(self, left: Reading, start: Position[Any], end: Position[Any]) -> Reading:
        """The clocks once play, undo or redo has led from one position of a line to another.

        Whoever takes an action back gives up its increments and keeps the time spent on their bill,
        so undo gains nothing. The others get back what they had, unless play returns to where they spent it.
        """
        if end.depth >= start.depth:
            for step in end.line()[start.depth + 1 :]:
                earned = self._earned(step.parent or start, step)
                most = self._readings.get(step.number, [(LONGEST_CLOCK,) * len(left)])[-1]
                left = tuple(map(min, map(add, left, earned), most))
            return left
        seats = zip(self._match.players, left, self._earned(end, start), self.latest(end), strict=True)
        return tuple(
            max(time - earned, min(time, SECOND)) if seat == end.state.mover else had
            for seat, time, earned, had in seats
        )

    def taken(self, position: Position[Any]) -> int | None:
        """How long the action that led here took. None for one that was not played on the clock."""
        before = position.parent
        if before is None or position.number not in self._readings:
            return None
        if before.parent and before.number not in self._readings:
            return None
        seat = self._match.players.index(before.state.mover)
        had = self.on_arrival(before)[seat] + self._earned(before, position)[seat]
        return max(0, had - self.on_arrival(position)[seat])

    def short_of_time(self, left: Reading) -> tuple[bool, ...]:
        """The last 30 seconds, or the last quarter of a shorter clock."""
        return tuple(t <= min(_LATEST_WARNING, whole // 4) for t, whole in zip(left, self.start, strict=True))

    def _earned(self, start: Position[Any], end: Position[Any]) -> list[int]:
        """The increments for the turns that were finished between them."""
        game, earned = self._match.game, [0] * len(self.start)
        for after in end.ancestry():
            if after is start or after.parent is None:
                break
            before = after.parent.state
            if after.state.mover and game.turn(before) != game.turn(after.state):
                seat = self._match.players.index(before.mover)
                earned[seat] += self._increments[seat]
        return earned


def clocks_of(match: Match[Any]) -> Clocks | None:
    return Clocks(match) if "clock" in match.tags else None


def write_time(milliseconds: int) -> str:
    """Exactly, as in 4:58.25."""
    minutes, rest = divmod(milliseconds, MINUTE)
    return f"{minutes}:{rest // SECOND:02}" + f".{rest % SECOND:03}".rstrip("0").rstrip(".")


def read_time(word: str) -> int:
    if not (found := _TIME.fullmatch(word)):
        raise UnreadableError(f"{quoted(word)} is not a time: write minutes:seconds, as in 4:58 or 0:07.25")
    return int(found[1]) * MINUTE + int(found[2]) * SECOND + int((found[3] or "").ljust(3, "0"))
