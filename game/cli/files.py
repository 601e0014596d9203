"""Commands that read and write saved games."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

import click

from engine.core.words import counted, listed, plain, printable, quoted
from engine.errors import SaveError, UnreadableError, ZeroDayError
from engine.match.history import Position
from engine.match.match import Match
from engine.storage.files import LOG_SUFFIX, TEXT_SUFFIX, load, save
from game.cli.output import complain, load_and_warn
from game.cli.parameters import PATH, as_option, at_option, force_option, json_option
from game.store.saves import is_game_name


@click.command()
@click.argument("file", type=PATH)
@at_option
@click.option("--all", "every", is_flag=True, help="Every position from the deal on.")
@as_option
@json_option
def inspect(file: Path, at: int | None, every: bool, player: str | None, as_json: bool) -> None:
    """Print a position of a saved game: by default the current one."""
    if every and at is not None:
        raise click.UsageError("give --at or --all, not both")
    match = load_and_warn(file)
    player = player_in(match, player)
    for position in match.history.current.line() if every else [position_in(match, file, at)]:
        if as_json:
            click.echo(json.dumps(match.describe(position, player), separators=(",", ":")))
        else:
            click.echo(_in_text(match, position, player) + ("\n" if every else ""))


def as_shown(match: Match) -> Match:
    """The match at the position that stands for it. Its journal, and so its log, stays as it is."""
    match.history.go_to(match.shown.number)
    return match


def player_in(match: Match, player: str | None) -> str | None:
    if player is not None and (player := plain(player)) not in match.players:
        raise click.BadParameter(f"{quoted(player)} is not {listed(match.players)}", param_hint="--as")
    return player


def position_in(match: Match, file: Path, at: int | None) -> Position:
    try:
        return match.position(at)
    except UnreadableError as error:
        raise UnreadableError(f"{file}: {error}") from None


def _in_text(match: Match, position: Position, player: str | None) -> str:
    game = match.game
    names = ", ".join(
        name if (name := match.name(seat)) == seat.capitalize() else f"{name} ({seat})"
        for seat in match.players
    )
    when = f"after {counted(position.depth, 'action')}" if position.parent else "the deal"
    if position.parent:
        when += f" ({position.action.actor}: {match.seen_events(position, player)[0]})"
    return f"{game.title}: {names}; {when}\n{game.diagram(match.seen(position, player))}"


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PATH)
@click.pass_context
def verify(context: click.Context, paths: tuple[Path, ...]) -> None:
    """Replay games, or every game in a folder, through the rules and against their recorded checks."""
    failed = False
    for path in games_in(paths):
        try:
            match = as_shown(load_whole(path))
        except ZeroDayError as error:
            failed = True
            complain(str(error))
        else:
            actions = counted(match.history.current.depth, "action")
            click.echo(f"{printable(str(path))}: ok, {match.game.name}, {actions}, {match.result()}")
    context.exit(int(failed))


def games_in(paths: tuple[Path, ...]) -> Iterator[Path]:
    """Each path, or the games under it. A folder with none stands for itself."""
    for path in paths:
        inside = (Path(folder, name) for folder, _, names in os.walk(path) for name in names)
        yield from sorted(file for file in inside if is_game_name(file.name)) or [path]


def load_whole(path: Path) -> Match:
    """A path from `games_in`, refused if it has any flaw."""
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        raise UnreadableError(f"{path}: this folder holds no {LOG_SUFFIX} or {TEXT_SUFFIX} file")
    match = load(path)
    if match.flaw:
        raise UnreadableError(match.flaw)
    return match


@click.command()
@click.argument("source", metavar="IN", type=PATH)
@click.argument("out", type=PATH)
@force_option
def convert(source: Path, out: Path, force: bool) -> None:
    """Write a game as a log (.zday) or as text (.txt), by OUT's extension."""
    check_target(out, (LOG_SUFFIX, TEXT_SUFFIX), force)
    save(as_shown(load_and_warn(source)), out, overwrite=force)


def check_target(out: Path, suffixes: tuple[str, ...], force: bool) -> None:
    if out.suffix.lower() not in suffixes:
        raise click.BadParameter(f"the name must end in {listed(suffixes)}", param_hint="OUT")
    if not force and os.path.lexists(out):
        raise SaveError(f"{out}: the file already exists; add --force to overwrite it")


COMMANDS = (inspect, verify, convert)
