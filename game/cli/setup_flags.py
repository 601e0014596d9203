"""From the flags of `zeroday play` and `host` to a set-up."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import click

from engine.core.registry import find_game
from engine.core.words import quoted
from engine.errors import SaveError, UnreadableError
from engine.live.bot import Bot
from engine.match.tags import (
    CONSENT,
    NO_UNDO,
    PERSON,
    SERIES_LENGTHS,
    UNDO_MODES,
    bot_seat,
    name_tag,
    seat_tag,
)
from engine.match.time_control import read_time_controls
from engine.storage.writing import TEXT_SUFFIX
from game.cli.bot_flags import chosen_seats
from game.cli.output import warn
from game.cli.parameters import PATH, SEED, chosen_options, one_a_seat
from game.library.series import has_series
from game.library.setup import TERMS, Setup


def _choice(values: tuple[str, ...]) -> "click.Choice[str]":
    return click.Choice(values, case_sensitive=False)


_OPTIONS = (
    click.option("--seed", type=SEED, metavar="N", help="Fixes who starts and every shuffle."),
    click.option("--save", type=PATH, metavar="FILE", help="Record the game in this new log."),
    click.option(
        "--players", "who", metavar="A,B,...", help="One a seat: person, a bot, or a level as for hint."
    ),
    click.option("--names", metavar="A,B,...", help="The players' names, one a seat."),
    click.option("--undo", type=_choice(UNDO_MODES), help="Fair by default: it stops at anything revealed."),
    click.option("--hints", type=_choice(("on", "off")), help="Whether hints may be asked for."),
    click.option("--clock", metavar="5+3", help="attack: minutes each, plus seconds a turn; or 5+3,10+0."),
    click.option("--series", type=_choice(SERIES_LENGTHS), help="attack: the best of that many games."),
    click.option(
        "--series-deals", type=_choice(("fresh", "paired")), help="Paired: each deal from both sides."
    ),
    click.option("--rated", is_flag=True, help="attack: the one person in --names plays the nearest level."),
)


def setup_options(command: Callable[..., None]) -> Callable[..., None]:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def check_new_save(save: Path | None) -> None:
    if save and save.suffix.lower() == TEXT_SUFFIX:
        raise click.BadParameter(
            "a game is recorded as a log (.zday); convert it afterwards", param_hint="--save"
        )
    if save and os.path.lexists(save):
        raise SaveError(f"{save}: the file already exists; resume it, or choose another name")


def chosen_setup(
    name: str, who: str | None, names: str | None, flags: dict[str, Any], bots: Sequence[Bot]
) -> Setup:
    game = find_game(name)
    terms = {key: value for key in TERMS if (value := flags.pop(key.replace("-", "_"))) is not None}
    rated = terms.pop("rated", False)
    setup = Setup(name, chosen_options(game, flags, who, names), terms)
    players = setup.players
    _check_terms(setup)
    if rated:
        _check_rated(setup, who)
        if names is not None and "," not in names:
            names += ","
    if who is not None:
        seats = chosen_seats(who, players, (PERSON, *game.levels), bots)
        terms |= zip(map(seat_tag, players), seats, strict=True)
    if names is not None:
        terms |= zip(map(name_tag, players), one_a_seat(names, players, "--names"), strict=True)
    if rated:
        _seat_for_rating(setup)
    if terms.get("undo") == CONSENT and len(setup.people) < 2:
        raise click.UsageError("--undo consent needs two people")
    idle = (bot for bot in bots if bot_seat(bot.name) not in map(setup.seat, players))
    warn(f"the bot {quoted(bot.name)} has no seat, since it is not in --players" for bot in idle)
    return setup


def _check_terms(setup: Setup) -> None:
    terms = setup.tags
    for key in ("clock", "series", "series-deals"):
        if key in terms and not has_series(setup.game):
            raise click.UsageError(f"--{key} is not an option of {setup.name}")
    if "series-deals" in terms and "series" not in terms:
        raise click.UsageError("--series-deals needs --series")
    if "clock" in terms:
        try:
            read_time_controls(terms["clock"], len(setup.players))
        except UnreadableError as error:
            raise click.BadParameter(str(error), param_hint="--clock") from None


def _check_rated(setup: Setup, who: str | None) -> None:
    if not setup.game.ladder:
        raise click.UsageError(f"--rated is not an option of {setup.name}")
    if who is not None:
        raise click.UsageError("a rated game picks its own level, so leave out --players")
    if "series" in setup.tags:
        raise click.UsageError("a rated game is a single game, so leave out --series")
    if setup.tags.get("undo", NO_UNDO) != NO_UNDO or setup.tags.get("hints") == "on":
        raise click.UsageError("a rated game has no undo or hints")


def _seat_for_rating(setup: Setup) -> None:
    named = [player for player in setup.players if setup.given_name(player)]
    if len(named) != 1:
        raise click.UsageError("a rated game needs one person's name, as in --names Ada")
    # Dealing puts the nearest level in place of this one.
    for player in setup.players:
        if player not in named:
            setup.give_seat(player, setup.game.ladder[0])
    setup.tags["rated"] = "yes"
