"""The search of reviews and puzzles: alpha-beta over whole turns, on a beam of the turns that look best.

A draw that opens the searcher's own turn is averaged over the tiles that it could bring. Any later draw
brings a HIDDEN tile, which counts as an average one and cannot be placed.
"""

from collections.abc import Iterator
from math import inf
from operator import itemgetter
from random import Random
from typing import NamedTuple

from engine.core.events import Event
from engine.games.attack.ai.evaluation import Judge, mean_log_odds
from engine.games.attack.events import Discard, Draw, End, Move, Place, Steal
from engine.games.attack.game import GAME
from engine.games.attack.rules.actions import discard_refusal
from engine.games.attack.state import Phase, State
from engine.games.attack.tiles import HIDDEN
from engine.games.attack.view import unseen_tiles

_FIRST_ACTIONS = {Place: 2, Move: 3, Steal: 2, Discard: 1, Draw: 1}
"""How many first actions of each kind are followed up, for each unit of width."""
_REPLIES = 4
_IDLING_COST = 0.04
"""Charged for a quiet turn, once for each quiet turn in the row, so that the game keeps moving."""


class Effort(NamedTuple):
    work: int
    """No deeper search goes on past this much work, as `Judge` counts it."""
    width: int
    turns: int
    """How many of its own turns the searcher tests against replies."""
    draws: int
    """How many tiles it tries for a draw."""


class Line(NamedTuple):
    value: float
    """For the player who takes these actions."""
    actions: tuple[Event, ...]
    after: State


class _OutOfWorkError(Exception):
    pass


def _best_first(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=itemgetter(0), reverse=True)


def _after(state: State, action: Event) -> State:
    """Unchecked, since the action comes from the list, and may be of a HIDDEN tile."""
    return GAME.run_on(GAME.take(state, action))


def _actions(state: State) -> list[Event]:
    """`legal`, for pools that may hold HIDDEN tiles."""
    active, waiting = state.active, state.waiting
    if HIDDEN not in active.pool and HIDDEN not in waiting.pool:
        return GAME.legal(state)
    mine, theirs = (side.replace(pool=side.pool[side.pool.count(HIDDEN) :]) for side in (active, waiting))
    limit = state.pool_limit and state.pool_limit - active.pool.count(HIDDEN)
    actions = GAME.legal(state.replace(active=mine, waiting=theirs, pool_limit=limit))
    if HIDDEN in active.pool and not discard_refusal(state):
        actions.append(Discard(active.player, HIDDEN))
    return actions


