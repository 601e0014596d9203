"""How far a client's people have got with the game, so that nothing happens before they can follow."""

from collections.abc import Collection
from math import inf
from typing import NamedTuple


class Attention(NamedTuple):
    settles_at: float = -inf
    """When the last action will have been shown in full."""
    reading_time: float = 0
    """How long a computer then waits."""
    busy: bool = False
    """Somebody is in the middle of something, so nothing may act by itself."""
    away: bool = False
    """The table is out of sight, so the clocks stand."""


def of_everybody(each: Collection[Attention]) -> Attention:
    return Attention(*map(max, zip(Attention(), *each, strict=True))) if each else Attention()
