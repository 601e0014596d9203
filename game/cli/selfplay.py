"""`zeroday selfplay`: games among computer players and bots."""

import signal
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from itertools import repeat
from pathlib import Path
from random import Random
from textwrap import indent
from typing import Any

import click

from engine.ai.advice import RANDOM
from engine.core.game import LEVELS
from engine.core.registry import find_game
from engine.core.words import counted, quoted
from engine.errors import ZeroDayError
from engine.live.bot import Bot
from engine.live.jobs import MOST_JOBS, as_finished
from engine.live.selfplay import Player, Sitting, deal, finish, sittings
from engine.live.tally import Result, Tally, result_of
from engine.match.tags import bot_seat
from engine.storage.writing import LOG_SUFFIX, free_name, log_bytes, write_whole
from game.cli.bot_flags import bots_option, chosen_seats, seconds_option, timed
from game.cli.output import complain, warn, with_progress
from game.cli.parameters import GAME, PATH, SEED, DealingCommand, chosen_options, json_option
from game.cli.selfplay_report import AsJson, InWords, Run
from game.shell.crash_reports import filed, report_files
from game.shell.crash_site import crash_in


class _CrashError(ZeroDayError):
    """Takes a game's number, its error's headline and its report's files from a job to the command."""


@click.command(cls=DealingCommand)
@click.argument("name", metavar="GAME", type=GAME)
@click.option("--games", type=click.IntRange(min=1), default=1, metavar="N", help="How many games.")
@click.option("--seed", type=SEED, default=0, metavar="S", help="The same seed gives the same games.")
@click.option("--out", type=PATH, required=True, metavar="DIR", help="The folder for the logs.")
@click.option(
    "--players",
    "who",
    metavar="A,B,...",
    help=f"One a seat: a bot's name, {', '.join(LEVELS)}; for attack also level-1 to level-8.",
)
@bots_option
@seconds_option
@click.option(
    "--paired", is_flag=True, help="Play each deal once from each seat. --games still counts games."
)
@click.option(
    "--jobs", type=click.IntRange(1, MOST_JOBS), default=1, metavar="N", help="Play this many games at once."
)
@json_option
def selfplay(
    *,
    name: str,
    games: int,
    seed: int,
    out: Path,
    who: str | None,
    bots: tuple[Bot, ...],
    seconds: float,
    paired: bool,
    jobs: int,
    as_json: bool,
    **flags: Any,
) -> None:
    """Let computer players and bots play, save each game as a log, and print the results."""
    game = find_game(name)
    options = chosen_options(game, flags, who)
    seats = game.players(options)
    players = _players(who, seats, game.levels, timed(bots, seconds))
    if paired and (odd := games % len(seats)):
        warn([f"a paired deal takes {len(seats)} games, so the last gets only {counted(odd, 'game')}"])
    seeds = map(Random(f"selfplay/{seed}").getrandbits, repeat(48))
    planned = zip(range(1, games + 1), sittings(name, options, players, seeds, paired=paired), strict=False)
    tally, told = Tally(players, seats), set[tuple[str, str]]()
    report = (AsJson if as_json else InWords)(Run(game, players, games, paired, tally))
    try:
        with closing(as_finished(_play, planned, min(jobs, games))) as played:
            for number, result, log in with_progress(played, games, "Playing"):
                with _uninterrupted():
                    path = free_name(out / f"{name}-{seed}-{number:04}{LOG_SUFFIX}")
                    write_whole(path, log)
                    tally.results.append(result)
                    # Click's echo would go round the progress bar, and write over it.
                    print(report.game(number, path, result), flush=True)
                _explain_once(result, tally, told)
    except Exception as error:
        if tally.results:
            click.echo(report.summary())
        if isinstance(error, _CrashError):
            number, headline, files = error.args
            raise ZeroDayError(f"game {number}: {filed(headline, files)}") from None
        raise
    except (KeyboardInterrupt, SystemExit):
        click.echo(report.summary())
        raise
    click.echo(report.summary())


def _players(
    who: str | None, seats: Sequence[str], levels: Sequence[str], bots: Sequence[Bot]
) -> list[Player]:
    by_tag = {bot_seat(bot.name): bot for bot in bots}
    tags = [RANDOM] * len(seats) if who is None else chosen_seats(who, seats, levels, bots)
    warn(f"the bot {quoted(bot.name)} is not in --players" for tag, bot in by_tag.items() if tag not in tags)
    return [by_tag.get(tag, tag) for tag in tags]


def _play(numbered: tuple[int, Sitting]) -> tuple[int, Result, bytes]:
    """A job may be killed at any moment, so it leaves the writing to the command."""
    number, sitting = numbered
    match = deal(sitting)
    try:
        finish(sitting, match)
    except Exception as error:
        crash = crash_in(error, match, match.history.current)
        raise _CrashError(number, crash.headline, report_files(crash)) from None
    return number, result_of(sitting, match), log_bytes(match, f"game {number}")


def _explain_once(result: Result, tally: Tally, told: set[tuple[str, str]]) -> None:
    """For each bot and cause, or one bug would fill the screen. Every log keeps its own."""
    if result.forfeit:
        name, fault = tally.name_at(result, result.forfeit[0]), result.forfeit[1]
        if (name, fault.kind) not in told:
            told.add((name, fault.kind))
            if fault.advice:
                complain(f"{name}: {fault.advice}")
            if fault.errors:
                complain(f"the standard error of {name} ended with:")
                click.echo(indent(fault.errors, "    "), err=True)


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Holds back a first Ctrl+C, so that the files, the lines and the tally are of the same games."""
    held: list[int] = []

    def hold(number: int, _: object) -> None:
        held.append(number)
        handlers.close()

    with ExitStack() as handlers:
        for each in (signal.SIGINT, signal.SIGTERM):
            handlers.callback(signal.signal, each, signal.signal(each, hold))
        yield
    for number in held:
        signal.raise_signal(number)
