"""`zeroday shrink`: a short game that shows what a long one does."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path

import click

from engine.checks.crash_replay import PLAY, Attempt, attempts_in, headline, without_crash
from engine.checks.shrinking.effort import DEFAULT_EFFORT, Effort
from engine.checks.shrinking.goals import CrashGoal, Goal, MendedError
from engine.checks.shrinking.good_part import part_before_error
from engine.checks.shrinking.search import Search
from engine.core.words import counted, printable
from engine.errors import UnreadableError, ZeroDayError
from engine.live.secrets import secrets_refusal
from engine.match.annotations import read_expectations
from engine.match.match import Match
from engine.match.tags import CRASH
from engine.storage.writing import TEXT_SUFFIX, write_whole
from game.cli.game_files import check_target, load_to_write
from game.cli.output import warn
from game.cli.parameters import PATH, force_option, partial_option
from game.shell.crash_reports import TEST
from game.shell.crash_site import crash_in
from game.study.expectations import as_typed, title_from


@click.command()
@click.argument("file", type=PATH)
@click.argument("out", type=PATH)
@click.option(
    "--keep",
    multiple=True,
    metavar="EXPECTATION",
    help="What must hold at the end, as in FILE. May be repeated. By default, what FILE expects there.",
)
@click.option(
    "--effort",
    "steps",
    type=click.IntRange(min=1),
    default=DEFAULT_EFFORT,
    show_default=True,
    metavar="STEPS",
    help="The most work to do. A step tries one action, or looks at one position.",
)
@click.option("--seed", type=int, default=0, help="Another seed searches in other places.")
@partial_option
@force_option
def shrink(
    file: Path, out: Path, keep: tuple[str, ...], steps: int, seed: int, partial: bool, force: bool
) -> None:
    """Write a short game (.txt) from the same deal that keeps some expectations, or a crash."""
    check_target(out, (TEXT_SUFFIX,), force)
    file = file / TEST if os.path.isdir(file) else file  # noqa: PTH112
    match, suspects = _load(file, out, partial)
    try:
        goal = _goal(match, read_expectations(tuple(map(as_typed, keep))), suspects)
    except UnreadableError as error:
        raise UnreadableError(f"{file}: {error}") from None
    effort = Effort(steps)
    search = Search(goal, effort, seed)
    finished = _run(search, goal)
    write_whole(out, goal.text(search.best, title_from(out)).encode(), overwrite=force)
    click.echo(
        f"{printable(str(out))}: written, {search.best.depth} of {counted(goal.original.depth, 'action')}"
    )
    if not finished:
        click.echo(f"Interrupted after {effort.spent:,} steps, so this is only the shortest so far.")
        sys.exit(1)
    if search.settled:
        click.echo(f"Nothing shorter was found, in {effort.spent:,} of at most {steps:,} steps.")
    else:
        click.echo(f"Stopped at the limit of {steps:,} steps. A greater --effort may find a shorter game.")
    if not keep and len(goal.expectations) > 1 and search.best.depth > goal.original.depth / 2:
        click.echo("Each expectation holds it back: name only those that matter, with --keep.")


def _load(file: Path, out: Path, partial: bool) -> tuple[Match, Sequence[Attempt]]:
    """A game whose replay raises an error is read as a report of it, with the actions that may raise it."""
    try:
        return load_to_write(file, out, partial), ()
    except ZeroDayError:
        raise
    except Exception as error:
        if (match := part_before_error(file.read_bytes())) is None:
            raise UnreadableError(f"{file}: not even the deal can be replayed: {headline(error)}") from None
        crash = crash_in(error, match, match.history.current)
    match.tags = without_crash(match.tags) | {CRASH: crash.headline}
    if crash.attempts:
        return match, crash.attempts
    # An error in a shuffle does not tell which action called for it.
    return match, [Attempt(PLAY, action.actor, action) for action in match.game.legal(match.state)]


def _goal(match: Match, keep: tuple[str, ...], suspects: Sequence[Attempt]) -> Goal:
    if CRASH in match.tags:
        try:
            goal = CrashGoal(match, keep, suspects or attempts_in(match))
        except MendedError as error:
            if not keep:
                raise
            warn([str(error)])
            return Goal(match, keep)
        if not match.tags[CRASH].endswith(now := printable(headline(goal.error))):
            warn([f"the report tells of {match.tags[CRASH]}, but the error is now {now}"])
        return goal
    own = match.annotations.expectations.get(match.history.current.number, ())
    # A test shows its secrets already, though it may stop short of the end of a strict game.
    if not own and (refusal := secrets_refusal(match, "a test")):
        raise UnreadableError(refusal)
    if not (keep or own):
        raise click.UsageError(
            "there is nothing to keep, since the game expects nothing at its end and is no crash report: "
            "add --keep EXPECTATION"
        )
    return Goal(match, keep or own)


def _run(search: Search, goal: Goal) -> bool:
    """False if Ctrl+C stopped it."""
    try:
        errors = [headline(goal.error)] if isinstance(goal, CrashGoal) else []
        for kept in (*errors, *goal.expectations):
            click.echo(f"Keeping: {printable(kept)}")
        for best in search.run():
            _show_progress(counted(best.depth, "action") + " so far")
    except KeyboardInterrupt:
        return False
    finally:
        _show_progress("")
    return True


def _show_progress(words: str) -> None:
    if sys.stderr.isatty():
        click.echo(f"\r{words:<30}\r", err=True, nl=False)
