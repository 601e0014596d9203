"""`zeroday host`: a game with no window, whose people all play in browsers."""

import os
import re
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from engine.core.registry import GAME_NAMES
from engine.core.words import listed, plain, printable, quoted
from engine.errors import SaveError, ZeroDayError
from engine.live.bot import Bot, missing_bots
from engine.live.secrets import resume_refusal
from engine.match.match import Match
from game.cli.bot_flags import bots_option, seconds_option, timed
from game.cli.output import warn
from game.cli.parameters import DealingCommand, json_option, listen_option
from game.cli.setup_flags import check_new_save, chosen_setup, setup_options
from game.library.giving_up import take_up_again
from game.library.index import summaries
from game.library.open_save import OpenSave
from game.library.series import later_game, standing
from game.library.waiting import rated_game_left
from game.web.addresses import Listen


def _read_name(context: click.Context, parameter: click.Parameter, name: str | None) -> str | None:
    if name is not None and not re.fullmatch(r"[A-Za-z0-9-]{1,63}(\.[A-Za-z0-9-]{1,63}){0,4}", name):
        raise click.BadParameter(f"{quoted(name)} is not a machine's name, such as study.local")
    return name


@click.command(cls=DealingCommand)
@click.argument("what", metavar="[GAME or FILE]", default=GAME_NAMES[0])
@listen_option
@click.option(
    "--host-name", callback=_read_name, metavar="NAME", help="For the links, in place of the address."
)
@json_option
@setup_options
@bots_option
@seconds_option
def host(
    what: str,
    listen: Listen | None,
    host_name: str | None,
    as_json: bool,
    bots: tuple[Bot, ...],
    seconds: float,
    **flags: Any,
) -> None:
    """Serve a new game or a save to browsers, with no window, until it is stopped."""
    if plain(what) in GAME_NAMES:
        resumed, match = None, _new_game(plain(what), bots, **flags)
    else:
        resumed = _saved_game(what, bots, flags)
        match = resumed.saved
    # Not at the top, so that the other commands load neither Pillow nor the server.
    from game.cli.host_loop import HostLoop

    with closing(HostLoop(match, listen, host_name, as_json, timed(bots, seconds))) as loop:
        loop.run(resumed or _on_disk(OpenSave.start(match, flags["save"])))


def _new_game(
    name: str,
    bots: tuple[Bot, ...],
    seed: int | None,
    save: Path | None,
    who: str | None,
    names: str | None,
    **flags: Any,
) -> Match:
    setup = chosen_setup(name, who, names, flags, bots)
    check_new_save(save)
    games = summaries() if setup.rated else []
    if setup.rated and (left := rated_game_left(games, setup.given_name(setup.people[0]))):
        raise ZeroDayError(f"{left.path}: this rated game is unfinished; host it or resign it first")
    return setup.deal(games, seed)


def _saved_game(word: str, bots: tuple[Bot, ...], flags: dict[str, Any]) -> OpenSave:
    if word.isalnum() and not os.path.lexists(word):
        raise click.UsageError(f"{quoted(word)} is neither a file nor {listed(GAME_NAMES)}")
    if any(value is not None and value is not False for value in flags.values()):
        raise click.UsageError("a saved game goes on as it was set up, so leave out the flags of a new one")
    open_save = _on_disk(OpenSave.resume(Path(word)))
    if open_save.saved.finished and standing(open_save.saved) and (later := later_game(open_save.saved)):
        open_save.close()
        open_save = _on_disk(OpenSave.resume(later))
    match = open_save.saved
    goes_on = not match.finished or ((score := standing(match)) and not score.over)
    if reason := resume_refusal(match) or (goes_on and missing_bots(match, bots)):
        open_save.close()
        raise ZeroDayError(f"{printable(word)}: {reason}")
    take_up_again(match)
    warn(filter(None, [open_save.notice]))
    return open_save


def _on_disk(open_save: OpenSave) -> OpenSave:
    if open_save.trouble:
        raise SaveError(open_save.trouble)
    return open_save
