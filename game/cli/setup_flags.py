"""From the flags of `zeroday play` to a set-up."""

from typing import Any

import click

from engine.core.registry import find_game
from engine.errors import UnreadableError
from engine.match.tags import CONSENT, NO_UNDO, PERSON, name_tag, seat_tag
from engine.match.time_control import read_time_controls
from game.cli.parameters import chosen_options, one_a_seat
from game.library.series import has_series
from game.library.setup import TERMS, Setup


def chosen_setup(name: str, who: str | None, names: str | None, flags: dict[str, Any]) -> Setup:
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
        seats = one_a_seat(who, players, "--players", (PERSON, *game.levels))
        terms |= zip(map(seat_tag, players), seats, strict=True)
    if names is not None:
        terms |= zip(map(name_tag, players), one_a_seat(names, players, "--names"), strict=True)
    if rated:
        _seat_for_rating(setup)
    if terms.get("undo") == CONSENT and len(setup.people) < 2:
        raise click.UsageError("--undo consent needs two people")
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
