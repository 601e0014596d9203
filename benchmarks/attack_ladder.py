"""Matches on paired deals between the levels of Zero-Day Attack, and against the released computer.

A match is named as `level-8:level-7` or `level-8:released-hard`. Each game is added to the results file as
it ends, and is not played again.
"""

import json
from argparse import ArgumentParser
from contextlib import ExitStack
from functools import partial
from itertools import pairwise
from math import log10
from pathlib import Path
from typing import NamedTuple

from benchmarks.attack_baseline import whole_turn_player
from benchmarks.attack_ismcts import Ismcts
from benchmarks.released_bot import RELEASE, ReleasedBot, checked_out
from benchmarks.strength import add_flags, timed_play, timing
from engine.games.attack.ai.choice import wastes_a_move
from engine.games.attack.ai.levels import ALIASES, LEVELS
from engine.games.attack.state import ACTIONS_PER_TURN, Phase
from engine.live.jobs import as_finished
from engine.live.selfplay import Function, Player, Sitting
from engine.live.shares import share
from engine.live.tally import result_of

RUNGS = [f"{upper}:{lower}" for lower, upper in pairwise(LEVELS)]
OUTSIDERS = {"baseline": Function("baseline", whole_turn_player), "ismcts": Function("ismcts", Ismcts(0.1))}
MATCHES = dict.fromkeys(["level-1:random", *RUNGS[:-2]], 200) | dict.fromkeys(RUNGS[-2:], 60)
MATCHES |= {"level-6:ismcts": 20, "level-5:baseline": 60}
MATCHES |= {f"{level}:released-{name}": 60 for name, level in ALIASES.items()}
LOWEST_RATING = 600
SHRINKAGE = 0.75
"""Levels that share one judgement differ more against each other than they would against people."""


class Played(NamedTuple):
    match: str
    seed: int
    shift: int
    winner: int | None
    """Like what follows, by the order of the match's names."""
    starter: int
    ended_by: str
    seconds: list[list[float]]
    turns: list[int]
    wasted: list[int]
    """Turns of two moves, where one or none would have done as much."""


def play(released: Path, game: tuple[str, int, int]) -> Played:
    names, seed, shift = game
    players: list[Player] = [OUTSIDERS.get(name, name) for name in names.split(":")]
    bots = {}
    with ExitStack() as stack:
        for side, name in enumerate(names.split(":")):
            if name.startswith("released-"):
                bots[side] = ReleasedBot(released, name.removeprefix("released-"))
                stack.enter_context(bots[side].process)
                players[side] = Function(name, bots[side].answer)
        sitting = Sitting("attack", {}, tuple(players), seed, shift)
        match, seconds = timed_play(sitting)
    seconds = [bots[side].seconds if side in bots else seconds[side] for side in (0, 1)]
    side_of, turns, wasted = sitting.seats.index, [0, 0], [0, 0]
    for before, after in pairwise(match.history.current.line()):
        if before.state.turn.actions_left == ACTIONS_PER_TURN:
            turns[side_of(after.action.actor)] += 1
            begun = before.state, after.action
        elif before.state.phase is not Phase.SETUP:
            wasted[side_of(after.action.actor)] += wastes_a_move(*begun, after.action)
    result = result_of(sitting, match)
    winners, ended_by = result.outcome
    winner = side_of(winners[0]) if winners else None
    rounded = [[round(taken, 4) for taken in side] for side in seconds]
    return Played(names, seed, shift, winner, side_of(result.starter), ended_by, rounded, turns, wasted)


def summary(names: str, games: list[Played]) -> str:
    lines = [
        names,
        f"wins: {share(game.winner == 0 for game in games)}",
        f"draws: {sum(game.winner is None for game in games)}",
        f"stalls: {sum(game.ended_by == 'stall' for game in games)}",
        f"first player wins: {share(game.winner == game.starter for game in games)}",
    ]
    for side, name in enumerate(names.split(":")):
        wasted, turns = sum(game.wasted[side] for game in games), sum(game.turns[side] for game in games)
        seconds = [each for game in games for each in game.seconds[side]]
        lines.append(f"{name}: {timing(seconds)}; wastes a move in {wasted} of {turns} turns")
    return "\n  ".join(lines)


def ratings(games: list[Played]) -> dict[str, int]:
    rating, found = float(LOWEST_RATING), {"level-1": LOWEST_RATING}
    for rung in RUNGS:
        winners = [game.winner for game in games if game.match == rung]
        # A draw is half a win, and one more draw keeps a clean sweep finite.
        won, lost = (winners.count(side) + (winners.count(None) + 1) / 2 for side in (0, 1))
        rating += SHRINKAGE * 400 * log10(won / lost)
        found[rung.split(":")[0]] = int(round(rating, -1))
    return found


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("results", type=Path, help="a file with a line of JSON for each game")
    parser.add_argument("matches", nargs="*", metavar="MATCH", default=list(MATCHES))
    add_flags(parser)
    given = parser.parse_args()
    given.results.touch()
    games = [Played(*json.loads(line)) for line in given.results.read_text().splitlines()]
    done = {game[:3] for game in games}
    with checked_out(RELEASE) as released:
        for names in given.matches:
            wanted = [(names, given.seed + n // 2, n % 2) for n in range(given.games or MATCHES[names])]
            missing = [each for each in wanted if each not in done]
            for played in as_finished(partial(play, released), missing, given.jobs):
                games.append(played)
                with given.results.open("a") as results:
                    print(json.dumps(played), file=results)
            print(summary(names, [game for game in games if game[:3] in wanted]), flush=True)
    if {game.match for game in games} >= set(RUNGS):
        print(ratings(games))


if __name__ == "__main__":
    main()
