"""Top up the bundled puzzles from seeded games: `python -m training.choose_puzzles co-op z3r0d4y`.

It only adds, since players' progress names the puzzles that they have.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import Any

import click
import msgspec

from engine.ai.advice import advise
from engine.ai.puzzles import Puzzle, by_difficulty, find_puzzles, judge, themes
from engine.core.events import Event
from engine.core.registry import GAME_NAMES, find_game
from engine.live.selfplay import play_out
from engine.match.match import Match
from engine.match.view import movers_view

FOLDER = Path(__file__).parents[1] / "assets" / "puzzles"
MOST_GAMES = 500
TABLES: dict[str, list[dict[str, str]]] = {
    "attack": [{}],
    "co-op": [
        {"seats": "2", "difficulty": "introductory"},
        {"seats": "3", "difficulty": "introductory"},
        {"seats": "2", "difficulty": "standard", "hands": "open"},
    ],
    "z3r0d4y": [{"seats": "2"}, {"seats": "2", "rules": "advanced"}, {"seats": "3"}],
}


def played(name: str, seeds: range) -> Iterator[Match[Any]]:
    """By weak players, who leave more to be put right."""
    game = find_game(name)
    for seed, table in zip(seeds, cycle(TABLES[name]), strict=False):
        options = game.read_options(table)
        yield play_out(name, options, ["easy"] * len(game.players(options)), seed)


def hints_solve(puzzle: Puzzle) -> bool:
    """If the top level would do something else, the task may not be the best play, and would teach badly."""
    match, actions = puzzle.match(), list[Event]()
    while (status := judge(puzzle, actions).status) == "going" and match.to_move:
        actions.append(advise(movers_view(match), "hard").action)
        match.play(actions[-1])
    return status == "solved"


def additions(match: Match[Any], puzzles: list[Puzzle], each: int) -> list[Puzzle]:
    """The game's hardest puzzle of each theme that has room. A position serves only once."""
    counts, added = Counter(puzzle.theme for puzzle in puzzles), list[Puzzle]()
    wanted = {theme for theme in themes(match.game.name) if counts[theme] < each}
    found = sorted(find_puzzles(match, wanted), key=by_difficulty, reverse=True)
    wanted -= {puzzle.theme for puzzle in found if puzzle in puzzles}
    for puzzle in found:
        new = all(puzzle.text != other.text for other in (*puzzles, *added))
        if puzzle.theme in wanted and new and hints_solve(puzzle):
            wanted.remove(puzzle.theme)
            added.append(puzzle)
    return added


@click.command(help=__doc__)
@click.argument("names", nargs=-1, required=True, type=click.Choice(GAME_NAMES))
@click.option("--seed", default=23000, show_default=True, help="Of the first game.")
@click.option("--total", default=70, show_default=True, help="How many puzzles each game should have.")
@click.option("--each", default=20, show_default=True, help="A theme with this many gets no more.")
def main(names: tuple[str, ...], seed: int, total: int, each: int) -> None:
    for name in names:
        path = FOLDER / f"{name}.jsonl"
        puzzles = msgspec.json.Decoder(Puzzle).decode_lines(path.read_bytes())
        for count, match in enumerate(played(name, range(seed, seed + MOST_GAMES)), 1):
            if len(puzzles) >= total:
                break
            puzzles = sorted(puzzles + additions(match, puzzles, each), key=by_difficulty)
            path.write_bytes(msgspec.json.Encoder().encode_lines(puzzles))
            click.echo(f"{name}, game {count}: {dict(Counter(puzzle.theme for puzzle in puzzles))}")
        if len(puzzles) < total:
            raise click.ClickException(f"{MOST_GAMES} games of {name} were too few: raise --each")


if __name__ == "__main__":
    main()
