"""The `.zday` format: a header, then one record for each entry of a match's journal."""

from hashlib import blake2b
from typing import Any, Generic

import msgpack
import msgspec

from engine.core.events import Event
from engine.core.game import AnyGame
from engine.core.registry import find_game
from engine.core.rules import S
from engine.core.words import counted, quoted
from engine.errors import IllegalActionError, UnreadableError, ZeroDayError
from engine.match.history import Position
from engine.match.journal import Acted, Branched, Edit, Ended, Rolled, Undid
from engine.match.match import Match
from engine.storage import frames
from engine.storage.disputes import Dispute
from engine.storage.frames import BLANK_CHECK, DamagedError, TornError
from engine.storage.limits import MOST_BYTES, MOST_RECORDS
from engine.storage.records import from_record, to_record
from engine.storage.upgrades import FORMAT_VERSION, kinds_after

MAGIC = msgpack.packb("format") + msgpack.packb("zeroday")
OUTGROWN = "the game has outgrown the largest log that can be opened again"

_pack = msgspec.msgpack.Encoder().encode
"""It gives the same bytes as msgpack's own packer, in half the time."""


def digest(game: AnyGame, state: object) -> bytes:
    return blake2b(_pack(game.snapshot(state)), digest_size=8).digest()


class LogWriter:
    """Turns a match into bytes, a piece at a time as its journal grows."""

    def __init__(self, match: Match, version: int = FORMAT_VERSION) -> None:
        """An older `version` suits only a match that was read from such a log, and is unchanged."""
        self.match = match
        self._written = 0
        self._lacks = kinds_after(version)
        root = match.history.root
        header = {
            "format": "zeroday",
            "version": version,
            "game": match.game.name,
            "rules": match.game.rules_version,
            "options": dict(match.options),
            "tags": match.first_tags,
            "deal": [event.line for event in root.events],
            "digest": digest(match.game, root.state),
            "check": BLANK_CHECK,
        }
        sealed, self._chain = frames.seal(header, 0)
        self._data = bytearray(sealed)

    def data(self) -> bytearray:
        """The whole log. Each result starts with the one before."""
        for entry, state in self.match.journal[self._written :]:
            self._written += 1
            kind, value = to_record(entry)
            if kind in self._lacks:  # The result, which comes last in the journal of an older log.
                continue
            record = (self._written, kind, value, digest(self.match.game, state), BLANK_CHECK)
            sealed, self._chain = frames.seal(record, self._chain)
            self._data += sealed
        return self._data

    def outgrown(self) -> bool:
        return len(self.match.journal) > MOST_RECORDS or len(self.data()) > MOST_BYTES


def read_log(data: bytes, disputes: list[Dispute] | None = None) -> Match:
    """Replay a log through the rules. Trouble after the header ends the game there, and sets its `flaw`.

    Given a list for `disputes`, it notes them there, and goes on past a digest that does not hold.
    """
    values = frames.values(data)
    try:
        # Before the checksum, which a later format is free to change.
        game = _game_of(frames.first_value(data))
        header = next(values)
        match = _deal(game, header, disputes)
    except TornError:
        raise UnreadableError("the log is cut off inside its header, so there is no game to open") from None
    except DamagedError:
        raise UnreadableError("the log's header is damaged, so there is no game to open") from None
    if frames.too_many(data):
        raise UnreadableError(f"the log has more than {MOST_RECORDS:,} records, which is the limit")

    replay = _Replay(match, header["version"], disputes)
    number = 1
    try:
        for record in values:
            replay.take(number, record)
            number += 1
        return replay.finish()
    except TornError:
        match.torn = f"the log is cut off inside event {number}; {_good_part(match)}"
        return replay.finish()
    except DamagedError:
        trouble = f"the log is damaged at event {number}"
    except ZeroDayError as error:
        if record[1] in ("act", "chance") or isinstance(error, IllegalActionError):
            event = record[1] if record[1] == "result" else str(record[2] or record[1])
            trouble = f"the rules disagree with event {number} ({quoted(event)}): {error}"
            trouble += _versions(game, header)
        else:
            trouble = f"event {number} ({quoted(record[1])}) cannot be read: {error}"
    match.flaw = f"{trouble}; {_good_part(match)}"
    return replay.finish()


def _good_part(match: Match) -> str:
    return f"the game is good up to {counted(match.history.current.depth, 'action')}"


def version_of(data: bytes) -> int:
    """Of a log that can be read."""
    return int(frames.first_value(data)["version"])


def _game_of(header: object) -> AnyGame:
    match header:
        case {"version": int(version)} if version > FORMAT_VERSION:
            raise UnreadableError(
                f"the log has format version {version}, from a newer Zero Day; "
                f"this one reads up to version {FORMAT_VERSION}"
            )
        case {"version": int(version), "game": str(name), **rest} if version > 0:
            game = find_game(name)
            rules = rest.get("rules")
            return game.under_rules(rules) if isinstance(rules, int) else game
    raise DamagedError


