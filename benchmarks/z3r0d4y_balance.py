"""Where the edge of z3r0d4y's Admin comes from: a `hard` Admin, against Hackers who are given more and more.

equals: `hard` Hackers. team: they also pool their notes, and each minds the Admin as if playing alone.
told: they know the credentials at all times. balanced: equals, with the balanced components.
"""

from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from statistics import fmean
from typing import NamedTuple

from benchmarks.arena import read_arguments, share
from engine import new_match
from engine.ai.advice import dice_for
from engine.games.z3r0d4y.ai.player import BRAIN, Z3r0d4yBrain
from engine.games.z3r0d4y.ai.weights import Weights
from engine.games.z3r0d4y.cards import ADMIN, KEYS
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.state import Note, State
from engine.match.view import movers_view

GAMES = 40
Notes = tuple[Note, ...]


def own_notes(state: State, seat: str) -> Notes:
    return GAME.view(state, seat).notes


def pooled_notes(state: State, seat: str) -> Notes:
    """Every note as its own Hacker saw it."""
    return tuple(
        own_notes(state, seat)[index]
        if note.seat == ADMIN
        else own_notes(state, note.seat)[index]._replace(seat=seat)
        for index, note in enumerate(state.notes)
    )


def the_answer(state: State, seat: str) -> Notes:
    """As if a Deny had just shown them every other card."""
    return (Note("deny", state.round, seat, tuple(key for key in KEYS if key not in state.credentials)),)


class Experiment(NamedTuple):
    notes: Callable[[State, str], Notes] = own_notes
    weights: Weights = Weights()
    components: str = "ours"


EXPERIMENTS = {
    "equals": Experiment(),
    "team": Experiment(pooled_notes, Weights(hacker_rivalry=0.8, sharing=0.0)),
    "told": Experiment(the_answer),
    "balanced": Experiment(components="balanced"),
}


def final_state(experiment: Experiment, seats: int, seed: int) -> State:
    match = new_match(GAME.name, {"seats": str(seats), "components": experiment.components}, seed=seed)
    hackers = Z3r0d4yBrain(experiment.weights)
    while mover := match.to_move:
        view = movers_view(match)
        seen = (
            view.state if mover == ADMIN else view.state.replace(notes=experiment.notes(match.state, mover))
        )
        match.play((BRAIN if mover == ADMIN else hackers).advise(seen, "hard", dice_for(view)).action)
    state: State = match.state
    return state


def main() -> None:
    given = read_arguments(__doc__, EXPERIMENTS)
    seeds = range(given.seed, given.seed + (given.games or GAMES))
    with ProcessPoolExecutor(given.processes) as pool:
        for name in given.matches:
            for seats in (2, 3, 4):
                ends = list(pool.map(partial(final_state, EXPERIMENTS[name], seats), seeds))
                print(
                    f"{name}, {seats} players: the Admin wins {share(ADMIN in end.winners for end in ends)}; "
                    f"{fmean(end.round for end in ends):.1f} rounds",
                    flush=True,
                )


if __name__ == "__main__":
    main()
