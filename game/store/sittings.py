"""Which saves are games that were really played to their end, in what order, and by whom."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from engine.core.words import plain, printable
from engine.match.tags import name_tag
from game.store.summary import Seat, Summary

_SITTING_TAGS = ("date", "series-id", "series-game")


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """The same for every case and spacing of a name. Accents do tell people apart."""
    return plain(name).casefold().replace(" ", "")


def typed_name(summary: Summary, seat: Seat) -> str:
    """To show, not to compare. Empty for a computer, and for a seat that nobody put a name to."""
    return "" if seat.level else _tidied(summary.tags.get(name_tag(seat.seat), ""))


def sittings(in_order: Sequence[Summary]) -> list[Summary]:
    """The finished ones among games in their `order_of_play`. Of several copies, the first stands for all."""
    finished = [each for each in in_order if each.ended_by]
    plays = Counter([each.fingerprint for each in finished])
    plays.update(each.first_fingerprint for each in finished if each.first_fingerprint != each.fingerprint)
    # By play, and then by which headers they have, so that thousands of one play are not compared in pairs.
    seen: dict[bytes, dict[tuple[str, ...], set[tuple[str, ...]]]] = {}

    def is_copy(summary: Summary) -> bool:
        lines, headers = {summary.fingerprint, summary.first_fingerprint}, _headers(summary)
        if any(_agrees(headers, *group) for line in lines for group in seen.get(line, {}).items()):
            return True
        for line in lines:
            seen.setdefault(line, {}).setdefault(tuple(headers), set()).add(tuple(headers.values()))
        return False

    return [
        each
        for each in finished
        if plays[each.fingerprint] == plays[each.first_fingerprint] == 1 or not is_copy(each)
    ]


def order_of_play(summary: Summary) -> tuple[str, bool, int, bytes]:
    """Among copies that are as old as each other, the one with the first result and the most tags leads."""
    studied = summary.fingerprint != summary.first_fingerprint
    return summary.started, studied, -len(summary.tags) + ("title" in summary.tags), summary.fingerprint


@lru_cache(maxsize=4096)
def _tidied(name: str) -> str:
    return printable(" ".join(name.split())) if name_key(name) else ""


def _headers(summary: Summary) -> dict[str, str]:
    """Those that can tell two sittings apart, though the deal and the play are the same."""
    tags = summary.tags.items()
    return {k: name_key(v) for k, v in tags if v and (k in _SITTING_TAGS or k.endswith(("-name", "-seat")))}


def _agrees(headers: dict[str, str], keys: tuple[str, ...], earlier: set[tuple[str, ...]]) -> bool:
    """A header that one of two games lacks tells nothing."""
    ours = tuple(map(headers.get, keys))
    if None not in ours:
        return ours in earlier
    return any(all(a in (None, b) for a, b in zip(ours, theirs, strict=True)) for theirs in earlier)
