"""What a shorter game must still show: some expectations, a crash report's error, or both."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, islice
from traceback import walk_tb

from engine.checks.crash_replay import (
    PLAY,
    Attempt,
    crash_text,
    headline,
    look_at,
    try_attempt,
)
from engine.checks.shrinking.effort import QUESTION, Effort
from engine.core.game import EVERYTHING
from engine.core.words import printable, quoted
from engine.errors import UnreadableError
from engine.match.expectations import why_false
from engine.match.history import Position
from engine.match.journal import Expected, Flagged, Forfeited
from engine.match.match import Match
from engine.match.tags import CRASH, OPEN_HANDS
from engine.storage.text import write_text

_FRAMES = 2
"""Two errors are the same if they have one type, and their tracebacks end in the same lines."""


class Goal:
    """That these expectations hold, as they do in the match's current position."""

    def __init__(self, match: Match, expectations: Sequence[str]) -> None:
        self.original, self.expectations = match.history.current, tuple(dict.fromkeys(expectations))
        for text in self.expectations:
            if why := why_false(match, self.original, text):
                raise UnreadableError(printable(f"{quoted(text)} does not hold at the game's end: {why}"))
        self._match = match
        self.stage = self._dealt()
        """A match with nothing but the deal, which looks at positions on behalf of the one to be written."""
        self._forfeit: tuple[str, str] | None = None
        self._flag: str | None = None
        if not self._holds(self.original):  # It takes an ending in which the rules had no say.
            self._forfeit = match.annotations.forfeits.get(self.original.number)
            self._flag = match.out_of_time(self.original)

    def is_shown(self, position: Position, effort: Effort) -> bool:
        effort.spend(1 + position.depth * bool(self._forfeit or self._flag))
        try:
            return self._holds(position)
        except Exception:  # Another fault, on a line that the original never took.
            return False

    def text(self, end: Position, title: str) -> str:
        """The game up to a position that shows the goal."""
        match = self._played(end, title)
        return write_text(match, match.history.current, EVERYTHING)

    def _holds(self, position: Position) -> bool:
        match = self.stage
        if self._forfeit or self._flag:
            position = (match := self._played(position, "")).history.current
        return not any(why_false(match, position, text) for text in self.expectations)

    def _dealt(self) -> Match:
        """Who played, when and on what terms is no longer true. A seed fixes the shuffles still to come."""
        match, root = self._match, self._match.history.root
        tags = {"seed": "0"} | {key: match.tags[key] for key in ("seed", OPEN_HANDS) if key in match.tags}
        return Match(match.game, match.options, tags, root.events, root.state)

    def _played(self, end: Position, title: str) -> Match:
        match = self._dealt()
        match.set_tag("title", title)
        for position in end.line()[1:]:
            if self._flag and position is end:
                match.edit(Flagged(self._flag))
            states = accumulate(position.events, match.game.apply, initial=match.state)
            match.add(list(zip(position.events, islice(states, 1, None), strict=True)))
        if self._forfeit:
            match.edit(Forfeited(*self._forfeit))
        if self.expectations:
            match.edit(Expected(end.depth, self.expectations))
        return match


class MendedError(UnreadableError):
    """A crash report whose error does not come again."""


class CrashGoal(Goal):
    """That the error of a report comes again as well. In the rules, another action may be what raises it."""

    def __init__(self, match: Match, expectations: Sequence[str], reported: Sequence[Attempt]) -> None:
        super().__init__(match, expectations)
        self._attempts: list[Attempt] = []
        """The one that fails, or none if it is enough to look at the position."""
        try:
            look_at(self.stage, self.original)
            for attempt in reported:
                self._attempts = [attempt]
                try_attempt(self.stage, self.original, attempt)
        except Exception as error:
            self.error = error
        else:
            raise MendedError(
                f"the error ({printable(match.tags[CRASH])}) does not come again: it is mended, or lay "
                "outside the rules and the computer player, as in drawing a table, which cannot be replayed"
            )
        self._shown_by = {self.original: (headline(self.error), self._attempts)}

    def is_shown(self, position: Position, effort: Effort) -> bool:
        if not super().is_shown(position, effort):
            return False
        try:
            look_at(self.stage, position)
            attempts = list(self._attempts_at(position))
        except Exception as error:
            return self._accepts(error, position, [])
        for attempt in attempts:
            effort.spend(1 if attempt.task == PLAY else QUESTION)
            try:
                try_attempt(self.stage, position, attempt)
            except Exception as error:
                if self._accepts(error, position, [attempt]):
                    return True
        return False

    def text(self, end: Position, title: str) -> str:
        match = self._played(end, title)
        return crash_text(match, match.history.current, *self._shown_by[end])

    def _attempts_at(self, position: Position) -> Iterator[Attempt]:
        mover, first_mover = position.state.mover, self.original.state.mover
        for attempt in self._attempts:
            if attempt.task == PLAY and attempt.action:
                yield attempt
                verbs = set()
                for action in self.stage.game.legal(position.state):
                    if action.verb == attempt.action.verb or action.verb not in verbs:
                        yield Attempt(PLAY, action.actor, action)
                    verbs.add(action.verb)
            # The computer is asked only what a table could ask, or it might fail for that reason alone.
            elif attempt.action and self.stage.game.refusal(position.state, attempt.action):
                continue
            elif (attempt.seat == mover, not mover) == (attempt.seat == first_mover, not first_mover):
                yield attempt

    def _accepts(self, error: Exception, position: Position, attempts: list[Attempt]) -> bool:
        if same := _origin(error) == _origin(self.error):
            self._shown_by[position] = headline(error), attempts
        return same


def _origin(error: Exception) -> tuple[object, ...]:
    return type(error), *[(frame.f_code, line) for frame, line in walk_tb(error.__traceback__)][1:][-_FRAMES:]
