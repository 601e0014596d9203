"""`zeroday review`: the story of a game, its chances and its mistakes."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import click

from engine.ai.brain import find_brain
from engine.ai.review import Judged, Mistake, Review, assess_each, decisions, summarise
from engine.match.match import Match
from game.cli.output import can_print, load_and_warn
from game.cli.parameters import PATH, json_option

_BARS, _PLAIN_BARS = "▁▂▃▄▅▆▇█", "_.:-=+*#"
_COSTLIEST = 5
_CAUSES = {"mistake": "by a mistake", "luck": "by luck", "play": "in the course of play"}


@click.command()
@click.argument("file", type=PATH)
@json_option
def review(file: Path, as_json: bool) -> None:
    """Print each player's accuracy, the turns that decided the game, the best finds and the mistakes."""
    match = load_and_warn(file)
    found = _worked_out(match)
    click.echo(json.dumps(_as_json(found)) if as_json else "\n".join(_in_text(match, found)))


def _worked_out(match: Match) -> Review:
    """Meanwhile a terminal shows the review so far, on standard error."""
    # Rich is slow to import, and most commands do without it.
    from rich.console import Console
    from rich.live import Live
    from rich.text import Text

    line, judged = match.shown.line(), list[Judged]()
    asked = decisions(match, line)
    # Rich's stand-in for standard output has no encoding, which the graph asks for.
    with Live(
        console=Console(file=sys.stderr), transient=True, auto_refresh=False, redirect_stdout=False
    ) as live:
        for each in assess_each(asked):
            judged.append(each)
            if live.console.is_terminal:
                so_far = _in_text(match, summarise(match, line, judged))
                live.update(
                    Text("\n".join([f"Reviewing: {len(judged) / len(asked):.0%}", *so_far])), refresh=True
                )
    return summarise(match, line, judged)


def _as_json(found: Review) -> dict[str, Any]:
    mistakes = [_mistake_as_json(each) for each in found.mistakes]
    return {
        "accuracy": found.accuracy,
        "ending": found.ending or None,
        "deciding": [swing._asdict() for swing in found.deciding],
        "finds": {seat: find._asdict() | {"played": str(find.played)} for seat, find in found.finds.items()},
        "chances": found.chances,
        "mistakes": mistakes[:_COSTLIEST],
        "more_mistakes": mistakes[_COSTLIEST:],
        "falls": [fall._asdict() for fall in found.falls],
    }


def _mistake_as_json(mistake: Mistake) -> dict[str, Any]:
    why = mistake.why
    return {
        "at": mistake.at,
        "player": mistake.played.actor,
        "played": str(mistake.played),
        "better": "play on" if mistake.out_of_turn and mistake.resigns else str(mistake.better.action),
        "out_of_turn": mistake.out_of_turn,
        "why": why.words,
        "best_chance": mistake.best_chance,
        "played_chance": mistake.played_chance,
        "loss": mistake.loss,
        "luck": mistake.luck or None,
        "hindsight": mistake.hindsight or None,
        "shown": {"path": why.path, "rings": why.rings, "reply": [action.line for action in why.reply]},
    }


def _in_text(match: Match, found: Review) -> Iterator[str]:
    name = match.name
    if found.ending:
        yield found.ending
    yield "Accuracy: " + ", ".join(f"{name(seat)} {figure}" for seat, figure in found.accuracy.items())
    yield "\nChances, from the deal on:"
    steps = _BARS if can_print(_BARS) else _PLAIN_BARS
    width = max(len(name(side)) for side in found.chances[0])
    for side in found.chances[0]:
        bars = "".join(steps[round(each[side] * (len(steps) - 1))] for each in found.chances)
        yield f"  {name(side):<{width}}  {bars} {found.chances[-1][side]:.0%}"
    if found.deciding:
        yield "\nThe turns that decided it:" if found.ending else "\nThe turns that counted most so far:"
    for at, player, side, before, after, cause, why in found.deciding:
        whose = name(side if side in found.accuracy else player)
        yield f"  {at + 1:>3}. {whose}: {before:.0%} to {after:.0%} over the turn, {_CAUSES[cause]}. {why}"
    if found.finds:
        yield "\nBest finds:"
    for seat, (at, played, why) in found.finds.items():
        yield f"  {at + 1:>3}. {name(seat)}: '{played}'. {why}"
    yield "\nMistakes, the costliest first:" if found.mistakes else "\nNo mistakes."
    for mistake in found.mistakes:
        yield _mistake_in_text(match, found, mistake)


def _mistake_in_text(match: Match, found: Review, mistake: Mistake) -> str:
    better = f"'{mistake.better.action}'"
    if mistake.out_of_turn:
        better = "playing on" if mistake.resigns else "waiting"
    parts = [
        f"  {mistake.at + 1:>3}. {match.name(mistake.played.actor)}: '{mistake.played}'{mistake.sign}",
        f"{mistake.best_chance:.0%} to {mistake.played_chance:.0%}. Better: {better}.",
        mistake.why.words,
        mistake.hindsight,
    ]
    side = find_brain(match.game.name).side_of(mistake.played.actor)
    if (then := found.chances[mistake.at + 1][side]) != mistake.played_chance:
        parts.append(f"Then luck took it to {then:.0%}. {mistake.luck}")
    return " ".join(filter(None, parts))
