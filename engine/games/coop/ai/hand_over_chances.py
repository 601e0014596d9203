"""The figures that weigh each hand-over in sight by the chance that somebody wants it, in private hands."""

from __future__ import annotations

from math import exp, log
from typing import NamedTuple

from engine.games.coop.ai.hidden_hands import HiddenHands
from engine.games.coop.ai.infection_risk import REACH
from engine.games.coop.ai.model import (
    COUNT,
    IN_SUIT,
    PLACE_BITS,
    SUIT,
    WHOLE_SUIT,
    Node,
    Roads,
    Situation,
    size,
)
from engine.games.coop.ai.patch_progress import Collector, Progress

_MEETINGS = (
    *("on offer", "on offer a turn away", "known and near", "together", "taker is there", "giver is there"),
    *("secret and near", "known and far", "with the researcher", "near the researcher"),
)
_ON_OFFER, _A_TURN_AWAY, _KNOWN_NEAR, _TOGETHER, _TAKER_THERE, _GIVER_THERE = range(6)
_SECRET_NEAR, _KNOWN_FAR, _WITH_RESEARCHER, _NEAR_RESEARCHER = range(6, 10)
_OF_COUNTS = (
    *(f"somebody within {short}" for short in range(4)),
    "cards for a better hand",
    *(f"{scale} {way}" for way in ("by draws", "by draws and a card") for scale in ("chance", "log chance")),
    "scarcity",
)
HAND_OVER_FIGURES = (
    *(f"{meeting}, {short} short" for meeting in _MEETINGS for short in (1, 2, 3)),
    *_OF_COUNTS,
    *("actions to spare", "secret nearness"),
    *(f"{what}, {short} short" for what in ("unseen cards near", "in the region") for short in (1, 2, 3)),
    *(f"known collector, {short} short" for short in (1, 2)),
    *("useful overflow later", "useful overflow now", "others' patched cards", "mover's patched cards"),
)
_COUNTS, _SPARE, _NEARNESS, _UNSEEN_NEAR, _IN_REGION, _KNOWN, _OVERFLOW, _PATCHED = (
    HAND_OVER_FIGURES.index(first)
    for first in (
        *(_OF_COUNTS[0], "actions to spare", "secret nearness", "unseen cards near, 1 short"),
        *("in the region, 1 short", "known collector, 1 short", "useful overflow later"),
        "others' patched cards",
    )
)
_FOUR_SHORT = 0.3
"""What a taker who is four cards short counts for, among those who are three."""


class _Want(NamedTuple):
    giver: int
    taker: int
    chances: tuple[float, float, float]
    """That the taker is 1, 2 or 3 cards short, and no worse placed than the giver."""


def _meeting(taker: int, giver: int, public: int) -> int | None:
    """By the steps of each from the card's data center."""
    if not taker and not giver:
        return _TOGETHER
    if giver > 3 or taker > 4:
        return _KNOWN_FAR if public else None
    if public:
        return _KNOWN_NEAR if giver else _ON_OFFER if taker < 4 else _A_TURN_AWAY
    return _TAKER_THERE if not taker else _SECRET_NEAR if giver else _GIVER_THERE


