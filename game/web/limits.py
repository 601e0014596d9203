"""How much a browser may ask of the host. docs/devices.md states the same figures."""

from collections.abc import Callable
from time import monotonic
from typing import NamedTuple


class Rate(NamedTuple):
    at_once: int
    a_second: float


MESSAGE_BYTES = 4096
MESSAGES = Rate(100, 50)
"""On one connection."""
REQUESTS = Rate(1000, 50)
"""From one address. A page takes about a dozen."""
ARRIVALS = Rate(100, 5)
"""From one address. Each may cost a whole view."""
GUESSES = Rate(5, 1 / 20)
"""Wrong ones at the short address, from one address."""
ALL_GUESSES = Rate(30, 1 / 2)
SPECTATORS = 40
STRANGERS = 128
"""Connections that have shown no link yet. The oldest makes way, so silent ones keep nobody out."""
UNSENT = 200
"""Messages that wait for a browser which does not read them."""
SECONDS_TO_SPEAK = 10
"""For a request, a first message, or the answer to a ping."""
SECONDS_BETWEEN_PINGS = 10

_ADDRESSES_REMEMBERED = 1024


class Allowance:
    """A token bucket for each address."""

    def __init__(self, rate: Rate, clock: Callable[[], float] = monotonic) -> None:
        self._rate, self._clock = rate, clock
        self._buckets: dict[str, tuple[float, float]] = {}

    def left(self, address: str = "") -> float:
        now = self._clock()
        tokens, then = self._buckets.get(address, (self._rate.at_once, now))
        return min(self._rate.at_once, tokens + (now - then) * self._rate.a_second)

    def spend(self, address: str = "") -> bool:
        """Whether there was any to spend."""
        if (left := self.left(address)) < 1:
            return False
        self._buckets.pop(address, None)
        self._buckets[address] = (left - 1, self._clock())
        if len(self._buckets) > _ADDRESSES_REMEMBERED:
            del self._buckets[next(iter(self._buckets))]
        return True
