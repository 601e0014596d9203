"""Checks on a chance event that a log or a typed game supplies."""

from collections.abc import Sequence
from typing import Any

from engine.core.game import Event
from engine.core.grammar import Phrase
from engine.core.words import listed
from engine.errors import IllegalActionError


def check_chance(due: str | None, event: Event) -> bool:
    """Whether this is the chance event that is due. Refuses any other while one is, and one that is not."""
    if due and event.actor != due:
        raise IllegalActionError(f"a '{due}:' line is due first")
    if not due and isinstance(event, Phrase) and event.chance:
        raise IllegalActionError(f"no '{event.actor}:' line is due here")
    return bool(due)


def check_shuffle(what: str, given: Sequence[Any], expected: Sequence[Any]) -> None:
    """Refuse a shuffle that has other items than the ones that were shuffled."""
    if sorted(given) == sorted(expected):
        return
    miscounts = {item: given.count(item) - expected.count(item) for item in sorted({*given, *expected})}
    faults = {
        "lacks": [item for item, count in miscounts.items() if count < 0],
        "should not have": [item for item in miscounts if item not in expected],
        "repeats": [item for item, count in miscounts.items() if count > 0 and item in expected],
    }
    found = listed((f"{how} {listed(items, 'and')}" for how, items in faults.items() if items), "and")
    raise IllegalActionError(f"{what}, but it {found}")
