"""The score of a series: a fold over the games that count and share its id.

A drawn game uses up one of the games, so a series always ends, and may end level.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeAlias

from game.library.summary import Summary

SeriesKey: TypeAlias = tuple[str, str]
"""The game's name, and the series' id."""


class Standing(NamedTuple):
    best_of: int
    number: int
    """Of the game that was asked about, from 1."""
    wins: dict[str, int]
    drawn: int
    games: dict[int, Summary]
    """The finished ones so far, by number."""

    @classmethod
    def at(cls, game: Summary, finished: Mapping[int, Summary]) -> "Standing":
        """The score as far as this game, from the finished games of its series."""
        number = series_place(game.tags)
        games = {each: finished[each] for each in sorted(finished) if each <= number}
        winners = [each.winners for each in games.values()]
        wins = {seat.seat: winners.count((seat.seat,)) for seat in game.seats}
        return cls(int(game.tags["series"]), number, wins, len(games) - sum(wins.values()), games)

    @property
    def over(self) -> bool:
        to_play = self.best_of - self.number + (self.number not in self.games)
        return not to_play or max(self.wins.values()) - min(self.wins.values()) > to_play

    @property
    def leader(self) -> str | None:
        ahead = [seat for seat, wins in self.wins.items() if wins == max(self.wins.values())]
        return ahead[0] if len(ahead) == 1 else None


def series_place(tags: Mapping[str, str]) -> int:
    """The game's number in its series. 0 unless the tags, which people may have typed, place it in one."""
    if not tags.get("series-id"):
        return 0
    number = int(tags.get("series-game", 0))
    return number if number <= int(tags.get("series", 0)) else 0


def series_key(summary: Summary) -> SeriesKey | None:
    in_one = series_place(summary.tags) and len(summary.seats) == 2
    return (summary.game, summary.tags["series-id"]) if in_one else None


def series_in(games: Iterable[Summary]) -> dict[SeriesKey, Standing]:
    """Each series among the games that count, as it stands after its furthest game.

    Of several games with one number, the first stands.
    """
    found: dict[SeriesKey, dict[int, Summary]] = {}
    for game in games:
        if key := series_key(game):
            found.setdefault(key, {}).setdefault(series_place(game.tags), game)
    return {key: Standing.at(numbered[max(numbered)], numbered) for key, numbered in found.items()}
