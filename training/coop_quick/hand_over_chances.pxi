# The figures of the engine's hand_over_chances.py, in their order.

cdef enum:
    ON_OFFER, A_TURN_AWAY, KNOWN_NEAR, TOGETHER, TAKER_THERE, GIVER_THERE
    SECRET_NEAR, KNOWN_FAR, WITH_RESEARCHER, NEAR_RESEARCHER
cdef enum:
    OF_COUNTS = 30, SPARE = 40, NEARNESS = 41, UNSEEN_NEAR = 42, IN_REGION = 45, KNOWN = 48
    OVERFLOW = 50, PATCHED = 52

cdef struct Want:
    int giver, taker
    double one, two, three

cdef struct ByCounts:
    int key, wants_size
    double[10] figures
    Want[12] wants


cdef inline int meeting_of(int taker, int giver, bint public) noexcept:
    if not taker and not giver:
        return TOGETHER
    if giver > 3 or taker > 4:
        return <int>KNOWN_FAR if public else -1
    if public:
        return KNOWN_NEAR if giver else ON_OFFER if taker < 4 else A_TURN_AWAY
    return TAKER_THERE if not taker else SECRET_NEAR if giver else GIVER_THERE


@cython.final
cdef class HandOverChances:
    cdef Progress progress
    cdef ByCounts[4][2] remembered

    def __cinit__(self, Progress progress):
        self.progress = progress

    cdef ByCounts* by_counts(self, Node* node, int colour) noexcept:
        cdef int[4] counts
        cdef double[4][6] shorts
        cdef int key = 1, total = 0, most
        cdef double three
        for seat in range(4):
            counts[seat] = count(node.hands[seat], colour)
            key, total = 16 * key + counts[seat], total + counts[seat]
        cdef ByCounts* found = &self.remembered[colour][total & 1]
        if found.key == key:
            return found
        progress, sight = self.progress, self.progress.sight
        memset(found, 0, sizeof(ByCounts))
        memset(shorts, 0, sizeof(shorts))
        found.key = key
        for seat in range(progress.seats):
            for more in range(sight.hidden[seat] + 1):
                lacks = max(0, progress.needs[seat] - counts[seat] - more)
                shorts[seat][lacks] += sight.chances[colour][seat][more]
        for giver in range(progress.seats):
            most = 4 if giver == progress.researcher else progress.needs[giver] - counts[giver]
            for taker in range(progress.seats if counts[giver] or giver == progress.researcher else 0):
                row = &shorts[taker][0]
                three = row[3] * (most > 2) + 0.3 * row[4] * (most > 3)
                want = Want(giver, taker, row[1] * (most > 0), row[2] * (most > 1), three)
                if taker != giver and want.one + want.two + want.three:
                    found.wants[found.wants_size] = want
                    found.wants_size += 1
        self.add_count_figures(colour, counts[progress.mover], shorts, found.figures)
        found.figures[9] = exp(-0.5 * max(0, total + count(sight.unseen, colour) - 5))
        return found

    cdef void add_count_figures(self, int colour, int mine, double[4][6] shorts, double* out) noexcept:
        cdef double[4] within = [0, 0, 0, 0]
        cdef double nobody, chance
        progress = self.progress
        for lacks in range(4):
            nobody = 1
            for seat in range(progress.seats):
                within[seat] += shorts[seat][lacks]
                if seat != progress.mover:
                    nobody *= 1 - within[seat]
            out[lacks] = 1 - nobody * (1 - within[progress.mover])
            if lacks == min(2, progress.needs[progress.mover] - mine - 1):
                out[4] = mine * (1 - nobody)
        for given in range(2):
            nobody = 1
            for seat in range(progress.seats):
                draws = &AT_LEAST[count(progress.sight.unseen, colour)][progress.own_shares[seat]][0]
                chance = 0
                for lacks in range(6 if progress.turns[seat] > 0 else 0):
                    chance += shorts[seat][lacks] * draws[max(0, lacks - given)]
                nobody *= 1 - chance
            out[5 + 2 * given], out[6 + 2 * given] = 1 - nobody, log(1.03 - nobody)

    cdef inline void add_want(self, Node* node, Roads* ways, int colour, Want* want, double* out) noexcept:
        cdef Cards rest = suit(node.hands[want.giver], colour)
        cdef int to_take, to_give, at
        if want.giver == self.progress.researcher:
            to_take = ways.steps[node.places[want.taker]][node.places[want.giver]]
            if to_take < 4:
                at = 3 * (NEAR_RESEARCHER if to_take else WITH_RESEARCHER)
                cards = count(rest, colour) + self.progress.sight.expected[colour][want.giver]
                out[at] += want.one * min(cards, 1.0)
                out[at + 1] += want.two * min(cards, 2.0)
                out[at + 2] += want.three * min(cards, 3.0)
            return
        while rest:
            card = take(&rest)
            to_take = ways.steps[node.places[want.taker]][card]
            to_give = ways.steps[node.places[want.giver]][card]
            if want.taker == self.progress.help_desk and not to_give:
                to_take = min(to_take, 1)
            at = meeting_of(to_take, to_give, has(self.progress.public(node), card))
            if at >= 0:
                out[3 * at] += want.one
                out[3 * at + 1] += want.two
                out[3 * at + 2] += want.three
            if at == ON_OFFER:
                out[<int>SPARE] += (want.one + want.two) * (3 - to_take)
            elif at == SECRET_NEAR:
                out[<int>NEARNESS] += (want.one + want.two) * (7 - to_take - to_give) / 4

    cdef inline void add_collector(self, Node* node, Roads* ways, int colour, int seat, double* out) noexcept:
        cdef Cards unseen = suit(self.progress.sight.unseen, colour)
        cdef int place = node.places[seat]
        cdef int beyond_one = self.progress.needs[seat] - count(node.hands[seat], colour) - 1
        if 0 <= beyond_one < 3:
            while unseen:
                out[UNSEEN_NEAR + beyond_one] += REACH[ways.steps[place][take(&unseen)]] / 4
            out[IN_REGION + beyond_one] += place // SUIT == colour
            if beyond_one < 2 and suit(node.hands[seat] & node.shown, colour):
                out[KNOWN + beyond_one] += 1

    cdef void add_figures(self, Node* node, Roads* ways, Collector* collectors, double* out) noexcept:
        cdef Cards useful = 0
        cdef bint moving
        for colour in range(4):
            if not has(node.patched, colour):
                useful |= suit(PLACE_BITS, colour)
                found = self.by_counts(node, colour)
                for at in range(10):
                    out[OF_COUNTS + at] += found.figures[at]
                for at in range(found.wants_size):
                    self.add_want(node, ways, colour, &found.wants[at], out)
                self.add_collector(node, ways, colour, collectors[colour].seat, out)
        for seat in range(self.progress.seats):
            moving, kept = seat == self.progress.mover, size(node.hands[seat] & useful)
            out[OVERFLOW + (moving and not self.progress.sight.drawn)] += max(0, kept - 5)
            out[PATCHED + moving] += size(node.hands[seat] & PLACE_BITS) - kept
