"""The text format: headers, then one `actor: action` a line."""

import json
import re
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from engine.core.events import Event
from engine.core.game import AnyGame
from engine.core.registry import GAME_NAMES, find_game
from engine.core.words import is_printable, plain, quoted
from engine.errors import IllegalActionError, UnreadableError, ZeroDayError
from engine.match.history import Position
from engine.match.match import Match
from engine.match.tags import read_tag, tag_keys
from engine.storage.limits import LONGEST_RECORD, MOST_RECORDS

NO_GAME = "this is not a saved game: it is neither a Zero Day log nor text with a 'game:' line"

_LINE_BREAK = re.compile("\r\n|\r|\n")
_COLON = re.compile("[:：]")
_GAME_LINE = re.compile(r"^\W{0,80}game\s{0,80}[:：]", re.IGNORECASE)


def write_text(match: Match, end: Position | None = None, player: str | None = None) -> str:
    """The line of play up to `end`, by default the current one. With `player`, only what they have seen."""
    game = match.game
    options = {
        o.key: match.options[o.key] for o in game.options if o.required or match.options[o.key] != o.default
    }
    # The seed would give away every shuffle.
    tags = {key: value for key, value in match.tags.items() if player is None or key != "seed"}
    lines = [f"game: {game.name}", *(f"{key}: {_written(value)}" for key, value in (options | tags).items())]
    for position in (end or match.history.current).line():
        lines += [event.line for event in match.seen_events(position, player)]
    return "\n".join(lines) + "\n"


def read_text(text: str) -> Match:
    lines = _LINE_BREAK.split(text, maxsplit=MOST_RECORDS)
    if len(lines) > MOST_RECORDS and lines[-1]:
        raise UnreadableError(f"the text has more than {MOST_RECORDS:,} lines, which is the limit")
    # Before any is read, so that a refusal never waits for the lines above it.
    for number, line in enumerate(lines, 1):
        _check_length(number, line)
    starts = [(index, name) for index, line in enumerate(lines) if (name := game_named(line)) is not None]
    if not starts:
        raise UnreadableError(NO_GAME)
    # A title may itself begin with "Game:".
    start, name = next((start for start in starts if start[1] in GAME_NAMES), starts[0])
    reader = TextReader(name, start + 1)
    for index, line in enumerate(lines):
        if index < start:
            reader.take_title(index + 1, line)
        elif index > start:
            reader.take(index + 1, line)
    return reader.finish()


def game_named(line: str) -> str | None:
    """The name that a `game:` line gives, or None for any other line."""
    if not _GAME_LINE.match(line):
        return None
    key, value = _split(line[:LONGEST_RECORD])
    return plain(_value(value)) if key == "game" else None


class TextStream:
    """Games that arrive a line at a time, one after another. Each is read as a file would be."""

    def __init__(self) -> None:
        self._reader: TextReader | None = None
        self._held: deque[tuple[int, str]] = deque(maxlen=MOST_RECORDS)
        """Lines that may yet turn out to stand above the next `game:`."""

    def take(self, number: int, line: str) -> None:
        if (name := game_named(line)) in GAME_NAMES:
            self._reader = TextReader(name, number)
            while self._held:
                self._reader.take_title(*self._held.popleft())
            return
        self._held.append((number, line))
        if self._reader and self._reader.owns(line):
            self.catch_up()

    def catch_up(self) -> "TextReader | None":
        """Read the lines that were held back, since no new game is going to claim them."""
        while self._held:
            number, line = self._held.popleft()
            if (name := game_named(line)) is not None:
                self._reader = TextReader(name, number)
            elif self._reader:
                self._reader.take(number, line)
        return self._reader


