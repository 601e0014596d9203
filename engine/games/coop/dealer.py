"""Dealing the unseen cards into private hands, so that each gets what is known of it."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from itertools import accumulate
from math import prod
from random import Random
from typing import NamedTuple

from engine.core.knowledge import one_of
from engine.games.coop.cards import EVENT_CARDS
from engine.games.coop.private_hands import Cards, PrivateHand, Start
from engine.games.coop.world import SERVERS

_SERVERS = dict.fromkeys(EVENT_CARDS, 0) | SERVERS
_BLIND_DRAWS = range(3)


class _Gap(NamedTuple):
    seat: str
    could_be: Cards
    cards: list[str]
    """The unseen ones among those, the fewest servers first."""
    capped: bool
    """Whether it can have no more servers than the first player's best card."""


class Dealer:
    def __init__(self, hands: Mapping[str, PrivateHand], unseen: Sequence[str], start: Start | None) -> None:
        cards = sorted(unseen, key=_SERVERS.__getitem__)
        rivals = (slot for seat, hand in hands.items() if start and seat != start.seat for slot in hand.slots)
        if start and start.shown >= start.beaten and not any(slot.dealt for slot in rivals):
            start = None
        self._first = start.seat if start else ""
        kinds = {slot.could_be for hand in hands.values() for slot in hand.slots}
        fitting = {kind: [card for card in cards if card in kind] for kind in kinds}
        gaps = [
            _Gap(seat, could_be, fitting[could_be], bool(start) and (dealt or seat == self._first))
            for seat, hand in hands.items()
            for could_be, dealt in hand.slots
        ]
        # The choosiest go first, so that few tries run out of cards.
        self._gaps = sorted(gaps, key=lambda g: (len(g.cards) > len(EVENT_CARDS), not g.capped, len(g.cards)))
        self._of = {seat: [at for at, gap in enumerate(self._gaps) if gap.seat == seat] for seat in hands}
        self._needs = [
            (seat, need, [card for card in cards if card in need])
            for seat, hand in hands.items()
            for need in hand.needs
        ]
        cases = self._best_cards(cards, start) if start else [("", [len(gap.cards) for gap in self._gaps], 1)]
        self._cases = [(best, counts) for best, counts, _ in cases]
        self._totals = list(accumulate(ways for _, _, ways in cases))

    def _best_cards(self, cards: list[str], start: Start) -> list[tuple[str, list[int], int]]:
        """Each that the first player may still hide, or none; how many cards then fit each gap; the ways."""
        capped, cases = [at for at, gap in enumerate(self._gaps) if gap.capped], []
        servers = [list(map(_SERVERS.__getitem__, self._gaps[at].cards)) for at in capped]
        uncapped = [len(gap.cards) for gap in self._gaps]
        for best in ["", *(card for card in cards if _SERVERS[card] > start.shown)]:
            most = _SERVERS.get(best, start.shown)
            if most >= start.beaten and (homes := self._homes(best, start.seat) if best else [-1]):
                counts = uncapped.copy()
                for at, each in zip(capped, servers, strict=True):
                    counts[at] = bisect(each, most)
                others = [counts[at] for at in capped if at != homes[0]]
                ways = prod(n and max(1, n - taken) for taken, n in enumerate(others, bool(best)))
                cases.append((best, counts, len(homes) * ways))
        return cases

    def _homes(self, card: str, seat: str) -> list[int]:
        return [at for at in self._of.get(seat, ()) if card in self._gaps[at].could_be]

    def deal(self, rng: Random) -> dict[str, list[str]]:
        while (held := self._attempt(rng)) is None:
            pass
        return {seat: [held[at] for at in gaps] for seat, gaps in self._of.items()}

    def _attempt(self, rng: Random) -> list[str] | None:
        random, held, met = rng.random, [""] * len(self._gaps), []
        best, counts = self._cases[bisect(self._totals, random() * self._totals[-1])]
        if best:
            held[one_of(self._homes(best, self._first), rng)] = best
        for seat, need, cards in self._needs:
            if need.isdisjoint([held[at] for at in self._of[seat]]):
                card = one_of(cards, rng)
                homes = [at for at in self._homes(card, seat) if not held[at]]
                if card in held or not homes:
                    return None
                held[one_of(homes, rng)] = card
                met.append((seat, need))
        for at, (_, _, cards, _) in enumerate(self._gaps):
            if held[at]:
                continue
            for _ in _BLIND_DRAWS:
                if (card := cards[int(random() * counts[at])]) not in held:
                    break
            else:
                if not (left := [card for card in cards[: counts[at]] if card not in held]):
                    return None
                card = one_of(left, rng)
            held[at] = card
        # A hand with two cards that meet a need had two ways to be dealt.
        for seat, need in met:
            if random() * len(need.intersection([held[at] for at in self._of[seat]])) > 1:
                return None
        return held
