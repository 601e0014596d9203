"""A turn's position as small numbers and bit masks, which is many times quicker than the rules.

training/coop_quick follows this file and those that judge and search it, and its tests show any difference.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from engine.games.coop.cards import EVENT_CARDS, GRANT, HARDEN, HOLIDAY, SEARCH, VPN
from engine.games.coop.world import NEIGHBOURS, PLACES

CARDS = (*PLACES, *EVENT_CARDS)
NUMBER = {card: number for number, card in enumerate(CARDS)}
"""A place has the number of its card, and the places are listed colour by colour."""
SUIT = 12
EVERYWHERE = range(len(PLACES))
WHOLE_SUIT = (1 << SUIT) - 1
PLACE_BITS = (1 << len(PLACES)) - 1
ALL_PATCHED = 15
VPN_BIT, GRANT_BIT, HOLIDAY_BIT, SEARCH_BIT, HARDEN_BIT = (
    1 << NUMBER[card] for card in (VPN, GRANT, HOLIDAY, SEARCH, HARDEN)
)
LINKED = [[NUMBER[near] for near in NEIGHBOURS[place]] for place in PLACES]
IN_SUIT = [[card for card in range(SUIT) if mask >> card & 1] for mask in range(1 << SUIT)]
COUNT = [len(cards) for cards in IN_SUIT]


def members(mask: int) -> list[int]:
    return [
        first + card for first in range(0, len(CARDS), SUIT) for card in IN_SUIT[mask >> first & WHOLE_SUIT]
    ]


def size(mask: int) -> int:
    places = COUNT[mask & WHOLE_SUIT] + COUNT[mask >> 12 & WHOLE_SUIT] + COUNT[mask >> 24 & WHOLE_SUIT]
    return places + COUNT[mask >> 36 & WHOLE_SUIT] + COUNT[mask >> 48]


def own_slot(place: int) -> int:
    """Where `cubes` counts a place's own colour."""
    return 4 * place + place // SUIT


def _links_from(start: int) -> list[int]:
    steps, queue = {start: 0}, [start]
    for place in queue:
        for near in LINKED[place]:
            if near not in steps:
                steps[near] = steps[place] + 1
                queue.append(near)
    return [steps[place] for place in EVERYWHERE]


_BY_LINK = [_links_from(place) for place in EVERYWHERE]


class Roads:
    """The ways to get about without a card, for one set of hosts."""

    def __init__(self, hosts: int) -> None:
        self.hosts = members(hosts)
        self.to_host = [min([row[host] for host in self.hosts]) for row in _BY_LINK]
        self.remoteness = sum(self.to_host) / len(PLACES)
        self._rows: list[list[int] | None] = [None] * len(PLACES)

    def steps(self, start: int) -> list[int]:
        row = self._rows[start]
        if row is None:
            out, by_link, back = self.to_host[start] + 1, _BY_LINK[start], self.to_host
            row = self._rows[start] = [min(by_link[place], out + back[place]) for place in EVERYWHERE]
        return row

    def path(self, start: int, end: int) -> list[int]:
        steps, path = self.steps(end), [start]
        while path[-1] != end:
            here = path[-1]
            path.append(min(LINKED[here] + ([] if self.to_host[here] else self.hosts), key=steps.__getitem__))
        return path[1:]


@lru_cache(maxsize=512)
def roads(hosts: int) -> Roads:
    return Roads(hosts)


Leanings = tuple[tuple[float, ...], ...]
"""By seat and colour, what its actions add to the log-odds that a hidden card of its has that colour."""


class Situation(NamedTuple):
    """What one seat knows that no action of the turn can change."""

    roles: tuple[str, ...]
    mover: int
    turns: int
    """Those still to come after this one."""
    drawn: bool
    private: bool
    hidden: tuple[int, ...]
    """How many cards of each hand cannot be seen."""
    unseen: int
    """The cards that are in the deck, or hidden in a hand."""
    outbreaks: int
    rate: int
    holiday: bool
    discoveries_left: int
    discovery_now: float
    discovery_soon: float
    """The chance of one in this turn's draw or the next two."""
    layers: list[tuple[list[int], int]]
    """From the top of the Infection deck: some cards, and the depth within which they lie."""
    turned: list[int]
    hardened: list[int]
    leanings: Leanings = ()


class Step(NamedTuple):
    verb: str
    """A verb of the rules, or 'walk' for any number of links and tunnels."""
    seat: int
    """The pawn that moves, the partner in a hand-over, or whoever discards."""
    what: int
    """A place, a card, a colour, or the cards of a patch."""
    detail: int = -1
    """The card that pays for a hop, or the host that is moved."""


class Node:
    """A position, and the steps that led to it. It is changed only while it is being made."""

    __slots__ = (
        *("cubes", "hands", "hopped", "hosts", "left", "parent", "patched", "places", "played", "score"),
        *("shown", "step", "stored"),
    )

    def __init__(
        self, places: tuple[int, ...], hands: tuple[int, ...], cubes: bytes, hosts: int, patched: int
    ) -> None:
        self.places, self.hands, self.cubes, self.hosts, self.patched = places, hands, cubes, hosts, patched
        self.stored = 0
        self.played = 0
        """The Events in the discard pile."""
        self.shown = 0
        """The cards whose holders everybody knows, if hands are private."""
        self.left = 4
        self.hopped = False
        self.parent: Node | None = None
        self.step: Step | None = None
        self.score = 0.0

    def then(self, step: Step | None, actions: int) -> Node:
        """With no step, the copy starts a plan of its own."""
        after = Node(self.places, self.hands, self.cubes, self.hosts, self.patched)
        after.stored, after.played, after.hopped = self.stored, self.played, self.hopped
        after.shown = self.shown
        after.left, after.parent, after.step = self.left - actions, self if step else None, step
        return after

    def toggle(self, seat: int, cards: int) -> None:
        """The cards leave the hand, or join it."""
        hands = list(self.hands)
        hands[seat] ^= cards
        self.hands = tuple(hands)

    def set_cubes(self, slot: int, count: int) -> None:
        self.cubes = self.cubes[:slot] + b"\0\1\2\3"[count : count + 1] + self.cubes[slot + 1 :]

    def steps(self) -> list[Step]:
        return [*self.parent.steps(), self.step] if self.parent and self.step else []
