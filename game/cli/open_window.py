"""`zeroday`, `zeroday play`, `zeroday resume` and `zeroday replay`: the commands that open the window."""

import os
from pathlib import Path
from typing import Any

import click

from engine.core.registry import GAME_NAMES, find_game
from engine.errors import SaveError, UnreadableError
from engine.match.deal import new_match
from engine.match.tags import FREE, PERSON, UNDO_MODES, name_tag, seat_tag
from engine.storage.writing import TEXT_SUFFIX
from game.cli.output import load_and_warn
from game.cli.parameters import GAME, PATH, SEED, DealingCommand, chosen_options, one_a_seat
from game.shell.launch import open_window
from game.store.paths import saves_folder
from game.store.saves import first_unfinished, saved_games
from game.store.session import today


def home() -> None:
    open_window(lambda app: app.go_home())


@click.command(cls=DealingCommand)
@click.argument("name", metavar="[GAME]", type=GAME, default=GAME_NAMES[0])
@click.option("--seed", type=SEED, metavar="N", help="Fixes who starts and every shuffle.")
@click.option("--save", type=PATH, metavar="FILE", help="Record the game in this new log.")
@click.option("--players", "who", metavar="A,B,...", help="One a seat: person, or a level as for hint.")
@click.option("--names", metavar="A,B,...", help="The players' names, one a seat.")
@click.option(
    "--undo", type=click.Choice(UNDO_MODES), default=FREE, help="Fair undo stops at anything revealed."
)
def play(
    name: str,
    seed: int | None,
    save: Path | None,
    who: str | None,
    names: str | None,
    undo: str,
    **flags: Any,
) -> None:
    """Open the window on a new game."""
    game = find_game(name)
    options = chosen_options(game, flags, who, names)
    players = game.players(options)
    tags = {"date": today(), "undo": undo}
    if who is not None:
        tags |= zip(
            map(seat_tag, players), one_a_seat(who, players, "--players", (PERSON, *game.levels)), strict=True
        )
    if names is not None:
        tags |= zip(map(name_tag, players), one_a_seat(names, players, "--names"), strict=True)
    if save and save.suffix.lower() == TEXT_SUFFIX:
        raise click.BadParameter(
            "a game is recorded as a log (.zday); convert it afterwards", param_hint="--save"
        )
    if save and os.path.lexists(save):
        raise SaveError(f"{save}: the file already exists; resume it, or choose another name")
    match = new_match(name, options, seed=seed, tags=tags)
    open_window(lambda app: app.start(match, save))


@click.command()
@click.argument("file", type=PATH, required=False)
def resume(file: Path | None) -> None:
    """Go on with a saved game: by default the latest unfinished one."""
    if file is None:
        latest = first_unfinished(saved_games())
        if latest is None:
            raise UnreadableError(f"{saves_folder()}: there is no unfinished game to resume")
        file = latest[0]
    load_and_warn(file)
    open_window(lambda app: app.resume(file))


@click.command()
@click.argument("file", type=PATH)
def replay(file: Path) -> None:
    """Open a game in the replay viewer."""
    match = load_and_warn(file)
    open_window(lambda app: app.view(match, file))