class TextReader:
    """Reads the lines after `game:` one at a time, so that a pipe can feed it. A bad line changes nothing."""

    def __init__(self, name: str, number: int) -> None:
        with _blaming(number):
            self._game: AnyGame = find_game(name)
        self._options = {option.key: option for option in self._game.options}
        self._headers: dict[str, tuple[int, str]] = {}
        self._settled: dict[str, str] = {}
        self._tags: dict[str, str] = {}
        self._match: Match | None = None
        self._state: Any = None
        self._steps: list[tuple[Event, Any]] = []
        self._last_number = number

    def take_title(self, number: int, line: str) -> None:
        """A line above `game:` is a title, unless it is plainly one of the game's options."""
        key, text = _split(line[:LONGEST_RECORD])
        if key in self._options:
            try:
                self._headers[key] = number, self._options[key].read(_value(text))
            except UnreadableError:
                return

    def owns(self, line: str) -> bool:
        """Whether the line can only be this game's, and no title of the next."""
        if self._match is None or self._steps:
            return True
        key, _ = _split(line[:LONGEST_RECORD])
        return key in self._match.players

    def take(self, number: int, line: str) -> None:
        _check_length(number, line)
        with _blaming(number):
            key, text = _split(line)
            if key is None:
                if content := plain(line.partition("#")[0]):
                    raise UnreadableError(f"{quoted(content)} has no colon: write 'player: action'")
                return
            if key == "game":
                raise UnreadableError("a second game starts here, and a file holds one")
            if self._is_header(key):
                self._take_header(number, key, _value(text))
                return
            event = self._game.parse(f"{key}: {plain(text.partition('#')[0])}")
        if not self._steps and self._match is None:
            self._start(number)
        with _blaming(number):
            self._take_event(event)
        self._last_number = number

    def finish(self) -> Match:
        """The game so far. Raises if it stops where a shuffle is still to be written out."""
        if not self._steps and self._match is None:
            self._start(self._last_number)
        if self._steps or self._match is None:
            with _blaming(self._last_number):
                raise UnreadableError(f"the text ends where a '{self._state.chance_due}:' line is due")
        return self._match

    def _is_header(self, key: str) -> bool:
        return key in self._options or key in tag_keys(()) or key.endswith(("-name", "-seat"))

    def _take_header(self, number: int, key: str, value: str) -> None:
        if self._steps or self._match:
            raise UnreadableError(f"the header {quoted(key)} must come before the deal")
        if key in self._options:
            value = self._options[key].read(value)
        if key in self._headers and self._headers[key][1] != value:
            raise UnreadableError(f"{quoted(key)} was already given on line {self._headers[key][0]}")
        self._headers[key] = number, value
        self._last_number = number

    def _start(self, number: int) -> None:
        with _blaming(number):
            given = {key: value for key, (_, value) in self._headers.items() if key in self._options}
            self._settled = self._game.read_options(given)
            self._state = self._game.start(self._settled)
        for key, (line_number, value) in self._headers.items():
            if key not in self._options:
                with _blaming(line_number):
                    self._tags[key] = read_tag(key, value, self._game.players(self._settled))

    def _take_event(self, event: Event) -> None:
        due = self._state.chance_due
        if due and event.actor != due:
            raise IllegalActionError(f"a '{due}:' line is due before {quoted(event.line)}")
        try:
            self._state = self._game.apply(self._state, event)
        except IllegalActionError as error:
            raise IllegalActionError(f"{quoted(event.line)} is not allowed: {error}") from None
        self._steps.append((event, self._state))
        if self._state.chance_due:
            return
        if self._match:
            self._match.add(self._steps)
        else:
            deal = tuple(event for event, _ in self._steps)
            self._match = Match(self._game, self._settled, self._tags, deal, self._state)
        self._steps = []


def _check_length(number: int, line: str) -> None:
    if len(line) > LONGEST_RECORD:
        raise UnreadableError(
            f"line {number}: it is longer than {LONGEST_RECORD:,} characters, which is the limit"
        )


@contextmanager
def _blaming(number: int) -> Iterator[None]:
    try:
        yield
    except ZeroDayError as error:
        raise type(error)(f"line {number}: {error}") from None


def _split(line: str) -> tuple[str | None, str]:
    key, *rest = _COLON.split(line, maxsplit=1)
    if not rest or "#" in key:
        return None, ""
    return re.sub("[ _]", "-", plain(key)), rest[0].strip()


def _value(text: str) -> str:
    """A header's value: a JSON string, or else the words before any comment."""
    if text.startswith('"'):
        try:
            value, end = json.JSONDecoder(strict=False).raw_decode(text)
            if not text[end:].partition("#")[0].strip():
                return str(value)
        except ValueError:
            pass  # Quotation marks that are simply part of a name.
    return " ".join(text.partition("#")[0].split())


def _written(value: str) -> str:
    if value and _value(value) == value and all(map(is_printable, value)):
        return value
    return "".join(
        c if is_printable(c) else json.dumps(c)[1:-1] for c in json.dumps(value, ensure_ascii=False)
    )
