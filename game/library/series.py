"""Playing a series: its score at the table, and the game that comes next."""

from contextlib import suppress
from datetime import date
from pathlib import Path
from random import Random

from engine.core.game import AnyGame
from engine.errors import SaveError
from engine.match.deal import new_match
from engine.match.match import Match
from engine.match.tags import SEEDED
from engine.storage import system
from game.library.index import Index, summarise_files
from game.library.paths import saves_folder
from game.library.records.counting import Counted
from game.library.records.standing import Standing, series_in, series_key, series_place
from game.library.saves import stamps
from game.library.setup import Setup
from game.library.summary import Summary, summarise
from game.library.waiting import waiting_games

STARTER = "first"
"""The option that says who starts."""
_HEADER_BYTES = 16 * 1024


def has_series(game: AnyGame) -> bool:
    """Two players must be able to take turns at starting."""
    return len(game.seats) == 2 and any(option.key == STARTER for option in game.options)


def standing(match: Match) -> Standing | None:
    """The score up to this game, which counts if it is finished. None if it is in no series."""
    if not (series_place(match.tags) and has_series(match.game)):
        return None
    this, number = summarise(match), series_place(match.tags)
    games = {number: this} if match.ending else {}
    if number > 1 or match.ending:
        for score in series_in(Counted(_saved(match)).games).values():
            games |= {n: game for n, game in score.games.items() if n < number or match.ending}
    return Standing.at(this, games)


def later_game(match: Match) -> Path | None:
    """The save with which the series goes on or ended, if it has come further than this game."""
    saves = _saved(match)
    furthest = [each.summary for each in waiting_games(saves)]
    furthest += [score.games[score.number] for score in series_in(Counted(saves).games).values()]
    return next((each.path for each in furthest if series_place(each.tags) > series_place(match.tags)), None)


def next_game(match: Match) -> Match:
    """The other player starts."""
    number = series_place(match.tags) + 1
    starter = next(seat for seat in match.players if seat != match.options[STARTER])
    tags = Setup.like(match).tags
    tags |= {key: match.tags[key] for key in ("series-id", SEEDED) if key in match.tags}
    tags |= {"date": date.today().isoformat(), "series-game": str(number), "undo": match.undo_mode}
    options = {**match.options, STARTER: starter}
    return new_match(match.game.name, options, seed=_next_seed(match.tags, number), tags=tags)


def _next_seed(tags: dict[str, str], number: int) -> int | None:
    """None to draw a new one. A finished game shows its seed, which must not give the next deal away."""
    if not (seed := tags.get("seed")):
        return None
    if number % 2 == 0 and tags.get("series-deals") == "paired":
        return int(seed)
    return Random(f"{seed}/next game").getrandbits(48) if tags.get(SEEDED) == "yes" else None


def _saved(match: Match) -> list[Summary]:
    """The series' saves. Of the files not yet indexed, only those with its id are read."""
    folder, wanted = saves_folder(), match.tags["series-id"]
    with suppress(SaveError):  # A folder that cannot be read never stops a game, whose table says so.
        index = Index(folder, stamps(folder))
        likely = [file for file in index.missing() if _mentions(folder / file.name, wanted)]
        for batch in summarise_files(folder, likely):
            index.add(batch)
        return [each for each in index.summaries() if series_key(each) == (match.game.name, wanted)]
    return []


def _mentions(path: Path, text: str) -> bool:
    try:
        with system.open_to_read(path) as file:
            # Without its zero bytes, an id in UTF-16 reads as in UTF-8.
            return text.encode() in file.read(_HEADER_BYTES).replace(b"\0", b"")
    except OSError:
        return False
