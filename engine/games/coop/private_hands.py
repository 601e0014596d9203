"""What a careful player can tell of the cards in a teammate's hand that they have not seen."""

from collections.abc import Collection, Iterable, Mapping
from random import Random
from typing import NamedTuple

from engine.games.coop.cards import EVENT_CARDS
from engine.games.coop.world import PLACES

Cards = frozenset[str]
ANY_CARD = frozenset((*PLACES, *EVENT_CARDS))


class Slot(NamedTuple):
    """A card that is face down."""

    could_be: Cards = ANY_CARD
    dealt: bool = False
    """Whether it has been there since the deal."""


class PrivateHand(NamedTuple):
    slots: tuple[Slot, ...] = ()
    """The oldest first. Whatever is ruled out for one is so for all before it."""
    needs: tuple[Cards, ...] = ()
    """It holds at least one card of each of these."""

    def grown_to(self, size: int) -> "PrivateHand":
        return self._replace(slots=self.slots + (Slot(),) * (size - len(self.slots)))

    def lacking(self, cards: Collection[str]) -> "PrivateHand":
        return PrivateHand(
            tuple(
                slot if slot.could_be.isdisjoint(cards) else Slot(slot.could_be.difference(cards), slot.dealt)
                for slot in self.slots
            ),
            tuple(need.difference(cards) for need in self.needs),
        )

    def holding_one_of(self, cards: Iterable[str]) -> "PrivateHand":
        need = frozenset(cards)
        if any(each <= need for each in self.needs):
            return self
        return self._replace(needs=(need, *(each for each in self.needs if not need < each)))

    def showing(self, card: str) -> "PrivateHand":
        """It counts as the oldest that it could have been, which rules out no hand that is possible."""
        at = next(index for index, slot in enumerate(self.slots) if card in slot.could_be)
        needs = tuple(need for need in self.needs if card not in need)
        return PrivateHand(self.slots[:at] + self.slots[at + 1 :], needs)


def fill(hands: Mapping[str, PrivateHand], cards: list[str], rng: Random) -> dict[str, list[str]] | None:
    """One try at a card for each slot, out of the shuffled `cards`. None if it must be redone."""
    held = {seat: [""] * len(hand.slots) for seat, hand in hands.items()}
    met = []
    for seat, (slots, needs) in hands.items():
        mine = held[seat]
        for need in needs:
            if need.isdisjoint(mine):
                fitting = sorted(need.intersection(cards))
                card = rng.choice(fitting) if fitting else ""
                free = [at for at, slot in enumerate(slots) if card in slot.could_be and not mine[at]]
                if not free:
                    return None
                mine[rng.choice(free)] = card
                cards.remove(card)
                met.append((need, mine))
    for seat, (slots, _) in hands.items():
        mine = held[seat]
        for at, (could_be, _) in enumerate(slots):
            if not mine[at]:
                if not (card := _take(cards, could_be, rng)):
                    return None
                mine[at] = card
    # A hand with two cards that meet a need had two ways to be dealt.
    for need, mine in met:
        if rng.random() * len(need.intersection(mine)) > 1:
            return None
    return held


def _take(cards: list[str], could_be: Cards, rng: Random) -> str:
    if cards[-1] in could_be:
        return cards.pop()
    fitting = [at for at, card in enumerate(cards) if card in could_be]
    if not fitting:
        return ""
    card = cards.pop(rng.choice(fitting))
    # The card that did not fit goes back anywhere, so that it is no likelier to come next.
    misfit = cards.pop()
    cards.insert(rng.randint(0, len(cards)), misfit)
    return card
