"""Every line of play ever tried in a game, as a tree of positions."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Generic

from engine.core.events import Event
from engine.core.knowledge import Knowledge
from engine.core.rules import S
from engine.errors import IllegalActionError


class Position(Generic[S]):
    """A state, and the action that led to it together with the chance events that the action caused.

    It never changes, and knows only its past. What came after it is for its `History` to say.
    """

    __slots__ = ("depth", "events", "known", "number", "parent", "state")

    def __init__(
        self, parent: "Position[S] | None", events: tuple[Event, ...], state: S, number: int
    ) -> None:
        self.parent = parent
        self.events = events
        self.state = state
        self.number = number
        self.depth: int = parent.depth + 1 if parent else 0
        self.known: dict[tuple[str, bool], Knowledge[S]] = {}
        """What each seat knows here, once a fork has asked."""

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

    def __init__(self, start: Position[S]) -> None:
        self.start = self.current = self.main = start
        """The deal, or in a fork the position at which it was made."""
        self._listed = [start]
        self._unlisted = start.number
        """A fork lists the positions before its start only once they are needed."""
        self._latest: dict[Position[S], Position[S]] = {}
        """Where redo leads. Only play and undo set it, so a branch cannot be redone into the game."""
        self._first_child: dict[Position[S], Position[S]] = {}
        self._splits: dict[Position[S], dict[tuple[Event, ...], Position[S]]] = {}
        """The children, by their events, of the few positions from which more than one step was taken."""
        self.removed: list[Position[S]] = []
        """The first position of each deleted variation, in the order of deletion."""
        self.studied: set[Position[S]] = set()
        """Those that were tried off the main line, or ended it at a promotion: not merely undone play."""

    @property
    def positions(self) -> list[Position[S]]:
        """By number."""
        self._list_from(0)
        return self._listed

    @property
    def root(self) -> Position[S]:
        return self.positions[0]

    def _list_from(self, number: int) -> None:
        if number < self._unlisted:
            line = self.start.line()
            self._listed[:1], self._unlisted = line, 0
            self._first_child.update(pairwise(line))
            self._latest.update(pairwise(line))

    def latest(self, position: Position[S]) -> Position[S] | None:
        """Where redo leads: the child that was played or undone last."""
        self._list_from(position.number)
        child = self._latest.get(position)
        return None if child in self.removed else child

    def onward(self, position: Position[S]) -> Position[S] | None:
        """How a line goes on for a reader: as redo would, or else by the oldest variation."""
        return self.latest(position) or next(iter(self.children(position)), None)

    def children(self, position: Position[S]) -> Sequence[Position[S]]:
        return [child for child in self.tried(position) if child not in self.removed]

    def tried(self, position: Position[S]) -> Sequence[Position[S]]:
        """Its children, the deleted ones included."""
        self._list_from(position.number)
        if position in self._splits:
            return list(self._splits[position].values())
        return [self._first_child[position]] if position in self._first_child else []

    def is_removed(self, position: Position[S]) -> bool:
        return bool(self.removed) and any(each in self.removed for each in position.ancestry())

    def add(self, events: tuple[Event, ...], state: S) -> None:
        here = self.current
        step = self._latest[here] = self.branch(here, events, state, studied=here is not self.main)
        self._step(step)

    def branch(
        self, parent: Position[S], events: tuple[Event, ...], state: S, *, studied: bool = True
    ) -> Position[S]:
        """The position that this step leads to. It is new unless the very same step was taken before."""
        step = new = Position(parent, events, state, self._unlisted + len(self._listed))
        earlier = self._first_child.setdefault(parent, new)
        if earlier is not new:
            step = self._splits.setdefault(parent, {earlier.events: earlier}).setdefault(events, new)
        if step is new:
            self._listed.append(new)
        elif step in self.removed:
            self.removed.remove(step)
        if studied:
            self.studied.add(step)
        return step

    def remove(self, number: int) -> None:
        position = self.find(number)
        if position.parent is None or position in self.main.ancestry():
            raise IllegalActionError("the main line cannot be deleted")
        if position in self.current.ancestry():
            self.current = position.parent
        self.removed.append(position)

    def restore(self, number: int) -> None:
        if (position := next((each for each in self.removed if each.number == number), None)) is None:
            raise IllegalActionError(f"no deleted variation starts at position {number}")
        self.removed.remove(position)

    def undo(self) -> None:
        parent = self.current.parent
        if parent is None:
            raise IllegalActionError("there is nothing to undo")
        self._list_from(parent.number)
        self._latest[parent] = self.current
        self._step(parent)

    def redo(self) -> None:
        if (following := self.latest(self.current)) is None:
            raise IllegalActionError("there is nothing to redo")
        self._step(following)

    def go_to(self, number: int) -> None:
        self.current = self.find(number)

    def make_main(self, number: int) -> None:
        self.studied |= {self.main, self.find(number)}
        self.current = self.main = self.find(number)

    def find(self, number: int) -> Position[S]:
        if not 0 <= number < self._unlisted + len(self._listed):
            raise IllegalActionError(f"this game has no position {number}")
        self._list_from(number)
        if self.is_removed(position := self._listed[number - self._unlisted]):
            raise IllegalActionError(f"position {number} is in a deleted variation")
        return position

    def _step(self, position: Position[S]) -> None:
        if self.main is self.current:
            self.main = position
        self.current = position
