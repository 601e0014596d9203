"""The figures that say how near each patch is, counting the meetings and hand-overs of turns to come."""

from __future__ import annotations

from functools import cache, lru_cache
from math import comb, log

from engine.games.coop.ai.hidden_hands import HiddenHands
from engine.games.coop.ai.model import COUNT, IN_SUIT, SUIT, WHOLE_SUIT, Node, Roads, Situation, size
from engine.games.coop.cards import DEVELOPER, HELP_DESK, RESEARCHER

PATCH_FIGURES = (
    *(f"{short} short" for short in range(5)),
    *("cards held", "team short", "spare 0", "spare 1", "spare 2", "hopeless"),
    *("gap", "gap squared", "widest gap", "meeting for the last", "meeting for two", "meeting for more"),
    *("best meeting", "log chance", "least chance", "whole chance"),
    *("set from host", "set can patch", "set waits", "near set from host", "crowded", "very crowded"),
)
Collector = tuple[int, float, float, float, int, int]
"""The seat best placed for a patch, the cards that it lacks in effect, its chance of getting them, and the
worth, giver and card of its best hand-over."""
_FAR = 11
_HANDED_ON = 0.3
"""The share of what the others will draw that can be expected to reach a collector."""
_LATER_MEETING = 0.3
"""The most that a card counts for when another hand-over comes before it."""
_UNANNOUNCED = 0.4
"""The share that it counts for when the taker cannot know who has it."""


