"""Which saves are one game, which games count on the records, and in what order. No file is read here."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property

from engine.core.words import name_key
from engine.match.results import FORFEIT
from engine.match.tags import FINISHED, HANDED_OVER, ID, IMPORTED, STARTED
from game.library.summary import Summary

_ADDED_LATER = frozenset(("title", ID, STARTED, FINISHED, IMPORTED))


class Counted:
    """Saves with one `id` are one game, and the first to finish stands for it."""

    def __init__(self, summaries: Sequence[Summary]) -> None:
        self._theirs = {each.id for each in summaries if not each.imported}
        self._standing: dict[str, Summary] = {}
        for each in summaries:
            rival = self._standing.setdefault(each.id, each)
            if rival is not each and _precedence(each) < _precedence(rival):
                self._standing[each.id] = each

    @cached_property
    def games(self) -> list[Summary]:
        """The results, each once, in the order of their finishing. `why_void` keeps a few off the records."""
        return sorted(filter(self._is_result, self._standing.values()), key=order_of_play)

    @cached_property
    def unfinished(self) -> list[Summary]:
        """The furthest save of each game that has no result in any save, the latest begun first."""
        going = (each for each in self._standing.values() if not each.finished)
        return sorted(going, key=order_of_play, reverse=True)

    def standing_for(self, game_id: str) -> Summary | None:
        return self._standing.get(game_id)

    def is_copy(self, summary: Summary) -> bool:
        """Whether another save stands for this game. A result whose save is gone makes no copy."""
        return self._standing.get(summary.id, summary).file not in (summary.file, b"")

    def is_stale(self, summary: Summary) -> bool:
        """Whether this is an unfinished copy of a game that has its result."""
        return not summary.finished and bool(self._standing.get(summary.id, summary).finished)

    def is_theirs(self, summary: Summary) -> bool:
        """False for an imported game, until it is claimed."""
        return not summary.imported or summary.id in self._theirs

    def _is_result(self, summary: Summary) -> bool:
        return summary.finished is not None and summary.id in self._theirs


def order_of_play(summary: Summary) -> tuple[datetime, datetime, str]:
    return summary.finished or summary.started, summary.started, summary.id


def why_void(summary: Summary) -> str | None:
    """Why its result says nothing of those who are named in it. A forfeit decides only between two rivals."""
    if summary.tags.get(HANDED_OVER) == "yes":
        return "a seat was handed over"
    return "a forfeit cut it short" if summary.ended_by == FORFEIT and len(summary.winners) != 1 else None


def lost_by_deleting(summaries: Sequence[Summary], save: Summary) -> Summary | None:
    """The result that would leave the records with this save. A rated one stands, as does one with a copy."""
    saves = [each for each in summaries if each.id == save.id]
    before = Counted(saves).games
    after = Counted([each for each in saves if each.file != save.file]).games
    if not before or before[0].rated or why_void(before[0]):
        return None
    return None if after and after[0].fingerprint == before[0].fingerprint else before[0]


def unfinished_rated(summaries: Sequence[Summary], name: str) -> list[Summary]:
    """The rated games that this person has acted in and left, the latest first."""
    counted = Counted(summaries)
    return [
        each
        for each in counted.unfinished
        if each.rated and each.playable and not each.damaged and counted.is_theirs(each)
        if any(seat.typed_name and name_key(seat.typed_name) == name_key(name) for seat in each.seats)
    ]


def _precedence(summary: Summary) -> tuple[object, ...]:
    """Of saves that finished together, the fullest leads: a casual copy or a text may lack something."""
    progress = (
        (0, bool(summary.guess), summary.finished)
        if summary.finished
        else (1, summary.damaged, -summary.actions)
    )
    tags = len(summary.tags.keys() - _ADDED_LATER)
    fullness = (not summary.rated, summary.imported, summary.is_text, -tags)
    return progress, fullness, summary.fingerprint, summary.damaged, len(summary.file), summary.file
