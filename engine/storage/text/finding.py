"""Finding where a game starts, in a whole text or on a pipe."""

import re
from collections import deque
from typing import Any

from engine.core.registry import GAME_NAMES
from engine.core.words import plain
from engine.errors import IllegalActionError, UnreadableError
from engine.match.match import Match
from engine.storage.disputes import Dispute
from engine.storage.limits import MOST_RECORDS
from engine.storage.text.lines import Line, check_length, read_line
from engine.storage.text.quoting import read_value
from engine.storage.text.reader import TextReader, game_named

NO_GAME = "this is not a saved game: it is neither a Zero Day log nor text with a 'game:' line"
GAME_HEADER = re.compile(r"game\s{0,80}[:：]", re.IGNORECASE)

_LINE_BREAK = re.compile("\r\n|\r|\n")


def read_text(text: str, disputes: list[Dispute] | None = None) -> Match[Any]:
    """Given a list for `disputes`, a refused action is noted there, and ends the game with a `flaw`."""
    raws = _LINE_BREAK.split(text, maxsplit=MOST_RECORDS)
    if len(raws) > MOST_RECORDS and raws[-1]:
        raise UnreadableError(f"the text has more than {MOST_RECORDS:,} lines, which is the limit")
    # Before any is read, so that a refusal never waits for the lines above it.
    for number, raw in enumerate(raws, 1):
        check_length(number, raw)
    likely = (read_line(number, raw) for number, raw in enumerate(raws, 1) if GAME_HEADER.search(raw))
    start = min((line for line in likely if line.key == "game"), key=_doubt, default=None)
    if start is None:
        raise UnreadableError(NO_GAME)
    lines = (read_line(number, raw) for number, raw in enumerate(raws, 1))
    reader = TextReader(start, [next(lines) for _ in range(start.number)][:-1])
    try:
        for line in lines:
            reader.take(line)
        return reader.finish()
    except IllegalActionError as error:
        if disputes is None or (read := reader.so_far()) is None:
            raise
        match, position = read
        match.flaw = str(error)
        disputes.append(Dispute(position))
        return match


def _doubt(start: Line) -> tuple[bool, bool]:
    """A title may itself begin with "Game:", and a reply may quote an older game."""
    exact = start.bare and start.rest[:1].isascii() and plain(read_value(start.rest)[0]) in GAME_NAMES
    return not exact, game_named(start) not in GAME_NAMES


class TextStream:
    """Games that arrive a line at a time, one after another. Each is read as a file would be."""

    def __init__(self) -> None:
        self._reader: TextReader | None = None
        self._held: deque[Line] = deque(maxlen=MOST_RECORDS)
        """Lines that may yet turn out to stand above the next `game:`."""

    def take(self, line: Line) -> None:
        if game_named(line) in GAME_NAMES:
            if self._reader:
                self._reader.close(self._held)
            self._reader = TextReader(line, self._held)
            self._held.clear()
            return
        self._held.append(line)
        if self._reader and self._reader.owns(line):
            self.catch_up()

    def catch_up(self) -> TextReader | None:
        """Read the lines that were held back, since no new game is going to claim them."""
        while self._held:
            line = self._held.popleft()
            if line.key == "game":
                self._reader = TextReader(line, ())
            elif self._reader:
                self._reader.take(line)
        return self._reader
