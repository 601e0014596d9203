# The engine's moves.py. Each method adds its steps to the end of `plans`.

cdef enum:
    WALK, SSH, REVERSE, HOP, JOIN, USE_VPN, USE_GRANT, INSTALL, REMOVE, GIVE, TAKE, PATCH, STORE, DISCARD
VERBS = "walk ssh reverse hop join vpn grant install remove give take patch store discard".split()

cdef enum:
    UNSORTED, PASSED_THROUGH, DEED, TRIP, HELPED  # Which plans compete for a place in the beam.
cdef enum:
    MOST_PLANS = 65536

cdef struct Plan:
    Node node
    Plan* parent
    int verb, seat, detail, kind
    long long what
    double score
    bint reached

cdef Plan[MOST_PLANS] plans
cdef Cards HUBS = sum([1 << place for place in moves.HUBS])


cdef void sweep(Node* node, int place) noexcept:
    for colour in range(4):
        if has(node.patched, colour):
            set_cubes(node, place, colour, 0)


cdef int next_step(Roads* ways, int here, int end) noexcept:
    cdef short* near = NEIGHBOURS[here]
    cdef Cards hosts = ways.hosts
    while near[0] >= 0:
        if ways.steps[end][near[0]] < ways.steps[end][here]:
            return near[0]
        near += 1
    while ways.steps[end][lowest(hosts)] >= ways.steps[end][here]:
        take(&hosts)
    return lowest(hosts)


