"""The shape of the city."""

from collections.abc import Sequence
from string import ascii_lowercase

from engine.games.z3r0d4y.cards import CENTRAL

Axial = tuple[int, int]
CELLS = (CENTRAL, *ascii_lowercase[:12])


def distance(one: Axial, other: Axial) -> int:
    across, down = one[0] - other[0], one[1] - other[1]
    return (abs(across) + abs(down) + abs(across + down)) // 2


class Layout:
    """The cells round the Central are lettered in reading order."""

    def __init__(self, inner: Sequence[Axial], jack_in: Sequence[Axial]) -> None:
        outer = sorted([*inner, *jack_in], key=lambda place: place[::-1])
        self.places = dict(zip(CELLS, [(0, 0), *outer], strict=False))
        self.cells = tuple(self.places)
        self.index = {cell: index for index, cell in enumerate(self.cells)}
        self.steps = {
            cell: {other: distance(here, there) for other, there in self.places.items()}
            for cell, here in self.places.items()
        }
        tips = [cell for cell, place in self.places.items() if place in jack_in]
        self.entrances = {
            reach: tuple(cell for cell in self.cells if any(self.steps[cell][tip] < reach for tip in tips))
            for reach in (1, 2)
        }
        """Where a Hacker can jack in: without Walter, and with."""
        self.jumps = {
            (cell, reach): tuple(other for other, steps in self.steps[cell].items() if 0 < steps <= reach)
            for cell in self.cells
            for reach in (1, 2)
        }
