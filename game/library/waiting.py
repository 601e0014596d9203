"""What can be taken up again: unfinished games, and series that wait for their next game."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.core.words import name_key
from game.library.records.counting import Counted, unfinished_rated
from game.library.records.renames import load_renames
from game.library.records.standing import SeriesKey, Standing, series_in, series_key, series_place
from game.library.summary import Summary


class Waiting(NamedTuple):
    summary: Summary
    score: Standing | None
    """Of its series, if it is in one."""

    @property
    def between_games(self) -> bool:
        """Whether the save has its result, and it is the series that goes on."""
        return bool(self.score and self.summary.finished)


def waiting_games(summaries: Sequence[Summary]) -> list[Waiting]:
    """Each game and each series once, in the order of the summaries. Never a stale copy or a damaged log."""
    counted = Counted(summaries)
    series = dict(_unfinished_series(counted))
    found = []
    for each in summaries:
        if key := series_key(each):
            if (waiting := series.get(key)) and waiting.summary is each:
                found.append(waiting)
        elif each.file and _can_go_on(each) and not counted.is_copy(each):
            found.append(Waiting(each, None))
    return found


def damaged_game(summaries: Sequence[Summary]) -> Summary | None:
    """The latest unfinished game of which only a damaged save is left."""
    if not any(each.damaged for each in summaries):
        return None
    return next((each for each in Counted(summaries).unfinished if each.damaged and each.playable), None)


def rated_game_left(summaries: Sequence[Summary], name: str) -> Summary | None:
    """The latest that this person left unfinished, under any name that they have had."""
    renames = load_renames()
    names = [name, *(rename.old for rename in renames.in_force), renames.now(name)]
    own = {each for each in names if name_key(renames.now(each)) == name_key(renames.now(name))}
    left = (game for each in sorted(own) for game in unfinished_rated(summaries, each))
    return max(left, key=lambda game: game.started, default=None)


def _unfinished_series(counted: Counted) -> Iterator[tuple[SeriesKey, Waiting]]:
    """Of those for one series, the last is the furthest."""
    scores = series_in(counted.games)
    for key, score in scores.items():
        if not score.over and (last := score.games[score.number]).file:
            yield key, Waiting(last, score)
    begun = filter(_can_go_on, reversed(counted.unfinished))
    for game in sorted(begun, key=lambda each: series_place(each.tags)):
        if its := series_key(game):
            so_far, number = scores.get(its), series_place(game.tags)
            if so_far is None or (not so_far.over and number > so_far.number):
                yield its, Waiting(game, Standing.at(game, so_far.games if so_far else {}))


def _can_go_on(summary: Summary) -> bool:
    return summary.playable and not summary.damaged
