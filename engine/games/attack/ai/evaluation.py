"""How good a position is for the player to move, as log-odds of winning."""

from functools import cache
from math import log, tanh
from operator import mul

from engine.ai.brain import chance
from engine.games.attack.ai.path_features import Prospects, prospects
from engine.games.attack.ai.weights import WEIGHTS, Weights
from engine.games.attack.board import Board
from engine.games.attack.state import STALL_TURNS, Phase, Side, State
from engine.games.attack.tiles import HIDDEN, segments

FEATURES = (*Prospects._fields, "tiles", "own_tiles", "to_move")
WON = 8.0
_NEARLY_WON = 6.0
_MOST_TO_COME = 19
_USEFUL_TILES = 3
_HIDDEN_IS_OWN = 0.7

# Work is counted in steps of the trail search. These put the other costs on that scale.
_POSITION_WORK = 14
_PROSPECTS_WORK = 45


def mean_log_odds(values: list[float]) -> float:
    mean = sum(map(chance, values)) / len(values)
    return log(mean / (1 - mean))


def share_to_come(state: State) -> float:
    """1 at the start of the game, falling to 0 as the tiles run out."""
    return min(
        1.0, (len(state.deck) + (len(state.active.pool) + len(state.waiting.pool)) / 2) / _MOST_TO_COME
    )


@cache
def own_segments(tile: int, player: str) -> float:
    return _HIDDEN_IS_OWN if tile == HIDDEN else sum(colour == player for colour, _ in segments(tile, 0))


def _pool_features(side: Side) -> tuple[float, float]:
    best = sorted((own_segments(tile, side.player) for tile in side.pool), reverse=True)[:_USEFUL_TILES]
    return len(best), sum(best)


def features(state: State) -> list[float]:
    """The mover's figures less the opponent's, in the order of FEATURES."""
    mine, theirs = (
        (*prospects(state.board, side.player, side.token, side.exploit)[0], *_pool_features(side))
        for side in (state.active, state.waiting)
    )
    return [*(a - b for a, b in zip(mine, theirs, strict=True)), 1.0]


def _decided(margin: float, certainty: float) -> float:
    """A wider margin counts a little, so that a won or lost game is still played properly."""
    return ((margin > 0) - (margin < 0)) * certainty + margin / 20


class Judge:
    """Evaluates the positions of one search, and counts the work in a way that no shared cache affects."""

    def __init__(self, weights: Weights = WEIGHTS) -> None:
        self.work = 0
        self._early, self._late = zip(*(weights.points[name] for name in FEATURES), strict=True)
        self._early_spread, self._late_spread = weights.spread
        self._sides: dict[tuple[bytes, str, int, int | None], tuple[float, float, Prospects]] = {}
        self._pools: dict[tuple[str, tuple[int, ...]], tuple[float, float]] = {}

    def value(self, state: State) -> float:
        self.work += _POSITION_WORK
        active, waiting = state.active, state.waiting
        my_early, my_late, mine = self._side(state.board, active)
        their_early, their_late, theirs = self._side(state.board, waiting)
        if state.phase is not Phase.PLAY:
            breach = (theirs.unbreached - mine.unbreached) / 1000
            if state.phase is Phase.OVER:
                return _decided(mine.now - theirs.now + breach, WON)
            reached = mine.after_two_moves if state.turn.actions_left == 2 else mine.after_one_move
            return _decided(reached - theirs.now + breach, _NEARLY_WON)
        to_come = share_to_come(state)
        early, late = my_early - their_early + self._early[-1], my_late - their_late + self._late[-1]
        spread = self._late_spread + to_come * (self._early_spread - self._late_spread)
        value = _NEARLY_WON * tanh((late + to_come * (early - late)) / spread / _NEARLY_WON)
        if state.turn.actions_left == 2:
            if not state.deck and len(active.pool) <= 2:
                # The mover can end the game. The opponent's last tiles may yet add to their path.
                reached = (mine.after_two_moves, mine.after_one_move, mine.now)[len(active.pool)]
                lead = reached - theirs.after_two_moves
                if lead > 0:
                    return max(value, min(1 + lead, _NEARLY_WON) if waiting.pool else _NEARLY_WON)
            if state.turn.quiet_before == STALL_TURNS - 1 and mine.after_two_moves > theirs.now:
                return _NEARLY_WON
        return value

    def _side(self, board: Board, side: Side) -> tuple[float, float, Prospects]:
        player, token, exploit, pool = side.player, side.token, side.exploit, side.pool
        key = (board.cells, player, token, exploit)
        placed = self._sides.get(key)
        if placed is None:
            found, work = prospects(board, player, token, exploit)
            self.work += _PROSPECTS_WORK + work // 3
            placed = self._sides[key] = (
                sum(map(mul, found, self._early)),
                sum(map(mul, found, self._late)),
                found,
            )
        held = self._pools.get((player, pool))
        if held is None:
            tiles, own = _pool_features(side)
            early, late = (tiles * weights[-3] + own * weights[-2] for weights in (self._early, self._late))
            held = self._pools[player, pool] = early, late
        return placed[0] + held[0], placed[1] + held[1], placed[2]
