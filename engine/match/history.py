"""Every line of play ever tried in a game, as a tree of positions."""

from collections.abc import Iterator, Sequence
from typing import Generic

from engine.core.events import Event
from engine.core.rules import S
from engine.errors import IllegalActionError


class Position(Generic[S]):
    """A state, and the action that led to it together with the chance events that the action caused.

    It never changes, and knows only its past. What came after it is for its `History` to say.
    """

    __slots__ = ("depth", "events", "number", "parent", "state")

    def __init__(
        self, parent: "Position[S] | None", events: tuple[Event, ...], state: S, number: int
    ) -> None:
        self.parent = parent
        self.events = events
        self.state = state
        self.number = number
        self.depth: int = parent.depth + 1 if parent else 0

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


class History(Generic[S]):
    """The tree, the `current` position where play goes on, and the end of the `main` line.

    The two travel together through play, undo and redo, so an undone line turns into a variation.
    Only `go_to` parts them: what is played from there leaves the main line as it was.
    """

    def __init__(self, deal: tuple[Event, ...], state: S) -> None:
        self.root = self.current = self.main = Position(None, deal, state, 0)
        self.positions = [self.root]
        self._latest: dict[Position[S], Position[S]] = {}
        self._forks: dict[Position[S], dict[tuple[Event, ...], Position[S]]] = {}
        """The children, by their events, of the few positions from which more than one step was taken."""

    def latest(self, position: Position[S]) -> Position[S] | None:
        """Where redo leads: the child that was played or undone last."""
        return self._latest.get(position)

    def children(self, position: Position[S]) -> Sequence[Position[S]]:
        if position in self._forks:
            return list(self._forks[position].values())
        return [self._latest[position]] if position in self._latest else []

    def line_end(self, position: Position[S]) -> Position[S]:
        while position in self._latest:
            position = self._latest[position]
        return position

    def add(self, events: tuple[Event, ...], state: S) -> None:
        here = self.current
        step = new = Position(here, events, state, len(self.positions))
        if earlier := self._latest.get(here):
            step = self._forks.setdefault(here, {earlier.events: earlier}).setdefault(events, new)
        if step is new:
            self.positions.append(new)
        self._latest[here] = step
        self._step(step)

    def undo(self) -> None:
        parent = self.current.parent
        if parent is None:
            raise IllegalActionError("there is nothing to undo")
        self._latest[parent] = self.current
        self._step(parent)

    def redo(self) -> None:
        if self.current not in self._latest:
            raise IllegalActionError("there is nothing to redo")
        self._step(self._latest[self.current])

    def go_to(self, number: int) -> None:
        self.current = self.find(number)

    def make_main(self, number: int) -> None:
        self.current = self.main = self.find(number)

    def find(self, number: int) -> Position[S]:
        if not 0 <= number < len(self.positions):
            raise IllegalActionError(f"this game has no position {number}")
        return self.positions[number]

    def _step(self, position: Position[S]) -> None:
        if self.main is self.current:
            self.main = position
        self.current = position
