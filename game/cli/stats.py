"""`zeroday stats`: everybody's record."""

import json
from collections.abc import Iterator
from itertools import chain
from typing import Any

import click

from engine.core.registry import find_game
from engine.core.words import counted
from game.cli.output import warn, with_progress
from game.cli.parameters import json_option
from game.library.index import Index, summarise_files
from game.library.paths import saves_folder
from game.library.records.players import Record, Records, Tally
from game.library.records.rating import MEASURED_AGAINST
from game.library.records.rivalry import Rivalry, rivalries
from game.library.records.words import (
    best_score_label,
    rivalry_words,
    streak_words,
    tables,
    tally_words,
    unnamed_words,
)
from game.library.saves import stamps

_WORTH_A_PROGRESS_BAR = 20


@click.command()
@json_option
def stats(as_json: bool) -> None:
    """Show everybody's record, from the saved games."""
    records = Records(_read_saves().summaries())
    if as_json:
        players = {
            name: {game: _record_json(record) for game, record in games.items()}
            for name, games in records.players.items()
        }
        notes = {"unnamed_games": records.unnamed_games, "about_ratings": MEASURED_AGAINST}
        click.echo(json.dumps({"players": players, **notes}))
    else:
        click.echo("\n".join(_lines(records)).rstrip())


def _read_saves() -> Index:
    index = Index(saves_folder(), stamps(saves_folder()))
    missing = index.missing()
    read = chain.from_iterable(summarise_files(index.folder, missing))
    slow = len(missing) >= _WORTH_A_PROGRESS_BAR
    try:
        for each in with_progress(read, len(missing), "Reading saves") if slow else read:
            index.add([each])
    finally:
        index.store()
    for file, summary in index.known.items():
        if summary is None or (summary.damaged and not summary.ended_by):
            warn([f"{index.folder / file.name} is damaged or unreadable, and is passed over"])
        elif summary.damaged:
            warn(
                [f"{index.folder / file.name} is damaged or disputed, but the result that it records counts"]
            )
    return index


def _tally_json(tally: Tally) -> dict[str, int]:
    return {"played": tally.played, "won": tally.won, "lost": tally.lost, "drawn": tally.drawn}


def _rivalry_json(rivalry: Rivalry) -> dict[str, Any]:
    return {
        "games": _tally_json(rivalry.games),
        "series": _tally_json(rivalry.series),
        "rating": rivalry.rating,
        "their_rating": rivalry.other_rating,
    }


def _record_json(record: Record) -> dict[str, Any]:
    return {
        **_tally_json(record.results),
        "best_score": record.best_score,
        "streak": {"result": record.history[-1].result, "games": record.streak},
        "longest_winning_streak": record.longest_winning_streak,
        "rating": record.rating,
        "rated_games": record.rated_games,
        "series": _tally_json(record.series),
        "rivals": {other: _rivalry_json(rivalry) for other, rivalry in rivalries(record).items()},
        **{
            kind: {key: _tally_json(tally) for key, tally in rows.items()}
            for kind, rows in record.breakdowns.items()
        },
    }


def _lines(records: Records) -> Iterator[str]:
    if not records.players:
        yield "No records yet. Finish a game with your name on your seat."
    for name, games in records.players.items():
        yield name
        for game, record in sorted(games.items()):
            played = counted(record.results.played, "game")
            yield f"  {find_game(game).title}: {played}, {tally_words(record.results)}"
            if record.series.played:
                yield f"    Series: {tally_words(record.series)}"
            if record.rating is not None:
                yield f"    Rating: {record.rating}, after {counted(record.rated_games, 'rated game')}"
            yield f"    {best_score_label(record)}: {record.best_score}"
            yield f"    Streak: {streak_words(record)}; most wins in a row: {record.longest_winning_streak}"
            for other, rivalry in rivalries(record).items():
                yield f"    Against {other}: {', '.join(rivalry_words(rivalry))}"
            for heading, rows in tables(record, game).items():
                yield f"    {heading}"
                yield from (f"      {label}: {tally_words(tally)}" for label, tally in rows)
        yield ""
    if any(record.rated_games for games in records.players.values() for record in games.values()):
        yield MEASURED_AGAINST
    if records.unnamed_games:
        yield unnamed_words(records.unnamed_games)
