"""Giving an id and instants, once, to saves whose tags lack them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from hashlib import blake2b

import msgspec

from engine.core.words import name_key
from engine.match.tags import FINISHED, ID, STARTED, read_instant
from game.library.guessing import guessed_instant
from game.library.records.ledger import Ledger, Place
from game.library.summary import DEAL_BYTES, Summary

_SECOND = timedelta(seconds=1)
_HEADERS = ("date", "series-id", "series-game")


def place(
    ledger: Ledger, saves: Sequence[Summary], others: Sequence[Summary], now: datetime
) -> list[Summary]:
    """`saves` as the ledger places them, from now on if not before. `others` have their places."""
    deals = {_deal(each.lines) for each in saves}
    kept = ledger.places(deals)
    known = _KnownGames([*kept.values(), *(_as_place(each) for each in others if _deal(each.lines) in deals)])
    contents = [_content(each) for each in saves]
    # A date that lies ahead would hold back every game that is played until then.
    ceiling = after_every_result(others, now)
    latest: datetime | None = None
    for content, summary in sorted(zip(contents, saves, strict=True), key=lambda each: _order(each[1])):
        if content in kept:
            continue
        new = msgspec.structs.replace(_as_place(summary), id=summary.tags.get(ID) or content.hex())
        original = known.original_of(new, by_id=bool(summary.tags.get(ID)))
        if not _tagged(summary, STARTED):
            new = msgspec.structs.replace(new, started=min((original or new).started, ceiling))
        if new.finished and not _tagged(summary, FINISHED):
            if original and original.finished:
                finished = (
                    original.finished if original.lines[0] == new.lines[0] else _after(original.finished)
                )
            elif _tagged(summary, STARTED):
                finished = new.started
            else:
                finished = min(guessed_instant(summary.guess) or latest or new.started, ceiling)
                finished = latest = max(finished, _after(latest)) if latest else finished
            new = msgspec.structs.replace(new, started=min(new.started, finished), finished=finished)
        kept[content] = new = msgspec.structs.replace(new, id=(original or new).id)
        known.add(new)
        ledger.add_place(content, new)
    return [
        msgspec.structs.replace(summary, id=at.id, started=at.started, finished=at.finished, guess="")
        for summary, at in zip(saves, map(kept.__getitem__, contents), strict=True)
    ]


def after_every_result(summaries: Iterable[Summary], now: datetime) -> datetime:
    """`now`, unless a result of the player's is as late or later."""
    ends = (each.finished for each in summaries if each.finished and not (each.imported or each.guess))
    return max(now, _after(latest)) if (latest := max(ends, default=None)) else now


def _after(instant: datetime) -> datetime:
    """The next second, unless the calendar ends there."""
    return min(instant, datetime.max.replace(microsecond=0, tzinfo=instant.tzinfo) - _SECOND) + _SECOND


class _KnownGames:
    """Finds the game of which a save is a copy, without comparing thousands of one deal in pairs."""

    def __init__(self, places: Iterable[Place]) -> None:
        self._by_id: dict[str, Place] = {}
        self._by_line: dict[bytes, dict[tuple[str, ...], dict[tuple[str, ...], Place]]] = defaultdict(dict)
        self._by_start: dict[tuple[object, ...], list[Place]] = defaultdict(list)
        for each in places:
            self.add(each)

    def add(self, new: Place) -> None:
        if not self._by_id.setdefault(new.id, new).finished:
            self._by_id[new.id] = new
        self._by_start[_start(new, bool(new.finished))].append(new)
        for line in new.lines if new.finished else ():
            alike = self._by_line[line].setdefault(tuple(new.headers), {})
            alike.setdefault(tuple(new.headers.values()), new)

    def original_of(self, new: Place, by_id: bool) -> Place | None:
        if by_id:
            return self._by_id.get(new.id)
        if new.finished:
            # Two endings of one beginning are two games, as nothing says which was played first.
            begun = (each for each in self._by_start[_start(new, False)] if not self._by_id[each.id].finished)
            return self._same_ending(new) or next((each for each in begun if _leads_to(each, new)), None)
        ended, begun_too = self._by_start[_start(new, True)], self._by_start[_start(new, False)]
        further = (each for each in (*ended, *begun_too) if _leads_to(new, each))
        return next(further, None) or next((each for each in begun_too if _leads_to(each, new)), None)

    def _same_ending(self, new: Place) -> Place | None:
        """A header that one of two games lacks tells nothing."""
        for line in new.lines:
            for keys, games in self._by_line[line].items():
                if all(key in new.headers for key in keys):
                    found = games.get(tuple(new.headers[key] for key in keys))
                else:
                    found = next((each for each in games.values() if _agree(new, each)), None)
                if found:
                    return found
        return None


def _agree(one: Place, other: Place) -> bool:
    return all(one.headers.get(key, value) == value for key, value in other.headers.items())


def _leads_to(earlier: Place, later: Place) -> bool:
    same_seed = earlier.seed == later.seed or None in (earlier.seed, later.seed)
    return same_seed and any(line.startswith(earlier.lines[0]) for line in later.lines)


def _start(game: Place, finished: bool) -> tuple[object, ...]:
    return finished, _deal(game.lines), *game.headers.items()


def _deal(lines: tuple[bytes, ...]) -> bytes:
    return lines[0][:DEAL_BYTES]


def _tagged(summary: Summary, key: str) -> bool:
    return read_instant(summary.tags.get(key, "")) is not None


def _order(summary: Summary) -> tuple[object, ...]:
    """Results first. Among copies as old as each other, the one with the first result and most tags leads."""
    tags = len(summary.tags) - ("title" in summary.tags)
    return not summary.finished, summary.guess, len(summary.lines), -tags, summary.fingerprint


def _headers(summary: Summary) -> dict[str, str]:
    tags = sorted(summary.tags.items())
    return {k: name_key(v) for k, v in tags if v and (k in _HEADERS or k.endswith(("-name", "-seat")))}


def _as_place(summary: Summary) -> Place:
    seed = summary.tags.get("seed")
    return Place(summary.id, summary.started, summary.finished, summary.lines, _headers(summary), seed)


def _content(summary: Summary) -> bytes:
    """No name, title, comment, variation or format changes it."""
    given = [summary.tags.get(key, "") for key in (ID, STARTED, FINISHED)]
    seed = None if summary.finished else summary.tags.get("seed")
    content = msgspec.msgpack.encode([summary.lines[0], _headers(summary), given, seed])
    return blake2b(content, digest_size=16).digest()
