"""The things that can be done to a match. Its journal lists them, and a log has one record for each."""

from typing import TypeAlias

from engine.core.events import Event
from engine.core.values import Value
from engine.match.annotations import Note


class Acted(Value):
    event: Event


class Branched(Value):
    """An action from any position, which leaves the current one and the main line where they are."""

    position: int
    event: Event


class Rolled(Value):
    """A chance event that the action before it called for."""

    event: Event


class Undid(Value):
    pass


class Redid(Value):
    pass


class WentTo(Value):
    """Play goes on from another position, in a variation."""

    position: int


class MadeMain(Value):
    position: int


class Tagged(Value):
    key: str
    value: str


class Removed(Value):
    """The variation that starts with this position is deleted, though it can be restored."""

    position: int


class Restored(Value):
    position: int


class Noted(Value):
    position: int
    note: Note


class Expected(Value):
    position: int
    lines: tuple[str, ...]


class Clocked(Value):
    """A reading at the current position: the milliseconds that each seat has left."""

    left: tuple[int, ...]


class Flagged(Value):
    """This seat's time ran out at the current position. The rules see only the resignation that follows."""

    seat: str


class TookBack(Value):
    """This seat is taking back the action that led to the current position."""

    seat: str


class Forfeited(Value):
    """This seat's player failed at the current position, which ends the game whatever its rules."""

    seat: str
    cause: str


class Ended(Value):
    """The game's result. There is only ever one, and it stands whatever is undone or promoted later."""

    position: int
    winners: tuple[str, ...]
    ended_by: str
    scores: dict[str, int]


Annotation: TypeAlias = Noted | Expected | Clocked | Flagged | TookBack | Forfeited
Edit: TypeAlias = Undid | Redid | WentTo | MadeMain | Tagged | Removed | Restored | Annotation | Ended
"""What the rules have no say in."""
Entry: TypeAlias = Acted | Branched | Rolled | Edit
