# What a seat knows: the engine's `Situation` and `HiddenHands`, and the chances of the cards to come.

cdef double[54][10] WAYS = [[math.comb(cards, got) for got in range(10)] for cards in range(54)]


cdef Cards within_reach(Table* table, Node* node) noexcept:
    cdef Cards cards = 0
    here = node.places[table.mover]
    for seat in range(table.seats):
        if seat != table.mover and node.places[seat] == here:
            cards |= node.hands[seat] & (PLACE_BITS if seat == table.seat_of[<int>RESEARCHER] else bit(here))
    return cards


cdef double discovery_chance(Table* table, int draws) noexcept:
    cdef int below = 0, wanted = 2 * draws, left
    cdef double none = 1
    for pile in range(table.discoveries):
        below += table.piles[pile]
    for pile in range(table.discoveries):
        below -= table.piles[pile]
        left = min(table.piles[pile], table.deck_size - below)
        if left > 0 and wanted > 0:
            if pile >= table.found:
                none *= max(0.0, 1 - wanted / <double>left)
            wanted -= left
    return 1 - none


cdef int layer_start(Table* table, int end) noexcept:
    cdef int start = end - 1
    while start and table.layers[start - 1] == table.layers[start]:
        start -= 1
    return start


cdef void add_turning_chances(Table* table, double cards, double weight, double* chances) noexcept:
    cdef int end = table.infections_size
    while end and cards > 0:
        start = layer_start(table, end)
        share = min(1.0, cards / (end - start))
        for at in range(start, end):
            chances[table.infections[at]] += weight * share
        cards, end = cards - (end - start), start


@cython.final
cdef class Sight:
    cdef Table table  # Its hands lack the hidden cards. Only the planner's figures may read its decks.
    cdef Cards unseen, hope
    cdef Cards[4] masked
    cdef int[4] hidden
    cdef int all_hidden, turns
    cdef bint drawn
    cdef double[4][4][10] chances  # By colour and seat, that so many of its hidden cards have that colour.
    cdef double[4][4] expected

    cdef void hope_for_a_card(self) noexcept:
        """Puts one of the mover's best colour in the Researcher's hand."""
        cdef Node* root = &self.table.node
        cdef int researcher = self.table.seat_of[<int>RESEARCHER], most = 1
        if researcher < 0 or self.hidden[researcher] < 2:
            return
        for colour in range(4):
            mine = count(root.hands[self.table.mover], colour)
            if most < mine < 5 - (self.table.mover == self.table.seat_of[<int>DEVELOPER]):
                if count(self.unseen, colour) > 1 and not suit(root.hands[researcher], colour):
                    if not has(root.patched, colour):
                        most, self.hope = mine, bit(lowest(suit(self.unseen, colour)))
        if self.hope:
            root.hands[researcher] |= self.hope
            self.unseen ^= self.hope
            self.hidden[researcher] -= 1
            self.all_hidden -= 1

    cdef Node dealt(self, Node* seen) noexcept:
        """As it really is."""
        cdef Node node = seen[0]
        for seat in range(4):
            node.hands[seat] = node.hands[seat] & ~self.hope | self.masked[seat]
        return node

    cdef void guess(self, int seat) noexcept:
        cdef double[5] weights
        cdef double rest, odds, total, power
        cdef int pool = size(self.unseen), hidden = min(pool, self.hidden[seat])
        cdef Cards shown = self.table.node.hands[seat] & self.table.node.shown
        weights[4] = 1
        for colour in range(4):
            self.chances[colour][seat][0] = 1
            if hidden:
                weights[colour] = exp(self.table.leanings[seat][colour] + 0.4 * count(shown, colour))
        for colour in range(4 if hidden else 0):
            cards, rest, total, power = count(self.unseen, colour), 0, 0, 1
            for other in range(5):
                rest += weights[other] * count(self.unseen, other) * (other != colour)
            odds = weights[colour] * (pool - cards) / rest if rest else 1.0
            chances = &self.chances[colour][seat][0]
            for got in range(hidden + 1):
                chances[got] = WAYS[cards][got] * WAYS[pool - cards][hidden - got] * power
                total, power = total + chances[got], power * odds
            for got in range(hidden + 1):
                chances[got] /= total
                self.expected[colour][seat] += got * chances[got]

    cdef void add_infection_chances(self, double cards, int draws, double after, double* chances) noexcept:
        cdef Table* table = &self.table
        cdef double discovery = discovery_chance(table, draws - self.drawn)
        cdef Cards turned = table.turned
        cdef int fresh = 0
        add_turning_chances(table, cards, 1 - discovery, chances)
        add_turning_chances(table, cards * (1 - after), discovery, chances)
        again = discovery * min(1.0, cards * after / (size(turned) + 1))
        while turned:
            chances[take(&turned)] = again
        while fresh < table.infections_size and not table.layers[fresh]:
            fresh += 1
        for at in range(fresh):
            chances[table.infections[at]] += discovery / fresh


cdef Sight sight_of(Table* table, int seat, bint drawn):
    cdef Sight sight = Sight.__new__(Sight)
    cdef Cards in_sight = table.node.shown | (0 if drawn else within_reach(table, &table.node))
    sight.table, sight.drawn, sight.turns = table[0], drawn, table.deck_size // 2 + drawn
    for at in range(table.deck_size):
        if table.deck[at] != DISCOVERY:
            sight.unseen |= bit(table.deck[at])
    for other in range(table.seats):
        if table.private and seat != EVERYBODY and seat != other:
            sight.masked[other] = table.node.hands[other] & ~in_sight
            sight.table.node.hands[other] &= in_sight
            sight.unseen |= sight.masked[other]
            sight.hidden[other] = size(sight.masked[other])
            sight.all_hidden += sight.hidden[other]
    return sight
