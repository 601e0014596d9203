"""The chances of what the hidden cards are, given how each seat leans."""

from __future__ import annotations

from math import comb, exp
from random import Random

from engine.games.coop.ai.model import COUNT, SUIT, WHOLE_SUIT, Node, Situation, members, size

_KNOWN_TO_HOLD = 0.4
"""What a card that everybody knows of adds to its holder's leaning to its colour."""


class HiddenHands:
    def __init__(self, known: Situation, root: Node) -> None:
        self._known = known
        self.unseen = [COUNT[known.unseen >> SUIT * suit & WHOLE_SUIT] for suit in range(5)]
        """Of each colour, and then of the Events."""
        self._weights = [self._weights_of(seat, hand & root.shown) for seat, hand in enumerate(root.hands)]
        self.chances = [
            [self._chances(seat, colour) for seat in range(len(root.hands))] for colour in range(4)
        ]
        """By colour and seat, the chance that 0, 1, 2... of its hidden cards have that colour."""
        self.expected = [
            [sum([count * chance for count, chance in enumerate(chances)]) for chances in by_seat]
            for by_seat in self.chances
        ]

    def _weights_of(self, seat: int, shown: int) -> list[float]:
        leanings = self._known.leanings[seat] if self._known.leanings else (0.0,) * 4
        held = [COUNT[shown >> SUIT * colour & WHOLE_SUIT] for colour in range(4)]
        return [*[exp(leanings[colour] + _KNOWN_TO_HOLD * held[colour]) for colour in range(4)], 1.0]

    def _chances(self, seat: int, colour: int) -> list[float]:
        pool, weights = size(self._known.unseen), self._weights[seat]
        hidden, suit = min(pool, self._known.hidden[seat]), self.unseen[colour]
        if not hidden:
            return [1.0]
        rest = sum([weights[other] * count for other, count in enumerate(self.unseen) if other != colour])
        odds = weights[colour] * (pool - suit) / rest if rest else 1.0
        ways = [comb(suit, got) * comb(pool - suit, hidden - got) * odds**got for got in range(hidden + 1)]
        total = sum(ways)
        return [each / total for each in ways]

    def deal(self, rng: Random) -> list[int]:
        """One way in which the hidden cards could lie, by seat."""
        pool, hands = members(self._known.unseen), []
        for seat, hidden in enumerate(self._known.hidden):
            hand = 0
            for _ in range(min(hidden, len(pool))):
                (card,) = rng.choices(pool, [self._weights[seat][card // SUIT] for card in pool])
                pool.remove(card)
                hand |= 1 << card
            hands.append(hand)
        return hands
