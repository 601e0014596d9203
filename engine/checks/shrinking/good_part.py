"""As much of a recorded game as can be replayed, when the rules raise an error part of the way through."""

from bisect import bisect_left
from contextlib import suppress
from itertools import accumulate

from engine.errors import ZeroDayError
from engine.match.match import Match
from engine.storage.decoding import decode
from engine.storage.reading import is_log, read_game


def part_before_error(data: bytes) -> Match | None:
    """None if not even the deal can be replayed. A log may be cut at any byte, and a text after any line."""
    if is_log(data):
        ends = list(range(len(data) + 1))
    else:
        data = decode(data)[0].encode()
        ends = list(accumulate(map(len, data.splitlines(keepends=True)), initial=0))

    def raises(end: int) -> bool:
        try:
            read_game(data[:end])
        except Exception as error:
            return not isinstance(error, ZeroDayError)
        return False

    # A text cannot end between an action and its shuffle.
    for end in reversed(ends[: bisect_left(ends, True, key=raises)]):
        with suppress(ZeroDayError):
            return read_game(data[:end])
    return None
