"""Everything that can happen in Zero-Day Attack."""

from dataclasses import dataclass

from engine.core.game import Event
from engine.games.attack.grid import CELL_NAMES, NODE_NAMES
from engine.games.attack.tiles import lowest_angle

DECK = "deck"


@dataclass(frozen=True)
class Shuffle(Event):
    tiles: tuple[int, ...]
    """From the top."""
    verb = "shuffle"

    def __str__(self) -> str:
        return " ".join(map(str, self.tiles))


@dataclass(frozen=True)
class Laying(Event):
    tile: int
    cell: int
    degrees: int

    def __post_init__(self) -> None:
        # Rotations that look the same are one action.
        object.__setattr__(self, "degrees", lowest_angle(self.tile, self.degrees))

    def __str__(self) -> str:
        return f"{self.verb} {self.tile} {CELL_NAMES[self.cell]} {self.degrees}"


@dataclass(frozen=True)
class Open(Laying):
    returned: int
    verb = "open"

    def __str__(self) -> str:
        return f"{Laying.__str__(self)} return {self.returned}"


@dataclass(frozen=True)
class Place(Laying):
    verb = "place"


@dataclass(frozen=True)
class Move(Event):
    node: int
    verb = "move"

    def __str__(self) -> str:
        return f"move {NODE_NAMES[self.node]}"


@dataclass(frozen=True)
class Draw(Event):
    verb = "draw"


@dataclass(frozen=True)
class Steal(Event):
    tile: int
    verb = "steal"


@dataclass(frozen=True)
class Discard(Event):
    tile: int
    verb = "discard"


@dataclass(frozen=True)
class End(Event):
    verb = "end"


@dataclass(frozen=True)
class Resign(Event):
    verb = "resign"
