"""The 25 tiles, and how each looks in each rotation."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from engine.games.attack.grid import SIDES

BLUE, RED, PURPLE = "blue", "red", "purple"
ANGLES = (0, 90, 180, 270)
CENTRE_TILE = 13
HIDDEN = 0
"""Stands for a tile in a view that may not show it."""


class Segment(NamedTuple):
    colour: str
    sides: tuple[int, int]
    """Indices into SIDES, the lower first."""


_PRINTED = json.loads(Path(__file__).with_name("tiles.json").read_text(encoding="utf-8"))["tiles"]
TILES = tuple(sorted(map(int, _PRINTED)))
DECK_TILES = tuple(tile for tile in TILES if tile != CENTRE_TILE)


@cache
def segments(tile: int, degrees: int) -> tuple[Segment, ...]:
    turned = []
    for colour, sides in _PRINTED[str(tile)]:
        low, high = sorted((SIDES.index(side) + degrees // 90) % 4 for side in sides)
        turned.append(Segment(colour, (low, high)))
    return tuple(sorted(turned))


@cache
def lowest_angle(tile: int, degrees: int) -> int:
    return next(angle for angle in ANGLES if segments(tile, angle) == segments(tile, degrees))


@cache
def distinct_angles(tile: int) -> tuple[int, ...]:
    return tuple(angle for angle in ANGLES if lowest_angle(tile, angle) == angle)
