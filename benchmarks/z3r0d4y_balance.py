"""Where the edge of z3r0d4y's Admin comes from: a `hard` Admin, against Hackers who are given more and more.

equals: `hard` Hackers. team: they also pool their notes, and each minds the Admin as if playing alone.
told: they know the credentials at all times. balanced: equals, with the balanced components.
"""

from collections.abc import Callable
from functools import partial
from statistics import fmean
from typing import NamedTuple

from benchmarks.strength import read_arguments
from engine import Match
from engine.ai.advice import dice_for
from engine.games.z3r0d4y.ai.player import Z3r0d4yBrain
from engine.games.z3r0d4y.ai.weights import Weights
from engine.games.z3r0d4y.cards import ADMIN, KEYS
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.state import Note, State
from engine.live.jobs import as_finished
from engine.live.selfplay import Function, Sitting, play, sittings
from engine.live.shares import share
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


def hack(experiment: Experiment, match: Match[State]) -> str:
    view = movers_view(match)
    seen = view.state.replace(notes=experiment.notes(match.state, view.seat))
    return str(Z3r0d4yBrain(experiment.weights).advise(seen, "hard", dice_for(view)).action)


def final_state(sitting: Sitting) -> State:
    state: State = play(sitting).state
    return state


def main() -> None:
    given = read_arguments(__doc__, EXPERIMENTS)
    seeds = range(given.seed, given.seed + (given.games or GAMES))
    for name in given.matches:
        hacker = Function(name, partial(hack, EXPERIMENTS[name]))
        for seats in (2, 3, 4):
            options = {"seats": str(seats), "components": EXPERIMENTS[name].components}
            planned = sittings(GAME.name, options, ["hard", *[hacker] * (seats - 1)], seeds)
            ends = list(as_finished(final_state, planned, given.jobs))
            print(
                f"{name}, {seats} players: the Admin wins {share(ADMIN in end.winners for end in ends)}; "
                f"{fmean(end.round for end in ends):.1f} rounds",
                flush=True,
            )


if __name__ == "__main__":
    main()
