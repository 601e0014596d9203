"""Which positions of a game a text holds, and what it may say of the game without the others."""

from collections.abc import Iterable, Iterator
from typing import Any

from engine.core.game import EVERYTHING, ONLOOKER
from engine.match.annotations import NO_NOTE
from engine.match.history import Position
from engine.match.match import Match
from engine.match.tags import FINISHED, IMPORTED, SEEDED
from engine.storage.text.headers import RESULT

_STAKES = (FINISHED, "rated", "series", "series-id", "series-game", "series-deals", SEEDED)


class Selection:
    """One line of play, with all `variations`, with none, or for None with all but those only undone.

    The line runs to `end`. By default that is the main line's, or with no variations the current position.
    """

    def __init__(
        self,
        match: Match[Any],
        end: Position[Any] | None = None,
        viewer: str = ONLOOKER,
        variations: bool | None = None,
    ) -> None:
        self._match, history = match, match.history
        self.end = end or (history.current if variations is False else history.main)
        self.tells_secrets = viewer == EVERYTHING or match.finished
        """Whoever wrote a note or tried a line may have seen more than this viewer."""
        ends = [self.end]
        if variations:
            ends += history.positions
        elif variations is None:
            ends += filter(None, [match.ending])
            ends += _studied(match) if self.tells_secrets else ()
        self.positions = _with_ancestors(each for each in ends if each is end or not history.is_removed(each))

    def children(self, position: Position[Any]) -> list[Position[Any]]:
        return [child for child in self._match.history.children(position) if child in self.positions]

    def onward(self, position: Position[Any]) -> Position[Any] | None:
        usual = self._match.history.onward(position)
        return usual if usual in self.positions else next(iter(self.children(position)), None)

    def lines_left_out(self) -> int:
        """Deleted ones do not count."""
        history = self._match.history
        others = (each for each in history.positions if each not in self.positions)
        return sum(not history.children(each) and not history.is_removed(each) for each in others)

    def tags(self) -> dict[str, str]:
        """Without the ending that stands, a text must not pass for the game's result."""
        match = self._match
        if match.ending in self.positions:
            return match.tags
        claims = (FINISHED, RESULT) if match.ending else ()
        tags = {key: value for key, value in match.tags.items() if key not in claims}
        if match.outcome_at(self.end) is None:
            return tags
        # A reader will take this other ending for the result, so it must count for nothing.
        harmless = {key: value for key, value in tags.items() if key not in _STAKES}
        return harmless | {IMPORTED: "yes"}

    def takebacks(self) -> dict[Position[Any], list[str]]:
        """One whose action is left out moves back to where its line left the text, to leave a trace."""
        history, found = self._match.history, dict[Position[Any], list[str]]()
        main = set(history.main.ancestry())
        for number, seats in sorted(self._match.annotations.takebacks.items()):
            for position in history.positions[number].ancestry():
                if position in self.positions:
                    found.setdefault(position, []).extend(seats)
                # Past the place where a text stops short of the game, nothing has happened yet.
                if position in self.positions or position in main:
                    break
        return found


def end_to_send(match: Match[Any], followed: Position[Any], viewer: str) -> Position[Any]:
    """The main line's end, unless the usual text would then leave out the line that is being followed."""
    return match.history.main if followed in Selection(match, None, viewer).positions else followed


def _studied(match: Match[Any]) -> Iterator[Position[Any]]:
    history, annotations = match.history, match.annotations
    yield from (history.main, history.current, *history.studied)
    yield from (history.positions[number] for number, note in annotations.notes.items() if note != NO_NOTE)
    yield from (history.positions[number] for number, lines in annotations.expectations.items() if lines)


def _with_ancestors(ends: Iterable[Position[Any]]) -> set[Position[Any]]:
    found: set[Position[Any]] = set()
    for end in ends:
        for position in end.ancestry():
            if position in found:
                break
            found.add(position)
    return found
