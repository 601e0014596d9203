"""Everybody's record: a fold over the summaries of the saved games. Nothing here is stored."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Literal, NamedTuple, TypeAlias

from engine.core.words import name_key
from game.library.records.counting import Counted, order_of_play, why_void
from game.library.records.rating import RATED_GAME, first_rating, next_rating, rated_against, rung
from game.library.records.renames import Renames, load_renames
from game.library.records.standing import SeriesKey, series_in, series_key
from game.library.summary import Seat, Summary

Result: TypeAlias = Literal["won", "lost", "drawn"]
POINTS = {"won": 1.0, "drawn": 0.5, "lost": 0.0}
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
    people: Mapping[str, list[Seat]]
    """The seats of each named person."""

    @property
    def day(self) -> str:
        return self.summary.day


class Record:
    """Of one person at one game. A figure is worked out when it is first asked for, as most never are."""

    def __init__(
        self, name: str, history: Sequence[Played] = (), void_series: Container[SeriesKey | None] = ()
    ) -> None:
        self.name, self.history, self._void_series = name, history, void_series

    @cached_property
    def results(self) -> Tally:
        return Tally(**Counter[str](played.result for played in self.history))

    @cached_property
    def best_score(self) -> int:
        return max(
            summary.scores.get(seat.seat, next(iter(summary.scores.values())))
            for summary, _, people in self.history
            for seat in people[self.name]
        )

    @cached_property
    def _runs(self) -> list[tuple[Result, int]]:
        return [(result, len(list(run))) for result, run in groupby(each.result for each in self.history)]

    @property
    def streak(self) -> int:
        """How many games in a row have had the result of the latest."""
        return self._runs[-1][1]

    @property
    def longest_winning_streak(self) -> int:
        return max((length for result, length in self._runs if result == "won"), default=0)

    @cached_property
    def ratings(self) -> list[tuple[Played, int]]:
        """Each rated game, and the rating after it."""
        found: list[tuple[Played, int]] = []
        for played in self.history:
            if (opponent := rated_against(played.summary)) is not None:
                before = found[-1][1] if found else first_rating()
                found.append((played, next_rating(before, len(found), opponent, POINTS[played.result])))
        return found

    @property
    def rating(self) -> int | None:
        return self.ratings[-1][1] if self.ratings else None

    @property
    def rated_games(self) -> int:
        return len(self.ratings)

    @cached_property
    def series_played(self) -> list[Played]:
        """The last game of each series that is over, with the result of the whole series."""
        people = {id(played.summary): played.people for played in self.history}
        found = []
        for key, score in series_in(played.summary for played in self.history).items():
            if score.over and key not in self._void_series:
                last = score.games[score.number]
                won = any(seat.seat == score.leader for seat in people[id(last)][self.name])
                result: Result = "won" if won else "lost" if score.leader else "drawn"
                found.append(Played(last, result, people[id(last)]))
        return found

    @property
    def series(self) -> Tally:
        return Tally(**Counter[str](played.result for played in self.series_played))

    @cached_property
    def breakdowns(self) -> dict[str, dict[str, Tally]]:
        """Under keys of `HEADINGS`."""
        found: dict[str, dict[str, Tally]] = defaultdict(lambda: defaultdict(Tally))
        for played in self.history:
            for kind, row, result in dict.fromkeys(_rows(self.name, played)):
                found[kind][row].add(result)
        return dict(found)


class Records:
    def __init__(self, summaries: Sequence[Summary]) -> None:
        in_order = sorted(summaries, key=order_of_play)
        self.renames = load_renames()
        self._spellings = _spellings(in_order, self.renames)
        self.unnamed_games = 0
        """Finished games that are on nobody's record, for want of a name."""
        histories: dict[str, dict[str, list[Played]]] = defaultdict(lambda: defaultdict(list))
        # The same few sit down together again and again.
        tables: dict[object, tuple[dict[str, list[Seat]], list[tuple[str, Result]]]] = {}
        void_series: set[SeriesKey | None] = set()
        for summary in Counted(summaries).games:
            if why_void(summary):
                void_series.add(series_key(summary))
                continue
            table = summary.game, summary.seats, summary.winners
            people, results = tables.get(table) or tables.setdefault(table, self._results(summary))
            if not people:
                self.unnamed_games += any(seat.level is None for seat in summary.seats)
            for name, result in results:
                histories[name][summary.game].append(Played(summary, result, people))
        self.players = {
            name: {game: Record(name, history, void_series) for game, history in histories[name].items()}
            for name in self._spellings.values()
            if name in histories
        }
        """By name, whoever played last first, and then by game."""

    def of(self, name: str, game: str) -> Record:
        return self.players.get(self.known_as(name) or "", {}).get(game) or Record(name)

    def known_as(self, name: str) -> str | None:
        """The player on whose record a game under this name would go. None if the name is new."""
        now = self.renames.now(name)
        return self._spellings.get(name_key(now), None if now == name else now)

    def _results(self, summary: Summary) -> tuple[dict[str, list[Seat]], list[tuple[str, Result]]]:
        """Each person's seats, and their results. To beat yourself is no result."""
        people: dict[str, list[Seat]] = {}
        for seat in summary.seats:
            if seat.typed_name:
                people.setdefault(self._spellings[name_key(seat.typed_name)], []).append(seat)
        return people, [
            (name, _result(summary, seats))
            for name, seats in people.items()
            if len(seats) < len(summary.seats) or is_team_game(summary)
        ]