@cython.final
cdef class Moves:
    cdef Judge judge
    cdef Table* table
    cdef Cards events
    cdef int me, size

    def __cinit__(self, Judge judge, Cards events):
        self.judge, self.table, self.events = judge, &judge.sight.table, events
        self.me = self.table.mover
        plans[0].node, plans[0].parent, plans[0].verb, self.size = self.table.node, NULL, -1, 1

    cdef inline bint am(self, int role) noexcept:
        return self.table.seat_of[role] == self.me

    cdef Plan* then(self, Plan* before, int verb, int seat, long long what, int actions) except NULL:
        if self.size == MOST_PLANS:
            raise MemoryError("a turn has more than MOST_PLANS plans")
        cdef Plan* plan = &plans[self.size]
        self.size += 1
        plan.node, plan.parent, plan.verb, plan.seat, plan.what = before.node, before, verb, seat, what
        plan.detail, plan.kind, plan.reached = -1, UNSORTED, False
        plan.node.left -= actions
        return plan

    cdef Plan* moved(self, Plan* before, int verb, int seat, int to, int actions, Cards fare=0) except NULL:
        plan, here = self.then(before, verb, seat, to, actions), before.node.places[seat]
        plan.node.places[seat] = to
        plan.node.hands[self.me] ^= fare
        while plan.node.patched and seat == self.table.seat_of[<int>SYSADMIN] and here != to:
            here = next_step(roads(plan.node.hosts), here, to) if verb == WALK else to
            sweep(&plan.node, here)
        return plan

    cdef Plan* with_host(self, Plan* before, int verb, int place) except NULL:
        cdef Cards rest = before.node.hosts
        cdef double least = 99
        plan = self.then(before, verb, self.me, place, verb == INSTALL)
        plan.node.hosts |= bit(place)
        if size(plan.node.hosts) > 6:
            while rest:
                host = take(&rest)
                if roads(plan.node.hosts ^ bit(host)).remoteness < least:
                    least, plan.detail = roads(plan.node.hosts ^ bit(host)).remoteness, host
            plan.node.hosts ^= bit(plan.detail)
        return plan

    cdef void walks(self, Plan* plan):
        steps = &roads(plan.node.hosts).steps[plan.node.places[self.me]][0]
        for place in range(PLACES):
            if 0 < steps[place] <= plan.node.left:
                self.moved(plan, WALK, self.me, place, steps[place])

    cdef void deeds(self, Plan* plan):
        cdef Node* node = &plan.node
        cdef int me = self.me, here = node.places[me]
        cdef Cards rest = node.played
        for colour in range(4):
            if cubes(node, here, colour):
                left = 0 if self.am(SYSADMIN) or has(node.patched, colour) else cubes(node, here, colour) - 1
                set_cubes(&self.then(plan, REMOVE, me, colour, 1).node, here, colour, left)
        if has(node.hosts, here):
            for colour in range(4):
                lacks = self.judge.progress.needs[me] - count(node.hands[me], colour)
                if lacks <= 0 and not has(node.patched, colour):
                    self.patch(plan, colour)
        elif self.am(WHITE_HAT) or has(node.hands[me], here):
            after = self.with_host(plan, INSTALL, here)
            after.node.hands[me] ^= 0 if self.am(WHITE_HAT) else bit(here)
        for other in range(self.table.seats):
            if other != me and node.places[other] == here:
                self.hand_overs(plan, me, other)
                self.hand_overs(plan, other, me)
        while self.am(MANAGER) and rest and not node.stored and plan.verb != WALK:
            card = take(&rest)
            after = self.then(plan, STORE, me, card, 1)
            after.node.stored, after.node.played = bit(card), node.played ^ bit(card)

    cdef void patch(self, Plan* plan, int colour):
        cdef Cards rest = suit(plan.node.hands[self.me], colour), cards = 0
        for _ in range(self.judge.progress.needs[self.me]):
            cards |= bit(take(&rest))
        node = &self.then(plan, PATCH, self.me, cards, 1).node
        node.hands[self.me] ^= cards
        node.patched |= 1 << colour
        if self.table.seat_of[<int>SYSADMIN] >= 0:
            sweep(node, node.places[self.table.seat_of[<int>SYSADMIN]])

    cdef void hand_overs(self, Plan* plan, int giver, int taker):
        cdef Cards cards = plan.node.hands[giver]
        cdef Plan* after
        if giver != self.table.seat_of[<int>RESEARCHER]:
            cards &= bit(plan.node.places[giver])
        for colour in range(4):
            if suit(cards, colour) and not has(plan.node.patched, colour):
                card = lowest(suit(cards, colour))
                after = self.then(plan, GIVE if giver == self.me else TAKE, giver + taker - self.me, card, 1)
                after.node.hands[giver] ^= bit(card)
                after.node.hands[taker] ^= bit(card)
                after.node.shown |= bit(card)
                while size(after.node.hands[taker]) > HAND_LIMIT:
                    after.kind = PASSED_THROUGH
                    after = self.discard(after, taker, self.spare(after, taker, after.node.hands[taker]))

    cdef Plan* discard(self, Plan* plan, int seat, int card) except NULL:
        after = self.then(plan, DISCARD, seat, card, 0)
        after.node.hands[seat] ^= bit(card)
        after.node.played |= bit(card) & ~PLACE_BITS
        return after

    cdef int spare(self, Plan* plan, int seat, Cards cards) except -1:
        """The one that would be missed least."""
        cdef double most = -INFINITY
        cdef int best = lowest(cards)
        while cards:
            card = take(&cards)
            score = self.judge.rough(&self.discard(plan, seat, card).node)
            self.size -= 1
            if score > most:
                most, best = score, card
        return best

    cdef Cards targets(self, Node* node) noexcept:
        cdef Cards found = 0, hosts
        ways, spots = roads(node.hosts), self.judge.malware.map(node)
        for at in range(min(3, spots.spots_size)):
            found |= bit(spots.spots[at].place)
        for colour in range(4):
            if not has(node.patched, colour):
                best, hosts = self.judge.progress.collector(node, ways, colour), node.hosts
                if not best.gap:
                    here = node.places[best.seat]
                    while ways.steps[here][lowest(hosts)] > ways.to_host[here]:
                        take(&hosts)
                    found |= bit(lowest(hosts))
                elif best.giver >= 0 and best.gap < 2.5:
                    found |= bit(best.card)
        return found | self.pawns(node)

    cdef Cards pawns(self, Node* node) noexcept:
        cdef Cards places = 0
        for seat in range(self.table.seats):
            places |= bit(node.places[seat])
        return places

    cdef Cards beyond(self, Node* node, int seat, Cards places, int steps) noexcept:
        cdef Cards found = 0
        row = &roads(node.hosts).steps[node.places[seat]][0]
        while places:
            place = take(&places)
            found |= bit(place) * (row[place] > steps)
        return found

    cdef void trips(self, Plan* plan, int first_walk, int last_walk):
        cdef Node* node = &plan.node
        cdef int me = self.me, spare = -1, here, far
        cdef Cards targets = self.targets(node), cards = node.hands[me] & PLACE_BITS, rest
        rest = self.beyond(node, me, cards, 1)
        while rest:
            to = take(&rest)
            self.moved(plan, SSH, me, to, 1, bit(to))
        for at in range(first_walk - 1, last_walk):
            start = plan if at < first_walk else &plans[at]
            here, far = start.node.places[me], node.left - start.node.left + 1
            rest = self.beyond(node, me, targets, far) if start.node.left and has(cards, here) else 0
            while rest:
                self.moved(start, REVERSE, me, take(&rest), 1, bit(here))
            if self.am(WHITE_HAT) and cards and not node.hopped and start.node.left and has(node.hosts, here):
                if far - 1 == roads(node.hosts).to_host[node.places[me]]:
                    spare = self.spare(plan, me, cards) if spare < 0 else spare
                    rest = self.beyond(node, me, targets, far)
                    while rest:
                        after = self.moved(start, HOP, me, take(&rest), 1, bit(spare))
                        after.detail, after.node.hopped = spare, True
        for seat in range(self.table.seats if self.am(HELP_DESK) else 0):
            self.dispatches(plan, seat, targets, first_walk, last_walk)

    cdef void dispatches(self, Plan* plan, int seat, Cards targets, int first_walk, int last_walk):
        cdef Node* node = &plan.node
        cdef Cards rest = self.beyond(node, seat, self.pawns(node), 1)
        cdef int to
        while rest:
            self.moved(plan, JOIN, seat, take(&rest), 1)
        if seat == self.me:
            return
        steps = &roads(node.hosts).steps[node.places[seat]][0]
        for to in range(PLACES):
            if 0 < steps[to] <= node.left and (has(targets, to) or node.left == 1):
                self.moved(plan, WALK, seat, to, steps[to])
        for at in range(first_walk, last_walk):
            to = plans[at].node.places[self.me]
            if plans[at].node.left and steps[to] and has(node.hands[self.me] | node.hands[seat], to):
                self.moved(&plans[at], JOIN, seat, to, 1)

    cdef void free_moves(self, Plan* plan):
        cdef Node* node = &plan.node
        cdef Cards usable = held(node) & self.events, rest
        cdef Cards targets = self.targets(node) if usable & VPN else 0
        for seat in range(self.table.seats):
            rest = self.beyond(node, seat, targets, 1)
            while rest:
                spend(&self.moved(plan, USE_VPN, seat, take(&rest), 0).node, VPN)
        rest = (self.pawns(node) | HUBS) & ~node.hosts if usable & GRANT else 0
        while rest:
            spend(&self.with_host(plan, USE_GRANT, take(&rest)).node, GRANT)
