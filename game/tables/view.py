"""All that a table is told: a seat's view, and how to present it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Generic, NamedTuple

from msgspec.structs import asdict

from engine.core.events import Event
from engine.core.rules import S
from engine.match.clock import clocks_of
from engine.match.history import Position
from engine.match.match import Match
from engine.match.tags import PERSON, level_in_words
from engine.match.view import SeatView, seat_view
from game.tables.clock_face import ClockFaces, faces

Names = Mapping[str, str]
"""What each seat's player is called."""

RECENT_ACTIONS = 40


class RecentAction(NamedTuple, Generic[S]):
    action: Event
    before: S
    turns_ago: int


class TableView(SeatView[S]):
    names: Names
    levels: Mapping[str, str]
    """Of the computer's seats, in words."""
    rated: bool
    clocks: ClockFaces
    """As the log has them here. Empty for a game without."""
    out_of_time: str | None
    """The seat that has just lost on time."""
    forfeit: str
    """Who has forfeited here and why, in a sentence. To the rules, the game goes on."""
    since: float
    """When the last action was taken. Minus infinity if it is not to be animated."""
    carried: bool
    """Whether it was made by dragging or shown in a pause, so that its piece has arrived already."""

    @property
    def before(self) -> S | None:
        return self.earlier[0] if self.earlier else None

    @property
    def action(self) -> Event | None:
        """The action that led here from `before`."""
        return self.past[-1].action if self.past else None

    @property
    def last_verb(self) -> str:
        return self.action.verb if self.action else ""

    def recent(self) -> Iterator[RecentAction[S]]:
        """The latest first."""
        for past, before in zip(reversed(self.past), self.earlier, strict=False):
            yield RecentAction(past.action, before, self.turn - past.turn)


def names_in(match: Match[S]) -> Names:
    return {player: match.name(player) for player in match.players}


def levels_in(match: Match[S]) -> Mapping[str, str]:
    return {p: level_in_words(match.seat(p)) for p in match.players if match.seat(p) != PERSON}


def _recorded_clocks(match: Match[S], position: Position[S]) -> ClockFaces:
    if (clocks := clocks_of(match)) is None:
        return {}
    left = clocks.latest(position) if position is match.history.current else clocks.on_arrival(position)
    return faces(clocks, match.players, left, match.mover_at(position))


def table_view(
    match: Match[S],
    position: Position[S],
    seat: str,
    since: float,
    carried: bool,
    recall: int,
    also: Sequence[str] = (),
) -> TableView[S]:
    seen = seat_view(match, position, seat, recall)
    for other in also:
        pooled = match.game.pooled(seen.state, match.seen(position, other), other)
        seen = seen.replace(state=pooled)
    return TableView(
        **asdict(seen),
        names=names_in(match),
        levels=levels_in(match),
        rated=match.rated,
        clocks=_recorded_clocks(match, position),
        out_of_time=match.out_of_time(position),
        forfeit=match.forfeit_story(position),
        since=since,
        carried=carried,
    )
