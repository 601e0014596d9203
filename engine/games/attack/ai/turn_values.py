"""What each way to play a turn is worth to its player, from -1 for a heavy loss to 1 for a wide win."""

from collections.abc import Sequence
from math import ceil, floor, tanh
from operator import getitem
from typing import NamedTuple

from engine.core.events import Event
from engine.games.attack.ai import traits
from engine.games.attack.ai.network import Network
from engine.games.attack.ai.path_features import segment_masks, segments_at, space, within_moves
from engine.games.attack.ai.whole_turns import Result, TurnLister, Turns, pool_size, result_so_far
from engine.games.attack.grid import CELL_MASKS
from engine.games.attack.state import STALL_TURNS, Phase, State
from engine.games.attack.tiles import BLUE

NARROW_WIN = 0.85
_WIDE_MARGIN = 8
_SURE_OF_ENDING = 0.9
"""The share that is believed of a win by ending the game, until the final turn has been tried."""

# Work is counted in steps of the trail search. These put the other costs on that scale.
_TURN_WORK = 12
_SIDE_WORK = 25
_PATH_WORK = 30


class Option(NamedTuple):
    value: float
    actions: tuple[Event, ...]
    result: Result
    final: bool
    """The game is over, so the value is a fact."""


_Side = tuple[int, tuple[float, float, float], int, int, int, int]
"""What it adds to the network, its scores, its tip's cell, the tiles for it, and where it can place."""


def decided(margin: float) -> float:
    """A wider margin counts a little, so that a won or lost game is still played properly."""
    width = max(-1.0, min(1.0, margin / _WIDE_MARGIN))
    return ((margin > 0) - (margin < 0)) * NARROW_WIN + width * (1 - NARROW_WIN)


def _bucket(lead: float) -> int:
    """From 0 to 10, with 5 only for a dead heat."""
    return min(10, 5 + ceil(lead)) if lead > 0 else max(0, 5 + floor(lead))


class _Role:
    """The network's rows for the side that is to move, or for the other, and the sums made of them."""

    def __init__(self, network: Network, name: str) -> None:
        self.path_rows = network.rows(traits.PATH, name)
        self.surrounding_rows = network.rows(traits.SURROUNDINGS, name)
        self.pool_rows = network.rows(traits.POOL, name)
        tile, rival = network.rows(traits.CONTEST, name)
        self.contest = [[tile[held] + rival[near] for near in range(3)] for held in range(4)]
        self.sides: dict[tuple[bytes, str, int, int | None], _Side] = {}
        self.paths: dict[tuple[int, int, int, int | None, int], tuple[int, traits.Path]] = {}
        self.pools: dict[tuple[int, str], int] = {}

    def pool(self, pool: int, player: str) -> int:
        total = self.pools.get((pool, player))
        if total is None:
            total = sum(map(getitem, self.pool_rows, traits.pool_traits(pool, player)))
            self.pools[pool, player] = total
        return total


