"""The ladder: how much each level thinks, how it errs, and how strong it has proved."""

from typing import NamedTuple


class Level(NamedTuple):
    work: int = 0
    """How far it looks past its own turn, as `Valuer` counts work."""
    misjudgement: float = 0.0
    """The spread of its error about a position, where an even game is 0 and a sure win about 1.5."""
    oversight: float = 0.0
    """The share of turns, its own and the replies, that do not occur to it."""


LEVELS = {
    "level-1": Level(misjudgement=0.4, oversight=0.91),
    "level-2": Level(misjudgement=0.24, oversight=0.8),
    "level-3": Level(misjudgement=0.175, oversight=0.69),
    "level-4": Level(misjudgement=0.12, oversight=0.54),
    "level-5": Level(misjudgement=0.07, oversight=0.34),
    "level-6": Level(),
    "level-7": Level(work=35_000),
    "level-8": Level(work=200_000),
}
ALIASES = {"easy": "level-3", "medium": "level-5", "hard": "level-8"}
RATINGS = dict(zip(LEVELS, (600, 760, 900, 1080, 1250, 1430, 1630, 1780), strict=True))
"""`python -m benchmarks.attack_ladder` works them out from the matches between neighbours."""
