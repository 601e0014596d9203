"""Opening whatever file we are given."""

import os
import stat
from pathlib import Path

from engine.core.options import OptionFile
from engine.core.words import printable
from engine.errors import FlawedLogError, UnreadableError, ZeroDayError
from engine.match.match import Match
from engine.storage import system
from engine.storage.decoding import decode, decode_as
from engine.storage.disputes import Dispute
from engine.storage.limits import LONGEST_RECORD, MOST_BYTES, MOST_RECORDS
from engine.storage.log import MAGIC, read_log
from engine.storage.text.finding import GAME_HEADER, NO_GAME, read_text
from engine.storage.writing import cause

_MAGIC_WITHIN = 4096


def load(path: str | os.PathLike[str], *, partial: bool = False, encoding: str | None = None) -> Match:
    """Read a log or a text, told apart by content. Errors, the `flaw` and `warnings` name the file.

    A damaged or disputed log is refused, unless `partial` asks for its good part. `encoding` is a text's.
    """
    match = _load(path, None, encoding)
    if match.flaw and not partial:
        raise FlawedLogError(match.flaw)
    return match


def load_disputed(path: Path) -> tuple[Match, Dispute | None]:
    """For finding out what changed: as much as today's rules can play, and where they first disagree."""
    disputes: list[Dispute] = []
    return _load(path, disputes), next(iter(disputes), None)


def _load(path: str | os.PathLike[str], disputes: list[Dispute] | None, encoding: str | None = None) -> Match:
    label = printable(os.fspath(path))
    try:
        match = read_game(_read_bytes(Path(path)), disputes, encoding)
    except ZeroDayError as error:
        raise type(error)(f"{label}: {error}") from None
    match.flaw = match.flaw and f"{label}: {match.flaw}"
    match.torn = match.torn and f"{label}: {match.torn}"
    match.warnings = [f"{label}: {warning}" for warning in match.warnings]
    return match


def load_option(file: OptionFile, path: Path) -> str:
    """The value of an option that is supplied as a file. Errors name the file."""
    try:
        data = _read_bytes(path)
        if not data.strip() or len(data) > LONGEST_RECORD:
            raise UnreadableError(f"the file is {'too large' if data.strip() else 'empty'}")
        return file.read(decode(data)[0])
    except ZeroDayError as error:
        raise type(error)(f"{printable(str(path))}: {error}") from None


def read_game(data: bytes, disputes: list[Dispute] | None = None, encoding: str | None = None) -> Match:
    check_size(len(data))
    if not data:
        raise UnreadableError("the file is empty")
    if is_log(data):
        return read_log(data, disputes)
    if max(data.count(b"\n"), data.count(b"\r")) > MOST_RECORDS:  # Before the cost of decoding.
        raise UnreadableError(f"the file has more than {MOST_RECORDS:,} lines, which is the limit")
    data = _up_to_an_endless_line(data)
    text, doubt = (decode_as(data, encoding), None) if encoding else decode(data)
    # Before the lines are measured, so that a picture is not refused for its long lines.
    if not GAME_HEADER.search(text):
        raise UnreadableError(NO_GAME)
    text = text.rstrip("\0")  # Rebound, so that a huge text is not held twice.
    match = read_text(text, disputes)
    if doubt:
        match.warnings.insert(0, doubt)
    return match


def _up_to_an_endless_line(data: bytes) -> bytes:
    """A line that is too long in any encoding is going to be refused, so nothing past it need be decoded."""
    step = 4 * (LONGEST_RECORD + 1)
    for end in range(step, len(data), step):
        if data.find(b"\n", end - step, end) < 0 and data.find(b"\r", end - step, end) < 0:
            return data[:end]
    return data


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise UnreadableError(f"the file is larger than {MOST_BYTES >> 20} MiB, which is the limit")


def is_log(data: bytes) -> bool:
    starts_a_map = data[0] in range(0x80, 0x90) or data[0] in (0xDE, 0xDF)
    return starts_a_map and (MAGIC in data[:_MAGIC_WITHIN] or MAGIC.startswith(data[1:]))


def _read_bytes(path: Path) -> bytes:
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise UnreadableError("this is a folder, not a file")
        with system.open_to_read(path) as file:
            data = file.read(1 << 16)
            # Asking for the limit at once would allocate it for every small file.
            return data + file.read(MOST_BYTES) if len(data) == 1 << 16 else data
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise UnreadableError("there is no such file") from None
    except OSError as error:
        raise UnreadableError(f"the file cannot be read: {cause(error)}") from None
