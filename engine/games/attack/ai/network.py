"""A network with one hidden layer, which judges a position by its traits.

Its units lie side by side in one long integer, so that adding a trait to all of them is one addition, and
the sums are the same on any machine. Half of the units count for the player to move, and half against.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

WEIGHTS_FILE = Path(__file__).with_name("network.json")
"""`python -m training.attack_network` writes it."""
UNITS = 64
SCALE = 4096
"""The weight that stands for 1."""

_BITS = 24
_LANE = (1 << _BITS) - 1
_HALF = _BITS * UNITS // 2
_LOW_HALF = (1 << _HALF) - 1
_SIGNS = sum(1 << _BITS * unit + _BITS - 1 for unit in range(UNITS))
_ANY_TRAIT = 64
"""No trait comes to this much."""

Weights = Mapping[str, Sequence[Sequence[int]]]
"""For each trait, and each of its values, what it adds to each unit."""


class Network:
    def __init__(self, weights: Weights) -> None:
        self._rows = {
            name: [sum(weight << _BITS * unit for unit, weight in enumerate(row)) for row in rows]
            for name, rows in weights.items()
        }

    def rows(self, names: Iterable[str], role: str = "") -> list[list[int]]:
        """What each of these traits adds, by its value. Values past the greatest count as the greatest."""
        found = [self._rows[role + name] for name in names]
        return [rows + rows[-1:] * (_ANY_TRAIT - len(rows)) for rows in found]

    @staticmethod
    def output(total: int) -> float:
        total += _SIGNS
        positive = total & _SIGNS
        active = total & positive - (positive >> _BITS - 1)
        # The remainder is the sum of the lanes, as when casting out nines.
        return ((active & _LOW_HALF) % _LANE - (active >> _HALF) % _LANE) / SCALE


@cache
def fitted_network() -> Network:
    return Network(json.loads(WEIGHTS_FILE.read_text(encoding="utf-8")))
