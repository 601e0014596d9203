"""Reading one game a line at a time, so that a pipe can feed it: what each line is, and where it goes."""

from collections import deque
from collections.abc import Iterable
from typing import Any

from engine.core.game import AnyGame
from engine.core.registry import GAME_NAMES, find_game, game_called
from engine.core.words import plain, quoted
from engine.errors import IllegalActionError, UnreadableError, ZeroDayError
from engine.match.annotations import LONGEST_COMMENT
from engine.match.match import Match
from engine.match.tags import RESERVED_KEYS, read_tag
from engine.storage.text.actions import Actions
from engine.storage.text.headers import RESULT, Headers
from engine.storage.text.lines import Line, blaming
from engine.storage.text.quoting import read_expectation, read_value, split_comment
from engine.storage.text.remarks import SKIPPED, Remarks
from engine.storage.text.results import doubt_about
from engine.storage.text.tree import TRACES, Tree

_LINES_OF_STUDY = frozenset(RESERVED_KEYS) - {"game"}
_WORDS_IN_AN_ACTION = 5
_MOST_PIECES = 100
"""Of one wrapped event."""


def game_named(line: Line) -> str | None:
    """The name that a `game:` line gives, or None for any other line."""
    return game_called(read_value(line.rest)[0]) if line.key == "game" else None


