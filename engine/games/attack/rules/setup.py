"""The deal, and the two openings."""

from collections.abc import Iterator
from functools import cache, lru_cache
from random import Random

from engine.core.values import without
from engine.core.verbs import Chance, Verb, misdeal
from engine.games.attack.board import STARTING_BOARD
from engine.games.attack.events import DECK, Open, Shuffle
from engine.games.attack.grid import CELL_NAMES, NODE_BY_NAME, OPENING_CELLS
from engine.games.attack.rules.actions import not_held
from engine.games.attack.state import (
    ACTIONS_PER_TURN,
    HAND_SIZE,
    Phase,
    PlayerPhase,
    Side,
    State,
    Turn,
    opponent,
)
from engine.games.attack.tiles import BLUE, DECK_TILES, RED, distinct_angles

_STARTING_NODES = {BLUE: NODE_BY_NAME["c3w"], RED: NODE_BY_NAME["c3e"]}


def starting_state(first: str, pool_limit: int | None) -> State:
    active, waiting = (
        Side(player, PlayerPhase.ATTACK, token=_STARTING_NODES[player]) for player in (first, opponent(first))
    )
    return State(
        phase=Phase.SETUP,
        board=STARTING_BOARD,
        active=active,
        waiting=waiting,
        turn=Turn(actions_left=1),
        deck=DECK_TILES,
        pool_limit=pool_limit,
        chance_due=DECK,
    )


def begin_play(state: State) -> State:
    return state.replace(turn=Turn(ACTIONS_PER_TURN))


class Shuffling(Chance[State, Shuffle]):
    kind = Shuffle

    def roll(self, state: State, rng: Random) -> Shuffle:
        return Shuffle(DECK, tuple(rng.sample(sorted(state.deck), len(state.deck))))

    def objections(self, state: State, event: Shuffle) -> Iterator[str]:
        return misdeal(
            f"the deck must hold exactly the {len(state.deck)} tiles left", event.tiles, state.deck
        )

    def effect(self, state: State, event: Shuffle) -> State:
        deck = event.tiles
        if len(deck) < len(DECK_TILES):
            return state.replace(deck=deck, chance_due=None)
        return state.replace(
            active=state.active.replace(pool=tuple(sorted(deck[:HAND_SIZE]))),
            waiting=state.waiting.replace(pool=tuple(sorted(deck[HAND_SIZE : 2 * HAND_SIZE]))),
            deck=deck[2 * HAND_SIZE :],
            chance_due=None,
        )


class Opening(Verb[State, Open]):
    kind = Open

    def offer(self, state: State, actor: str) -> list[Open]:
        free = tuple(cell for cell in OPENING_CELLS if not state.board.cells[cell])
        return _openings(actor, state.active.pool, free)

    def objections(self, state: State, event: Open) -> Iterator[str]:
        if event.cell not in OPENING_CELLS:
            yield "an opening tile goes on c2 or c4"
        if state.board.cells[event.cell]:
            yield f"{CELL_NAMES[event.cell]} already has a tile"
        if event.returned == event.tile:
            yield "the tile that you return must be another than the one you place"
        yield from not_held(state, event.tile)
        yield from not_held(state, event.returned)

    def effect(self, state: State, event: Open) -> State:
        return state.replace(
            board=state.board.lay(event.tile, event.cell, event.degrees),
            active=state.waiting,
            waiting=state.active.replace(pool=without(state.active.pool, event.tile, event.returned)),
            deck=(*state.deck, event.returned),
            chance_due=DECK,
        )


@lru_cache(maxsize=8)
def _openings(player: str, hand: tuple[int, ...], cells: tuple[int, ...]) -> list[Open]:
    return [
        _opening(player, tile, cell, degrees, returned)
        for cell in cells
        for tile in hand
        for degrees in distinct_angles(tile)
        for returned in hand
        if returned != tile
    ]


_opening = cache(Open)
