"""A record in words, for the screen and the command line alike."""

from engine.core.own_words import own_words
from engine.core.registry import find_game
from engine.core.words import counted
from engine.match.tags import bot_in
from game.library.records.players import HEADINGS, Record, Tally, is_team_game
from game.library.records.rating import rung
from game.library.records.rivalry import Rivalry

_STREAKS = {"won": ("win", "wins"), "lost": ("loss", "losses"), "drawn": ("draw", "draws")}
_OF_PEOPLE = ("head_to_head", "with_partner")


def streak_words(record: Record) -> str:
    return counted(record.streak, *_STREAKS[record.history[-1].result])


def best_score_label(record: Record) -> str:
    summary = record.history[-1].summary
    return f"Most {next(iter(summary.scores))}" if is_team_game(summary) else "Best score"


def tally_words(tally: Tally) -> str:
    return f"{tally.won} won, {tally.lost} lost" + f", {tally.drawn} drawn" * bool(tally.drawn)


def score_words(tally: Tally) -> str:
    return f"{tally.won}–{tally.lost}" + f" ({tally.drawn} drawn)" * bool(tally.drawn)


def rivalry_words(rivalry: Rivalry, gain: int | None = None) -> list[str]:
    """Games, series and ratings, each with the figure of `rivalry.name` first."""
    ours, theirs = ("", "") if gain is None else (f" ({gain:+})", f" ({-gain:+})")
    return [
        f"games {score_words(rivalry.games)}",
        *[f"series {score_words(rivalry.series)}"] * bool(rivalry.series.played),
        f"rating {rivalry.rating}{ours} v {rivalry.other_rating}{theirs}",
    ]


def unnamed_words(games: int) -> str:
    return f"Left out: {counted(games, 'finished game')} in which no person has a name."


def tables(record: Record, game: str) -> dict[str, list[tuple[str, Tally]]]:
    """Each breakdown that has anything in it, under its heading, with its rows labelled and in order.

    Head to head is left to `rivalries`, which says more.
    """
    return {
        heading: [(_label(kind, key, game), rows[key]) for key in _ordered(kind, rows, game)]
        for kind, heading in HEADINGS.items()
        if kind != "head_to_head" and (rows := record.breakdowns.get(kind))
    }


def _ordered(kind: str, rows: dict[str, Tally], game: str) -> list[str]:
    rules = find_game(game)
    if kind == "by_level":
        return [level for level in rules.levels if level in rows] + sorted(filter(bot_in, rows))
    if kind == "by_difficulty":
        option = next(option for option in rules.options if option.key == "difficulty")
        return [level for level in option.settled_choices if level in rows]
    return sorted(rows, key=lambda key: (-rows[key].played, key))


def _label(kind: str, key: str, game: str) -> str:
    if kind in _OF_PEOPLE:
        return key
    if kind == "by_level" and (bot := bot_in(key)):
        return f"{own_words(bot)} (bot)"
    levels = find_game(game).levels if kind == "by_level" else ()
    aliases = [f" ({level})" for level in levels if level != key and rung(game, level) == key]
    return key.replace("-", " ").capitalize() + "".join(aliases)
