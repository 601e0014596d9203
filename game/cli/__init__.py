"""The `zeroday` command. Nothing here imports arcade or Pillow until a command needs them."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

import click

from engine.core.words import printable
from engine.errors import ZeroDayError
from engine.storage import system
from engine.storage.writing import LOG_SUFFIX, TEXT_SUFFIX, cause
from game.cli import (
    bot,
    convert,
    export,
    hint,
    host,
    inspect,
    menu,
    open_window,
    playthrough,
    puzzles,
    reproduce,
    review,
    save_test,
    selfplay,
    shrink,
    stats,
    verify,
)
from game.cli.output import complain, prepare_streams


@contextmanager
def _printable_errors() -> Iterator[None]:
    """Click repeats the user's words in its errors, with any escape codes that a file's name holds."""
    try:
        yield
    except (click.exceptions.NoArgsIsHelpError, click.MissingParameter):
        raise  # These repeat nothing, and their line breaks are meant.
    except click.UsageError as error:
        raise click.UsageError(printable(error.format_message()), error.ctx) from None
    except click.ClickException as error:
        raise click.ClickException(printable(error.format_message())) from None


class _Commands(click.Group):
    def parse_args(self, context: click.Context, words: list[str]) -> list[str]:
        with _printable_errors():
            return super().parse_args(context, words)

    def resolve_command(
        self, context: click.Context, words: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        """A file manager gives a file and no command."""
        if words[0] not in self.commands and _is_a_file(words[0]):
            return super().resolve_command(context, ["open", "--", *words])
        return super().resolve_command(context, words)

    def invoke(self, context: click.Context) -> Any:
        try:
            with _printable_errors():
                return super().invoke(context)
        except ZeroDayError as error:
            complain(str(error))
            context.exit(1)


def _is_a_file(word: str) -> bool:
    return os.path.isfile(word) or word.lower().endswith((LOG_SUFFIX, TEXT_SUFFIX))  # noqa: PTH113 (too long a name)


@click.group(
    cls=_Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="zero-day", prog_name="zeroday")
@click.pass_context
def zeroday(context: click.Context) -> None:
    """Zero Day: hacking-themed board games.

    With no command, opens the window on the home screen, or on the saved game whose file is given.
    """
    if context.invoked_subcommand is None:
        open_window.home()


for command in (
    open_window.play,
    open_window.open_file,
    open_window.resume,
    open_window.replay,
    host.host,
    inspect.inspect,
    verify.verify,
    save_test.save_test,
    reproduce.reproduce,
    shrink.shrink,
    convert.convert,
    export.export,
    selfplay.selfplay,
    hint.hint,
    review.review,
    puzzles.puzzles,
    stats.stats,
    bot.bot,
    playthrough.playthrough,
    menu.add_to_menu,
    menu.remove_from_menu,
):
    zeroday.add_command(command)


def main() -> None:
    prepare_streams()
    # As an exception, so that a progress bar gives the terminal its cursor back.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        # On Windows, Click would read the name of a dropped file, such as `game [2].zday`, as a pattern.
        zeroday(prog_name="zeroday", windows_expand_args=not all(map(os.path.lexists, sys.argv[1:])))
    except OSError as error:
        # Files report their own errors, which leaves the standard streams.
        if not system.is_closed_pipe(error):
            with suppress(OSError):
                complain(f"{error.filename or 'standard input or output'}: {cause(error)}")
        # Python would flush the lost output again as it exits, and complain in its own words.
        os._exit(1)
