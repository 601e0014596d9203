"""What a careful player can tell of the cards in a teammate's hand that they have not seen."""

from collections.abc import Collection, Iterable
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
        if not self.needs and (not self.slots or self.slots[-1].could_be.isdisjoint(cards)):
            return self
        return PrivateHand(
            tuple([_without(slot, cards) for slot in self.slots]),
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


def _without(slot: Slot, cards: Collection[str]) -> Slot:
    return slot if slot.could_be.isdisjoint(cards) else Slot(slot.could_be.difference(cards), slot.dealt)


class Start(NamedTuple):
    """The player who went first was dealt the card with the most servers."""

    seat: str
    shown: int
    """The most on any card that they are known to have held."""
    beaten: int
    """The most on any card that is known to have been dealt."""
