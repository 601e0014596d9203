"""How good the end of a turn is for the team, in log-odds, by a small network fitted to self-play."""

from __future__ import annotations

import json
from functools import lru_cache
from math import tanh
from operator import mul
from pathlib import Path
from typing import NamedTuple

from engine.games.coop.ai.hand_over_chances import HAND_OVER_FIGURES, HandOverChances
from engine.games.coop.ai.hidden_hands import HiddenHands
from engine.games.coop.ai.infection_risk import MALWARE_FIGURES, POSTING_FIGURES, Malware
from engine.games.coop.ai.model import ALL_PATCHED, COUNT, IN_SUIT, PLACE_BITS, Node, Situation, roads, size
from engine.games.coop.ai.patch_progress import PATCH_FIGURES, Progress
from engine.games.coop.ai.signals import SIGNAL_FIGURES, signal_figures
from engine.games.coop.cards import EVENT_CARDS, RESEARCHER, ROLES, WHITE_HAT

WON = 1000.0
NETWORK_FILE = Path(__file__).with_name("network.json")
_OF_THE_BOARD = (
    *PATCH_FIGURES,
    *MALWARE_FIGURES,
    *EVENT_CARDS,
    *("patches", "three patches", "place cards", "overflow now", "overflow later", "hosts", "remoteness"),
    *("pawns from hosts", "white hat from host", "pawns apart", "from researcher", "stored"),
)
_OF_THE_TURN = (
    *("turns", "few turns", "last turns", "outbreaks", "many outbreaks", "rate", "discoveries left"),
    *("discovery now", "discovery soon", "turned", "hardened"),
    *("two seats", "four seats", "private", "hidden"),
    *ROLES,
)
OPEN_FIGURES = (*_OF_THE_BOARD, *_OF_THE_TURN)
PRIVATE_FIGURES = (*_OF_THE_BOARD, *SIGNAL_FIGURES, *HAND_OVER_FIGURES, *POSTING_FIGURES, *_OF_THE_TURN)


class Network(NamedTuple):
    """One hidden layer, beside a direct weight for each figure."""

    direct: list[float]
    bias: float
    rows: list[list[float]]
    biases: list[float]
    outputs: list[float]

    def _units(self, figures: list[float]) -> list[float]:
        return [tanh(self.biases[unit] + _dot(row, figures)) for unit, row in enumerate(self.rows)]

    def value(self, figures: list[float]) -> float:
        return self.bias + _dot(self.direct, figures) + _dot(self.outputs, self._units(figures))

    def slopes(self, figures: list[float]) -> list[float]:
        gains = [self.outputs[unit] * (1 - level * level) for unit, level in enumerate(self._units(figures))]
        return [weight + _dot(gains, [row[at] for row in self.rows]) for at, weight in enumerate(self.direct)]


def _dot(one: list[float], other: list[float]) -> float:
    total: float = sum(map(mul, one, other))
    return total


@lru_cache(maxsize=1)
def fitted() -> list[Network]:
    """For open hands, for private hands as a spectator sees them, and for private hands as a seat does."""
    return [Network(**each) for each in json.loads(NETWORK_FILE.read_text(encoding="utf-8"))]


class Judge:
    """Evaluates the positions of one turn, as if the turn ended in them."""

    def __init__(
        self,
        known: Situation,
        root: Node,
        networks: list[Network] | None = None,
        malware: Malware | None = None,
    ) -> None:
        hidden = HiddenHands(known, root)
        self.known, self.progress = known, Progress(known, hidden)
        self.malware = malware or Malware(known, root)
        self._hand_overs = HandOverChances(known, hidden, self.progress)
        self._networks = networks or fitted()
        self._network = self._networks[known.private + any(known.hidden)]
        seats, turns = len(known.roles), known.turns
        self._fixed: list[float] = [
            *(turns, 4 / (2 + turns), max(0, 5 - turns), known.outbreaks, 3 / (8 - known.outbreaks)),
            *(known.rate, known.discoveries_left, known.discovery_now, known.discovery_soon),
            *(len(known.turned), len(known.hardened)),
            *(seats == 2, seats == 4, known.private, sum(known.hidden)),
            *[role in known.roles for role in ROLES],
        ]
        self._fixed = [float(figure) for figure in self._fixed]
        self._root = root
        self._slopes: list[float] = []

    def hidden_without(self, hope: int) -> HiddenHands:
        """With a card that was put in a hand on a guess turned face down again."""
        known, hands = self.known, self._root.hands
        hidden = tuple([count + bool(hands[seat] & hope) for seat, count in enumerate(known.hidden)])
        return HiddenHands(known._replace(hidden=hidden, unseen=known.unseen | hope), self._root)

    def spectator(self, deck: int) -> Judge:
        """For the same turn with every hand seen, and these cards still to be drawn."""
        known = self.known._replace(hidden=(0,) * len(self.known.roles), unseen=deck)
        return Judge(known, self._root, self._networks, self.malware)

    def figures(self, node: Node) -> list[float]:
        ways = roads(node.hosts)
        board = self.progress.figures(node, ways) + self.malware.figures(node, ways) + self._team(node)
        if not self.known.private:
            return board
        unpatched = IN_SUIT[ALL_PATCHED ^ node.patched]
        collectors = {colour: self.progress.collector(node, ways, colour) for colour in unpatched}
        return [
            *board,
            *signal_figures(self.known, self.progress, node, ways, collectors),
            *self._hand_overs.figures(node, ways, collectors),
            *self.malware.posting_figures(node, ways),
        ]

    def _team(self, node: Node) -> list[float]:
        known, ways, places = self.known, roads(node.hosts), node.places
        everything, now, later, from_hosts, white_hat, apart, researcher = node.stored, 0, 0, 0, 0, 0, 0
        for seat, hand in enumerate(node.hands):
            everything |= hand
            over = max(0, min(7, size(hand) + known.hidden[seat]) - 5)
            if seat == known.mover and not known.drawn:
                now = over
            else:
                later += over
            row, role = ways.steps(places[seat]), known.roles[seat]
            from_hosts += ways.to_host[places[seat]]
            from_others = 0
            for place in places:
                from_others += row[place]
            apart += from_others
            if role == WHITE_HAT:
                white_hat = ways.to_host[places[seat]]
            elif role == RESEARCHER:
                researcher = from_others
        seats, patches, events = len(places), COUNT[node.patched], everything >> 48
        return [
            *[float(events >> index & 1) for index in range(len(EVENT_CARDS))],
            *(float(patches), float(patches == 3), float(size(everything & PLACE_BITS)), float(now)),
            *(float(later), float(len(ways.hosts)), ways.remoteness, from_hosts / seats, float(white_hat)),
            *(apart / seats / (seats - 1), researcher / (seats - 1), float(node.stored > 0)),
        ]

    def all_figures(self, node: Node) -> list[float]:
        return self.figures(node) + self._fixed

    def value(self, node: Node) -> float:
        return WON if node.patched == ALL_PATCHED else self._network.value(self.all_figures(node))

    def rough(self, node: Node) -> float:
        """Quicker than `value`, and good only for ranking: the network's tangent at the turn's root."""
        if node.patched == ALL_PATCHED:
            return WON
        if not self._slopes:
            self._slopes = self._network.slopes(self.all_figures(self._root))
        total, slopes = 0.0, self._slopes
        for at, figure in enumerate(self.figures(node)):
            total += slopes[at] * figure
        return total
