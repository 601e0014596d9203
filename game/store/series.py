"""A series of games between two players. Its score is a fold over the saved games that share its id.

A drawn game uses up one of the games, so a series always ends, and may end level.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import NamedTuple

from engine.core.game import AnyGame
from engine.errors import ZeroDayError
from engine.match.deal import new_match
from engine.match.match import Match
from engine.match.tags import SEEDED
from engine.storage import system
from engine.storage.reading import load
from engine.storage.writing import LOG_SUFFIX, write_log
from game.store.index import Index, summarise_files
from game.store.paths import saves_folder
from game.store.saves import stamps
from game.store.session import today
from game.store.setup import carried_over
from game.store.summary import Summary, summarise

STARTER = "first"
"""The option that says who starts."""
_HEADER_BYTES = 16 * 1024


class Standing(NamedTuple):
    best_of: int
    number: int
    """Of the game that was asked about, from 1."""
    wins: dict[str, int]
    drawn: int
    games: dict[int, Summary]
    """The finished ones so far, by number."""

    @property
    def over(self) -> bool:
        to_play = self.best_of - self.number + (self.number not in self.games)
        return not to_play or max(self.wins.values()) - min(self.wins.values()) > to_play

    @property
    def leader(self) -> str | None:
        ahead = [seat for seat, wins in self.wins.items() if wins == max(self.wins.values())]
        return ahead[0] if len(ahead) == 1 else None


def has_series(game: AnyGame) -> bool:
    """Two players must be able to take turns at starting."""
    return len(game.seats) == 2 and any(option.key == STARTER for option in game.options)


def standing(match: Match) -> Standing | None:
    """The score up to this game, which counts if it is finished. None if it is in no series."""
    number = _number(match.tags)
    if not (number and has_series(match.game)):
        return None
    games: dict[int, Summary] = {}
    if number > 1:
        for _, summary in _saved(match):
            if summary.ended_by and _number(summary.tags) < number:
                games.setdefault(_number(summary.tags), summary)
    if not match.shown.state.mover:
        games[number] = summarise(match)
    wins = {seat: sum(game.winners == (seat,) for game in games.values()) for seat in match.players}
    drawn = len(games) - sum(wins.values())
    return Standing(int(match.tags["series"]), number, wins, drawn, dict(sorted(games.items())))


def later_game(match: Match) -> Path | None:
    """The save of the furthest game that has been begun after this one. A finished copy comes first."""
    later = [each for each in _saved(match) if _number(each[1].tags) > _number(match.tags)]
    return max(later, key=lambda each: (_number(each[1].tags), bool(each[1].ended_by)))[0] if later else None


def next_game(match: Match) -> Match:
    """The other player starts."""
    number = _number(match.tags) + 1
    starter = next(seat for seat in match.players if seat != match.options[STARTER])
    tags = carried_over(match) | {key: match.tags[key] for key in ("series-id", SEEDED) if key in match.tags}
    tags |= {"date": today(), "series-game": str(number)}
    options = {**match.options, STARTER: starter}
    return new_match(match.game.name, options, seed=_next_seed(match.tags, number), tags=tags)


def _next_seed(tags: dict[str, str], number: int) -> int | None:
    """None to draw a new one. A finished game shows its seed, which must not give the next deal away."""
    if not (seed := tags.get("seed")):
        return None
    if number % 2 == 0 and tags.get("series-deals") == "paired":
        return int(seed)
    return Random(f"{seed}/next game").getrandbits(48) if tags.get(SEEDED) == "yes" else None


def keep_among_saves(match: Match, path: Path | None) -> None:
    """Only the saved games count for a score or a rating, so one recorded elsewhere gets a copy there."""
    if path and path.resolve().parent != saves_folder().resolve():
        copy = saves_folder() / f"{match.game.name}-{summarise(match).fingerprint.hex()}{LOG_SUFFIX}"
        if not copy.exists():
            write_log(match, copy)


def first_to_continue(names: Iterable[str]) -> tuple[Path, Match] | None:
    """The first of these saves that is unfinished, or after which its series waits for the next game."""
    ended = set()
    for name in names:
        with suppress(ZeroDayError):
            match = load(saves_folder() / name, partial=True)
            if match.given_up:
                continue
            if match.shown.state.mover:
                return saves_folder() / name, match
            if match.tags.get("series-id") not in ended and (score := standing(match)):
                if score.over:
                    ended.add(match.tags["series-id"])
                elif not later_game(match):
                    return saves_folder() / name, match
    return None


def _number(tags: dict[str, str]) -> int:
    """0 unless the tags, which people may have typed, place a game in a series."""
    number = int(tags.get("series-game", 0))
    return number if tags.get("series-id") and number <= int(tags.get("series", 0)) else 0


def _saved(match: Match) -> Iterator[tuple[Path, Summary]]:
    """The series' games, the oldest first. Of the files not yet indexed, only those with its id are read."""
    folder, wanted = saves_folder(), match.tags["series-id"]
    index = Index(folder, stamps(folder))
    likely = [file for file in index.missing() if _mentions(folder / file.name, wanted)]
    for batch in summarise_files(folder, likely):
        index.add(batch)
    for file in reversed(index.files):
        each = index.known.get(file)
        if (
            each
            and each.tags.get("series-id") == wanted
            and each.game == match.game.name
            and _number(each.tags)
        ):
            yield folder / file.name, each


def _mentions(path: Path, text: str) -> bool:
    try:
        with system.open_to_read(path) as file:
            # Without its zero bytes, an id in UTF-16 reads as in UTF-8.
            return text.encode() in file.read(_HEADER_BYTES).replace(b"\0", b"")
    except OSError:
        return False
