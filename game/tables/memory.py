"""What stays in front of the players from one position to the next, though each gets a new table."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar, cast

from engine.core.events import Event
from game.library.pencil_marks import PencilMarks

T = TypeVar("T")


@dataclass
class TableMemory:
    marks: PencilMarks = field(default_factory=PencilMarks)
    deduces: bool = True
    """Whether the table may work anything out for the player. In an exercise, that is the player's task."""
    retract: Callable[[Event], None] | None = None
    """Takes one of the mover's last few picks out of the game, and keeps those made after it."""
    holds_picks: bool = False
    """Whether what is played is played for good, so that picks must wait on the table until all are made."""
    _kept: dict[type, object] = field(default_factory=dict)

    def kept(self, kind: type[T]) -> T:
        """The one of its kind, such as a panel that remembers its tab."""
        if kind not in self._kept:
            self._kept[kind] = kind()
        return cast(T, self._kept[kind])
