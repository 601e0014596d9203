"""Every way to finish a turn, listed many times faster than by applying the rules to each action.

A pool is a bit mask of tiles here, plus UNKNOWN for each tile that has been drawn but not yet seen.
"""

from collections.abc import Iterable
from functools import cache

from engine.core.events import Event
from engine.games.attack.board import Board
from engine.games.attack.events import Discard, Draw, End, Move, Place, Steal
from engine.games.attack.game import GAME
from engine.games.attack.grid import CELL_MASKS, FIREWALL, members
from engine.games.attack.rules.actions import fitting_placements
from engine.games.attack.state import State
from engine.games.attack.tiles import HIDDEN, TILES
from engine.games.attack.view import unseen_tiles

UNKNOWN = 2 << max(TILES)

Result = tuple[bytes, int, int | None, int, int, int]
"""What a turn leaves: the board's cells, the player's token and exploit, both pools, and the deck's size."""
Turns = dict[Result, tuple[Event, ...]]

_move, _steal, _discard, _draw = cache(Move), cache(Steal), cache(Discard), cache(Draw)


def pool_mask(pool: Iterable[int]) -> int:
    return sum(UNKNOWN if tile == HIDDEN else 1 << tile for tile in pool)


@cache
def pool_size(pool: int) -> int:
    return (pool % UNKNOWN).bit_count() + pool // UNKNOWN


@cache
def known_tiles(pool: int) -> tuple[int, ...]:
    return tuple(members(pool % UNKNOWN))


def result_so_far(state: State) -> Result:
    me, theirs = state.active, pool_mask(state.waiting.pool)
    return state.board.cells, me.token, me.exploit, pool_mask(me.pool), theirs, len(state.deck)


def taken(state: State, action: Event) -> State:
    """Unchecked, for an action that comes from a list."""
    return GAME.run_on(GAME.take(state, action))


def with_last_tile(seen: State) -> State:
    """The deck's last tile is known by elimination."""
    return seen.replace(deck=tuple(unseen_tiles(seen))) if len(seen.deck) == 1 else seen


class TurnLister:
    """Keeps each board that it comes to, since the positions of one search share most of them."""

    def __init__(self) -> None:
        self.boards: dict[bytes, Board] = {}
        self._laid: dict[tuple[bytes, str, int, int], list[tuple[Place, bytes]]] = {}

    def turns(self, state: State) -> Turns:
        """The fewest actions that bring each result. If they leave an action over, `end` follows them."""
        self.boards[state.board.cells] = state.board
        start, turn = result_so_far(state), state.turn
        last = 1 << unseen_tiles(state)[0] if len(state.deck) == 1 else UNKNOWN
        guarded = pool_mask(turn.guarded)
        found: Turns = {start: ()}
        self._extend(found, state, start, (), last, guarded if pool_mask(turn.stolen) & guarded else 0)
        if turn.actions_left == 1:
            return found
        for result, actions in list(found.items())[1:]:
            # Discarding one's last tile ends the turn.
            if result[3] or type(actions[0]) is not Discard:
                took_back = result[4] & guarded != start[4] & guarded
                self._extend(found, state, result, actions, last, guarded if took_back else 0)
        for cell, cost in state.board.sites(state.active.token).items():
            if cost == 2:
                self._place(found, state.active.player, start, (), cell)
        return found

    def turns_after(self, state: State, first: Event) -> Turns:
        """Those that begin with this action."""
        player = state.active.player
        if isinstance(first, Draw) and len(state.deck) > 1:
            # Whatever could be done before a draw can be done after it.
            return {
                result: actions if actions[0] == first else actions[::-1]
                for result, actions in self.turns(state).items()
                if first in actions
            }
        after = taken(with_last_tile(state), first)
        if after.mover == player:
            return {result: (first, *rest) for result, rest in self.turns(after).items()}
        self.boards[after.board.cells] = after.board
        left = result_so_far(after.replace(active=after.waiting, waiting=after.active))
        return {left: () if isinstance(first, End) else (first,)}

    def placings(self, state: State, tile: int) -> Turns:
        """The turns that draw this tile and lay it at once."""
        cells, token, exploit, mine, theirs, deck = result_so_far(state)
        player = state.active.player
        return {
            (laid, token, exploit, mine, theirs, deck - 1): (_draw(player), place)
            for cell, cost in state.board.sites(token).items()
            if cost == 1
            for place, laid in self._layings(cells, player, cell, tile)
        }

    def _extend(
        self, found: Turns, state: State, at: Result, before: tuple[Event, ...], drawn: int, barred: int
    ) -> None:
        cells, token, exploit, mine, theirs, deck = at
        board, player, add = self.boards[cells], state.active.player, found.setdefault
        for cell, cost in board.sites(token).items():
            if cost == 1:
                self._place(found, player, at, before, cell)
        for node in members(board.reach(player, token)):
            breach = node if exploit is None and FIREWALL >> node & 1 else exploit
            add((cells, node, breach, mine, theirs, deck), (*before, _move(player, node)))
        # What could as well be done before a move is listed in that order.
        moved = before and type(before[0]) is Move
        full = state.pool_limit is not None and pool_size(mine) >= state.pool_limit
        if not full and not moved:
            if deck:
                add((cells, token, exploit, mine + drawn, theirs, deck - 1), (*before, _draw(player)))
            for tile in known_tiles(theirs & ~barred):
                stolen = (cells, token, exploit, mine | 1 << tile, theirs ^ 1 << tile, deck)
                add(stolen, (*before, _steal(player, tile)))
        if (full or not deck) and (not moved or pool_size(mine) == 1):
            for tile in known_tiles(mine):
                add(
                    (cells, token, exploit, mine ^ 1 << tile, theirs, deck), (*before, _discard(player, tile))
                )

    def _place(self, found: Turns, player: str, at: Result, before: tuple[Event, ...], cell: int) -> None:
        cells, token, exploit, mine, theirs, deck = at
        for tile in known_tiles(mine):
            for place, laid in self._layings(cells, player, cell, tile):
                found.setdefault((laid, token, exploit, mine ^ 1 << tile, theirs, deck), (*before, place))

    def _layings(self, cells: bytes, player: str, cell: int, tile: int) -> list[tuple[Place, bytes]]:
        layings = self._laid.get((cells, player, cell, tile))
        if layings is None:
            layings = self._laid[cells, player, cell, tile] = []
            board, around = self.boards[cells], CELL_MASKS[cell]
            fitting = fitting_placements(player, cell, board.red_alone & around, board.blue_alone & around)
            for place in fitting[tile]:
                laid = board.lay(tile, cell, place.degrees)
                self.boards[laid.cells] = laid
                layings.append((place, laid.cells))
        return layings