class HandOverChances:
    """Gives the figures for any position of one turn."""

    def __init__(self, known: Situation, hidden: HiddenHands, progress: Progress) -> None:
        self._known, self._hidden, self._progress = known, hidden, progress
        self._seats = range(len(known.roles))
        self._by_counts: dict[tuple[int, ...], tuple[list[float], list[_Want]]] = {}

    def _shorts(self, colour: int, counts: list[int]) -> list[list[float]]:
        """For each seat, the chance that it lacks 0 to 5 cards."""
        shorts = [[0.0] * 6 for _ in counts]
        for seat, chances in enumerate(self._hidden.chances[colour]):
            for more, chance in enumerate(chances):
                shorts[seat][max(0, self._progress.needs[seat] - counts[seat] - more)] += chance
        return shorts

    def _wants(self, counts: list[int], shorts: list[list[float]]) -> list[_Want]:
        found, researcher = [], self._progress.researcher
        for giver in self._seats:
            most = 4 if giver == researcher else self._progress.needs[giver] - counts[giver]
            for taker in self._seats if counts[giver] or giver == researcher else ():
                one, two, three, four = [shorts[taker][short] * (short <= most) for short in range(1, 5)]
                if taker != giver and one + two + three + four:
                    found.append(_Want(giver, taker, (one, two, three + _FOUR_SHORT * four)))
        return found

    def _count_figures(self, colour: int, counts: list[int], shorts: list[list[float]]) -> list[float]:
        """In the order of `_OF_COUNTS`."""
        me, progress, figures = self._known.mover, self._progress, [0.0] * 5
        for short in range(4):
            no_other = 1.0
            for seat in self._seats:
                if seat != me:
                    no_other *= 1 - sum(shorts[seat][: short + 1])
            figures[short] = 1 - no_other * (1 - sum(shorts[me][: short + 1]))
            if short == min(2, progress.needs[me] - counts[me] - 1):
                figures[4] = counts[me] * (1 - no_other)
        for given in (0, 1):
            nobody = 1.0
            for seat in self._seats:
                if progress.turns[seat] > 0:
                    draws = progress.chance_of_drawing(seat, colour)
                    nobody *= 1 - sum([shorts[seat][n] * draws[max(0, n - given)] for n in range(6)])
            figures += [1 - nobody, log(1.03 - nobody)]
        return [*figures, exp(-0.5 * max(0, sum(counts) + self._hidden.unseen[colour] - 5))]

    def _add_hand_overs(
        self, figures: list[float], node: Node, ways: Roads, colour: int, wants: list[_Want]
    ) -> None:
        progress, first = self._progress, SUIT * colour
        public, rows = progress.public(node), [ways.steps(place) for place in node.places]
        for giver, taker, (one, two, three) in wants:
            suit = IN_SUIT[node.hands[giver] >> first & WHOLE_SUIT]
            if giver == progress.researcher:
                apart = rows[taker][node.places[giver]]
                if apart < 4:
                    at = 3 * (_NEAR_RESEARCHER if apart else _WITH_RESEARCHER)
                    cards = len(suit) + self._hidden.expected[colour][giver]
                    figures[at] += one * min(cards, 1)
                    figures[at + 1] += two * min(cards, 2)
                    figures[at + 2] += three * min(cards, 3)
                continue
            for index in suit:
                card = first + index
                to_take, to_give = rows[taker][card], rows[giver][card]
                if taker == progress.help_desk and not to_give:
                    to_take = min(to_take, 1)
                meeting = _meeting(to_take, to_give, public >> card & 1)
                if meeting is None:
                    continue
                figures[3 * meeting] += one
                figures[3 * meeting + 1] += two
                figures[3 * meeting + 2] += three
                if meeting == _ON_OFFER:
                    figures[_SPARE] += (one + two) * (3 - to_take)
                elif meeting == _SECRET_NEAR:
                    figures[_NEARNESS] += (one + two) * (7 - to_take - to_give) / 4

    def _add_collector(self, figures: list[float], node: Node, ways: Roads, colour: int, seat: int) -> None:
        first, place = SUIT * colour, node.places[seat]
        held = node.hands[seat] & WHOLE_SUIT << first
        beyond_one = self._progress.needs[seat] - COUNT[held >> first] - 1
        if 0 <= beyond_one < 3:
            steps, unseen = ways.steps(place), IN_SUIT[self._known.unseen >> first & WHOLE_SUIT]
            figures[_UNSEEN_NEAR + beyond_one] += sum([REACH[steps[first + index]] for index in unseen]) / 4
            figures[_IN_REGION + beyond_one] += place // SUIT == colour
            if beyond_one < 2 and held & node.shown:
                figures[_KNOWN + beyond_one] += 1

    def figures(self, node: Node, ways: Roads, collectors: dict[int, Collector]) -> list[float]:
        """In the order of `HAND_OVER_FIGURES`. There is a collector for each colour that is not patched."""
        figures, known, useful = [0.0] * len(HAND_OVER_FIGURES), self._known, 0
        for colour, collector in collectors.items():
            useful |= WHOLE_SUIT << SUIT * colour
            counts = [COUNT[hand >> SUIT * colour & WHOLE_SUIT] for hand in node.hands]
            key = (colour, *counts)
            if key not in self._by_counts:
                shorts = self._shorts(colour, counts)
                self._by_counts[key] = (
                    self._count_figures(colour, counts, shorts),
                    self._wants(counts, shorts),
                )
            of_counts, wants = self._by_counts[key]
            for at, figure in enumerate(of_counts, _COUNTS):
                figures[at] += figure
            self._add_hand_overs(figures, node, ways, colour, wants)
            self._add_collector(figures, node, ways, colour, collector[0])
        for seat, hand in enumerate(node.hands):
            moving, kept = seat == known.mover, size(hand & useful)
            figures[_OVERFLOW + (moving and not known.drawn)] += max(0, kept - 5)
            figures[_PATCHED + moving] += size(hand & PLACE_BITS) - kept
        return figures