class Search:
    def __init__(self, seen: State, effort: Effort, rng: Random, judge: Judge | None = None) -> None:
        self._unseen = unseen_tiles(seen)
        self._root = seen.replace(deck=tuple(self._unseen)) if len(self._unseen) == 1 else seen
        self._effort = effort
        self._rng = rng
        self._judge = judge or Judge()
        self._most_work = inf
        self._turns: dict[State, list[Line]] = {}
        self._refutations: dict[str, tuple[Event, ...]] = {}

    def rank(self, also: Event | None = None) -> list[Line]:
        """Turns, the best first. The values of the best, and of the best to start with `also`, are exact.

        The others' values are upper bounds, unless the effort allows no replies to be searched.
        """
        steps = self._steps(self._root)
        gamble = next((s for s in steps if isinstance(s.actions[0], Draw) and self._is_gamble(s)), None)
        steps = [step for step in steps if step is not gamble]
        lines = self._distinct(list(self._completed(self._root, steps, self._effort.width)))
        wanted = self._distinct(
            list(self._completed(self._root, [s for s in steps if s.actions[0] == also], 1))
        )
        draws = self._draws(gamble.actions[0]) if gamble else []

        def at_depth(depth: int, beam: list[Line]) -> tuple[list[Line], list[Line]]:
            beam = self._deepened(beam, depth)
            extra = self._deepened(wanted[:3], depth)[:1]
            if gamble:
                values = [self._deepened(turns, depth)[0].value for turns in draws]
                extra.append(gamble._replace(value=mean_log_odds(values)))
            return beam, _best_first(extra + beam)

        beam, ranked = at_depth(0, lines)
        if self._root.phase is Phase.ENDGAME:
            return ranked
        try:
            for depth in range(1, 9 if self._effort.turns else 1):
                beam, ranked = at_depth(depth, beam[: max(3, self._effort.turns // depth)])
                self._most_work = self._effort.work
                # The next depth would cost several times as much as all so far.
                if self._judge.work * 3 > self._effort.work:
                    break
        except _OutOfWorkError:
            pass
        return ranked

    def value(self, state: State, depth: int, alpha: float = -inf, beta: float = inf) -> float:
        """For the player to move, looking `depth` turns ahead, and always through a final turn."""
        if state.phase is Phase.OVER or (depth <= 0 and state.phase is not Phase.ENDGAME):
            return self._judge.value(state)
        if self._judge.work > self._most_work:
            raise _OutOfWorkError
        if depth <= 1 or state.phase is Phase.ENDGAME:
            return self._last_turn(state, beta)
        best = -inf
        for line in self._turns_from(state)[:_REPLIES]:
            best = max(best, -self.value(line.after, depth - 1, -beta, -max(alpha, best)))
            if best >= beta:
                break
        return best

    def _is_gamble(self, step: Line) -> bool:
        return self._root.deck[0] == HIDDEN and step.after.active.player == self._root.active.player

    def _draws(self, draw: Event) -> list[list[Line]]:
        """The best ways to finish the turn, for tiles spread evenly from the luckiest to the unluckiest."""
        tiles = self._rng.sample(self._unseen, min(len(self._unseen), 3 * self._effort.draws))
        outcomes = []
        for tile in tiles:
            rest = [other for other in self._unseen if other != tile]
            deck = (tile, *(rest if len(rest) == 1 else self._root.deck[1:]))
            outcomes.append(_best_first(self._steps(_after(self._root.replace(deck=deck), draw)))[:2])
        outcomes.sort(key=lambda turns: turns[0].value)
        count = min(len(outcomes), self._effort.draws)
        return [outcomes[(2 * index + 1) * len(outcomes) // (2 * count)] for index in range(count)]

    def _deepened(self, lines: list[Line], depth: int) -> list[Line]:
        best, deepened = -inf, []
        for line in lines:
            over = line.after.phase is Phase.OVER
            cost = 0.0 if over else _IDLING_COST * line.after.turn.quiet_before
            value = (-self.value(line.after, depth, -inf, -best - cost) if depth else line.value) - cost
            best = max(best, value)
            deepened.append(line._replace(value=value))
        return _best_first(deepened)

    def _last_turn(self, state: State, beta: float) -> float:
        if state in self._turns:
            return self._turns[state][0].value
        # The turn that refuted one line often refutes the next.
        key = state.active.player
        if beta < inf and (refuted := self._replayed(state, self._refutations.get(key, ()))) >= beta:
            return refuted
        lines = []
        for line in self._completed(state, self._steps(state), 1):
            if line.value >= beta:
                self._refutations[key] = line.actions
                return line.value
            lines.append(line)
        self._turns[state] = self._distinct(lines)[:_REPLIES]
        self._refutations[key] = self._turns[state][0].actions
        return self._turns[state][0].value

    def _replayed(self, state: State, actions: tuple[Event, ...]) -> float:
        player = state.active.player
        for action in actions:
            if action not in _actions(state):
                return -inf
            state = _after(state, action)
        return -inf if state.active.player == player else -self._judge.value(state)

    def _turns_from(self, state: State) -> list[Line]:
        self._last_turn(state, inf)
        return self._turns[state]

    def _steps(self, state: State, before: tuple[Event, ...] = ()) -> list[Line]:
        player, judge, steps = state.active.player, self._judge.value, []
        for action in _actions(state):
            after = _after(state, action)
            value = judge(after) if after.active.player == player else -judge(after)
            steps.append(Line(value, (*before, action), after))
        # Among equals, doing nothing is the easiest to explain.
        return steps[-1:] + steps[:-1] if isinstance(steps[-1].actions[-1], End) else steps

    def _completed(self, state: State, steps: list[Line], width: int) -> Iterator[Line]:
        """The whole turns that begin with the best few first actions of each kind."""
        left = {kind: count * width for kind, count in _FIRST_ACTIONS.items()}
        exhaustive = state.phase is Phase.ENDGAME and state is self._root
        for step in _best_first(steps):
            if step.after.active.player != state.active.player:
                yield step
            elif exhaustive or left[type(step.actions[0])]:
                left[type(step.actions[0])] -= 1
                yield from self._steps(step.after, step.actions)

    @staticmethod
    def _distinct(lines: list[Line]) -> list[Line]:
        """Best first and shortest first, with one line for each position."""
        found: dict[State, Line] = {}
        for line in sorted(lines, key=lambda line: (-line.value, len(line.actions))):
            found.setdefault(line.after, line)
        return list(found.values())
