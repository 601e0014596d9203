"""`zeroday puzzles`: the bundled puzzles, or new ones from saved games."""

import json
from pathlib import Path

import click
from msgspec.structs import asdict

from engine.ai.puzzles import Puzzle, by_difficulty, find_puzzles
from engine.core.words import counted
from engine.errors import ZeroDayError
from game.cli.game_files import games_in, load_whole
from game.cli.output import complain, with_progress
from game.cli.parameters import PATH, json_option
from game.study.puzzles import bundled_puzzles


@click.command()
@click.option(
    "--from",
    "sources",
    type=PATH,
    multiple=True,
    metavar="PATH...",
    help="Find puzzles in these saved games, or in every game in these folders.",
)
# Click gives an option a fixed number of values, so the paths after the first arrive as arguments.
@click.argument("more", metavar="", nargs=-1, type=PATH)
@json_option
@click.pass_context
def puzzles(context: click.Context, sources: tuple[Path, ...], more: tuple[Path, ...], as_json: bool) -> None:
    """List the bundled puzzles, or find new ones in saved games. The easiest come first."""
    if more and not sources:
        raise click.UsageError("put --from before the games to search")
    found, errors = _mined(sources + more) if sources else (bundled_puzzles(), [])
    for puzzle in found:
        click.echo(json.dumps(asdict(puzzle)) if as_json else _line(puzzle))
    if not as_json:
        click.echo(f"{counted(len(found), 'puzzle')}.")
    for error in errors:
        complain(error)
    context.exit(int(bool(errors)))


def _mined(paths: tuple[Path, ...]) -> tuple[list[Puzzle], list[str]]:
    """The puzzles, and what was wrong with each file that could not be searched."""
    files, found, errors = list(games_in(paths)), dict[str, Puzzle](), []
    for path in with_progress(files, len(files), "Searching"):
        try:
            found |= {puzzle.id: puzzle for puzzle in find_puzzles(load_whole(path))}
        except ZeroDayError as error:
            errors.append(str(error))
    return sorted(found.values(), key=by_difficulty), errors


def _line(puzzle: Puzzle) -> str:
    return (
        f"{puzzle.id}  {puzzle.game:<7}  {puzzle.theme:<13}  {puzzle.difficulty:>3}  "
        f"{puzzle.solver.capitalize()} to move. {puzzle.task}"
    )
