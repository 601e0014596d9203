"""Each player's chance, from the value that the network and the search give to the mover's best turn."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import atanh
from random import Random

from engine.ai.win_chance import WinChance, forced_for
from engine.core.game import ONLOOKER
from engine.games.attack.ai.choice import valuer_of
from engine.games.attack.ai.effects import share_to_come
from engine.games.attack.ai.judgement import HARD
from engine.games.attack.ai.tree_search import Branch, TreeSearch
from engine.games.attack.ai.turn_values import NARROW_WIN
from engine.games.attack.state import PLAYERS, Phase, State
from engine.games.attack.view import view

_ENDING_WORK = 1_500
"""Enough to try the final turn after the likeliest ways to end the game."""


class AttackChance(WinChance[State]):
    coefficients = (3.756, 2.872)

    def features(self, state: State) -> Mapping[str, Sequence[float]]:
        return self._figures(state, _glance(view(state, ONLOOKER)).value)

    def known(self, state: State) -> Mapping[str, float] | None:
        if state.phase is Phase.SETUP:
            return dict.fromkeys(PLAYERS, 0.5)
        best = _glance(view(state, ONLOOKER))
        return _forced(state, best.value, best.settled)

    def of_value(self, seen: State, value: float, settled: bool) -> float:
        """The mover's chance with a turn of this value."""
        chances = _forced(seen, value, settled) or self.weighed(self._figures(seen, value))
        return chances[seen.active.player]

    @staticmethod
    def _figures(state: State, value: float) -> Mapping[str, Sequence[float]]:
        # Beyond a narrow win, the value tells only of the margin.
        lead, early = atanh(max(-NARROW_WIN, min(NARROW_WIN, value))), share_to_come(state)
        return {state.active.player: (lead * early, lead * (1 - early)), state.waiting.player: (0.0, 0.0)}


def _forced(state: State, value: float, settled: bool) -> Mapping[str, float] | None:
    if settled and abs(value) >= NARROW_WIN:
        return forced_for((state.active if value > 0 else state.waiting).player, PLAYERS)
    return None


@lru_cache(maxsize=4)
def _glance(seen: State) -> Branch:
    work = 0 if seen.deck else _ENDING_WORK
    return TreeSearch(valuer_of(HARD), Random(0)).rank(seen, work)[0]
