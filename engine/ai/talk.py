"""What teammates tell each other. None of it is an event, so none of it reaches a log."""

from typing import Any, NamedTuple

from engine.core.events import Event
from engine.core.values import Value


class Request(Value):
    """Something that one seat would like of another. A game with teams has its own kinds."""

    seat: str
    """Who is asked."""

    @property
    def urgent(self) -> bool:
        """Whether it is of use only before the asker's next action."""
        return False

    @property
    def favour(self) -> "Favour | None":
        """What it leads up to. Once that is declined, it is not to be asked."""
        return None

    def spoilers(self, other: str) -> tuple[Event, ...]:
        """Actions by which another seat would undo it. They count as declined."""
        return ()

    def settled(self, seen: Any, action: Event) -> bool:
        """Whether no more need be said of it, after an action that led to what everybody now sees."""
        raise NotImplementedError


class Favour(NamedTuple):
    """What an action needs another seat to agree to. Two ways of doing the same to them are equal."""

    seat: str
    thing: str
    """What of theirs it touches."""


class Wishes(Value):
    """What the people at the table have told one computer seat."""

    declined: tuple[Event, ...] = ()
    """Refused in this turn. A plan must do without them, and without any action that is the same `Favour`."""
    requests: tuple[Request, ...] = ()
    """To be honoured, unless that loses the game at once or gives up a win."""


NO_WISHES = Wishes()
