"""`zeroday` alone, `play`, `open`, `resume` and `replay`: the commands that open the window."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from engine.core.registry import GAME_NAMES
from engine.errors import SaveError, UnreadableError, ZeroDayError
from engine.match.tags import SERIES_LENGTHS, UNDO_MODES
from engine.storage.writing import TEXT_SUFFIX
from game.cli.output import complain, load_and_warn, warn
from game.cli.parameters import GAME, PATH, SEED, DealingCommand
from game.cli.setup_flags import chosen_setup
from game.library.index import summaries
from game.library.open_save import is_own_log
from game.library.paths import saves_folder
from game.library.setup import Setup
from game.library.waiting import waiting_games
from game.shell.launch import open_window

if TYPE_CHECKING:
    from game.shell.app import App


def _choice(values: tuple[str, ...]) -> "click.Choice[str]":
    return click.Choice(values, case_sensitive=False)


def home() -> None:
    open_window(lambda app: app.go_home())


@click.command(cls=DealingCommand)
@click.argument("name", metavar="[GAME]", type=GAME, default=GAME_NAMES[0])
@click.option("--seed", type=SEED, metavar="N", help="Fixes who starts and every shuffle.")
@click.option("--save", type=PATH, metavar="FILE", help="Record the game in this new log.")
@click.option("--players", "who", metavar="A,B,...", help="One a seat: person, or a level as for hint.")
@click.option("--names", metavar="A,B,...", help="The players' names, one a seat.")
@click.option("--undo", type=_choice(UNDO_MODES), help="Fair by default: it stops at anything revealed.")
@click.option("--hints", type=_choice(("on", "off")), help="Whether hints may be asked for.")
@click.option("--clock", metavar="5+3", help="attack: minutes each, plus seconds a turn; or 5+3,10+0.")
@click.option("--series", type=_choice(SERIES_LENGTHS), help="attack: the best of that many games.")
@click.option("--series-deals", type=_choice(("fresh", "paired")), help="Paired: each deal from both sides.")
@click.option("--rated", is_flag=True, help="attack: the one person in --names plays the nearest level.")
def play(
    name: str, seed: int | None, save: Path | None, who: str | None, names: str | None, **flags: Any
) -> None:
    """Open the window on a new game."""
    setup = chosen_setup(name, who, names, flags)
    if save and save.suffix.lower() == TEXT_SUFFIX:
        raise click.BadParameter(
            "a game is recorded as a log (.zday); convert it afterwards", param_hint="--save"
        )
    if save and os.path.lexists(save):
        raise SaveError(f"{save}: the file already exists; resume it, or choose another name")
    if setup.rated:
        open_window(partial(_start_rated, setup, seed, save))
    else:
        match = setup.deal(seed=seed)
        open_window(lambda app: app.start(match, save))


def _start_rated(setup: Setup, seed: int | None, save: Path | None, app: "App") -> None:
    """Over the home screen, since an unfinished rated game may have to be asked about first."""
    app.go_home()
    app.start_setup(setup, seed, save)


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
    if match.shown.state.mover and not match.given_up and is_own_log(file):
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
def resume(file: Path | None) -> None:
    """Go on with a saved game: by default the latest unfinished game or series."""
    if file:
        load_and_warn(file)
        open_window(lambda app: app.resume(file))
    elif waiting := waiting_games(summaries()):
        open_window(lambda app: app.go_on_with(waiting[0]))
    else:
        raise UnreadableError(f"{saves_folder()}: there is no unfinished game to resume")


@click.command()
@click.argument("file", type=PATH)
def replay(file: Path) -> None:
    """Open a game in the replay viewer."""
    match = load_and_warn(file)
    open_window(lambda app: app.view(match, file))
