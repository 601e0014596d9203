"""Logs of older formats are brought up to the present one as they are read, a version at a time."""

from collections.abc import Callable
from typing import Any, NamedTuple

FORMAT_VERSION = 1


class Upgrade(NamedTuple):
    """From one version to the next. It changes what was read, never the file."""

    header: Callable[[dict[str, Any]], dict[str, Any]]
    record: Callable[[str, Any], tuple[str, Any]]
    """Takes and gives a record's kind and value."""


_UPGRADES: dict[int, Upgrade] = {}
"""By the version that each reads."""


def upgrades_from(version: int) -> list[Upgrade]:
    return [_UPGRADES[older] for older in range(version, FORMAT_VERSION)]
