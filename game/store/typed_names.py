"""The names that people put to their seats, and when two of them are the same."""

from functools import lru_cache

from engine.core.words import plain, printable
from engine.match.tags import name_tag
from game.store.summary import Seat, Summary


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same for every case and spacing of a name. Accents do tell people apart."""
    return plain(name).casefold().replace(" ", "")


def typed_name(summary: Summary, seat: Seat) -> str:
    """To show, not to compare. Empty for a computer, and for a seat that nobody put a name to."""
    return "" if seat.level else _tidied(summary.tags.get(name_tag(seat.seat), ""))


@lru_cache(maxsize=4096)
def _tidied(name: str) -> str:
    return printable(" ".join(name.split())) if name_key(name) else ""
