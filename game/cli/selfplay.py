"""`zeroday selfplay`: games between computer players."""

from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

import click

from engine.core.game import LEVELS
from engine.core.registry import find_game
from engine.core.words import counted, printable
from engine.live.selfplay import play_out
from engine.storage.writing import LOG_SUFFIX, free_name, save
from game.cli.output import with_progress
from game.cli.parameters import GAME, PATH, SEED, DealingCommand, chosen_options, one_a_seat


@click.command(cls=DealingCommand)
@click.argument("name", metavar="GAME", type=GAME)
@click.option("--games", type=click.IntRange(min=1), default=1, metavar="N", help="How many games.")
@click.option("--seed", type=SEED, default=0, metavar="S", help="The same seed gives the same games.")
@click.option("--out", type=PATH, required=True, metavar="DIR", help="The folder for the logs.")
@click.option(
    "--players",
    "who",
    metavar="A,B,...",
    help=f"One a seat, of {', '.join(LEVELS)}; for attack also level-1 to level-8.",
)
def selfplay(name: str, games: int, seed: int, out: Path, who: str | None, **flags: Any) -> None:
    """Let computer players play, save each game as a log, and print the results."""
    game = find_game(name)
    options = chosen_options(game, flags, who)
    players = game.players(options)
    levels = ["random"] * len(players) if who is None else one_a_seat(who, players, "--players", game.levels)
    seeds = Random(f"selfplay/{seed}")
    lines, results = [], Counter[str]()
    for number in with_progress(range(1, games + 1), games, "Playing"):
        match = play_out(name, options, levels, seeds.getrandbits(48))
        path = free_name(out / f"{name}-{seed}-{number:04}{LOG_SUFFIX}")
        save(match, path)
        scores = ", ".join(f"{key} {value}" for key, value in game.scores(match.state).items())
        ending = match.outcome and match.outcome.ended_by
        lines.append(f"{printable(str(path))}: {match.result()} ({scores}; ended by {ending})")
        results[match.result()] += 1
    tally = "; ".join(f"{result}: {count}" for result, count in results.most_common())
    click.echo("\n".join([*lines, f"{counted(games, 'game')}. {tally}"]))
