"""`zeroday review`: the chances through a game, and its mistakes."""

import json
from pathlib import Path
from typing import Any

import click

from engine.ai.review import Review, assess_each, decisions, summarise
from engine.match.match import Match
from game.cli.output import can_print, load_and_warn, with_progress
from game.cli.parameters import PATH, json_option

_BARS, _PLAIN_BARS = "▁▂▃▄▅▆▇█", "_.:-=+*#"


@click.command()
@click.argument("file", type=PATH)
@json_option
def review(file: Path, as_json: bool) -> None:
    """Print each side's chances through the game, the turns that cost most, and each large fall."""
    match = load_and_warn(file)
    line = match.shown.line()
    asked = decisions(match, line)
    found = summarise(match, line, list(with_progress(assess_each(asked), len(asked), "Reviewing")))
    click.echo(json.dumps(_as_json(found)) if as_json else _in_text(match, found))


def _as_json(found: Review) -> dict[str, Any]:
    return {
        "chances": [{side: round(chance, 3) for side, chance in each.items()} for each in found.chances],
        "mistakes": [
            {
                "at": at,
                "player": played.actor,
                "played": str(played),
                "better": str(better.action),
                "why": better.why,
                "loss": round(loss, 3),
            }
            for at, played, better, loss in ((*each[:3], each.loss) for each in found.mistakes)
        ],
        "falls": [fall._asdict() | {"size": round(fall.size, 3)} for fall in found.falls],
    }


def _in_text(match: Match, found: Review) -> str:
    lines = ["Chances, from the deal on:"]
    steps = _BARS if can_print(_BARS) else _PLAIN_BARS
    for side in found.chances[0]:
        bars = "".join(steps[round(each[side] * (len(steps) - 1))] for each in found.chances)
        lines.append(f"  {side:<8} {bars} {found.chances[-1][side]:.0%}")
    lines.append("The turns that cost most:" if found.mistakes else "No turn gave much away.")
    for each in found.mistakes:
        at, played, better, loss = each.at, each.played, each.better, each.loss
        lines.append(
            f"  action {at + 1}, {match.name(played.actor)}: the turn with '{played}' cost {loss:.0%}."
        )
        lines.append(f"    Better: '{better.action}'. {better.why}")
    lines += ["The large falls:"] * bool(found.falls)
    for at, side, size, cause, why in found.falls:
        how = "a mistake" if cause == "mistake" else "luck"
        lines.append(f"  action {at + 1}, {match.name(side)}: down {size:.0%}, by {how}.")
        lines.append(f"    {why}")
    return "\n".join(lines)
