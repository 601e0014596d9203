"""A saved game written out for reading, so that a change of rules shows as a diff."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from zlib import crc32

import click

from engine.core.words import printable
from engine.errors import SaveError, ZeroDayError
from engine.match.history import Position
from engine.match.match import Match
from engine.storage.writing import write_whole
from game.cli.game_files import games_in, load_whole
from game.cli.output import complain
from game.cli.parameters import PATH

SUFFIX = ".playthrough"


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PATH)
@click.pass_context
def playthrough(context: click.Context, paths: tuple[Path, ...]) -> None:
    """Write a readable NAME.playthrough beside each game, or every game in a folder."""
    failed = False
    sources: dict[Path, Path] = {}
    for path in games_in(paths):
        try:
            text = narrate(load_whole(path))
            target = path.with_suffix(SUFFIX)
            if target == path or sources.setdefault(target, path) != path:
                raise SaveError(f"{path}: {target.name} is taken; give this game another name")
            write_whole(target, text.encode(), overwrite=True)
        except ZeroDayError as error:
            failed = True
            complain(str(error))
        else:
            click.echo(printable(str(target)))
    context.exit(int(failed))


def narrate(match: Match) -> str:
    """Every position in the order first reached, variations included, then how the game stands."""
    history = match.history
    lines = [f"game: {match.game.name}", *(f"{key}: {value}" for key, value in match.options.items()), ""]
    described: dict[Position | None, dict[str, str]] = {None: {}}
    for position in history.positions:
        parent, now = position.parent, match.describe(position)
        legal = now.pop("legal")
        before, after = described[parent], dict(_flattened(now))
        described[position] = after
        changes = [f"{key}={value}" for key, value in after.items() if before.get(key) != value]
        changes += [f"-{key}" for key in before if key not in after]
        if parent and parent.number != position.number - 1:
            lines.append(f"from {parent.number}:")
        events = "; ".join(event.line for event in position.events)
        lines.append(f"{position.number}. {events}  [{len(legal)} legal, {crc32(_json(legal).encode()):08x}]")
        if changes:
            lines.append(f"    {' '.join(changes)}")
    lines += ["", f"At position {history.current.number}; the main line ends at {history.main.number}."]
    return "\n".join([*lines, match.diagram(history.current), f"Result: {match.result()}", ""])


def _flattened(values: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in values.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{key}.")
        else:
            yield f"{prefix}{key}", _json(value)


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))
