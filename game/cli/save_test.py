"""`zeroday save-test`: a game up to a position, with what is expected of it."""

from collections.abc import Sequence
from pathlib import Path

import click

from engine.core.words import counted, printable, quoted
from engine.errors import ZeroDayError
from engine.live.secrets import secrets_refusal
from engine.match.history import Position
from engine.match.match import Match
from engine.storage.writing import TEXT_SUFFIX, write_whole
from game.cli.game_files import check_target, load_to_write
from game.cli.output import require_input
from game.cli.parameters import PATH, at_option, force_option, partial_option, position_in
from game.study.expectations import (
    Offer,
    as_test,
    first_choice,
    offers,
    own_offer,
    title_from,
)


@click.command("save-test")
@click.argument("file", type=PATH)
@click.argument("out", type=PATH)
@at_option
@click.option("--expect", "typed", multiple=True, metavar="TEXT", help="An expectation. May be repeated.")
@click.option(
    "--failing",
    multiple=True,
    metavar="TEXT",
    help="One that fails until a fault is mended. May be repeated.",
)
@click.option("--pick", is_flag=True, help="List what can be expected, and ask which by number.")
@partial_option
@force_option
def save_test(
    file: Path,
    out: Path,
    at: int | None,
    typed: tuple[str, ...],
    failing: tuple[str, ...],
    pick: bool,
    partial: bool,
    force: bool,
) -> None:
    """Write a game up to a position as a test (.txt). By default it expects the last changes."""
    check_target(out, (TEXT_SUFFIX,), force)
    match = load_to_write(file, out, partial)
    if refusal := secrets_refusal(match, "a test"):
        raise ZeroDayError(f"{file}: {refusal}")
    position = position_in(match, file, at)
    chosen = [_own(match, position, text, fails=False) for text in typed]
    chosen += [_own(match, position, text, fails=True) for text in failing]
    offered = offers(match, position)
    if pick:
        chosen += _picked(offered)
    lines = {offer.text: offer for offer in chosen or first_choice(match, position, offered)}
    write_whole(out, as_test(match, position, list(lines), title_from(out)).encode(), overwrite=force)
    for line, offer in lines.items():
        click.echo(f"expect: {printable(line)}" + f"  # {offer.remark}" * offer.fails)
    actions = counted(position.depth, "action")
    click.echo(f"{printable(str(out))}: written, {actions}, {counted(len(lines), 'expectation')}")


def _own(match: Match, position: Position, typed: str, *, fails: bool) -> Offer:
    offer = own_offer(match, position, typed)
    if fails and not offer.fails:
        raise ZeroDayError(f"{quoted(offer.text)} holds today: give it with --expect")
    if offer.fails and not fails:
        raise ZeroDayError(f"{quoted(offer.text)} {offer.remark}; if that is a fault, give it with --failing")
    return offer


def _picked(offered: Sequence[Offer]) -> list[Offer]:
    require_input("choice")
    by_number = {str(number): offer for number, offer in enumerate(offered, 1)}
    for number, offer in by_number.items():
        click.echo(printable(f"{number:>4}  {offer.text}" + f"  # {offer.remark}" * bool(offer.remark)))

    def read(answer: str) -> list[Offer]:
        words = answer.replace(",", " ").split() or [answer]
        if wrong := [word for word in words if word not in by_number]:
            raise click.BadParameter(f"{quoted(wrong[0])} is not a number from 1 to {len(offered)}")
        return [by_number[word] for word in words]

    usual = " ".join(number for number, offer in by_number.items() if offer.usual)
    picked: list[Offer] = click.prompt("Expect which", default=usual, value_proc=read)
    return picked
