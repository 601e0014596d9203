"""What the records must remember beside the saves: where untagged saves were placed, and rated results.

It is an SQLite file, so a kill or a second window sees each change whole or not at all.
"""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

import msgspec

from engine.core.words import printable
from engine.errors import SaveError
from engine.storage.writing import cause
from game.library.paths import home
from game.library.summary import DEAL_BYTES, Summary

_TABLES = """
    CREATE TABLE IF NOT EXISTS places (content BLOB PRIMARY KEY, deal BLOB, place BLOB);
    CREATE INDEX IF NOT EXISTS places_by_deal ON places (deal);
    CREATE TABLE IF NOT EXISTS rated (result TEXT PRIMARY KEY, summary BLOB);
    CREATE TABLE IF NOT EXISTS begun_here (id TEXT PRIMARY KEY);
"""


class Place(msgspec.Struct, frozen=True):
    """Which game some play is, and when it was played."""

    id: str
    started: datetime
    finished: datetime | None
    lines: tuple[bytes, ...]
    headers: dict[str, str]
    """The tags that tell two games apart, though the deal and the play are the same."""
    seed: str | None


class Ledger:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def places(self, deals: Iterable[bytes]) -> dict[bytes, Place]:
        """By content, the oldest of each deal first."""
        query = "SELECT content, place FROM places WHERE deal = ? ORDER BY rowid"
        rows = (row for deal in deals for row in self._database.execute(query, [deal]))
        return {content: msgspec.msgpack.decode(place, type=Place) for content, place in rows}

    def add_place(self, content: bytes, place: Place) -> None:
        row = content, place.lines[0][:DEAL_BYTES], msgspec.msgpack.encode(place)
        self._database.execute("INSERT OR IGNORE INTO places VALUES (?, ?, ?)", row)

    def rated_keys(self) -> set[str]:
        return {key for (key,) in self._database.execute("SELECT result FROM rated")}

    def rated(self, key: str) -> Summary:
        [[summary]] = self._database.execute("SELECT summary FROM rated WHERE result = ?", [key])
        return msgspec.msgpack.decode(summary, type=Summary)

    def add_rated(self, summary: Summary) -> None:
        kept = msgspec.structs.replace(summary, file=b"", words="", imported=False, damaged=False)
        row = result_key(summary), msgspec.msgpack.encode(kept)
        self._database.execute("INSERT OR IGNORE INTO rated VALUES (?, ?)", row)

    def is_begun_here(self, game_id: str) -> bool:
        return bool(self._database.execute("SELECT 1 FROM begun_here WHERE id = ?", [game_id]).fetchone())

    def add_begun_here(self, game_id: str) -> None:
        """For a game that is recorded outside the saves, which is otherwise taken for somebody else's."""
        self._database.execute("INSERT OR IGNORE INTO begun_here VALUES (?)", [game_id])


def result_key(summary: Summary) -> str:
    assert summary.finished
    return f"{int(summary.finished.timestamp())} {summary.fingerprint.hex()} {summary.id}"


def ledger_path() -> Path:
    return home() / "ledger.sqlite"


@contextmanager
def open_ledger() -> Iterator[Ledger]:
    """One transaction, for which any other window waits."""
    try:
        with closing(_begin()) as database:
            yield Ledger(database)
            database.commit()
    except (sqlite3.Error, OSError, msgspec.DecodeError) as error:
        raise SaveError(f"{printable(str(ledger_path()))}: cannot be used: {cause(error)}") from None


def _begin() -> sqlite3.Connection:
    """Records can still be read in a folder that cannot be written: changes then go to a copy in memory."""
    path = ledger_path()
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    if _can_write(path):
        database = sqlite3.connect(path, timeout=30)
    else:
        database = sqlite3.connect(":memory:")
        if path.exists():
            with closing(sqlite3.connect(path, timeout=30)) as kept:
                kept.backup(database)
    try:
        database.executescript(f"BEGIN IMMEDIATE; {_TABLES}")
    except sqlite3.Error:
        database.close()
        raise
    return database


def _can_write(path: Path) -> bool:
    return os.access(path.parent, os.W_OK) and (os.access(path, os.W_OK) or not path.exists())
