"""What the cards that a seat has let go of, and taken, tell of the colours that it keeps."""

from __future__ import annotations

from engine.games.coop.ai.model import PLACE_BITS, SUIT, Leanings

SPENT, DISCARDED, TOOK, GAVE, SIGNALLED, WAS_GIVEN, GAVE_UP = -0.3, -0.65, 0.2, -0.3, -0.35, -0.3, -0.15
"""What each adds to the log-odds that a hidden card of that seat has the same colour, as fitted to self-play.

A card that has passed also counts for its colour for as long as it is held: see `HiddenHands`.
"""
FADING = 0.7
"""For each turn of the seat, as it draws cards of which nothing has been told."""


class Tells:
    def __init__(self, seats: int) -> None:
        self._leanings = [[0.0] * 4 for _ in range(seats)]

    def note(self, seat: int, card: int, weight: float) -> None:
        if PLACE_BITS >> card & 1:
            self._leanings[seat][card // SUIT] += weight

    def note_share(self, mover: int, partner: int, card: int, *, giving: bool) -> None:
        self.note(mover, card, GAVE if giving else TOOK)
        self.note(partner, card, WAS_GIVEN if giving else GAVE_UP)

    def start_turn(self, seat: int) -> None:
        self._leanings[seat] = [FADING * leaning for leaning in self._leanings[seat]]

    def leanings(self) -> Leanings:
        return tuple([tuple(row) for row in self._leanings])
