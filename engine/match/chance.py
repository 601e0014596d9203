"""Rolling the chance events that a state calls for."""

from random import Random, SystemRandom

from engine.core.events import Event
from engine.core.game import Game
from engine.core.rules import S
from engine.match.tags import read_tag

_SEEDS = 10**20


def dice(seed: str | None, depth: int) -> Random:
    return Random(f"{seed}/{depth}") if seed else SystemRandom()


def read_seed(seed: int | None) -> str:
    """As a tag. For None, one is drawn."""
    if seed is None:
        return str(SystemRandom().getrandbits(48))
    if type(seed) is int and abs(seed) < _SEEDS:
        return str(seed)
    return read_tag("seed", str(seed), (), ())


def fork_dice(seed: str) -> Random:
    """For a fork's secrets. They are not those of any shuffle with this seed."""
    return Random(f"{seed}/fork")


def roll_chance(game: Game[S], state: S, rng: Random) -> list[tuple[Event, S]]:
    steps = []
    while state.chance_due:
        event = game.roll(state, rng)
        state = game.apply(state, event)
        steps.append((event, state))
    return steps
