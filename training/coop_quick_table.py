"""The co-op's decks and infections on the compact model, for `coop_quick_games` to play on."""

from __future__ import annotations

from copy import copy
from random import Random

from engine.games.coop.ai import model, tells
from engine.games.coop.ai.infection_risk import discovery_chance, harm, shielded, worth_an_event
from engine.games.coop.ai.model import CARDS, LINKED, SUIT, Node, Situation, size
from engine.games.coop.ai.moves import spend
from engine.games.coop.cards import RESEARCHER, ROLES, SYSADMIN

_DISCOVERY = -1
_RATES = (2, 2, 2, 3, 3, 4, 4)


class QuickTable:
    """It is simpler than the rules in one way: everybody learns what a Dark Web Search finds."""

    def __init__(self, seed: int, seats: int, discoveries: int, private: bool) -> None:
        rng = self.rng = Random(seed)
        self.private = private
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
        self.lost = self.holiday = False
        self.tells = tells.Tells(seats)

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
            leanings=self.tells.leanings(),
        )
        return known, node

    def _within_reach(self, node: Node) -> int:
        here = node.places[self.mover]
        return sum(
            hand & (model.PLACE_BITS if self.roles[seat] == RESEARCHER else 1 << here)
            for seat, hand in enumerate(node.hands)
            if seat != self.mover and node.places[seat] == here
        )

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

    def _redeal(self) -> None:
        """Shuffles whatever the team cannot know."""
        rng, depth = self.rng, 0
        for count in [*self.layers, len(self.infections) - sum(self.layers)]:
            self.infections[depth : depth + count] = rng.sample(self.infections[depth : depth + count], count)
            depth += count
        cards, left = [card for card in self.deck if card != _DISCOVERY], len(self.deck)
        rng.shuffle(cards)
        self.deck = []
        for pile in reversed(range(len(self.piles))):
            count = min(self.piles[pile], left - len(self.deck))
            discovery = [_DISCOVERY] * (pile >= self.found)
            self.deck[:0] = rng.sample(
                discovery + [cards.pop() for _ in range(count - len(discovery))], count
            )

    def after_its_cards(self, *, redealt: bool) -> QuickTable:
        """A copy, once the turn's cards are drawn and turned. Unless `redealt`, they are those to come."""
        table = copy(self)
        table.node, table.rng = self.node.then(None, self.node.left), self.rng if redealt else copy(self.rng)
        for pile in ("deck", "infections", "turned", "layers", "hardened"):
            setattr(table, pile, getattr(self, pile)[:])
        if redealt:
            table._redeal()
        table._draw()
        table._turn_infections()
        return table
