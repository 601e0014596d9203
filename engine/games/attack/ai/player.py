"""The computer player of Zero-Day Attack: its levels, and its part in hints and reviews."""

from collections.abc import Mapping
from random import Random

from engine.ai.brain import Advice, Assessment, Brain, chance
from engine.core.events import Event
from engine.games.attack.ai.evaluation import Judge
from engine.games.attack.ai.explain import explain
from engine.games.attack.ai.opening import rank_openings
from engine.games.attack.ai.search import Effort, Line, Search
from engine.games.attack.ai.weights import WEIGHTS, Weights
from engine.games.attack.state import Phase, State

EFFORTS = {
    "easy": Effort(work=0, width=1, turns=0, draws=1),
    "medium": Effort(work=60_000, width=2, turns=5, draws=2),
    "hard": Effort(work=2_400_000, width=4, turns=24, draws=4),
}
_REVIEW = Effort(work=200_000, width=3, turns=10, draws=4)
MISJUDGEMENTS = {"easy": 0.35, "medium": 0.12}
"""The spread, in log-odds, of a level's error about each action. Depth alone sets levels too close."""


class AttackBrain(Brain[State]):
    def __init__(self, efforts: Mapping[str, Effort] = EFFORTS, weights: Weights = WEIGHTS) -> None:
        self._efforts = efforts
        self._weights = weights

    def advise(self, seen: State, level: str, rng: Random) -> Advice:
        lines = self._rank(seen, self._efforts[level], rng)
        # The final turn is a matter of counting, not of judgement.
        errs = level in MISJUDGEMENTS and seen.phase is not Phase.ENDGAME
        chosen = _misjudged(lines, MISJUDGEMENTS[level], rng) if errs else lines[0]
        return Advice(chosen.actions[0], explain(seen, chosen.actions))

    def assess(self, seen: State, played: Event | None, rng: Random) -> Assessment:
        lines = self._rank(seen, _REVIEW, rng, played)
        best = lines[0]
        taken = next((line for line in lines if line.actions[0] == played), best)
        if taken.value >= best.value:
            best = taken
        mine = chance(best.value)
        return Assessment(
            {seen.active.player: mine, seen.waiting.player: 1 - mine},
            Advice(best.actions[0], explain(seen, best.actions)),
            mine - chance(taken.value),
        )

    def _rank(self, seen: State, effort: Effort, rng: Random, also: Event | None = None) -> list[Line]:
        judge = Judge(self._weights)
        if seen.phase is Phase.SETUP:
            return rank_openings(seen, effort, rng, judge, also)
        return Search(seen, effort, rng, judge).rank(also)


def _misjudged(lines: list[Line], spread: float, rng: Random) -> Line:
    best_by_action: dict[Event, Line] = {}
    for line in lines:
        best_by_action.setdefault(line.actions[0], line)
    return max(best_by_action.values(), key=lambda line: line.value + rng.gauss(0, spread))


BRAIN = AttackBrain()
