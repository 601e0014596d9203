"""Reading one line of Zero-Day Attack's notation."""

import re
from functools import lru_cache

from engine.core.game import Event
from engine.core.words import number, quoted
from engine.errors import UnreadableError
from engine.games.attack.events import DECK, Discard, Draw, End, Move, Open, Place, Resign, Shuffle, Steal
from engine.games.attack.grid import CELL_BY_NAME, NODE_BY_NAME
from engine.games.attack.state import PLAYERS
from engine.games.attack.tiles import ANGLES, TILES
from engine.storage.text import misread_action, refuse_secrets, unknown_actor

_FORMS = (
    "open TILE CELL DEGREES return TILE",
    "place TILE CELL DEGREES",
    "move NODE",
    "draw",
    "steal TILE",
    "discard TILE",
    "end",
    "resign",
)
_SEPARATORS = re.compile(r"[,;°]|(?<=\d) ?deg(?:rees)?\b")
_TILE_BY_NAME = {str(tile): tile for tile in TILES}


@lru_cache(maxsize=4096)
def parse(line: str) -> Event:
    actor, _, text = line.partition(":")
    words = _SEPARATORS.sub(" ", text).split()
    if actor != DECK and actor not in PLAYERS:
        raise unknown_actor(actor, (*PLAYERS, DECK))
    refuse_secrets(words)
    if actor == DECK:
        if len(words) > len(TILES):
            raise UnreadableError(f"this deck has {len(words)} tiles, more than there are")
        return Shuffle(DECK, tuple(map(_tile, words)))
    match words:
        case ["open", tile, cell, degrees, "return", returned]:
            return Open(actor, _tile(tile), _cell(cell), _degrees(degrees), _tile(returned))
        case ["place", tile, cell, degrees]:
            return Place(actor, _tile(tile), _cell(cell), _degrees(degrees))
        case ["move", node]:
            return Move(actor, _node(node))
        case ["draw"]:
            return Draw(actor)
        case ["steal", tile]:
            return Steal(actor, _tile(tile))
        case ["discard", tile]:
            return Discard(actor, _tile(tile))
        case ["end"]:
            return End(actor)
        case ["resign"]:
            return Resign(actor)
    raise misread_action(words, _FORMS)


def _tile(word: str) -> int:
    tile = _TILE_BY_NAME.get(word.lstrip("0"))
    if tile is None:
        raise UnreadableError(f"{quoted(word)} is not a tile: they are numbered 1 to 25")
    return tile


def _cell(word: str) -> int:
    if word not in CELL_BY_NAME:
        raise UnreadableError(f"{quoted(word)} is not a cell: they run from a1 to e5")
    return CELL_BY_NAME[word]


def _node(word: str) -> int:
    if word not in NODE_BY_NAME:
        raise UnreadableError(f"{quoted(word)} is not a node: write a cell and then n, e, s or w, as in c3n")
    return NODE_BY_NAME[word]


def _degrees(word: str) -> int:
    meaning = "a rotation: use 0, 90, 180 or 270"
    if number(word, meaning) not in ANGLES:
        raise UnreadableError(f"{quoted(word)} is not {meaning}")
    return int(word)
