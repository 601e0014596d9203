"""Every line of play ever tried in a game, as a tree of positions."""

from collections.abc import Iterator
from typing import Generic

from engine.core.events import Event
from engine.core.rules import S
from engine.errors import IllegalActionError


class Position(Generic[S]):
    """A state, and the action that led to it together with the chance events that the action caused."""

    __slots__ = ("_children", "depth", "events", "latest", "number", "parent", "state")

    def __init__(
        self, parent: "Position[S] | None", events: tuple[Event, ...], state: S, number: int
    ) -> None:
        self.parent = parent
        self.events = events
        self.state = state
        self.number = number
        self.depth: int = parent.depth + 1 if parent else 0
        self._children: dict[tuple[Event, ...], Position[S]] | None = None
        self.latest: Position[S] | None = None
        """Where redo leads: the child that was played or undone last."""

    @property
    def children(self) -> "dict[tuple[Event, ...], Position[S]]":
        """By their events. Most positions have one child, so the map is made only when it is asked for."""
        if self._children is None and self.latest:
            self._children = {self.latest.events: self.latest}
        return self._children or {}

    @property
    def action(self) -> Event:
        return self.events[0]

    def ancestry(self) -> Iterator["Position[S]"]:
        """This position, then each earlier one back to the deal."""
        position: Position[S] | None = self
        while position:
            yield position
            position = position.parent

    def line(self) -> list["Position[S]"]:
        """From the deal to here. The position after N actions has the index N."""
        return list(self.ancestry())[::-1]

    def line_end(self) -> "Position[S]":
        position = self
        while position.latest:
            position = position.latest
        return position


class History(Generic[S]):
    """The tree, the `current` position where play goes on, and the end of the `main` line.

    The two travel together through play, undo and redo, so an undone line turns into a variation.
    Only `go_to` parts them: what is played from there leaves the main line as it was.
    """

    def __init__(self, deal: tuple[Event, ...], state: S) -> None:
        self.root = self.current = self.main = Position(None, deal, state, 0)
        self.positions = [self.root]

    def add(self, events: tuple[Event, ...], state: S) -> None:
        here = self.current
        new = Position(here, events, state, len(self.positions))
        here.latest = self.current = here.children.setdefault(events, new) if here.latest else new
        if here.latest is new:
            self.positions.append(new)
        if self.main is here:
            self.main = self.current

    def undo(self) -> None:
        parent = self.current.parent
        if parent is None:
            raise IllegalActionError("there is nothing to undo")
        parent.latest = self.current
        self._step(parent)

    def redo(self) -> None:
        if self.current.latest is None:
            raise IllegalActionError("there is nothing to redo")
        self._step(self.current.latest)

    def go_to(self, number: int) -> None:
        self.current = self._find(number)

    def make_main(self, number: int) -> None:
        self.current = self.main = self._find(number)

    def _find(self, number: int) -> Position[S]:
        if not 0 <= number < len(self.positions):
            raise IllegalActionError(f"this game has no position {number}")
        return self.positions[number]

    def _step(self, position: Position[S]) -> None:
        if self.main is self.current:
            self.main = position
        self.current = position
