"""Everything that can happen in Zero-Day Attack."""

from msgspec.structs import force_setattr

from engine.core.events import SECRET, Event
from engine.games.attack.grid import CELL_NAMES, NODE_NAMES
from engine.games.attack.tiles import HIDDEN, lowest_angle

DECK = "deck"


class Shuffle(Event):
    tiles: tuple[int, ...]
    """From the top."""
    chance, form = DECK, "TILES..."

    def word(self, field: str, value: object) -> str:
        return SECRET if value == HIDDEN else str(value)


class Laying(Event):
    tile: int
    cell: int
    degrees: int

    def __post_init__(self) -> None:
        # Rotations that look the same are one action.
        force_setattr(self, "degrees", lowest_angle(self.tile, self.degrees))

    def word(self, field: str, value: object) -> str:
        if field == "cell":
            return CELL_NAMES[self.cell]
        return SECRET if (field, value) == ("returned", HIDDEN) else str(value)


class Open(Laying):
    returned: int
    form = "open TILE CELL DEGREES return RETURNED"


class Place(Laying):
    form = "place TILE CELL DEGREES"


class Move(Event):
    node: int
    form = "move NODE"

    def word(self, field: str, value: object) -> str:
        return NODE_NAMES[self.node]


class Draw(Event):
    form = "draw"


class Steal(Event):
    tile: int
    form = "steal TILE"


class Discard(Event):
    tile: int
    form = "discard TILE"


class End(Event):
    form = "end"


class Resign(Event):
    form = "resign"