def is_team_game(summary: Summary) -> bool:
    """A team has figures of its own, where rivals have a score each."""
    return summary.seats[0].seat not in summary.scores


def _result(summary: Summary, seats: list[Seat]) -> Result:
    if len(summary.winners) in (0, len(summary.seats)) and not is_team_game(summary):
        return "drawn"
    for seat in seats:
        if seat.seat in summary.winners:
            return "won"
    return "lost"


def result_against(played: Played, other: str) -> Result:
    """It is drawn between two people if both won, or neither."""
    return "drawn" if _result(played.summary, played.people[other]) == played.result else played.result


def _rows(name: str, played: Played) -> Iterator[tuple[str, str, Result]]:
    summary, result, people = played
    team = is_team_game(summary)
    for other in people:
        if other != name and team:
            yield "with_partner", other, result
        elif other != name:
            yield "head_to_head", other, result_against(played, other)
    for seat in people[name]:
        if not team:
            yield "by_side", seat.seat.rstrip("0123456789"), result
        elif seat.role:
            yield "by_role", seat.role, result
    for seat in summary.seats:
        if seat.level:
            yield "by_level", rung(summary.game, seat.level), result
    if difficulty := summary.options.get("difficulty"):
        yield "by_difficulty", difficulty, result


def known_names(summaries: Sequence[Summary]) -> list[str]:
    """The people in any save, finished or not: the most recent first, each in their latest spelling."""
    # Games of the same second stay as they are listed, which is the latest first.
    in_order = sorted(summaries, key=lambda each: each.finished or each.started, reverse=True)[::-1]
    return list(dict.fromkeys(_spellings(in_order, load_renames()).values()))


def rating_of(summaries: Sequence[Summary], name: str) -> int:
    rating = Records(summaries).of(name, RATED_GAME).rating
    return first_rating() if rating is None else rating


def rating_change(summaries: Sequence[Summary], name: str, game_id: str) -> tuple[int, int] | None:
    """The person's rating before and after that game, or None if it was not rated for them."""
    before, change = first_rating(), None
    for played, after in Records(summaries).of(name, RATED_GAME).ratings:
        if played.summary.id == game_id:
            change = before, after
        before = after
    return change


def _spellings(in_order: Sequence[Summary], renames: Renames) -> dict[str, str]:
    """From the key of any name that a player has had to what they are called now, the latest player first."""
    names = [seat.typed_name for summary in reversed(in_order) for seat in summary.seats]
    found: dict[str, str] = {}
    for name in filter(None, dict.fromkeys(names)):
        now = renames.now(name)
        found[name_key(name)] = found.setdefault(name_key(now), now)
    return found
