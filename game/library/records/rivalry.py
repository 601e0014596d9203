"""How two people stand against each other at one game. It is a fold over their games, and is never stored."""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import NamedTuple

from game.library.records.players import POINTS, Played, Record, Tally, is_team_game, result_against

EVEN = 1000
"""Where both start. What one gains the other loses, so their ratings always add up to twice this."""
_STEP = 32


class Rivalry(NamedTuple):
    """As `name` sees it."""

    name: str
    other: str
    games: Tally
    series: Tally
    ratings: list[tuple[Played, int]]
    """Each of their games, and the rating after it."""

    @property
    def rating(self) -> int:
        return self.ratings[-1][1]

    @property
    def other_rating(self) -> int:
        return 2 * EVEN - self.rating

    def gain(self, game_id: str) -> int | None:
        """What that game added to the rating. None if it is not one of theirs."""
        before = EVEN
        for played, after in self.ratings:
            if played.summary.id == game_id:
                return after - before
            before = after
        return None


@lru_cache(maxsize=1)  # The records screen asks again whenever it is drawn.
def rivalries(record: Record) -> dict[str, Rivalry]:
    """By the other person's name, whoever was played most first."""
    met: dict[str, list[Played]] = defaultdict(list)
    for played in record.history:
        for other in played.people:
            if other != record.name and not is_team_game(played.summary):
                met[other].append(played)
    return {other: _rivalry(record, other, met[other]) for other in sorted(met, key=lambda n: -len(met[n]))}


def _rivalry(record: Record, other: str, games: list[Played]) -> Rivalry:
    rating, ratings = EVEN, []
    results = [result_against(played, other) for played in games]
    for played, result in zip(games, results, strict=True):
        expected = 1 / (1 + 10 ** (2 * (EVEN - rating) / 400))
        rating += round(_STEP * (POINTS[result] - expected))
        ratings.append((played, rating))
    series = Counter[str](last.result for last in record.series_played if other in last.people)
    return Rivalry(record.name, other, Tally(**Counter[str](results)), Tally(**series), ratings)
