"""The ladder: how much each level thinks, how it errs, and how strong it has proved."""

from typing import NamedTuple

from engine.games.attack.ai.search import Effort


class Level(NamedTuple):
    effort: Effort
    misjudgement: float = 0.0
    """The spread, in log-odds, of its error about each action."""


_OWN_TURN = Effort(work=0, width=1, turns=0, draws=1)
_REPLIES = Effort(work=60_000, width=2, turns=5, draws=2)
LEVELS = {
    "level-1": Level(_OWN_TURN, 0.8),
    "level-2": Level(_OWN_TURN, 0.5),
    "level-3": Level(_OWN_TURN, 0.35),
    "level-4": Level(_OWN_TURN, 0.15),
    "level-5": Level(_REPLIES, 0.12),
    "level-6": Level(_REPLIES),
    "level-7": Level(Effort(work=2_400_000, width=4, turns=24, draws=4)),
    "level-8": Level(Effort(work=4_000_000, width=4, turns=24, draws=4)),
}
ALIASES = {"easy": "level-3", "medium": "level-5", "hard": "level-7"}
RATINGS: dict[str, int] = {name: 600 + 150 * rung for rung, name in enumerate(LEVELS)}
"""Provisional, until the ladder's matches are played."""