class Valuer:
    """Values the turns of one search, and counts the work in a way that no shared cache affects.

    A position picks one of the `errors` by its traits, so it is misjudged alike at both actions of a turn.
    """

    def __init__(self, network: Network, errors: Sequence[float] = (0.0,)) -> None:
        self.work = 0
        self.lister = TurnLister()
        self._output, self._errors = network.output, errors
        self._mover, self._waiter = _Role(network, "mover."), _Role(network, "waiter.")
        self._table_rows = network.rows(traits.TABLE)

    def options(self, state: State, turns: Turns) -> list[Option]:
        start, errors, options = result_so_far(state), self._errors, []
        last_turn = state.phase is Phase.ENDGAME
        stalling = state.turn.quiet and state.turn.quiet_before == STALL_TURNS - 1
        self.work += _TURN_WORK * len(turns)
        for result, actions in turns.items():
            ending = not result[5] and not result[3]
            final = last_turn or (stalling and not ending and is_quiet(start, result))
            if final or ending:
                value = self._counted(state, result, final)
            else:
                total = self.total(state, result)
                error = errors[(total + state.turn.quiet_before) % len(errors)]
                value = tanh(error - self._output(total))
            options.append(Option(value, actions, result, final))
        return options

    def total(self, state: State, result: Result) -> int:
        """The sum of the traits of the position that the opponent would face."""
        cells, token, exploit, mine, theirs, deck = result
        me, other, mover, waiter = state.active.player, state.waiting, self._mover, self._waiter
        key = (cells, me, token, exploit)
        my_total, my_scores, my_cell, my_tiles, my_beside, my_near = waiter.sides.get(key) or self._side(
            waiter, key
        )
        key = (cells, other.player, other.token, other.exploit)
        total, scores, cell, tiles, beside, near = mover.sides.get(key) or self._side(mover, key)
        decks, laid, guarded, lead, lead_on_ending = self._table_rows
        held = pool_size(theirs)
        can_end = not deck and held <= 2
        return (
            total
            + my_total
            + mover.pool(theirs, other.player)
            + waiter.pool(mine, me)
            + mover.contest[2 * (tiles & theirs > 0) + (tiles & mine > 0)][
                2 if cell & my_beside else cell & my_near > 0
            ]
            + waiter.contest[2 * (my_tiles & mine > 0) + (my_tiles & theirs > 0)][
                2 if my_cell & beside else my_cell & near > 0
            ]
            + decks[deck]
            + laid[len(cells) - cells.count(0)]
            + guarded[len(other.pool) - held + len(state.turn.stolen) == 2]
            + lead[_bucket(scores[2] - my_scores[2])]
            + lead_on_ending[1 + _bucket(scores[2 - held] - my_scores[2]) if can_end else 0]
        )

    def _counted(self, state: State, result: Result, final: bool) -> float:
        (cells, token, exploit, *_), other = result, state.waiting
        key = (cells, state.active.player, token, exploit)
        mine = (self._waiter.sides.get(key) or self._side(self._waiter, key))[1][0]
        key = (cells, other.player, other.token, other.exploit)
        theirs = (self._mover.sides.get(key) or self._side(self._mover, key))[1][0 if final else 2]
        value = decided(mine - theirs + ((other.exploit is None) - (exploit is None)) / 1000)
        return value if final or value < 0 else value * _SURE_OF_ENDING

    def _side(self, role: _Role, key: tuple[bytes, str, int, int | None]) -> _Side:
        cells, player, token, exploit = key
        board = self.lister.boards[cells]
        networks = (board.blue if player == BLUE else board.red) + board.purple
        layers = within_moves(networks, token)
        every_own, every_purple = segment_masks(board, player)
        reachable = segments_at(layers[-1])
        own, purple = every_own & reachable, every_purple & reachable
        shape = (own, purple, token, exploit, board.occupied)
        if (known := role.paths.get(shape)) is None:
            path = traits.path(networks, layers, own, purple, exploit, board.occupied)
            known = role.paths[shape] = sum(map(getitem, role.path_rows, path.traits)), path
            self.work += _PATH_WORK + path.work // 3
        total, path = known
        loose, joined, hostile, exits = role.surrounding_rows
        total += loose[(every_own ^ own).bit_count()]
        around = CELL_MASKS[path.tip_cell] if path.tip else 0
        red, blue, apart = board.red_alone & around, board.blue_alone & around, around & ~layers[-1]
        joining = 0
        for network in networks:
            if network & apart:
                joining |= network
        total += (
            joined[(every_own & segments_at(joining)).bit_count()]
            + hostile[(red if player == BLUE else blue).bit_count()]
            + exits[(around & ~space(board.occupied).open_nodes).bit_count()]
        )
        tiles = path.tip and traits.extending_tiles(player, path.tip, path.tip_cell, red, blue)
        self.work += _SIDE_WORK
        side = (total, path.scores, path.tip and 1 << path.tip_cell, tiles, path.beside, path.near)
        role.sides[key] = side
        return side


def is_quiet(start: Result, result: Result) -> bool:
    """No tile was drawn, placed or discarded."""
    return result[5] == start[5] and result[3] | result[4] == start[3] | start[4]
