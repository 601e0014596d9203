"""Quick self-play on the co-op's compact model, which gives `coop_network` its positions.

It imports nothing that PyPy 3.9 lacks, and plays about three times as fast there.
"""

from __future__ import annotations

import json
import sys
from array import array
from pathlib import Path
from random import Random
from types import ModuleType

if __name__ == "__main__":
    # The package's own start-up imports the whole engine, with libraries that PyPy does not have.
    sys.modules["engine"] = ModuleType("engine")
    sys.modules["engine"].__path__ = [str(Path(__file__).parents[1] / "engine")]

from engine.games.coop.ai import model
from engine.games.coop.ai.evaluation import Judge, Network
from engine.games.coop.ai.infection_risk import discovery_chance, harm, shielded, worth_an_event
from engine.games.coop.ai.model import ALL_PATCHED, CARDS, COUNT, LINKED, SUIT, Node, Situation, size
from engine.games.coop.ai.moves import Limits, Moves, spend
from engine.games.coop.ai.search import Search
from engine.games.coop.ai.signals import hoped_for
from engine.games.coop.cards import DEVELOPER, MANAGER, RESEARCHER, ROLES, SYSADMIN

_DISCOVERY = -1
_RATES = (2, 2, 2, 3, 3, 4, 4)
_FREE_MOVES = model.VPN_BIT | model.GRANT_BIT
_WIDTH = 2
_WHIM = 0.015
GROUP = 5


