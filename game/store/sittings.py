"""Which saves are games that were really played to their end, in what order, and by whom."""

from collections.abc import Iterable
from functools import lru_cache

from engine.core.words import plain, printable
from engine.match.tags import name_tag
from game.store.summary import Seat, Summary

_SITTING_TAGS = ("date", "series-id", "series-game")


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same for every case and spacing of a name. Accents do tell people apart."""
    return plain(name).casefold().replace(" ", "")


def person_in(summary: Summary, seat: Seat) -> str:
    """Their name as it was typed. Empty for a computer, and for a seat that nobody put a name to."""
    return "" if seat.level else _tidied(summary.tags.get(name_tag(seat.seat), ""))


def sittings(summaries: Iterable[Summary]) -> list[Summary]:
    """The finished games, the earliest first. Of several copies, the earliest stands for all."""
    found: list[Summary] = []
    by_play: dict[bytes, list[Summary]] = {}
    for summary in sorted((each for each in summaries if each.ended_by), key=order_of_play):
        lines = {summary.fingerprint, summary.first_fingerprint}
        if not any(_same_sitting(summary, other) for line in lines for other in by_play.get(line, ())):
            found.append(summary)
            for line in lines:
                by_play.setdefault(line, []).append(summary)
    return found


def order_of_play(summary: Summary) -> tuple[str, bool, int, bytes]:
    """Among copies that are as old as each other, the one with the first result and the most tags leads."""
    studied = summary.fingerprint != summary.first_fingerprint
    return summary.started, studied, -len(summary.tags) + ("title" in summary.tags), summary.fingerprint


@lru_cache(maxsize=4096)
def _tidied(name: str) -> str:
    return printable(" ".join(name.split())) if name_key(name) else ""


def _same_sitting(one: Summary, other: Summary) -> bool:
    """Given the same deal and play. A header that one of them lacks tells nothing."""
    keys = (*_SITTING_TAGS, *(name_tag(seat.seat) for seat in one.seats))
    pairs = ((one.tags.get(key), other.tags.get(key)) for key in keys)
    return all(name_key(a) == name_key(b) for a, b in pairs if a and b)
