"""A cursor that moves through a match's lines of play without changing the match."""

from collections.abc import Sequence

from engine.match.history import Position
from engine.match.match import Match


class ReplayCursor:
    def __init__(self, match: Match, at: Position) -> None:
        self.match = match
        self._main = set(match.history.main.line())
        self.line: list[Position] = []
        self.go_to(at)

    @property
    def index(self) -> int:
        return self.position.depth

    @property
    def on_main_line(self) -> bool:
        return self.line[-1] is self.match.history.main

    def go_to(self, position: Position) -> None:
        """A position off the line that is being followed brings its own line with it."""
        self.position = position
        if position.depth >= len(self.line) or self.line[position.depth] is not position:
            self.line = self.end_of(position).line()

    def end_of(self, position: Position) -> Position:
        if position in self._main:
            return self.match.history.main
        while children := self.match.history.children(position):
            position = children[0]
        return position

    def is_main(self, position: Position) -> bool:
        return position in self._main

    def fork_from(self, line: Sequence[Position]) -> Position:
        """The last position, on the way to this one, that lies on that line."""
        return next(p for p in self.position.ancestry() if p.depth < len(line) and line[p.depth] is p)

    @property
    def main_fork(self) -> Position:
        return next(position for position in self.position.ancestry() if self.is_main(position))

    @property
    def variation(self) -> Position | None:
        """The first position of the innermost variation that this position is in."""
        history = self.match.history
        for position in self.position.ancestry():
            parent = position.parent
            if parent is None or self.is_main(position):
                break
            if self.is_main(parent) or history.children(parent)[0] is not position:
                return position
        return None

    def seek(self, index: int) -> None:
        self.position = self.line[max(0, min(index, len(self.line) - 1))]

    def turn_start(self, direction: int) -> int:
        """The index at which the nearest later (1) or earlier (-1) turn starts."""
        turn = self.match.game.turn
        index = self.index + direction
        while 0 < index < len(self.line) - 1 and turn(self.line[index].state) == turn(
            self.line[index - 1].state
        ):
            index += direction
        return index
