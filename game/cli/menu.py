"""`zeroday add-to-menu` and `remove-from-menu`: the game's place on a Linux desktop."""

from pathlib import Path

import click

from engine.core.words import printable
from game.cli import desktop_menu as menu_entry
from game.cli.output import warn


@click.command("add-to-menu")
def add_to_menu() -> None:
    """Linux: put the game in your menu, and open .zday files with it."""
    _report("written", *menu_entry.add())


@click.command("remove-from-menu")
def remove_from_menu() -> None:
    """Linux: undo add-to-menu. Saved games and settings stay."""
    files, warnings = menu_entry.remove()
    _report("removed", files, warnings)
    if not files:
        click.echo("The game is not in your menu.")


def _report(done: str, files: list[Path], warnings: list[str]) -> None:
    for file in files:
        click.echo(f"{printable(str(file))}: {done}")
    warn(warnings)
