# The figures of the engine's patch_progress.py and signals.py, in their order.

cdef struct Collector:
    int seat, giver, card
    double gap, chance, meeting

cdef double[13][101][7] AT_LEAST = [
    [patch_progress.at_least(cards, percent) for percent in range(101)] for cards in range(13)
]
cdef double[3][13][4][4][11][11] MEETINGS = [
    [
        [[patch_progress.meetings(seats, one, other, turns) for other in range(1, 5)] for one in range(1, 5)]
        for turns in range(13)
    ]
    for seats in (2, 3, 4)
]
cdef double[11] REACH = infection_risk.REACH


@cython.final
cdef class Progress:
    cdef Sight sight
    cdef int seats, mover, researcher, help_desk
    cdef int[4] needs, waits, turns, shares, own_shares
    cdef bint all_play_on

    def __cinit__(self, Sight sight):
        cdef Table* table = &sight.table
        cdef double[4] draws
        cdef double pool = max(1, size(sight.unseen)), coming = 0
        self.sight, self.seats, self.mover, self.all_play_on = sight, table.seats, table.mover, True
        self.researcher, self.help_desk = table.seat_of[<int>RESEARCHER], table.seat_of[<int>HELP_DESK]
        per_draw = min(1.0, max(0.0, pool - sight.all_hidden) / max(1, 2 * (sight.turns - sight.drawn)))
        for seat in range(self.seats):
            self.needs[seat] = 5 - (seat == table.seat_of[<int>DEVELOPER])
            self.waits[seat] = (seat - self.mover - 1) % self.seats + 1
            self.turns[seat] = (sight.turns - self.waits[seat]) // self.seats + 1
            self.all_play_on &= self.turns[seat] > 1
            draws[seat] = 2 * per_draw * max(0, self.turns[seat] - (seat != self.mover or sight.drawn))
            coming += draws[seat]
            sight.guess(seat)
        coming += sight.all_hidden
        for seat in range(self.seats):
            share = (draws[seat] + 0.3 * (coming - draws[seat] - sight.hidden[seat])) / pool
            self.shares[seat] = min(100, <int>(100 * share))
            self.own_shares[seat] = min(100, <int>(100 * draws[seat] / pool))

    cdef inline Cards public(self, Node* node) noexcept:
        if not self.sight.table.private:
            return ~<Cards>0
        if node.left and not self.sight.drawn:
            return node.shown | node.hands[self.mover] & bit(node.places[self.mover])
        return node.shown

    cdef inline double meet(self, int taker, int giver, int one, int other) noexcept:
        turns = min(self.sight.turns, 12)
        return MEETINGS[self.seats - 2][turns][self.waits[taker] - 1][self.waits[giver] - 1][one][other]

    cdef double hand_overs(self, Node* node, Roads* ways, int colour, int lacks, Collector* plan) noexcept:
        cdef double total = 0, cards = 0, first = 0, worth
        cdef int taker = plan.seat, giver = self.researcher, one, other
        cdef Cards public = self.public(node), rest
        if giver >= 0 and giver != taker:
            rest = suit(node.hands[giver], colour)
            cards = min(<double>lacks, count(rest, colour) + self.sight.expected[colour][giver])
            one = ways.steps[node.places[taker]][node.places[giver]]
            one = min(one, 1) if taker == self.help_desk else one
            worth = max(self.meet(taker, giver, one, 0), self.meet(taker, giver, 0, one))
            worth = max(worth, self.meet(taker, giver, one >> 1, one - (one >> 1)))
            total = 0.92 * worth * cards
            if rest and worth:
                plan.meeting, plan.giver, plan.card = worth, giver, lowest(rest)
        for giver in range(self.seats):
            rest = suit(node.hands[giver], colour)
            if not rest or giver == taker or giver == self.researcher or cards >= lacks:
                continue
            while rest:
                card = take(&rest)
                one, other = ways.steps[node.places[taker]][card], ways.steps[node.places[giver]][card]
                worth = self.meet(taker, giver, one, other)
                if taker == self.help_desk:
                    worth = max(worth, self.meet(taker, giver, min(one, other) + 1, 0))
                elif giver == self.help_desk:
                    worth = max(worth, self.meet(taker, giver, 0, min(one, other) + 1))
                share = 1.0 if has(public, card) else 0.4
                if cards < lacks:
                    total += share * min(worth, 0.3)
                    cards += 1
                first = max(first, share * worth)
                if share * worth > plan.meeting:
                    plan.meeting, plan.giver, plan.card = share * worth, giver, card
            cards = min(cards, lacks - 0.01)
        return min(total + max(0.0, first - 0.3), lacks - 1 + plan.meeting)

    cdef Collector collector(self, Node* node, Roads* ways, int colour) noexcept:
        cdef Collector found = Collector(0, -1, -1, 5, 0, 0), plan
        cdef int least = 5, lacks
        cdef double cheapest = 99, cost
        cdef bint anybody = suit(held(node), colour) != 0
        for seat in range(self.seats):
            if not anybody or suit(node.hands[seat], colour):
                least = min(least, self.needs[seat] - count(node.hands[seat], colour))
        for seat in range(self.seats):
            lacks = self.needs[seat] - count(node.hands[seat], colour)
            if self.all_play_on and (lacks > least + 1 or (anybody and lacks == self.needs[seat])):
                continue
            plan = Collector(seat, -1, -1, 0, 0, 0)
            if lacks <= 0:
                plan.chance = 1.0 if 4 * self.turns[seat] > ways.to_host[node.places[seat]] else 0.3
            else:
                gain = self.hand_overs(node, ways, colour, lacks, &plan)
                plan.gap = max(0.1, lacks - gain - 0.8 * self.sight.expected[colour][seat])
                odds, whole = &AT_LEAST[count(self.sight.unseen, colour)][self.shares[seat]][0], <int>plan.gap
                plan.chance = odds[whole] + (plan.gap - whole) * (odds[whole + 1] - odds[whole])
            plan.chance *= self.turns[seat] != 0
            cost = plan.gap - 3 * plan.chance + 5 * (self.turns[seat] == 0)
            if cost < cheapest:
                cheapest, found = cost, plan
        return found

    cdef void add_figures(self, Node* node, Roads* ways, Collector* collectors, double* out) noexcept:
        cdef int[4] kept = [0, 0, 0, 0]
        cdef int total, lacks, need, away
        cdef double chances = 1
        out[19] = out[20] = 1
        for colour in range(4):
            if has(node.patched, colour):
                continue
            collectors[colour] = self.collector(node, ways, colour)
            best = &collectors[colour]
            total, lacks, need = 0, 5, 5
            for seat in range(self.seats):
                total += count(node.hands[seat], colour)
                lacks = min(lacks, self.needs[seat] - count(node.hands[seat], colour))
                need = min(need, self.needs[seat])
            kept[best.seat] += min(self.needs[best.seat], count(node.hands[best.seat], colour))
            if lacks < 5:
                out[max(0, lacks)] += 1
            out[5] += total
            out[6] += max(0, need - total)
            spare = total + count(self.sight.unseen, colour) - need
            if spare < 3:
                out[7 + spare if spare >= 0 else 10] += 1
            out[11] += best.gap
            out[12] += best.gap * best.gap / 4
            out[13] = max(out[13], best.gap)
            out[13 + max(1, min(3, lacks))] += best.meeting
            out[17] = max(out[17], best.meeting)
            chances *= 0.02 + best.chance
            out[19] = min(out[19], best.chance)
            out[20] *= best.chance
            away = min(6, ways.to_host[node.places[best.seat]])
            if not best.gap:
                out[21] += away
                out[22] += away < 4
                out[23] += self.waits[best.seat] / <double>self.seats
            elif best.gap < 1.5:
                out[24] += away * (1.5 - best.gap)
        out[18] = log(chances)
        for seat in range(self.seats):
            out[25] += max(0, kept[seat] - 4)
            out[26] += max(0, kept[seat] - 5)

    cdef void add_signals(self, Node* node, Roads* ways, Collector* collectors, double* out) noexcept:
        cdef Cards public = self.public(node), rest
        here = node.places[self.mover]
        for colour in range(4):
            if has(node.patched, colour):
                continue
            rest, mine = suit(node.hands[self.mover], colour), count(node.hands[self.mover], colour)
            while rest:
                card = take(&rest)
                if not has(public, card):
                    out[7] = max(out[7], 5.0 - ways.steps[here][card] if mine < 3 else 0.0)
                elif card == here:
                    out[min(mine, 3) - 1], out[3] = not has(node.shown, card), -REACH[0]
                    for seat in range(self.seats):
                        out[3] += REACH[ways.steps[here][node.places[seat]]]
            for seat in range(self.seats):
                out[4 if seat == collectors[colour].seat else 5] += count(node.hands[seat] & public, colour)
            if collectors[colour].giver >= 0 and has(public, collectors[colour].card):
                out[6] += collectors[colour].meeting
            if mine and self.needs[self.mover] - mine < 4:
                out[8 + max(0, self.needs[self.mover] - mine)] += 1
