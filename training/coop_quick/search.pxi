# The engine's search.py, at a width of two.

cdef enum:
    WIDTH = 2, FINALISTS = 10

cdef struct Entry:
    Cards key
    long long search
    Plan* plan

cdef Entry[MOST_PLANS] entries
cdef long long searches = 0
cdef double THRIFT = 0.002


cdef int rank(Plan* plan, Plan** best, int size, int most) noexcept:
    """Puts it among the best, if it belongs there, and returns their number."""
    cdef int at = size
    while at and best[at - 1].score < plan.score:
        if at < most:
            best[at] = best[at - 1]
        at -= 1
    if at < most:
        best[at] = plan
    return min(size + 1, most)


@cython.final
cdef class Search:
    cdef Judge judge
    cdef Moves moves
    cdef Plan* found[FINALISTS]
    cdef int found_size

    def __cinit__(self, Judge judge, Cards events):
        global searches
        searches += 1
        self.judge, self.moves = judge, Moves(judge, events)

    cdef bint is_new(self, Plan* plan) noexcept:
        cdef Node* node = &plan.node
        cdef Cards key = mixed(cubes_key(node) + node.hosts + node.stored)
        for seat in range(4):
            key = mixed(key + node.hands[seat] + (<Cards>node.places[seat] << 56))
        cdef size_t at = key % MOST_PLANS
        while entries[at].search == searches and entries[at].key != key:
            at = (at + 1) % MOST_PLANS
        if entries[at].search == searches:
            if entries[at].plan.node.left >= node.left:
                return False
            entries[at].plan.reached = False
        entries[at] = Entry(key, searches, plan)
        plan.reached, plan.score = True, self.judge.rough(node) + THRIFT * node.left
        return True

    cdef void act_at(self, Plan* plan):
        cdef int first = self.moves.size
        if plan.node.left:
            self.moves.deeds(plan)
        for at in range(first, self.moves.size):
            if plans[at].kind == UNSORTED and self.is_new(&plans[at]):
                plans[at].kind = DEED

    cdef void admit(self, int first, int last, int kind):
        cdef bint swept
        for at in range(first, last):
            plan = &plans[at]
            if self.is_new(plan):
                swept = kind == UNSORTED and cubes_key(&plan.node) != cubes_key(&plan.parent.node)
                plan.kind = <int>DEED if swept else kind
                self.act_at(plan)

    cdef void expand(self, Plan* plan):
        self.act_at(plan)
        first_walk = self.moves.size
        self.moves.walks(plan)
        last_walk = self.moves.size
        self.admit(first_walk, last_walk, UNSORTED)
        first_trip = self.moves.size
        self.moves.trips(plan, first_walk, last_walk)
        self.admit(first_trip, self.moves.size, TRIP)

    cdef int best(self, int kind, int left, Plan** beam, int most) noexcept:
        cdef int size = 0
        for at in range(self.moves.size):
            if plans[at].kind == kind and plans[at].node.left == left:
                size = rank(&plans[at], beam, size, most)
        return size

    cdef bint misleads(self, Node* node) noexcept:
        here = node.places[self.moves.me]
        if not (self.moves.table.private and node.left):
            return False
        return has(self.judge.sight.unseen, here) and not has(node.patched, here // SUIT)

    cdef void run(self):
        cdef Plan* beam[WIDTH + 2]
        cdef int size, left
        self.is_new(&plans[0])
        plans[0].kind = DEED
        for left in range(plans[0].node.left, 0, -1):
            size = self.best(DEED, left, beam, WIDTH)
            if size:
                if beam[0].node.patched == ALL_PATCHED:
                    break
                first = self.moves.size
                self.moves.free_moves(beam[0])
                self.admit(first, self.moves.size, HELPED)
            size += self.best(TRIP, left, &beam[size], 1)
            size += self.best(HELPED, left, &beam[size], 1)
            for at in range(size):
                self.expand(beam[at])
        for at in range(self.moves.size):
            if plans[at].reached and not self.misleads(&plans[at].node):
                self.found_size = rank(&plans[at], self.found, self.found_size, FINALISTS)
        if not self.found_size:
            self.found[0], self.found_size = &plans[0], 1

    cdef Plan* choice(self, double whim) noexcept:
        """After `run`. Each finalist is misjudged by up to `whim`."""
        cdef Plan* best = self.found[0]
        cdef double most = -INFINITY
        for at in range(self.found_size):
            node = &self.found[at].node
            score = self.judge.value(node) + THRIFT * node.left + whim * (random() - random())
            if score > most:
                most, best = score, self.found[at]
        return best
