"""Actions and views as numbers, for learning programs. Trained models depend on the order of both."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from engine.core.events import Event
from engine.games.attack.events import Discard, Draw, End, Move, Open, Place, Steal
from engine.games.attack.grid import CELLS, CENTRE, NODES, OPENING_CELLS, SIDES
from engine.games.attack.state import (
    ACTIONS_PER_TURN,
    STALL_TURNS,
    Phase,
    PlayerPhase,
    State,
    both_opened,
    opponent,
)
from engine.games.attack.tiles import (
    ANGLES,
    BLUE,
    DECK_TILES,
    PURPLE,
    RED,
    TILES,
    distinct_angles,
    segments,
)
from engine.games.attack.view import unseen_tiles

_SIDE_PAIRS = tuple(combinations(range(len(SIDES)), 2))


def _every_action(actor: str) -> Iterator[Event]:
    faces = [(tile, degrees) for tile in DECK_TILES for degrees in distinct_angles(tile)]
    yield from (Draw(actor), End(actor))
    yield from (Move(actor, node) for node in NODES)
    yield from (kind(actor, tile) for kind in (Steal, Discard) for tile in DECK_TILES)
    for (tile, degrees), cell in product(faces, CELLS):
        if cell != CENTRE:
            yield Place(actor, tile, cell, degrees)
    for (tile, degrees), cell, returned in product(faces, OPENING_CELLS, DECK_TILES):
        if returned != tile:
            yield Open(actor, tile, cell, degrees, returned)


ACTIONS = tuple(map(str, _every_action(BLUE)))
"""In notation, all that can ever be listed as legal."""


class Part(NamedTuple):
    """A run of bits."""

    size: int
    ones: list[int]


def _among(kinds: Sequence[object], present: Iterable[object]) -> Part:
    return Part(len(kinds), [kinds.index(each) for each in present if each in kinds])


def _flag(value: bool) -> Part:
    return Part(1, [0] * value)


def _by_cell(kinds: Sequence[object], present: Iterable[tuple[int, object]]) -> Part:
    return Part(len(CELLS) * len(kinds), [cell * len(kinds) + kinds.index(each) for cell, each in present])


def observation(seen: State, seat: str, events: Iterable[Event]) -> dict[str, Part]:
    """From the seat's view, and the events as it saw them."""
    turn, laid, rival = seen.turn, list(seen.board.tiles()), opponent(seat)
    # Until the other hand is shown, a seat knows one tile that is not in it.
    returned = () if both_opened(seen) else (e.returned for e in events if isinstance(e, Open))
    parts = {
        "red": _flag(seat == RED),
        "to_move": _flag(seen.mover == seat),
        "phase": _among(tuple(Phase), [seen.phase]),
        "actions_left": _among(range(ACTIONS_PER_TURN + 1), [turn.actions_left]),
        "quiet_turns": _among(range(STALL_TURNS + 1), [turn.quiet_before]),
        "quiet": _flag(turn.quiet),
        # A higher limit than these could never be reached.
        "pool_limit": _among(range(len(TILES)), [seen.pool_limit]),
        "deck_size": _among(range(len(TILES)), [len(seen.deck)]),
        "unseen": _among(TILES, unseen_tiles(seen)),
        "returned": _among(TILES, returned),
        "discards": _among(TILES, seen.discarded),
        "stolen": _among(TILES, turn.stolen),
        "guarded": _among(TILES, turn.guarded),
        "tiles": _by_cell(TILES, ((cell, tile) for tile, cell, _ in laid)),
        "angles": _by_cell(ANGLES, ((cell, degrees) for _, cell, degrees in laid)),
    }
    lines = [(cell, *segment) for tile, cell, degrees in laid for segment in segments(tile, degrees)]
    for name, colour in (("own", seat), ("other", rival), (PURPLE, PURPLE)):
        parts[f"{name}_lines"] = _by_cell(_SIDE_PAIRS, ((at, ends) for at, of, ends in lines if of == colour))
    for name, side in (("own", seen.side(seat)), ("other", seen.side(rival))):
        parts[f"{name}_phase"] = _among(tuple(PlayerPhase), [side.phase])
        parts[f"{name}_token"] = _among(NODES, [side.token])
        parts[f"{name}_exploit"] = _among(NODES, [side.exploit])
        parts[f"{name}_pool"] = _among(TILES, side.pool)
    return parts
