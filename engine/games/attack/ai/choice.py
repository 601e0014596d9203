"""The turn that a level of the ladder chooses."""

from functools import cache, lru_cache
from random import Random
from statistics import NormalDist
from typing import NamedTuple

from engine.core.events import Event
from engine.games.attack.ai.levels import Level
from engine.games.attack.ai.network import fitted_network
from engine.games.attack.ai.opening import value_openings
from engine.games.attack.ai.tree_search import Branch, TreeSearch
from engine.games.attack.ai.turn_values import Valuer
from engine.games.attack.events import Draw, End, Move
from engine.games.attack.game import GAME
from engine.games.attack.state import ACTIONS_PER_TURN, Phase, State

_ERRORS = 1009
"""A prime, so that every trait has a say in which error a position gets."""
_OVERLOOKED = -3.0


class Choice(NamedTuple):
    actions: tuple[Event, ...]
    """The action to take, and then the one that is meant to follow it, if any."""
    branch: Branch
    ranked: list[Branch]
    """All the turns that it weighed, the best first."""


def choose(seen: State, level: Level, rng: Random) -> Choice:
    if seen.phase is Phase.SETUP:
        ranked = [Branch(option, 0.0) for option, _ in value_openings(seen, valuer_of(level), rng)]
        return Choice(ranked[0].option.actions, ranked[0], ranked)
    turn, end = seen.turn, (End(seen.active.player),)
    if turn.actions_left < ACTIONS_PER_TURN:
        moved = turn.quiet and not turn.stolen
        ranked = _after_moving(seen, level) if moved else _ranked(seen, level, rng)
        return Choice(ranked[0].option.actions or end, ranked[0], ranked)
    ranked = _ranked(seen, level, rng)
    for branch in ranked:
        actions = branch.option.actions or end
        if isinstance(actions[0], Move):
            (second,) = _after_moving(GAME.apply(seen, actions[0]), level)[0].option.actions or end
            if wastes_a_move(seen, actions[0], second):
                continue
            actions = actions[:1] if isinstance(second, End) else (actions[0], second)
        elif isinstance(actions[-1], Draw) and seen.pool_limit is None:
            # The tile may give it a better idea.
            actions = actions[::-1]
        return Choice(actions, branch, ranked)
    return Choice(end, ranked[-1], ranked)


def wastes_a_move(before: State, first: Event, second: Event) -> bool:
    """Two moves that end where the token began, or where one move would have done as much."""
    if not (isinstance(first, Move) and isinstance(second, Move)):
        return False
    me = before.active
    after = GAME.apply(GAME.apply(before, first), second).side(me.player)
    if second.node == me.token:
        return after.exploit == me.exploit
    return second in GAME.legal(before) and GAME.apply(before, second).active.exploit == after.exploit


@lru_cache(maxsize=32)
def _after_moving(seen: State, level: Level) -> list[Branch]:
    """A position does not say where the token came from, so a move back cannot be ruled out here.

    Instead this takes no seed, and a turn starts with a move only if what follows is known to be of use.
    """
    return _ranked(seen, level, Random(0))


def _ranked(seen: State, level: Level, rng: Random) -> list[Branch]:
    work = level.work * seen.turn.actions_left // ACTIONS_PER_TURN
    return TreeSearch(valuer_of(level), rng).rank(seen, work)


def valuer_of(level: Level) -> Valuer:
    return Valuer(fitted_network(), _errors(level))


@cache
def _errors(level: Level) -> list[float]:
    rng, normal = Random(0), NormalDist()
    return [
        level.misjudgement * normal.inv_cdf(rng.random()) + _OVERLOOKED * (rng.random() < level.oversight)
        for _ in range(_ERRORS)
    ]
