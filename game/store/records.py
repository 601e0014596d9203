"""Everybody's record: a fold over the summaries of the saved games. Nothing here is stored."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from game.store.rating import (
    RATED_GAME,
    first_rating,
    nearest_level,
    next_rating,
    points_won,
    rated_against,
    rung,
)
from game.store.sittings import name_key, order_of_play, person_in, sittings
from game.store.summary import Seat, Summary

__all__ = ["Records", "known_names", "nearest_level", "rating_change", "rating_of"]

Result: TypeAlias = Literal["won", "lost", "drawn"]
HEADINGS = {
    "head_to_head": "Head to head",
    "with_partner": "With each partner",
    "by_level": "By computer level",
    "by_side": "By side",
    "by_difficulty": "By difficulty",
    "by_role": "By role",
}
"""The ways in which results are broken down."""


@dataclass(slots=True)
class Tally:
    won: int = 0
    lost: int = 0
    drawn: int = 0

    @property
    def played(self) -> int:
        return self.won + self.lost + self.drawn

    def add(self, result: Result) -> None:
        setattr(self, result, getattr(self, result) + 1)


class Played(NamedTuple):
    summary: Summary
    result: Result
    rating: int | None
    """After the game, if that was rated."""

    @property
    def day(self) -> str:
        return self.summary.started.partition(" ")[0]


@dataclass
class Record:
    """Of one person at one game."""

    results: Tally = field(default_factory=Tally)
    history: list[Played] = field(default_factory=list)
    breakdowns: dict[str, dict[str, Tally]] = field(
        default_factory=lambda: defaultdict(lambda: defaultdict(Tally))
    )
    """Under keys of `HEADINGS`."""
    best_score: int | None = None
    streak: int = 0
    """How many games in a row have had the result of the latest."""
    longest_winning_streak: int = 0
    rating: int | None = None
    rated_games: int = 0

    def add(self, summary: Summary, result: Result, score: int) -> None:
        self.results.add(result)
        self.best_score = score if self.best_score is None else max(score, self.best_score)
        self.streak = self.streak + 1 if self.history and self.history[-1].result == result else 1
        if result == "won":
            self.longest_winning_streak = max(self.longest_winning_streak, self.streak)
        opponent = rated_against(summary)
        if opponent is not None:
            before = first_rating() if self.rating is None else self.rating
            self.rating = next_rating(before, self.rated_games, opponent, points_won(summary))
            self.rated_games += 1
        self.history.append(Played(summary, result, None if opponent is None else self.rating))


class Records:
    def __init__(self, summaries: Sequence[Summary]) -> None:
        self._spellings = _spellings(summaries)
        self.players: dict[str, dict[str, Record]] = {name: {} for name in self._spellings.values()}
        """By name, whoever played last first, and then by game."""
        self.unnamed_games = 0
        """Finished games that are on nobody's record, for want of a name."""
        for summary in sittings(summaries):
            self._add(summary)
        self.players = {name: games for name, games in self.players.items() if games}

    def of(self, name: str, game: str) -> Record:
        return self.players.get(self._spellings.get(name_key(name), ""), {}).get(game) or Record()

    def _add(self, summary: Summary) -> None:
        people: dict[str, list[Seat]] = {}
        for seat in summary.seats:
            if name := person_in(summary, seat):
                people.setdefault(self._spellings[name_key(name)], []).append(seat)
        self.unnamed_games += not people and any(seat.level is None for seat in summary.seats)
        for name, seats in people.items():
            # To beat yourself is no result.
            if is_team_game(summary) or len(seats) < len(summary.seats):
                games = self.players[name]
                if summary.game not in games:
                    games[summary.game] = Record()
                others = {other: theirs for other, theirs in people.items() if other != name}
                _enter(games[summary.game], summary, seats, others)


def is_team_game(summary: Summary) -> bool:
    """A team has figures of its own, where rivals have a score each."""
    return summary.seats[0].seat not in summary.scores


def _enter(record: Record, summary: Summary, seats: list[Seat], others: dict[str, list[Seat]]) -> None:
    winners, under = summary.winners, record.breakdowns
    won = any(seat.seat in winners for seat in seats)
    result: Result = "won" if won else "lost"
    if is_team_game(summary):
        record.add(summary, result, next(iter(summary.scores.values())))
        for other in others:
            under["with_partner"][other].add(result)
    else:
        if len(winners) in (0, len(summary.seats)):
            result = "drawn"
        record.add(summary, result, max(summary.scores[seat.seat] for seat in seats))
        for other, theirs in others.items():
            level = won == any(seat.seat in winners for seat in theirs)
            under["head_to_head"][other].add("drawn" if level else result)
        for side in {seat.seat.rstrip("0123456789") for seat in seats}:
            under["by_side"][side].add(result)
    for computer in {rung(summary.game, seat.level) for seat in summary.seats if seat.level}:
        under["by_level"][computer].add(result)
    if difficulty := summary.options.get("difficulty"):
        under["by_difficulty"][difficulty].add(result)
    for seat in seats:
        if seat.role and is_team_game(summary):
            under["by_role"][seat.role].add(result)


def known_names(summaries: Iterable[Summary]) -> list[str]:
    """The people in any save, finished or not: the most recent first, each in their latest spelling."""
    return list(_spellings(summaries).values())


def rating_of(summaries: Sequence[Summary], name: str) -> int:
    rating = Records(summaries).of(name, RATED_GAME).rating
    return first_rating() if rating is None else rating


def rating_change(summaries: Sequence[Summary], name: str, fingerprint: bytes) -> tuple[int, int] | None:
    """The person's rating before and after that game, or None if it was not rated for them."""
    before, change = first_rating(), None
    for played in Records(summaries).of(name, RATED_GAME).history:
        if played.rating is not None:
            if fingerprint in (played.summary.fingerprint, played.summary.first_fingerprint):
                change = before, played.rating
            before = played.rating
    return change


def _spellings(summaries: Iterable[Summary]) -> dict[str, str]:
    found: dict[str, str] = {}
    for summary in sorted(summaries, key=order_of_play, reverse=True):
        for seat in summary.seats:
            if name := person_in(summary, seat):
                found.setdefault(name_key(name), name)
    return found
