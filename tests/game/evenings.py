"""Finished games among the saves, for the records."""

from functools import cache

from engine import load, new_match, save
from game.store.paths import bundled, saves_folder
from tests.game.games import cut


def resigned(number, loser="red", **tags):
    """A short game of attack. Its number is its seed, and its minute on one evening."""
    tags = {"date": "2026-03-14"} | {key.replace("_", "-"): value for key, value in tags.items()}
    match = new_match("attack", {"first": loser}, seed=number, tags=tags)
    match.play("resign")
    save(match, path := saves_folder() / f"{tags['date']}-20{number % 60:02}-attack-{number}.zday")
    return path


@cache
def _finished_example(game):
    paths = sorted((bundled("replays") / game).glob("*.zday"), key=lambda path: path.stat().st_size)
    return next(path.stem for path in paths if load(path).outcome)


def finished(game, file, **tags):
    match = cut(_finished_example(game), game=game, **tags)
    save(match, saves_folder() / f"{file}.zday")
    return match
