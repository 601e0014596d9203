# One game, and what is kept of it to learn from.

GROUP = 5
CONSOLATION = 0.03  # For each patch of a lost game, which gives a weak team something to learn from.
cdef int REDEALS = 12
cdef double WHIM = 0.04, RECORDED = 0.5
cdef double SPENT = tells.SPENT, DISCARDED = tells.DISCARDED, SIGNALLED = tells.SIGNALLED
cdef double FADING = tells.FADING
cdef double GAVE = tells.GAVE, WAS_GIVEN = tells.WAS_GIVEN, TOOK = tells.TOOK, GAVE_UP = tells.GAVE_UP


@cython.final
cdef class Game:
    """If `outlook` is given, which is a network for a turn's start, the game is recorded."""

    cdef Table table
    cdef list networks
    cdef Network outlook
    cdef bint met
    cdef readonly list ends  # The figures of each turn's end, with every hand seen.
    cdef readonly list starts  # For each end, those after its cards are turned. All 0 if the game is lost.
    cdef readonly list luck  # For each end, what those cards added to the chance of winning.
    cdef readonly list choices  # Groups of a turn's plans: each with every hand seen, then as its seat saw it.

    def __init__(self, Table table, list networks, Network outlook=None):
        self.table, self.networks, self.outlook = table, networks, outlook
        self.ends, self.starts, self.luck, self.choices = [], [], [], []

    @property
    def position(self):
        return self.table

    def play(self, Cards seed):
        """Returns the number of patches."""
        global dice
        dice = mixed(seed)
        while not self.table.lost and self.table.node.patched != ALL_PATCHED:
            self.take_turn()
        return size(self.table.node.patched)

    cdef void take_turn(self):
        cdef Table* table = &self.table
        self.met = False
        for colour in range(4):
            table.leanings[table.mover][colour] *= FADING
        while self.act():
            self.discard(False)
        if table.node.patched == ALL_PATCHED:
            return
        self.discard(False)
        judge = self.spectator(table, False)
        if self.outlook is not None:
            self.ends.append(judge.recorded(&table.node))
        if table.private:
            self.tell(table.mover, judge.progress.public(&table.node) & ~table.node.shown, SIGNALLED)
            table.node.shown = judge.progress.public(&table.node)
        if self.outlook is not None:
            self.measure_luck()
        self.turn_cards()

    cpdef turn_cards(self):
        cdef Table* table = &self.table
        draw(table)
        if not table.lost:
            self.discard(True)
            turn_infections(table)
        table.mover, table.node.left, table.node.hopped = (table.mover + 1) % table.seats, 4, False

    cdef Judge spectator(self, Table* table, bint drawn):
        return Judge(sight_of(table, EVERYBODY, drawn), self.networks)

    cdef bint act(self) except -1:
        """Follows a plan until it ends or something comes into sight, and says whether to plan again."""
        cdef Table* table = &self.table
        cdef int me = table.mover, researcher = table.seat_of[<int>RESEARCHER]
        cdef Cards mine = table.node.hands[me] | table.node.stored * (me == table.seat_of[<int>MANAGER])
        sight = sight_of(table, me, False)
        self.met |= researcher >= 0 and table.node.places[researcher] == table.node.places[me]
        if not self.met:
            sight.hope_for_a_card()
        cdef Search search = Search(Judge(sight, self.networks), mine if table.private else VPN | GRANT)
        search.run()
        if self.is_recording():
            self.record_plans(search)
        return self.follow(search.choice(WHIM), sight)

    cdef bint follow(self, Plan* plan, Sight sight) except -1:
        cdef Table* table = &self.table
        if not plan.parent:
            return False
        if self.follow(plan.parent, sight):
            return True
        self.note(plan)
        table.node = sight.dealt(&plan.node)
        if plan.verb == GIVE and size(table.node.hands[plan.seat]) > HAND_LIMIT and sight.hidden[plan.seat]:
            return True
        cdef Cards masked = sight.masked[0] | sight.masked[1] | sight.masked[2] | sight.masked[3]
        if not plan.node.left:
            return False
        return (within_reach(table, &plan.node) & sight.hope | within_reach(table, &table.node) & masked) != 0

    cdef void tell(self, int seat, Cards cards, double weight) noexcept:
        for colour in range(4):
            self.table.leanings[seat][colour] += weight * count(cards, colour)

    cdef void note(self, Plan* plan) noexcept:
        me = self.table.mover
        if plan.verb == GIVE or plan.verb == TAKE:
            self.tell(me, bit(plan.what), GAVE if plan.verb == GIVE else TOOK)
            self.tell(plan.seat, bit(plan.what), WAS_GIVEN if plan.verb == GIVE else GAVE_UP)
        elif plan.verb == DISCARD:
            self.tell(plan.seat, bit(plan.what), DISCARDED)
        elif plan.verb != PATCH:
            self.tell(me, plan.parent.node.hands[me] & ~plan.node.hands[me], SPENT)

    cdef void discard(self, bint drawn):
        for seat in range(self.table.seats):
            while size(self.table.node.hands[seat]) > HAND_LIMIT:
                self.discard_one(seat, drawn)

    cdef void discard_one(self, int seat, bint drawn):
        cdef Table* table = &self.table
        cdef Cards hand = table.node.hands[seat], rest = hand
        cdef Plan* best = NULL
        cdef Judge judge = Judge(sight_of(table, seat, drawn), self.networks)
        cdef Moves choices = Moves(judge, hand)
        while rest:
            choices.discard(&plans[0], seat, take(&rest))
        choices.free_moves(&plans[0])
        for at in range(1, choices.size):
            plans[at].score = judge.value(&plans[at].node)
            rank(&plans[at], &best, at > 1, 1)
        if self.is_recording():
            spectator = self.spectator(table, drawn)
            for at in range(GROUP):
                plan = &plans[1 + <int>(random() * (choices.size - 1))] if at else best
                self.record(plan, judge, spectator)
        cdef Cards gone = hand ^ best.node.hands[seat]
        if gone & (SEARCH | HOLIDAY * (not table.holiday) | HARDEN * (table.turned != 0)):
            play_event(table, gone)
        else:
            self.note(best)
            table.node = judge.sight.dealt(&best.node)

    cdef bint is_recording(self) noexcept:
        return self.table.private and self.outlook is not None and random() < RECORDED

    cdef void record(self, Plan* plan, Judge judge, Judge spectator):
        cdef Node real = judge.sight.dealt(&plan.node)
        self.choices.append(spectator.recorded(&real) + judge.recorded(&plan.node))

    cdef void record_plans(self, Search search):
        """The best, and others that lean to the best."""
        cdef Plan* tried[128]
        cdef int number = 0
        for at in range(search.moves.size):
            node = &plans[at].node
            if plans[at].reached and node.patched != ALL_PATCHED and not node.shown & search.judge.sight.hope:
                number = rank(&plans[at], tried, number, 128)
        if number > GROUP:
            spectator = self.spectator(&self.table, False)
            for at in range(GROUP):
                plan = tried[1 + <int>(pow(random(), 3) * (number - 1)) if at else 0]
                self.record(plan, search.judge, spectator)

    cdef double chance_after_cards(self, bint redealt) except -1:
        cdef Table table = self.table
        if redealt:
            redeal(&table)
        draw(&table)
        if not table.lost:
            turn_infections(&table)
        if table.lost:
            if not redealt:
                self.starts.append(bytes(len(self.ends[0])))
            return CONSOLATION * size(table.node.patched)
        judge = self.spectator(&table, False)
        if not redealt:
            self.starts.append(judge.recorded(&table.node))
        return 1 / (1 + exp(-self.outlook.value(judge.measure(&table.node))))

    cdef void measure_luck(self):
        global dice
        cdef double expected = 0
        for _ in range(REDEALS):
            expected += self.chance_after_cards(True) / REDEALS
        # The dice are put back, so that a Discovery's shuffle is the one that the game will have.
        cdef Cards before = dice
        self.luck.append(self.chance_after_cards(False) - expected)
        dice = before
