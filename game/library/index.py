"""A summary of every game in a folder, kept in a cache that may be thrown away."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from time import monotonic
from typing import TypeAlias
from zlib import crc32

import msgspec

from engine.errors import ZeroDayError
from engine.storage.reading import load
from engine.storage.writing import write_whole
from game.library.paths import cache_folder, saves_folder
from game.library.records.counting import Counted
from game.library.records.ledger import Ledger, ledger_path, open_ledger, result_key
from game.library.records.placing import place
from game.library.saves import Stamp, stamp_of, stamps
from game.library.search import folded, terms
from game.library.summary import Summary, summarise

VERSION = 10
"""Raise it whenever the same file would get another summary."""

_BATCH_SECONDS = 0.25
_UNSTORED_AT_MOST = 2000
# A name is kept as bytes, since it need not be valid text.
_NAMES = ("utf-8", "surrogatepass")
_ROWS = msgspec.msgpack.Decoder(list[tuple[int, bytes, int, Summary]])

Batch: TypeAlias = list[tuple[Stamp, Summary | None]]
"""None stands for a file that cannot be read."""


class Index:
    """Holds what the cache knows of these files. `summarise_files` works out those that are `missing`."""

    def __init__(self, folder: Path, files: Sequence[Stamp]) -> None:
        self.folder, self.files = folder, files
        self._path = cache_folder() / f"{folder.name}.index"
        cached = _read_cache(self._path)
        self.known: dict[Stamp, Summary | None] = {file: each for file in files if (each := cached.get(file))}
        self._unstored = int(len(cached) > len(self.known))

    @property
    def complete(self) -> bool:
        return len(self.known) >= len(self.files)

    def missing(self) -> list[Stamp]:
        return [file for file in self.files if file not in self.known]

    def summaries(self) -> list[Summary]:
        """Those that are known so far, the latest first, and then the rated results whose saves are gone."""
        if self.folder != saves_folder() or not (self.files or os.path.lexists(ledger_path())):
            return self._read()
        with open_ledger() as ledger:
            if self.complete:
                self._place(ledger)
            found = self._read()
            return found + _standing_results(ledger, found)

    def _read(self) -> list[Summary]:
        return [summary for file in self.files if (summary := self.known.get(file))]

    def _place(self, ledger: Ledger) -> None:
        """Only with every save in sight can copies be told, and the order within a day be kept."""
        if new := {file: each for file, each in self.known.items() if each and each.guess}:
            others = [each for each in self._read() if not each.guess]
            others += _standing_results(ledger, others)
            self.known.update(zip(new, place(ledger, list(new.values()), others, now()), strict=True))
            self._unstored += 1

    def add(self, batch: Batch, *, may_store: bool = True) -> None:
        for file, summary in batch:
            self._unstored += summary is not None and file not in self.known
            self.known[file] = summary
        if may_store and self._unstored >= _UNSTORED_AT_MOST:
            self.store()

    def take_cached(self) -> None:
        """What another process has placed and stored meanwhile."""
        cached = _read_cache(self._path)
        self.known.update((file, each) for file in self.files if (each := cached.get(file)))
        self._unstored = sum(file not in cached for file, each in self.known.items() if each)

    def store(self) -> None:
        """An unreadable file is left out, to be tried again: the cause may pass with no change to it."""
        if not self._unstored:
            return
        if self.complete:
            try:
                self.summaries()
            except ZeroDayError:  # No place may be cached that the ledger has not kept.
                return
        self._unstored = 0
        body = msgspec.msgpack.encode(
            [
                (time, name.encode(*_NAMES), size, each)
                for (time, name, size), each in self.known.items()
                if each
            ]
        )
        with suppress(ZeroDayError):  # Without a cache, the next time is only slower.
            write_whole(self._path, _first_line(body) + b"\n" + body, overwrite=True)

    def search(self, query: str, game: str | None = None) -> list[Stamp]:
        """Among the files that are known so far. An unreadable one goes by its name."""
        found = [
            (file, summary.words if summary else folded(file.name))
            for file in self.files
            if (summary := self.known.get(file)) or file in self.known
            if game is None or (summary and summary.game == game)
        ]
        for term in terms(query):
            found = [each for each in found if term in each[1]]
        return [file for file, _ in found]


def summarise_files(folder: Path, files: Iterable[Stamp]) -> Iterator[Batch]:
    """A few times a second, so that a caller can show progress. It may run in another process."""
    batch: Batch = []
    due = monotonic() + _BATCH_SECONDS
    for file in files:
        try:
            batch.append((file, summarise(load(folder / file.name, partial=True), file.day, file.name)))
        except ZeroDayError:
            batch.append((file, None))
        if monotonic() >= due:
            yield batch
            batch, due = [], monotonic() + _BATCH_SECONDS
    yield batch


def fill_cache(folder: Path, files: Sequence[Stamp], wanted: Sequence[Stamp]) -> Iterator[Batch]:
    """For another process. The last of `wanted` comes only once every save is placed and stored."""
    index = Index(folder, files)
    for batch in summarise_files(folder, set(index.missing()).difference(wanted)):
        index.add(batch)
    for batch in summarise_files(folder, wanted):
        index.add(batch)
        if index.complete:
            index.store()
        yield batch


def summaries() -> list[Summary]:
    """Of every saved game that can be read, the latest first. Waits for those that are not in the cache."""
    index = Index(saves_folder(), stamps(saves_folder()))
    for batch in summarise_files(index.folder, index.missing()):
        index.add(batch)
    index.store()
    return index.summaries()


def index_in_a_moment() -> Index:
    """Of the saves: what the cache knows, and as many more as can be read at once, the latest first."""
    index = Index(saves_folder(), stamps(saves_folder()))
    index.add(next(summarise_files(index.folder, index.missing())))
    index.store()
    return index


def summarise_save(path: Path) -> Summary | None:
    """None if it cannot be read."""
    [(_, summary)] = next(summarise_files(path.parent, [stamp_of(path)]))
    return summary


def placed(summary: Summary, *, among_saves: bool = False) -> Summary:
    """One game with its id and instants for good, however many saves are still unread.

    If it is `among_saves`, a rated result stands from now on.
    """
    others = [each for each in index_in_a_moment().summaries() if not each.guess]
    with open_ledger() as ledger:
        if summary.guess:
            [summary] = place(ledger, [summary], others, now())
        if among_saves:
            _standing_results(ledger, [*others, summary])
    return summary


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def _standing_results(ledger: Ledger, saves: Sequence[Summary]) -> list[Summary]:
    """Enters the new rated results in the ledger, and gives those of it that no save holds."""
    kept = ledger.rated_keys()
    held = {result_key(each): each for each in saves if each.rated and each.finished and not each.guess}
    gone = [
        ledger.rated(key) for key in sorted(kept - {key for key, each in held.items() if not each.imported})
    ]
    if held.keys() - kept:
        for each in Counted([*saves, *gone]).games:
            if each.rated and not each.guess and result_key(each) not in kept:
                ledger.add_rated(each)
    return gone


def _first_line(body: bytes) -> bytes:
    return f"zeroday index {VERSION} {crc32(body)}".encode()


def _read_cache(path: Path) -> dict[tuple[int, str, int], Summary]:
    """By the fields of each `Stamp`, as plain tuples are equal to it and quicker to make."""
    with suppress(OSError, ValueError, msgspec.DecodeError):
        first_line, _, body = path.read_bytes().partition(b"\n")
        if first_line == _first_line(body):
            return {(time, name.decode(*_NAMES), size): each for time, name, size, each in _ROWS.decode(body)}
    return {}
