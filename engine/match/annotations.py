"""What a match holds about its positions besides the play: notes, expectations, clocks and the like."""

from collections.abc import Collection
from dataclasses import dataclass, field

from engine.core.values import Value
from engine.core.words import listed, quoted, storable
from engine.errors import UnreadableError

MARKS = ("!!", "!", "!?", "?!", "?", "??")
LONGEST_COMMENT = 10_000
MOST_ARROWS = 32
MOST_EXPECTATIONS = 60
LONGEST_EXPECTATION = 250
LONGEST_CAUSE = 2000
LONGEST_CLOCK = 1000 * 60 * 60 * 1000
"""A thousand hours, in milliseconds."""


class Arrow(Value):
    """Between two of the game's `places`. From a place to itself, it is a ring."""

    start: str
    end: str


class Note(Value):
    """On a position, and so on the action that led to it."""

    comment: str = ""
    mark: str = ""
    arrows: tuple[Arrow, ...] = ()


NO_NOTE = Note()


@dataclass
class Annotations:
    """Each by the number of its position."""

    notes: dict[int, Note] = field(default_factory=dict)
    expectations: dict[int, tuple[str, ...]] = field(default_factory=dict)
    expectation_lines: dict[int, tuple[int, ...]] = field(default_factory=dict)
    """The line on which each of them stood, if they were read from a text."""
    clocks: dict[int, list[tuple[int, ...]]] = field(default_factory=dict)
    """Each reading taken there: the milliseconds that each seat had left."""
    flags: dict[int, str] = field(default_factory=dict)
    """The seat whose time ran out there."""
    takebacks: dict[int, list[str]] = field(default_factory=dict)
    """The seat that took back the action which led there, for each time that one did."""
    forfeits: dict[int, tuple[str, str]] = field(default_factory=dict)
    """The seat that forfeited there, and why."""


def read_note(note: Note, places: Collection[str], *, on_the_deal: bool) -> Note:
    """The note as it is stored."""
    if len(note.comment) > LONGEST_COMMENT:
        raise UnreadableError(f"a comment is longer than {LONGEST_COMMENT:,} characters")
    if note.mark and note.mark not in MARKS:
        raise UnreadableError(f"{quoted(note.mark)} is not a mark: use {listed(MARKS)}")
    if note.mark and on_the_deal:
        raise UnreadableError("a mark judges an action, so the deal cannot have one")
    if len(note.arrows) > MOST_ARROWS:
        raise UnreadableError(f"a position has more than {MOST_ARROWS} arrows")
    for place in (place for arrow in note.arrows for place in (arrow.start, arrow.end)):
        if place not in places:
            raise UnreadableError(f"an arrow cannot touch {quoted(place)}, which is no place on this table")
    return note.replace(comment=storable(note.comment))


def read_expectations(lines: tuple[str, ...]) -> tuple[str, ...]:
    if len(lines) > MOST_EXPECTATIONS:
        raise UnreadableError(f"a position has more than {MOST_EXPECTATIONS} expectations")
    if not all(0 < len(line) <= LONGEST_EXPECTATION for line in lines):
        raise UnreadableError(f"an expectation must have from 1 to {LONGEST_EXPECTATION} characters")
    return tuple(map(storable, lines))


def read_cause(cause: str) -> str:
    if len(cause) > LONGEST_CAUSE:
        raise UnreadableError(f"the cause of a forfeit is longer than {LONGEST_CAUSE:,} characters")
    return storable(cause)


def read_clocks(left: tuple[int, ...], seats: int) -> tuple[int, ...]:
    if len(left) != seats or not all(0 <= each <= LONGEST_CLOCK for each in left):
        raise UnreadableError(f"a reading of the clocks must be {seats} times, each from 0 to 1,000 hours")
    return left
