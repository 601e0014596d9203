"""A breadth-first search for the quickest ways in which one player can reach a goal."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple, TypeVar

from engine.core.events import Event

S = TypeVar("S", bound=Hashable)
Plan = tuple[Event, ...]


class Shortest(NamedTuple):
    plans: list[Plan]
    """One for each position in which the goal is first reached."""
    positions: int
    """How many were looked at."""

    @property
    def odds(self) -> float:
        return self.positions / len(self.plans)


def shortest_plans(
    start: S, steps: Callable[[S], Iterable[tuple[Event, S]]], reached: Callable[[S], bool], limit: int
) -> Shortest | None:
    """None if there is no way, or if it takes more than `limit` positions to be sure of the quickest."""
    plans: dict[S, Plan] = {start: ()}
    layer = [start]
    while layer:
        if goals := [plans[state] for state in layer if reached(state)]:
            return Shortest(goals, len(plans))
        earlier, layer = layer, []
        for state in earlier:
            for action, after in steps(state):
                if after not in plans:
                    plans[after] = (*plans[state], action)
                    layer.append(after)
            if len(plans) > limit:
                return None
    return None
