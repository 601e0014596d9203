"""A file that only grows, a line of JSON at a time, so no second window or kill can undo a line."""

from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from engine.errors import SaveError
from engine.storage import system
from engine.storage.writing import cause

T = TypeVar("T")


def read_lines(path: Path, kind: type[T]) -> list[T]:
    """A damaged line is passed over."""
    try:
        lines = system.patiently(path.read_bytes).splitlines()
    except (FileNotFoundError, NotADirectoryError):
        lines = []
    except OSError as error:
        raise SaveError(f"{path}: cannot be read: {cause(error)}") from None
    found = []
    for line in lines:
        with suppress(msgspec.DecodeError, UnicodeError, RecursionError):
            found.append(msgspec.json.decode(line, type=kind))
    return found


def add_line(path: Path, value: msgspec.Struct) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with system.patiently(lambda: path.open("ab", buffering=0)) as file:
            # The break comes first, so that a line that was cut short cannot spoil this one.
            file.write(b"\n" + msgspec.json.encode(value))
            system.sync(file.fileno())
    except OSError as error:
        raise SaveError(f"{path}: cannot be written: {cause(error)}") from None
