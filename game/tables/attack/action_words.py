"""Each action in plain words: as an instruction, and as an account of what somebody does."""

from engine.core.events import Event
from engine.games.attack import events
from engine.games.attack.grid import CELL_NAMES, NODE_NAMES
from engine.games.attack.tiles import HIDDEN, segments
from game.tables.table import Wording

SIDES = ("north", "east", "south", "west")
KINDS = {
    "open": "Open with a tile",
    "place": "Place a tile",
    "move": "Move your token",
    "draw": "Draw",
    "steal": "Steal a tile",
    "discard": "Discard",
    "end": "End turn",
    "resign": "Resign",
}


def wording(action: Event) -> Wording:
    """An instruction is read beside the hint's marks on the board, and an account by itself."""
    match action:
        case events.Open(tile=tile, cell=cell, returned=returned):
            laid = f"with tile {tile} on {CELL_NAMES[cell]}"
            back = "a tile" if returned == HIDDEN else f"tile {returned}"
            return Wording(f"open {laid}, and return {back}", f"opens {laid}, and returns {back}")
        case events.Place(tile=tile, cell=cell):
            laid = f"tile {tile} on {CELL_NAMES[cell]}"
            return Wording(f"place {laid}, turned as shown", f"places {laid}")
        case events.Move(node=node):
            return Wording("move to the amber ring", f"moves to {NODE_NAMES[node]}")
        case events.Draw():
            return Wording.of("draw", "draws", "a tile")
        case events.Steal(tile=tile):
            return Wording.of("steal", "steals", f"tile {tile}")
        case events.Discard(tile=tile):
            return Wording.of("discard", "discards", f"tile {tile}")
        case events.End():
            return Wording.of("end", "ends", "the turn")
        case events.Resign():
            return Wording("resign", "resigns")
        case events.Shuffle():
            return Wording.of("shuffle", "shuffles", "the tiles")
    raise ValueError(f"no words for {action!r}")


def order(action: Event) -> str:
    """On the button that makes it."""
    match action:
        case events.Laying(cell=cell):
            return f"{action.verb.capitalize()} on {CELL_NAMES[cell]}"
        case events.Move(node=node):
            return f"Move to {NODE_NAMES[node]}"
    return wording(action).instruction.capitalize()


def exactly(action: Event) -> str:
    """An instruction that needs no mark on the board."""
    match action:
        case events.Laying(tile=tile, cell=cell, degrees=degrees):
            laid = f"tile {tile} on {CELL_NAMES[cell]}, {turned(degrees)}"
            if isinstance(action, events.Open):
                return f"open with {laid}, and return tile {action.returned}"
            return f"place {laid}"
        case events.Move(node=node):
            return f"move to {NODE_NAMES[node]}"
    return wording(action).instruction


def lines_on(tile: int, degrees: int = 0) -> str:
    return ", ".join(
        f"{colour} {SIDES[one]} to {SIDES[other]}" for colour, (one, other) in segments(tile, degrees)
    )


def turned(degrees: int) -> str:
    return f"turned {degrees}°" if degrees else "unturned"


def reminder(action: Event) -> str:
    """In the past tense, and short enough for a panel."""
    match action:
        case events.Open(cell=cell):
            return f"opened on {CELL_NAMES[cell]}"
        case events.Place(cell=cell):
            return f"placed on {CELL_NAMES[cell]}"
        case events.Move(node=node):
            return f"moved to {NODE_NAMES[node]}"
        case events.Draw():
            return "drew a tile"
        case events.Steal(tile=tile):
            return f"stole tile {tile}"
        case events.Discard(tile=tile):
            return f"discarded {tile}"
        case events.End():
            return "ended the turn"
        case events.Resign():
            return "resigned"
    raise ValueError(f"no words for {action!r}")