@cache
def meetings(seats: int, one: int, other: int, turns: int) -> list[list[float]]:
    """What a card to be handed over counts for, by the distances of the two who play in so many turns."""

    def worth(first: int, second: int) -> float:
        for turn in range(1, turns + 1):
            mine, theirs = (4 * ((turn - wait) // seats + 1) for wait in (one, other))
            if ((turn - one) % seats == 0 and first < mine and second <= theirs) or (
                (turn - other) % seats == 0 and second < theirs and first <= mine
            ):
                return max(0.12, 0.86 - 0.065 * (first + second) - 0.17 * (turn - 1) / seats)
        return 0.0

    return [[worth(first, second) for second in range(_FAR)] for first in range(_FAR)]


@lru_cache(maxsize=4096)
def at_least(cards: int, percent: int) -> list[float]:
    """The chance of getting 0, 1, 2... or more of these cards."""
    share = percent / 100
    exactly = [comb(cards, got) * share**got * (1 - share) ** (cards - got) for got in range(cards + 1)]
    return [float(sum(exactly[wanted:])) for wanted in range(7)]


class Progress:
    """Gives the figures for any position of one turn."""

    def __init__(self, known: Situation, hidden: HiddenHands) -> None:
        seats = self._seats = range(len(known.roles))
        roles, count = known.roles, len(seats)
        self.needs = [4 if role == DEVELOPER else 5 for role in roles]
        self.researcher = roles.index(RESEARCHER) if RESEARCHER in roles else -1
        self.help_desk = roles.index(HELP_DESK) if HELP_DESK in roles else -1
        waits = self.waits = [(seat - known.mover - 1) % count + 1 for seat in seats]
        self.turns = [(known.turns - wait) // count + 1 for wait in waits]
        self._known, self._mover = known, known.mover
        self._collectors = dict[tuple[object, ...], Collector]()
        self._all_play_on = min(self.turns) > 1
        self._meet = [[meetings(count, one, other, min(known.turns, 12)) for other in waits] for one in waits]
        self._unseen, self._guess = hidden.unseen[:4], hidden.expected
        pool = max(1, size(known.unseen))
        per_draw = min(1.0, max(0, pool - sum(known.hidden)) / max(1, 2 * (known.turns - known.drawn)))
        draws = [
            2 * per_draw * max(0, self.turns[seat] - (seat != known.mover or known.drawn)) for seat in seats
        ]
        coming = sum(draws) + sum(known.hidden)
        shares = [(draws[s] + _HANDED_ON * (coming - draws[s] - known.hidden[s])) / pool for s in seats]
        self._odds = [[at_least(n, min(100, int(100 * share))) for share in shares] for n in self._unseen]
        self._own_shares = [min(100, int(100 * each / pool)) for each in draws]

    def chance_of_drawing(self, seat: int, colour: int) -> list[float]:
        """0, 1, 2... or more cards of the colour, in time to use them."""
        return at_least(self._unseen[colour], self._own_shares[seat])

    def public(self, node: Node) -> int:
        """The cards whose holders will be known to all if the turn ends here."""
        if not self._known.private:
            return -1
        waits = node.left and not self._known.drawn
        return node.shown | (node.hands[self._mover] & 1 << node.places[self._mover] if waits else 0)

    def _hand_overs(
        self, node: Node, ways: Roads, colour: int, held: list[int], taker: int, short: int
    ) -> tuple[float, float, int, int]:
        """What the others' cards count for in all, and the worth, giver and card of the best hand-over."""
        mine, researcher, public = ways.steps(node.places[taker]), self.researcher, self.public(node)
        total = best = cards = first = 0.0
        best_giver = best_card = -1
        if researcher not in (-1, taker):
            meet, suit = self._meet[taker][researcher], IN_SUIT[held[researcher]]
            cards = min(short, len(suit) + self._guess[colour][researcher])
            apart = min(mine[node.places[researcher]], 1 if taker == self.help_desk else _FAR)
            worth = max(meet[apart][0], meet[0][apart], meet[apart // 2][apart - apart // 2])
            total = 0.92 * worth * cards
            if suit and worth:
                best, best_giver, best_card = worth, researcher, SUIT * colour + suit[0]
        for giver in self._seats:
            if held[giver] and giver not in (taker, researcher) and cards < short:
                meet, theirs = self._meet[taker][giver], ways.steps(node.places[giver])
                for index in IN_SUIT[held[giver]]:
                    card = SUIT * colour + index
                    one, other = mine[card], theirs[card]
                    worth = meet[one][other]
                    if taker == self.help_desk:
                        worth = max(worth, meet[min(one, other) + 1][0])
                    elif giver == self.help_desk:
                        worth = max(worth, meet[0][min(one, other) + 1])
                    share = 1.0 if public >> card & 1 else _UNANNOUNCED
                    if cards < short:
                        total += share * min(worth, _LATER_MEETING)
                        cards += 1
                    first = max(first, share * worth)
                    if share * worth > best:
                        best, best_giver, best_card = share * worth, giver, card
                cards = min(cards, short - 0.01)
        total += max(0.0, first - _LATER_MEETING)
        return min(total, short - 1 + best), best, best_giver, best_card

    def collector(self, node: Node, ways: Roads, colour: int) -> Collector:
        held, places = [hand >> SUIT * colour & WHOLE_SUIT for hand in node.hands], node.places
        if not held[self._mover] and self._all_play_on and any(held):
            # Then the mover has no part in this colour, wherever they walk.
            places = places[: self._mover] + places[self._mover + 1 :]
        key = (colour, node.hosts, places, self.public(node) >> SUIT * colour & WHOLE_SUIT, *held)
        if key not in self._collectors:
            self._collectors[key] = self._best_placed(node, ways, colour, held)
        return self._collectors[key]

    def _best_placed(self, node: Node, ways: Roads, colour: int, held: list[int]) -> Collector:
        shorts = [self.needs[seat] - COUNT[held[seat]] for seat in self._seats]
        least = min([shorts[seat] for seat in self._seats if held[seat]] or shorts)
        cheapest, found = 99.0, (0, 5.0, 0.0, 0.0, -1, -1)
        for seat in self._seats:
            short = shorts[seat]
            if self._all_play_on and (short > least + 1 or (not held[seat] and any(held))):
                continue
            if short <= 0:
                gap, best, giver, card = 0.0, 0.0, -1, -1
                spare = 4 * self.turns[seat] - 1 - ways.to_host[node.places[seat]]
                chance = 1.0 if spare >= 0 else 0.3 * bool(self.turns[seat])
            else:
                gain, best, giver, card = self._hand_overs(node, ways, colour, held, seat, short)
                gap = max(0.1, short - gain - 0.8 * self._guess[colour][seat])
                odds, whole = self._odds[colour][seat], int(gap)
                chance = odds[whole] + (gap - whole) * (odds[whole + 1] - odds[whole])
                chance *= bool(self.turns[seat])
            cost = gap - 3 * chance + 5 * (not self.turns[seat])
            if cost < cheapest:
                cheapest, found = cost, (seat, gap, chance, best, giver, card)
        return found

    def figures(self, node: Node, ways: Roads) -> list[float]:
        """In the order of `PATCH_FIGURES`."""
        figures, kept = [0.0] * len(PATCH_FIGURES), [0] * len(node.hands)
        figures[19] = figures[20] = 1.0
        for colour in range(4):
            if node.patched >> colour & 1:
                continue
            seat, gap, chance, meeting, _, _ = self.collector(node, ways, colour)
            total, short, need = 0, 5, 5
            for each in self._seats:
                count = COUNT[node.hands[each] >> SUIT * colour & WHOLE_SUIT]
                total += count
                short, need = min(short, self.needs[each] - count), min(need, self.needs[each])
            kept[seat] += min(self.needs[seat], COUNT[node.hands[seat] >> SUIT * colour & WHOLE_SUIT])
            if short < 5:
                figures[max(0, short)] += 1
            figures[5] += total
            figures[6] += max(0, need - total)
            spare = total + self._unseen[colour] - need
            if spare < 3:
                figures[7 + spare if spare >= 0 else 10] += 1
            figures[11] += gap
            figures[12] += gap * gap / 4
            figures[13] = max(figures[13], gap)
            figures[13 + max(1, min(3, short))] += meeting
            figures[17] = max(figures[17], meeting)
            figures[18] += log(0.02 + chance)
            figures[19] = min(figures[19], chance)
            figures[20] *= chance
            away = ways.to_host[node.places[seat]]
            if not gap:
                figures[21] += min(away, 6)
                figures[22] += away < 4
                figures[23] += self.waits[seat] / len(kept)
            elif gap < 1.5:
                figures[24] += min(away, 6) * (1.5 - gap)
        for count in kept:
            figures[25] += max(0, count - 4)
            figures[26] += max(0, count - 5)
        return figures
