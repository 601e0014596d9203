"""What a run of games among the same players comes to."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from engine.core.game import Outcome
from engine.live.bot import Fault
from engine.live.selfplay import Player, Sitting, name_of
from engine.live.shares import Share, share_by_deal
from engine.match.match import Match


class Result(NamedTuple):
    seed: int
    seats: tuple[str, ...]
    """Each player's, in their order."""
    outcome: Outcome
    scores: dict[str, int]
    starter: str | None
    """The seat that had the first turn, unless the game ended in its set-up."""
    actions: int
    forfeit: tuple[str, Fault] | None

    def won(self, player: int) -> bool:
        return self.seats[player] in self.outcome.winners


def result_of(sitting: Sitting, match: Match[Any]) -> Result:
    game, end = match.game, match.history.current
    assert match.outcome
    starter = next((each.state.mover for each in end.line() if game.turn(each.state)), None)
    given_up = match.annotations.forfeits.get(end.number)
    forfeit = (given_up[0], Fault.read(given_up[1])) if given_up else None
    scores = dict(game.scores(end.state))
    return Result(sitting.seed, sitting.seats, match.outcome, scores, starter, end.depth, forfeit)


def told_apart(players: Sequence[Player]) -> list[str]:
    """Their names, numbered where several have the same. No bot's name can hold a #."""
    names = list(map(name_of, players))
    return [
        f"{name} #{names[:at].count(name) + 1}" if names.count(name) > 1 else name
        for at, name in enumerate(names)
    ]


class Tally:
    """Its figures do not depend on the order in which the results come."""

    def __init__(self, players: Sequence[Player], seats: Sequence[str]) -> None:
        self.names, self.seats = told_apart(players), seats
        self.results: list[Result] = []

    def share(self, happened: Callable[[Result], bool]) -> Share:
        return share_by_deal((each.seed, happened(each)) for each in self.results)

    def player(self, number: int) -> Share:
        return self.share(lambda each: each.won(number))

    def seat(self, seat: str) -> Share:
        return self.share(lambda each: seat in each.outcome.winners)

    def name_at(self, result: Result, seat: str) -> str:
        return self.names[result.seats.index(seat)]

    @property
    def starter(self) -> Share:
        started = (each for each in self.results if each.starter)
        return share_by_deal((each.seed, each.starter in each.outcome.winners) for each in started)

    @property
    def deals(self) -> int:
        return len({each.seed for each in self.results})

    @property
    def endings(self) -> dict[str, int]:
        return dict(sorted(Counter(each.outcome.ended_by for each in self.results).items()))

    @property
    def forfeits(self) -> dict[str, dict[str, int]]:
        """By player, and then by cause."""
        found: dict[str, Counter[str]] = {name: Counter() for name in self.names}
        for each in self.results:
            if each.forfeit:
                found[self.name_at(each, each.forfeit[0])][each.forfeit[1].kind] += 1
        return {name: dict(sorted(causes.items())) for name, causes in found.items() if causes}