def _versions(game: AnyGame, header: dict[str, Any]) -> str:
    """The likely cause of a dispute, for a log from before a change of rules."""
    played, today = header.get("rules"), find_game(game.name).rules_version
    return f" (it was played under version {played} of the rules, and this is version {today})" * (
        played != today
    )


def _deal(game: AnyGame, header: dict[str, Any], disputes: list[Dispute] | None) -> Match:
    given, tags, lines = header.get("options"), header.get("tags"), header.get("deal")
    if not (isinstance(given, dict) and isinstance(tags, dict) and isinstance(lines, tuple)):
        raise DamagedError
    if not all(isinstance(text, str) for text in (*given, *given.values(), *tags, *tags.values(), *lines)):
        raise DamagedError
    disagreement = f"the rules disagree with the deal in the log's header{_versions(game, header)}"
    options = game.read_options(given)
    state = game.start(options)
    try:
        deal = tuple(map(game.parse, lines))
        for event in deal:
            if not state.chance_due:
                raise UnreadableError("it goes on after the last shuffle")
            state = game.apply(state, event)
    except ZeroDayError as error:
        raise UnreadableError(f"{disagreement}: {error}") from None
    if state.chance_due or digest(game, state) != header.get("digest"):
        if state.chance_due or disputes is None:
            raise UnreadableError(disagreement)
        disputes.append(Dispute(None, state))
    return Match(game, options, tags, deal, state)


class _Replay(Generic[S]):
    def __init__(self, match: Match[S], version: int, disputes: list[Dispute] | None) -> None:
        self.match = match
        self.game = match.game
        self.version, self.lacks = version, kinds_after(version)
        self.disputes = disputes
        self.number = 0
        self.steps: list[tuple[Event, S]] = []
        """An action that still waits for its chance events. If they never come, it never happened."""
        self.parent: Position[S] | None = None
        """Where that action branches off, if it does."""
        self.ending: Position[S] | None = None
        """The one that stands, if no record says which."""
        match.replaying = True

    def take(self, number: int, record: object) -> None:
        if type(record) is not tuple or len(record) != 5 or record[0] != number or type(record[1]) is not str:
            raise DamagedError
        self.number, kind, value, recorded, _ = record
        if kind in self.lacks:
            raise UnreadableError(f"format {self.version} has no such record")
        entry = from_record(self.game, kind, value)
        history = self.match.history
        if isinstance(entry, Acted):
            self.steps, self.parent = [], None
            self._apply(history.current.state, entry.event, recorded)
        elif isinstance(entry, Branched):
            self.steps, self.parent = [], history.find(entry.position)
            self._apply(self.parent.state, entry.event, recorded)
        elif not isinstance(entry, Rolled):
            self.steps, self.parent = [], None
            # Before format 3, an ending that was undone left the records, and it must not come back to them.
            undone = isinstance(entry, Undid) and history.current is history.main is self.ending
            if undone or isinstance(entry, Ended):
                self.ending = None
            self._edit(entry)
            self._compare(self.match.state, kind, recorded)
        elif self.steps:
            self._apply(self.steps[-1][1], entry.event, recorded)
        else:
            raise DamagedError
        if self.match.finished and (self.ending is None or history.is_removed(self.ending)):
            self.ending = history.main

    def finish(self) -> Match[S]:
        match = self.match
        if self.ending and not (match.ending or match.history.is_removed(self.ending)):
            match.settle(self.ending)
        match.replaying = False
        return match

    def _edit(self, entry: Edit) -> None:
        try:
            self.match.edit(entry)
        except IllegalActionError:
            if isinstance(entry, Ended) and not self.match.ending:
                self.match.history.find(entry.position)  # One that names no position is no result.
                self.match.disputed_result = entry
            raise

    def _apply(self, state: S, event: Event, recorded: object) -> None:
        try:
            state = self.game.apply(state, event)
        except IllegalActionError:
            self._dispute(event, None)
            raise
        self._compare(state, event, recorded)
        self.steps.append((event, state))
        if not state.chance_due:
            self.match.add(self.steps, self.parent)
            self.steps = []

    def _compare(self, state: S, event: Event | str, recorded: object) -> None:
        if digest(self.game, state) != recorded:
            if self.disputes is None:
                raise IllegalActionError("it leads to another position than the one recorded")
            self._dispute(event, state)

    def _dispute(self, event: Event | str, state: S | None) -> None:
        if self.disputes is not None:
            line = event if isinstance(event, str) else event.line
            start = self.parent or self.match.history.current
            self.disputes.append(Dispute(start, state, f"event {self.number} ({quoted(line)})"))