class QuickGame:
    """It is simpler than the rules in one way: everybody learns what a Dark Web Search finds."""

    def __init__(
        self, seed: int, seats: int, discoveries: int, private: bool, networks: list[Network]
    ) -> None:
        rng = self.rng = Random(seed)
        self.networks, self.private = networks, private
        self.roles, self.mover = tuple(rng.sample(ROLES, seats)), 0
        cards = rng.sample(range(len(CARDS)), len(CARDS))
        hands = tuple(sum(1 << cards.pop() for _ in range(6 - seats)) for _ in range(seats))
        each, larger = divmod(len(cards), discoveries)
        self.piles = [each + 1 + (pile < larger) for pile in range(discoveries)]
        self.deck: list[int] = []
        for count in self.piles:
            self.deck += rng.sample([_DISCOVERY, *[cards.pop() for _ in range(count - 1)]], count)
        self.infections = rng.sample(model.EVERYWHERE, len(model.EVERYWHERE))
        self.node = Node((0,) * seats, hands, bytes(4 * len(model.EVERYWHERE)), 1, 0)
        self.turned = [self.infections.pop(0) for _ in range(9)]
        for index, place in enumerate(self.turned):
            self.node.set_cubes(model.own_slot(place), 3 - index // 3)
        self.layers: list[int] = []
        self.hardened: list[int] = []
        self.found = self.outbreaks = 0
        self.lost = self.holiday = self.met = False
        self.ends: list[list[float]] = []
        """The figures of each turn's end, with every hand seen."""
        self.choices: list[float] = []
        """Groups of plans for one turn: each with every hand seen, then as its seat saw it."""

    def view(self, seat: int | None, drawn: bool = False) -> tuple[Situation, Node]:
        node, hidden = self.node.then(None, 0), [0] * len(self.roles)
        unseen = sum(1 << card for card in self.deck if card != _DISCOVERY)
        for other, hand in enumerate(self.node.hands):
            if self.private and seat is not None and other != seat:
                masked = hand & ~node.shown & ~(0 if drawn else self._within_reach(self.node))
                node.toggle(other, masked)
                hidden[other], unseen = size(masked), unseen | masked
        layers, depth = [], 0
        for count in self.layers:
            layers.append((self.infections[depth : depth + count], depth + count))
            depth += count
        now, soon = (discovery_chance(self.piles, len(self.deck), self.found, n - drawn) for n in (1, 3))
        known = Situation(
            roles=self.roles,
            mover=self.mover,
            turns=len(self.deck) // 2 + drawn,
            drawn=drawn,
            private=self.private,
            hidden=tuple(hidden),
            unseen=unseen,
            outbreaks=self.outbreaks,
            rate=_RATES[self.found],
            holiday=self.holiday,
            discoveries_left=len(self.piles) - self.found,
            discovery_now=now,
            discovery_soon=soon,
            layers=layers,
            turned=self.turned,
            hardened=self.hardened,
        )
        return known, node

    def _within_reach(self, node: Node) -> int:
        here = node.places[self.mover]
        return sum(
            hand & (model.PLACE_BITS if self.roles[seat] == RESEARCHER else 1 << here)
            for seat, hand in enumerate(node.hands)
            if seat != self.mover and node.places[seat] == here
        )

    def _with_hope(self, known: Situation, root: Node) -> tuple[Situation, int]:
        """Puts the card that the mover hopes for in the Researcher's hand, until they have met."""
        if RESEARCHER not in self.roles:
            return known, 0
        seat = self.roles.index(RESEARCHER)
        self.met |= root.places[seat] == root.places[self.mover]
        card = None if self.met else hoped_for(known, root, 4 if self.roles[self.mover] == DEVELOPER else 5)
        if card is None:
            return known, 0
        root.toggle(seat, 1 << card)
        hidden = tuple([count - (other == seat) for other, count in enumerate(known.hidden)])
        return known._replace(hidden=hidden, unseen=known.unseen ^ 1 << card), 1 << card

    def _act(self) -> bool:
        """Follows a plan until it ends or a hand comes into sight, and says whether to plan again."""
        known, root = self.view(self.mover)
        masked = [hand ^ root.hands[seat] for seat, hand in enumerate(self.node.hands)]
        known, hope = self._with_hope(known, root)

        def real(node: Node) -> Node:
            truth = node.then(None, 0)
            truth.hands = tuple([hand & ~hope | masked[seat] for seat, hand in enumerate(node.hands)])
            return truth

        mine = root.hands[self.mover] | root.stored * (self.roles[self.mover] == MANAGER)
        judge = Judge(known, root, self.networks)
        search = Search(judge, Limits(_FREE_MOVES & mine if self.private else _FREE_MOVES), _WIDTH)
        line = [max(search.run(root), key=lambda node: node.score + self.rng.gauss(0, _WHIM))]
        tried = [n for n in search.reached.values() if n.patched != ALL_PATCHED and not n.shown & hope]
        if self.private and len(tried) > GROUP and self.rng.random() < 0.5:
            tried.sort(key=lambda node: -node.score)
            spectator = Judge(*self.view(None), self.networks)
            for rank in [0, *[int(self.rng.random() ** 2 * len(tried)) for _ in range(GROUP - 1)]]:
                self.choices += spectator.all_figures(real(tried[rank])) + judge.all_figures(tried[rank])
        while line[-1].parent:
            line.append(line[-1].parent)
        for node in reversed(line[:-1]):
            self.node = real(node)
            if node.left and (self._within_reach(node) & hope or self._within_reach(self.node) & sum(masked)):
                return True
        return False

    def _holds(self, event: int) -> bool:
        return bool((sum(self.node.hands) | self.node.stored) & event)

    def _harm(self, places: list[int]) -> list[int]:
        known = self.view(None, True)[0]
        return sorted(places, key=lambda place: harm(known, self.node, place))

    def _play(self, event: int) -> None:
        spend(self.node, event)
        if event == model.HOLIDAY_BIT:
            self.holiday = True
        elif event == model.HARDEN_BIT:
            self.hardened.append(self._harm(self.turned)[-1])
            self.turned.remove(self.hardened[-1])
        else:
            self.infections[:6] = self._harm(self.infections[:6])
            for _ in range(6):
                self._shorten_top_layer()
            self.layers[:0] = [1] * 6

    def _shorten_top_layer(self) -> None:
        if self.layers:
            self.layers[:1] = [self.layers[0] - 1] * (self.layers[0] > 1)

    def _discard(self, drawn: bool) -> None:
        for seat in range(len(self.roles)):
            while size(self.node.hands[seat]) > 7:
                usable = model.SEARCH_BIT | model.HOLIDAY_BIT * (not self.holiday)
                known, root = self.view(seat, drawn)
                judge, hand = Judge(known, root, self.networks), root.hands[seat]
                moves = Moves(judge, Limits(hand & _FREE_MOVES))
                best = max(moves.discards(root, seat) + moves.events(root), key=judge.value)
                gone = hand ^ best.hands[seat]
                if gone & (usable | model.HARDEN_BIT * bool(self.turned)):
                    self._play(gone)
                else:
                    self.node.toggle(seat, gone)
                    best.hands = self.node.hands
                    self.node = best.then(None, 0)

    def _infect(self, place: int, count: int) -> None:
        node, colour = self.node, place // SUIT
        self.turned.append(place)
        safe, used = shielded(self.roles, node), sum(node.cubes[colour::4])
        if node.patched >> colour & 1:
            if not used:
                return
            safe += [node.places[seat] for seat, role in enumerate(self.roles) if role == SYSADMIN]
        landing, broken = [place] * count, set()
        for target in landing:
            if target not in safe and target not in broken:
                if node.cubes[4 * target + colour] == 3:
                    broken.add(target)
                    landing += LINKED[target]
                else:
                    node.set_cubes(4 * target + colour, node.cubes[4 * target + colour] + 1)
                    used += 1
        self.lost |= self.outbreaks + len(broken) > 7 or used > 24
        self.outbreaks = min(7, self.outbreaks + len(broken))

    def _draw(self) -> None:
        for card in (self.deck.pop(0), self.deck.pop(0)):
            if card != _DISCOVERY:
                self.node.toggle(self.mover, 1 << card)
                continue
            self.found += 1
            self._infect(self.infections.pop(), 3)
            if self._holds(model.HARDEN_BIT):
                self._play(model.HARDEN_BIT)
            self.infections[:0] = self.rng.sample(self.turned, len(self.turned))
            self.layers[:0] = [len(self.turned)] * bool(self.turned)
            self.turned = []

    def _turn_infections(self) -> None:
        for event in (model.SEARCH_BIT, model.HOLIDAY_BIT):
            if not self.holiday and self._holds(event) and worth_an_event(*self.view(None, True)):
                self._play(event)
        for _ in range(0 if self.holiday else _RATES[self.found]):
            self._shorten_top_layer()
            self._infect(self.infections.pop(0), 1)
        self.holiday = False

    def play(self) -> int:
        """Returns the number of patches."""
        while not self.lost:
            self.node.left, self.node.hopped, self.met = 4, False, False
            while self._act():
                self._discard(False)
            if self.node.patched == ALL_PATCHED:
                break
            self._discard(False)
            judge = Judge(*self.view(None), self.networks)
            self.ends.append(judge.all_figures(self.node))
            self.node.shown = judge.progress.public(self.node) if self.private else 0
            if len(self.deck) < 2:
                break
            self._draw()
            self._discard(True)
            self._turn_infections()
            self.mover = (self.mover + 1) % len(self.roles)
        return COUNT[self.node.patched]


def main() -> None:
    """Answers each line of input, which names networks, games and a file, by filling that file."""
    for line in sys.stdin:
        order, ends, choices = json.loads(line), array("f"), array("f")
        networks, results = [Network(**each) for each in order["networks"]], []
        for seed, seats, discoveries, private in order["games"]:
            game = QuickGame(seed, seats, discoveries, private, networks)
            results.append((game.play(), len(game.ends)))
            ends.extend([figure for end in game.ends for figure in end])
            choices.extend(game.choices)
        Path(order["file"]).write_bytes((ends + choices).tobytes())
        print(json.dumps(results), flush=True)


if __name__ == "__main__":
    main()
