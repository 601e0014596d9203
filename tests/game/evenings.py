"""Finished games among the saves, for the records."""

from contextlib import closing
from functools import cache

from engine import load, new_match, save
from game.library.open_save import OpenSave
from game.library.paths import bundled, saves_folder
from game.library.series import next_game
from game.library.setup import Setup
from tests.game.games import cut


def resigned(number, loser="red", **tags):
    """A short game of attack. Its number is its seed, and its minute on one evening."""
    tags = {"date": "2026-03-14"} | {key.replace("_", "-"): value for key, value in tags.items()}
    winner_opens = tags.get("rated") == "yes" and f"{loser}-seat" in tags  # Or it would not be rated.
    first = {"red": "blue", "blue": "red"}[loser] if winner_opens else loser
    match = new_match("attack", {"first": first}, seed=number, tags=tags)
    while match.to_move != loser:
        match.play(next(action for action in match.legal() if action != "resign"))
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


def series(blue, red, *losers):
    """A best of three, as far as these resignations take it. Returns the last game."""
    match = Setup("attack", {}, {"blue-name": blue, "red-name": red, "series": "3"}).deal()
    for number, loser in enumerate(losers):
        match = next_game(match) if number else match
        with closing(OpenSave.start(match)):
            match.play(f"{loser}: resign")
    return match
