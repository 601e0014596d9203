# The engine's evaluation.py: the networks, and the judge that tells them the figures.

cdef enum:
    MOST_FIGURES = 172, MOST_UNITS = 32, OF_THE_TURN = 22, WON = 1000
    # Where each group of figures starts.
    OF_MALWARE = 27, OF_THE_TEAM = 57, OF_SIGNALS = 74, OF_HAND_OVERS = 86, OF_POSTINGS = 140


@cython.final
cdef class Network:
    cdef int width, units
    cdef double bias
    cdef float[MOST_FIGURES] direct
    cdef float[MOST_FIGURES][MOST_UNITS] columns
    cdef float[MOST_UNITS] biases, outputs

    def __init__(self, direct, bias, rows, biases, outputs):
        if len(direct) > MOST_FIGURES or len(rows) > MOST_UNITS:
            raise ValueError("the network is larger than MOST_FIGURES or MOST_UNITS allows")
        self.width, self.units, self.bias = len(direct), len(rows), bias
        for unit in range(self.units):
            self.biases[unit], self.outputs[unit] = biases[unit], outputs[unit]
            for at in range(self.width):
                self.direct[at], self.columns[at][unit] = direct[at], rows[unit][at]

    cdef double value(self, double* figures, double* slopes=NULL) noexcept:
        cdef float[MOST_UNITS] levels = self.biases
        cdef double total = self.bias
        cdef float figure
        for at in range(self.width):
            figure = figures[at]
            total += figure * self.direct[at]
            for unit in range(MOST_UNITS):
                levels[unit] += figure * self.columns[at][unit]
        for unit in range(self.units):
            levels[unit] = 1 - 2 / (1 + exp(2 * levels[unit]))
            total += self.outputs[unit] * levels[unit]
        for at in range(self.width if slopes else 0):
            slopes[at] = self.direct[at]
            for unit in range(self.units):
                slopes[at] += self.outputs[unit] * (1 - levels[unit] * levels[unit]) * self.columns[at][unit]
        return total


@cython.final
cdef class Judge:
    cdef Sight sight
    cdef Progress progress
    cdef Malware malware
    cdef HandOverChances hand_overs
    cdef Network network
    cdef int varying  # The count of figures that a plan can change.
    cdef double[MOST_FIGURES] figures, slopes
    cdef bint has_slopes

    def __cinit__(self, Sight sight, list networks):
        cdef Table* table = &sight.table
        self.sight, self.progress, self.malware = sight, Progress(sight), Malware(sight)
        self.hand_overs = HandOverChances(self.progress)
        self.network = networks[table.private + (sight.all_hidden > 0)]
        self.varying = MOST_FIGURES - OF_THE_TURN if table.private else OF_SIGNALS
        out, turns = &self.figures[self.varying], sight.turns
        out[0], out[1], out[2] = turns, 4.0 / (2 + turns), max(0, 5 - turns)
        out[3], out[4] = table.outbreaks, 3.0 / (8 - table.outbreaks)
        out[5], out[6] = RATES[table.found], table.discoveries - table.found
        out[7], out[8] = discovery_chance(table, 1 - sight.drawn), discovery_chance(table, 3 - sight.drawn)
        out[9], out[10] = size(table.turned), size(table.hardened)
        out[11], out[12] = table.seats == 2, table.seats == 4
        out[13], out[14] = table.private, sight.all_hidden
        for role in range(7):
            out[15 + role] = table.seat_of[role] >= 0

    cdef double* measure(self, Node* node) noexcept:
        """All the figures, until the next call."""
        cdef Collector[4] collectors
        ways, found, out = roads(node.hosts), self.malware.map(node), &self.figures[0]
        memset(out, 0, self.varying * sizeof(double))
        self.progress.add_figures(node, ways, collectors, out)
        self.malware.add_figures(node, ways, found, out + <int>OF_MALWARE)
        self.add_team(node, ways, out + <int>OF_THE_TEAM)
        if self.sight.table.private:
            self.progress.add_signals(node, ways, collectors, out + <int>OF_SIGNALS)
            self.hand_overs.add_figures(node, ways, collectors, out + <int>OF_HAND_OVERS)
            self.malware.add_postings(node, ways, found, out + <int>OF_POSTINGS)
        return out

    cdef bytes recorded(self, Node* node):
        return (<char*>self.measure(node))[: (self.varying + OF_THE_TURN) * sizeof(double)]

    cdef void add_team(self, Node* node, Roads* ways, double* out) noexcept:
        cdef Table* table = &self.sight.table
        cdef int apart = 0, from_hosts = 0, from_others
        for event in range(5):
            out[event] = has(held(node), PLACES + event)
        out[5], out[6], out[7] = size(node.patched), size(node.patched) == 3, size(held(node) & PLACE_BITS)
        for seat in range(table.seats):
            over = max(0, min(7, size(node.hands[seat]) + self.sight.hidden[seat]) - 5)
            out[8 if seat == table.mover and not self.sight.drawn else 9] += over
            here, from_others = node.places[seat], 0
            for other in range(table.seats):
                from_others += ways.steps[here][node.places[other]]
            apart, from_hosts = apart + from_others, from_hosts + ways.to_host[here]
            if seat == table.seat_of[<int>WHITE_HAT]:
                out[13] = ways.to_host[here]
            elif seat == table.seat_of[<int>RESEARCHER]:
                out[15] = from_others / (table.seats - 1.0)
        out[10], out[11], out[12] = size(node.hosts), ways.remoteness, from_hosts / <double>table.seats
        out[14], out[16] = apart / (table.seats * (table.seats - 1.0)), node.stored > 0

    cdef double value(self, Node* node) noexcept:
        return <double>WON if node.patched == ALL_PATCHED else self.network.value(self.measure(node))

    cdef double rough(self, Node* node) noexcept:
        cdef double even = 0, odd = 0
        if node.patched == ALL_PATCHED:
            return WON
        if not self.has_slopes:
            self.network.value(self.measure(&self.sight.table.node), self.slopes)
            self.has_slopes = True
        figures = self.measure(node)
        for pair in range(self.varying >> 1):
            even += figures[2 * pair] * self.slopes[2 * pair]
            odd += figures[2 * pair + 1] * self.slopes[2 * pair + 1]
        return even + odd
