"""How often something happened, and how sure that figure is."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from math import fsum, sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Share(NamedTuple):
    wins: int
    games: int
    low: float
    high: float
    """The ends of a 95% interval."""

    def __str__(self) -> str:
        part = f", {self.wins / self.games:.0%} ({self.low:.0%} to {self.high:.0%})" if self.games else ""
        return f"{self.wins} of {self.games}{part}"


def share(outcomes: Iterable[bool]) -> Share:
    """Of games that have nothing to do with each other."""
    return share_by_deal(enumerate(outcomes))


def share_by_deal(outcomes: Iterable[tuple[Hashable, bool]]) -> Share:
    """Wilson's interval, for as many separate games as would scatter like these deals.

    A deal that is played once, or merely repeated, counts as one game. Where luck cancels out within the
    deals, they count for more.
    """
    deals = defaultdict[Hashable, list[bool]](list)
    for deal, won in outcomes:
        deals[deal].append(won)
    if not deals:
        return Share(0, 0, 0.0, 1.0)
    wins, games, count = sum(map(sum, deals.values())), sum(map(len, deals.values())), len(deals)
    mean = wins / games
    scatter = fsum((sum(each) - mean * len(each)) ** 2 for each in deals.values()) * (count / games) ** 2
    # Both get the scatter that Wilson allows for what has not been seen, so a few even deals prove little.
    trials = count * (count * mean * (1 - mean) + _Z**2 / 4) / (scatter + _Z**2 / 4)
    centre = (mean * trials + _Z**2 / 2) / (trials + _Z**2)
    spread = _Z * sqrt(trials * mean * (1 - mean) + _Z**2 / 4) / (trials + _Z**2)
    return Share(wins, games, max(0.0, centre - spread), min(1.0, centre + spread))
