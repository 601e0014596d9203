"""A cursor that moves through a match's lines of play without changing the match."""

from typing import NamedTuple

from engine.match.history import Position
from engine.match.match import Match


class Row(NamedTuple):
    """A line of the action list."""

    position: Position
    branch: bool
    """Whether it is the first action of another line."""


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
            self.rows = self._rows()

    def end_of(self, position: Position) -> Position:
        return self.match.history.main if position in self._main else self.match.history.line_end(position)

    def is_main(self, position: Position) -> bool:
        return position in self._main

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

    def _rows(self) -> list[Row]:
        rows = [Row(self.line[0], False)]
        for here, following in zip(self.line, [*self.line[1:], None], strict=True):
            if following:
                rows.append(Row(following, False))
            rows += [
                Row(child, True) for child in self.match.history.children(here) if child is not following
            ]
        return rows
