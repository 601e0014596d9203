"""Logs of older formats are brought up to the present one as they are read, a version at a time."""

from collections.abc import Callable
from typing import Any, NamedTuple

from engine.errors import UnreadableError

FORMAT_VERSION = 2


class Upgrade(NamedTuple):
    """From one version to the next. It changes what was read, never the file."""

    header: Callable[[dict[str, Any]], dict[str, Any]]
    record: Callable[[str, Any], tuple[str, Any]]
    """Takes and gives a record's kind and value."""


_KINDS_OF_1 = frozenset(("act", "chance", "undo", "redo", "goto", "main", "tag"))


def _record_of_1(kind: str, value: Any) -> tuple[str, Any]:
    """Format 2 only adds kinds."""
    if kind not in _KINDS_OF_1:
        raise UnreadableError("format 1 has no such record")
    return kind, value


_UPGRADES = {1: Upgrade(lambda header: header | {"version": 2}, _record_of_1)}
"""By the version that each reads."""


def upgrades_from(version: int) -> list[Upgrade]:
    return [_UPGRADES[older] for older in range(version, FORMAT_VERSION)]