class TextReader:
    def __init__(self, start: Line, above: Iterable[Line]) -> None:
        with blaming(start.number):
            self._game: AnyGame = find_game(game_named(start) or "")
        self._start = self._previous = start
        self._remarks = Remarks()
        self._headers = Headers(self._game, self._remarks)
        self._actions = Actions(self._game)
        self._tree = Tree(self._game)
        self.so_far = self._tree.so_far
        self._pending: Line | None = None
        """Not read yet, since the next line may be the rest of it."""
        self._ended_by: Line | None = None
        """The fence, signature or prose after which no more play may come."""
        self._in_play = False
        self._result: tuple[int, str] | None = None
        self._last_number = start.number
        self._take_above(list(above))
        self._tree.take_comment(start.number, read_value(start.rest)[1])

    def _take_above(self, lines: list[Line]) -> None:
        in_a_message = bool(self._start.depth) or any(line.is_fence for line in lines)
        for line in self._unwrapped(lines):
            key = line.key or ""
            # A list or a quotation above a plain `game:` is about something else.
            ours = line.bare or not self._start.bare
            if line.is_comment:
                self._tree.take_comment(line.number, split_comment(line.text)[1])
            elif not line.words or line.is_fence:
                continue
            elif self._actions.is_actor(key) or (not line.like_a_header and self._actions.is_play(line)):
                if not self._start.bare:
                    with blaming(line.number):
                        raise UnreadableError(f"{quoted(line.text)} is play, but stands above 'game:'")
                self._remarks.add(line.number, "skipped: this is play, but it stands above 'game:'")
            elif ours and self._is_header_above(line):
                self._headers.take_above(key, line)
                self._tree.take_comment(line.number, read_value(line.rest)[1])
            elif in_a_message or line.depth or self._headers.knows(key):
                self._remarks.add(line.number, SKIPPED)

    def _is_header_above(self, line: Line) -> bool:
        """'Round 2: the rematch' is a title, but 'pool limt: 3' is not."""
        if not (line.like_a_header and line.rest) or line.key == "game":
            return False
        in_one_word = " " not in line.text.partition(":")[0].strip()
        return in_one_word or " " not in line.rest or self._headers.knows(line.key or "")

    def _unwrapped(self, lines: list[Line]) -> list[Line]:
        whole: list[Line] = []
        for before, line in zip([None, *lines], lines, strict=False):
            if before and before.spills_into(line) and self._continues_above(whole[-1], line):
                whole[-1] = whole[-1].joined(line)
            else:
                whole.append(line)
        return whole

    def _continues_above(self, kept: Line, line: Line) -> bool:
        if line.like_a_header or line.is_comment or line.signs_off or len(kept.text) > LONGEST_COMMENT:
            return False
        if self._headers.knows(kept.key or ""):
            return not self._headers.is_whole_option(kept)
        return kept.is_comment or self._is_header_above(kept)

    def owns(self, line: Line) -> bool:
        """Whether the line can only be this game's, and no title of the next."""
        return not self._in_play or self._actions.is_actor(line.key) or self._is_study(line.key)

    def _is_study(self, key: str | None) -> bool:
        return key in _LINES_OF_STUDY or self._is_trace(key)

    def _is_trace(self, key: str | None) -> bool:
        """Before the deal it is a tag, and it may be a player's name."""
        return self._in_play and key in TRACES and not self._actions.is_actor(key)

    def take(self, line: Line) -> None:
        if self._pending and self._continues(self._pending, line):
            self._pending = self._pending.joined(line)
        else:
            self.flush()
            if line.words or line.is_comment:
                self._sort(line)
        self._previous = line

    def _is_known(self, key: str | None) -> bool:
        ours = key in RESERVED_KEYS or self._is_trace(key) or self._actions.is_actor(key)
        return ours or self._headers.knows(key or "")

    def _continues(self, pending: Line, line: Line) -> bool:
        """Whether the line is the rest of one that was wrapped."""
        if self._is_known(line.key) or line.is_comment or not plain(line.unquoted) or line.signs_off:
            return False
        if (line.like_a_header and not self._in_play and "#" not in pending.text) or self._actions.is_play(
            line
        ):
            return False
        spills = self._previous.spills_into(line)
        if "#" in pending.text or not self._actions.is_actor(pending.key):
            if not spills or (not self._in_play and self._is_header_above(line)):
                return False
            if self._actions.may_be_play(line):
                if len(line.words.split()) <= _WORDS_IN_AN_ACTION:
                    return False
                self._remarks.add(
                    line.number, "read as the rest of the line above, though it is like an action"
                )
            return True
        if line.key is not None or line.number - pending.number > _MOST_PIECES:
            return False
        if pending.key in self._actions.chance:
            return not self._is_whole(pending)
        return (spills or not self._is_whole(pending)) and self._is_whole(pending.joined(line))

    def _is_whole(self, line: Line) -> bool:
        try:
            self._tree.after(self._actions.read(line.key or "", line.rest)[0])
        except ZeroDayError:
            return False
        return True

    def _sort(self, line: Line) -> None:
        """Hold a line of the game for reading, and skip one that is plainly no part of it."""
        if line.is_fence:
            if self._in_play:
                self._ended_by = self._ended_by or line
        elif self._ended_by:
            self._skip(line, self._ended_by)
        elif self._starts_prose(line):
            if self._in_play:
                self._ended_by = line
            self._remarks.add(line.number, SKIPPED)
        else:
            if self._actions.is_actor(line.key):
                self._begin_play(line.number)
            elif (
                line.key is None
                and line.words
                and "#" in self._previous.text
                and self._previous.spills_into(line)
            ):
                raise UnreadableError(
                    f"line {line.number}: {quoted(line.words)} may be an action or the rest of the comment "
                    "above: write 'player: action', or start it with '#'"
                )
            self._pending = line

    def _starts_prose(self, line: Line) -> bool:
        if line.is_comment or self._is_known(line.key) or self._actions.may_be_play(line):
            return False
        apart = not self._previous.text or line.depth != self._previous.depth
        return line.signs_off or (self._in_play and apart)

    def _skip(self, line: Line, end: Line) -> None:
        with blaming(line.number):
            if game_named(line) in GAME_NAMES:
                raise UnreadableError("a second game starts here, and a file holds one")
            ours = self._headers.is_option(line.key) or self._is_study(line.key)
            if line.key != RESULT and (ours or self._actions.may_be_play(line)):
                raise UnreadableError(
                    f"{quoted(line.text)} looks like more of the game, which ended at {quoted(end.unquoted)} "
                    f"on line {end.number}: remove one of them, or start it with '#'"
                )
        if line.key == RESULT:
            self._pending = line
        else:
            self._remarks.add(line.number, SKIPPED)

    def _begin_play(self, number: int) -> None:
        if not self._in_play:
            options, tags = self._headers.settle(number)
            with blaming(number):
                self._tree.start(options, tags)
            self._actions.learn_names(tags)
            self._in_play = True
            if RESULT in tags:
                self._result = self._headers.line_of(RESULT), tags[RESULT]

    def close(self, following: deque[Line]) -> None:
        """Read the last line, with those at the front of `following` that are the rest of it."""
        while following and self._pending and self._continues(self._pending, following[0]):
            self.take(following.popleft())
        self.flush()

    def flush(self) -> None:
        line, self._pending = self._pending, None
        if line:
            with blaming(line.number):
                comment = self._read(line)
            self._tree.take_comment(line.number, comment)

    def _read(self, line: Line) -> str | None:
        """Returns the line's comment."""
        key, (words, comment) = line.key, split_comment(line.rest)
        if key is None:
            if line.words:
                raise UnreadableError(f"{quoted(line.words)} has no colon: write 'player: action'")
            return split_comment(line.text)[1]
        self._last_number = line.number
        if key == "game":
            raise UnreadableError("a second game starts here, and a file holds one")
        if key == "arrows":
            self._tree.take_arrows(words)
        elif key == "clocks":
            self._tree.take_clocks(plain(words))
        elif key == "out-of-time":
            self._tree.take_flag(words)
        elif self._is_trace(key):
            comment = self._tree.take_trace(key, line.rest)
        elif key == "variation":
            self._tree.take_variation(line.number, plain(words))
        elif key == "expect":
            words, comment = read_expectation(line.rest)
            self._tree.take_expectation(line.number, words)
        elif self._actions.is_actor(key) or (self._in_play and not self._headers.knows(key)):
            self._read_event(key, words)
        else:
            value, comment = read_value(line.rest)
            self._read_header(key, line, value)
        return comment

    def _read_event(self, key: str, words: str) -> None:
        try:
            self._tree.take_event(*self._actions.read(key, words))
        except IllegalActionError as error:
            clash = self._actions.clash(key)
            raise IllegalActionError(f"{error}; {clash}" if clash else str(error)) from None

    def _read_header(self, key: str, line: Line, value: str) -> None:
        if not self._in_play:
            self._headers.take(key, line)
        elif key != RESULT:
            raise UnreadableError(f"the header {quoted(key)} must come before the deal")
        elif self._result and self._result[1] != value:
            raise UnreadableError(f"{quoted(key)} was already given on line {self._result[0]}")
        else:
            self._result = line.number, read_tag(key, value, (), ())

    def finish(self) -> Match[Any]:
        """The game so far. Raises if it stops where a shuffle is still to be written out."""
        self.flush()
        self._begin_play(self._last_number)
        match = self._tree.finish(self._last_number)
        if self._result:
            number, claim = self._result
            if match.tags.get(RESULT) != claim:
                match.set_tag(RESULT, claim)
            if doubt := doubt_about(match, claim):
                self._remarks.add(number, doubt)
        match.warnings += self._remarks.take()
        # On a pipe, another message may follow with more play.
        self._ended_by = self._result = None
        return match
