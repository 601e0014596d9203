"""How much time the players get, as the `clock` tag says it: `5+3`, or `5+3,10+0` for unequal seats."""

import re
from typing import NamedTuple

from engine.core.words import plain, quoted
from engine.errors import UnreadableError

_CONTROL = re.compile(r"([0-9]{1,3}(?:\.[0-9]{1,2})?)(?:\+([0-9]{1,3}))?")


class TimeControl(NamedTuple):
    minutes: float
    increment: int
    """The seconds that each finished turn adds."""

    def __str__(self) -> str:
        return f"{self.minutes:g}+{self.increment}"


def read_time_controls(text: str, seats: int) -> tuple[TimeControl, ...]:
    """One for each seat."""
    found = [_CONTROL.fullmatch(part) for part in plain(text).replace(" ", "").split(",")]
    controls = tuple(TimeControl(float(each[1]), int(each[2] or 0)) for each in found if each)
    if len(controls) != len(found) or len(found) not in (1, seats) or not all(c.minutes for c in controls):
        raise UnreadableError(
            f"{quoted(text)} is not a clock: write minutes+seconds, as in 5+3, or one a seat, as in 5+3,10+0"
        )
    return controls * (seats // len(controls))


def write_time_controls(controls: tuple[TimeControl, ...]) -> str:
    return ",".join(map(str, controls if len(set(controls)) > 1 else controls[:1]))
