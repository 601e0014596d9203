"""Rolling the chance events that a state calls for."""

from random import Random, SystemRandom

from engine.core.events import Event
from engine.core.game import Game
from engine.core.rules import S


def dice(seed: str | None, depth: int) -> Random:
    return Random(f"{seed}/{depth}") if seed else SystemRandom()


def roll_chance(game: Game[S], state: S, rng: Random) -> list[tuple[Event, S]]:
    steps = []
    while state.chance_due:
        event = game.roll(state, rng)
        state = game.apply(state, event)
        steps.append((event, state))
    return steps
