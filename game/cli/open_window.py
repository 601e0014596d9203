"""`zeroday` alone, `play`, `open`, `resume` and `replay`: the commands that open the window."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from engine.core.registry import GAME_NAMES
from engine.errors import UnreadableError, ZeroDayError
from engine.live.bot import Bot, missing_bots
from engine.match.match import Match
from engine.storage.reading import load
from game.cli.bot_flags import bots_option, seconds_option, timed
from game.cli.output import complain, load_and_warn, warn
from game.cli.parameters import GAME, PATH, DealingCommand, listen_option
from game.cli.setup_flags import check_new_save, chosen_setup, setup_options
from game.library.index import summaries
from game.library.open_save import is_own_log
from game.library.paths import saves_folder
from game.library.setup import Setup
from game.library.waiting import waiting_games
from game.shell.launch import open_window
from game.web.addresses import Listen

if TYPE_CHECKING:
    from game.shell.app import App


def home() -> None:
    open_window(lambda app: app.go_home())


@click.command(cls=DealingCommand)
@click.argument("name", metavar="[GAME]", type=GAME, default=GAME_NAMES[0])
@setup_options
@bots_option
@seconds_option
@listen_option
def play(
    name: str,
    seed: int | None,
    save: Path | None,
    who: str | None,
    names: str | None,
    bots: tuple[Bot, ...],
    seconds: float,
    listen: Listen | None,
    **flags: Any,
) -> None:
    """Open the window on a new game."""
    setup = chosen_setup(name, who, names, flags, bots)
    check_new_save(save)
    if setup.rated:
        open_window(partial(_start_rated, setup, seed, save, listen))
    else:
        match = setup.deal(seed=seed)
        open_window(lambda app: _serving(app, listen, timed(bots, seconds)).start(match, save))


def _serving(app: "App", listen: Listen | None, bots: tuple[Bot, ...] = ()) -> "App":
    """To name an address is to ask for devices."""
    app.devices.listen, app.devices.asked = listen, listen is not None
    app.bots = bots
    return app


def _start_rated(
    setup: Setup, seed: int | None, save: Path | None, listen: Listen | None, app: "App"
) -> None:
    """Over the home screen, since an unfinished rated game may have to be asked about first."""
    app.go_home()
    _serving(app, listen).start_setup(setup, seed, save)


@click.command("open")
@click.argument("file", type=PATH)
@click.argument("others", type=PATH, nargs=-1, metavar="")
def open_file(file: Path, others: tuple[Path, ...]) -> None:
    """Go on with an unfinished save, or view any other game. The word 'open' may be left out."""
    warn(f"{other}: only the first file is opened" for other in others)
    try:
        match = load_and_warn(file)
    except ZeroDayError as error:
        complain(str(error))
        open_window(partial(_show_error, error))
        raise click.exceptions.Exit(1) from None
    # Resuming anything else would add a copy to the saved games at every double click.
    if not match.finished and not match.given_up and is_own_log(file):
        open_window(lambda app: app.resume(file))
    else:
        open_window(lambda app: app.view(match, file))


def _show_error(error: ZeroDayError, app: "App") -> None:
    """Whoever came from a file manager has no terminal to read."""
    app.go_home()
    with app.reporting():
        raise error


@click.command()
@click.argument("file", type=PATH, required=False)
@bots_option
@seconds_option
@listen_option
def resume(file: Path | None, bots: tuple[Bot, ...], seconds: float, listen: Listen | None) -> None:
    """Go on with a saved game: by default the latest unfinished game or series."""
    bots = timed(bots, seconds)
    if file:
        if not (match := load_and_warn(file)).finished:
            _require_bots(match, bots, file)
        open_window(lambda app: _serving(app, listen, bots).resume(file))
    elif waiting := waiting_games(summaries()):
        path = waiting[0].summary.path
        _require_bots(load(path, partial=True), bots, path)
        open_window(lambda app: _serving(app, listen, bots).go_on_with(waiting[0]))
    else:
        raise UnreadableError(f"{saves_folder()}: there is no unfinished game to resume")


def _require_bots(match: Match, bots: tuple[Bot, ...], file: Path) -> None:
    if missing := missing_bots(match, bots):
        raise ZeroDayError(f"{file}: {missing}")


@click.command()
@click.argument("file", type=PATH)
def replay(file: Path) -> None:
    """Open a game in the replay viewer."""
    match = load_and_warn(file)
    open_window(lambda app: app.view(match, file))
