"""Every line of play ever tried in a game, as a tree of positions."""

from collections.abc import Iterator
from typing import Any

from engine.core.game import Event
from engine.errors import IllegalActionError


class Position:
    """A state, and the action that led to it together with the chance events that the action caused."""

    __slots__ = ("_children", "depth", "events", "latest", "number", "parent", "state")

    def __init__(self, parent: "Position | None", events: tuple[Event, ...], state: Any, number: int) -> None:
        self.parent = parent
        self.events = events
        self.state = state
        self.number = number
        self.depth: int = parent.depth + 1 if parent else 0
        self._children: dict[tuple[Event, ...], Position] | None = None
        self.latest: Position | None = None
        """Where redo leads: the child that was played or undone last. It is cleared with its History."""

    @property
    def children(self) -> "dict[tuple[Event, ...], Position]":
        """By their events. Most positions have one child, so the map is made only when it is asked for."""
        if self._children is None and self.latest:
            self._children = {self.latest.events: self.latest}
        return self._children or {}

    @property
    def action(self) -> Event:
        return self.events[0]

    def ancestry(self) -> Iterator["Position"]:
        """This position, then each earlier one back to the deal."""
        position: Position | None = self
        while position:
            yield position
            position = position.parent

    def line(self) -> list["Position"]:
        """From the deal to here. The position after N actions has the index N."""
        return list(self.ancestry())[::-1]

    def line_end(self) -> "Position":
        position = self
        while position.latest:
            position = position.latest
        return position


class History:
    """The tree, the `current` position where play goes on, and the end of the `main` line.

    The two travel together through play, undo and redo, so an undone line turns into a variation.
    Only `go_to` parts them: what is played from there leaves the main line as it was.
    """

    def __init__(self, deal: tuple[Event, ...], state: Any) -> None:
        self.root = self.current = self.main = Position(None, deal, state, 0)
        self.positions = [self.root]

    def __del__(self) -> None:
        # Without its forward links the tree has no cycle, so it is freed at once. Left to the garbage
        # collector, old games took a sixth of the time of playing many in a row.
        for position in self.positions:
            position.latest = position._children = None

    def add(self, events: tuple[Event, ...], state: Any) -> None:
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

    def _find(self, number: int) -> Position:
        if not 0 <= number < len(self.positions):
            raise IllegalActionError(f"this game has no position {number}")
        return self.positions[number]

    def _step(self, position: Position) -> None:
        if self.main is self.current:
            self.main = position
        self.current = position
