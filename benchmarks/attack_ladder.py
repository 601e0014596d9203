"""Matches on paired deals between the levels of Zero-Day Attack, and against the released computer.

A match is named as `level-8:level-7` or `level-8:released-hard`. Each game is added to the results file as
it ends, and is not played again.
"""

import json
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor, as_completed
from contextlib import ExitStack
from itertools import pairwise
from math import log10
from pathlib import Path
from time import process_time
from typing import NamedTuple

from benchmarks.arena import FIRST_SEED, Level, Player, share, timing
from benchmarks.attack_baseline import whole_turn_player
from benchmarks.attack_ismcts import Ismcts
from benchmarks.released_bot import RELEASE, ReleasedBot, checked_out
from engine import Match, new_match
from engine.games.attack.ai.choice import wastes_a_move
from engine.games.attack.ai.levels import ALIASES, LEVELS
from engine.games.attack.state import ACTIONS_PER_TURN, PLAYERS, Phase
from engine.match.view import movers_view

RUNGS = [f"{upper}:{lower}" for lower, upper in pairwise(LEVELS)]
OUTSIDERS: dict[str, Player] = {"baseline": whole_turn_player, "ismcts": Ismcts(seconds=0.1)}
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


def _answer(name: str, match: Match) -> tuple[str, float]:
    view, start = movers_view(match), process_time()
    action = OUTSIDERS.get(name, Level(name))(view)
    return str(action), process_time() - start


def play(names: str, seed: int, shift: int, released: Path) -> Played:
    match, sides = new_match("attack", seed=seed), names.split(":")
    index = {player: (number + shift) % 2 for number, player in enumerate(PLAYERS)}
    starter, turns, wasted = index[match.to_move or ""], [0, 0], [0, 0]
    seconds: list[list[float]] = [[], []]
    with ExitStack() as stack:
        bots = {}
        for name in sides:
            if name.startswith("released-"):
                bots[name] = ReleasedBot(released, name.removeprefix("released-"))
                stack.enter_context(bots[name].process)
        while mover := match.to_move:
            side, before = index[mover], match.state
            name = sides[side]
            words, taken = bots[name].answer(match) if name in bots else _answer(name, match)
            seconds[side].append(round(taken, 4))
            action = match.game.parse(f"{mover}: {words}")
            match.play(action)
            if before.turn.actions_left == ACTIONS_PER_TURN:
                turns[side] += 1
                begun = before, action
            elif before.phase is not Phase.SETUP:
                wasted[side] += wastes_a_move(*begun, action)
    assert match.outcome
    winners, ended_by = match.outcome
    winner = index[winners[0]] if winners else None
    return Played(names, seed, shift, winner, starter, ended_by, seconds, turns, wasted)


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
    parser.add_argument("--games", type=int, help="in each match")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first deal")
    parser.add_argument("--processes", type=int, default=2)
    given = parser.parse_args()
    given.results.touch()
    games = [Played(*json.loads(line)) for line in given.results.read_text().splitlines()]
    done = {game[:3] for game in games}
    with checked_out(RELEASE) as released, ProcessPoolExecutor(given.processes) as pool:
        for names in given.matches:
            wanted = [(names, given.seed + n // 2, n % 2) for n in range(given.games or MATCHES[names])]
            for job in as_completed(
                [pool.submit(play, *each, released) for each in wanted if each not in done]
            ):
                games.append(job.result())
                with given.results.open("a") as results:
                    print(json.dumps(games[-1]), file=results)
            print(summary(names, [game for game in games if game[:3] in wanted]), flush=True)
    if {game.match for game in games} >= set(RUNGS):
        print(ratings(games))


if __name__ == "__main__":
    main()
