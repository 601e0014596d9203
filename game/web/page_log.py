"""The game so far in sentences, as one seat has seen it."""

from itertools import chain

from engine.core.words import printable, sentence
from engine.match.history import Position
from engine.match.match import Match
from game.tables.accounts import deed, news


class PageLog:
    def __init__(self, match: Match, seat: str) -> None:
        self._match, self._seat = match, seat
        self._told: dict[Position, list[str]] = {}

    def lines(self, *, settled: bool) -> tuple[str, ...]:
        """Until the table has `settled`, what came of the last action is for the table to tell."""
        *earlier, last = map(self._of, self._match.history.current.line())
        return tuple(chain(*earlier, last if settled else last[:1]))

    def add(self, words: str) -> None:
        """Something that happened beside the game."""
        self._of(self._match.history.current).append(sentence(printable(words)))

    def _of(self, position: Position) -> list[str]:
        if position not in self._told:
            match, seat = self._match, self._seat
            done = position.parent and not match.game.is_idle(position.action)
            deeds = [deed(match, position, seat) + "."] if done else []
            self._told[position] = deeds + news(match, position, seat)
        return self._told[position]
