"""`--bot NAME=COMMAND`, which is the only way for a command to reach a seat."""

from collections.abc import Iterable, Sequence

import click

from engine.core.registry import GAME_NAMES, find_game
from engine.core.words import listed, name_key, plain, quoted
from engine.errors import UnreadableError, ZeroDayError
from engine.live import tether
from engine.live.bot import USUAL_SECONDS, Bot, bot_named
from engine.match.tags import PERSON, bot_seat, read_bot_name
from game.cli.parameters import one_a_seat

_MOST_SECONDS = 86_400


def _read_bot(text: str) -> Bot:
    name, equals, command = text.partition("=")
    try:
        bot = Bot(read_bot_name(name), tether.split(command))
    except UnreadableError as error:
        raise click.BadParameter(str(error) if equals else f"{quoted(text)} is not NAME=COMMAND") from None
    except ValueError as error:
        raise click.BadParameter(f"{quoted(command)} cannot be split: {str(error).lower()}") from None
    if not any(bot.command[:1]):
        raise click.BadParameter(f"{quoted(text)} is not NAME=COMMAND")
    taken = (PERSON, *(level for game in GAME_NAMES for level in find_game(game).levels))
    if name_key(bot.name) in taken:
        raise click.BadParameter(f"{quoted(bot.name)} already means something in --players: rename the bot")
    return bot


def _read_bots(context: click.Context, parameter: click.Parameter, given: Sequence[str]) -> tuple[Bot, ...]:
    bots = tuple(map(_read_bot, given))
    for number, bot in enumerate(bots):
        if bot_named(bot.name, bots[:number]):
            raise click.BadParameter(f"two bots are named {quoted(bot.name)}")
        if reason := tether.start_refusal(bot.command[0]):
            raise ZeroDayError(f"the bot {quoted(bot.name)} cannot be started: {reason}")
    return bots


def _read_seconds(context: click.Context, parameter: click.Parameter, seconds: float) -> float:
    if not 0 < seconds <= _MOST_SECONDS:  # Click's own range lets 'nan' through.
        raise click.BadParameter(f"it must be more than 0, and at most {_MOST_SECONDS:,}")
    return seconds


bots_option = click.option(
    "--bot",
    "bots",
    multiple=True,
    callback=_read_bots,
    metavar="NAME=COMMAND",
    help="A program of yours, whose NAME can stand in --players. May be repeated.",
)
seconds_option = click.option(
    "--seconds",
    type=float,
    default=USUAL_SECONDS,
    callback=_read_seconds,
    metavar="S",
    help=f"The most that a bot may take to answer. By default {USUAL_SECONDS:g}.",
)


def timed(bots: Iterable[Bot], seconds: float) -> tuple[Bot, ...]:
    return tuple(bot._replace(seconds=seconds) for bot in bots)


def chosen_seats(who: str, players: Sequence[str], others: Sequence[str], bots: Sequence[Bot]) -> list[str]:
    """What --players puts in each seat's tag: a bot, or one of the `others`."""
    seats = []
    for word in one_a_seat(who, players, "--players"):
        if bot := bot_named(word, bots):
            seats.append(bot_seat(bot.name))
        elif plain(word) in others:
            seats.append(plain(word))
        else:
            allowed = listed([*others, *(each.name for each in bots)])
            raise click.BadParameter(f"{quoted(plain(word))} is not {allowed}", param_hint="--players")
    return seats
