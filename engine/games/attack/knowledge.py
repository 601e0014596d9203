"""Where the tiles that a player has not seen could be."""

from functools import cached_property
from random import Random
from typing import Self

from engine.core.events import Event
from engine.core.knowledge import Knowledge, shuffled
from engine.games.attack.events import Open
from engine.games.attack.state import State, both_opened
from engine.games.attack.tiles import HIDDEN
from engine.games.attack.view import unseen_tiles


class TileKnowledge(Knowledge[State]):
    returned: int | None = None
    """The tile that this player put back, which the other's hand was dealt too early to hold."""

    @staticmethod
    def needs_memory(seen: State, seat: str) -> bool:
        return not both_opened(seen)

    def after(self, action: Event, seen: State) -> Self:
        known = type(self)(seen, self.seat)
        known.returned = self.returned
        if isinstance(action, Open) and action.actor == self.seat:
            known.returned = action.returned
        return known

    @cached_property
    def _unseen(self) -> list[int]:
        return unseen_tiles(self.seen)

    def deal(self, rng: Random) -> State:
        state, tiles = self.seen, shuffled(self._unseen, rng)
        if both_opened(state):
            return state.replace(deck=tuple(tiles))
        active, waiting = (
            side.replace(pool=self._hand_from(tiles, len(side.pool))) if HIDDEN in side.pool else side
            for side in (state.active, state.waiting)
        )
        if self.returned is not None:
            # It was passed over for the hand, which would leave it too near the top.
            tiles.remove(self.returned)
            tiles.insert(rng.randint(0, len(tiles)), self.returned)
        return state.replace(active=active, waiting=waiting, deck=tuple(tiles))

    def _hand_from(self, tiles: list[int], size: int) -> tuple[int, ...]:
        hand = [tile for tile in tiles[: size + 1] if tile != self.returned][:size]
        for tile in hand:
            tiles.remove(tile)
        return tuple(sorted(hand))
