"""How many actions it takes to get about without spending a card."""

from functools import lru_cache

from engine.games.coop.world import NEIGHBOURS, PLACES

Distances = dict[str, dict[str, int]]


@lru_cache(maxsize=256)
def distances(hosts: tuple[str, ...]) -> Distances:
    """By links and tunnels. Do not change the result."""
    return {place: _from(place, hosts) for place in PLACES}


def _from(start: str, hosts: tuple[str, ...]) -> dict[str, int]:
    steps, queue = {start: 0}, [start]
    for place in queue:
        for near in NEIGHBOURS[place] + (hosts if place in hosts else ()):
            if near not in steps:
                steps[near] = steps[place] + 1
                queue.append(near)
    return steps


@lru_cache(maxsize=256)
def to_host(hosts: tuple[str, ...]) -> dict[str, int]:
    by_link = distances(())
    return {place: min(by_link[place][host] for host in hosts) for place in PLACES}
