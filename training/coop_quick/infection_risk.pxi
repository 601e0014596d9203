# The figures of the engine's infection_risk.py, in their order.

cdef struct Spot:
    double weight, outbreaks
    int place, cubes

cdef struct Map:
    Cards key
    double[21] figures
    Spot[8] spots  # The worst first. The last is room for one that drops off the list.
    int spots_size

cdef double[4] CHAIN = [0.0, 0.05, 0.25, 1.0]


cdef void add_spot(Map* found, Spot spot) noexcept:
    cdef int at = found.spots_size
    while at and found.spots[at - 1].weight < spot.weight:
        found.spots[at] = found.spots[at - 1]
        at -= 1
    found.spots[at], found.spots_size = spot, min(7, found.spots_size + 1)


@cython.final
cdef class Malware:
    cdef Sight sight
    cdef double[48] now, soon
    cdef Cards again
    cdef Map[8] maps

    def __cinit__(self, Sight sight):
        cdef Table* table = &sight.table
        cdef int rate = RATES[table.found] if sight.turns else 0
        self.sight, self.again = sight, table.turned
        sight.add_infection_chances(0 if table.holiday else rate, 1, 1.0, self.now)
        sight.add_infection_chances(rate * min(3, sight.turns), 3, 0.6, self.soon)
        for at in range(table.infections_size):
            if table.layers[at]:
                self.again |= bit(table.infections[at])

    cdef Map* map(self, Node* node) noexcept:
        cdef Cards key = cubes_key(node), rest
        cdef Map* found = &self.maps[key & 7]
        if found.key == key:
            return found
        memset(found, 0, sizeof(Map))
        found.key, out = key, &found.figures[0]
        for colour in range(4):
            rest, used = node.ones[colour] | node.twos[colour], cubes_used(node, colour)
            out[17] += max(0, used - 9) * max(0, used - 9) / 25.0
            out[18] += max(0, used - 17)
            if has(node.patched, colour):
                out[15] += used
                out[16] += size(node.ones[colour] & node.twos[colour])
                out[19] += not used
                out[20] += pow(0.6, size(rest))
            while rest:
                place = take(&rest)
                out[4 * cubes(node, place, colour) - 1] += 1
                if place // SUIT == colour:
                    self.add_threat(found, node, place, colour)
        return found

    cdef inline void add_threat(self, Map* found, Node* node, int place, int colour) noexcept:
        cdef double now = self.now[place], soon = self.soon[place], chain = 0
        cdef int number = cubes(node, place, colour)
        cdef short* near = NEIGHBOURS[place]
        found.figures[4 * number - 4] += now
        found.figures[4 * number - 3] += soon
        found.figures[4 * number - 2] += has(self.again, place)
        if number < 3:
            add_spot(found, Spot((0.25 + soon) * (0.3 if number == 2 else 0.1), 0, place, number))
            return
        while near[0] >= 0:
            chain += CHAIN[cubes(node, near[0], colour)]
            near += 1
        found.figures[12] += now * chain
        found.figures[13] += soon * chain
        found.figures[14] += chain
        add_spot(found, Spot((0.25 + soon) * (1 + 0.6 * chain), now * (1 + chain), place, number))

    cdef void add_figures(self, Node* node, Roads* ways, Map* found, double* out) noexcept:
        cdef Table* table = &self.sight.table
        cdef Cards safe = shielded(table, node)
        cdef int following = (table.mover + 1) % table.seats, sysadmin = table.seat_of[<int>SYSADMIN], nearest
        memcpy(out, found.figures, sizeof(found.figures))
        for at in range(found.spots_size):
            spot = &found.spots[at]
            steps, nearest = &ways.steps[spot.place][0], 9
            if has(safe, spot.place):
                out[21] += spot.outbreaks
                out[22] += spot.weight
            for seat in range(table.seats):
                nearest = min(nearest, steps[node.places[seat]])
            out[26] += spot.weight * REACH[steps[node.places[following]]]
            out[27] += spot.weight * REACH[nearest]
            if sysadmin >= 0:
                out[28] += spot.weight * REACH[steps[node.places[sysadmin]]]
            if spot.cubes == 3 and nearest < 4:
                out[29] += spot.weight
        now, spare = max(0.0, out[8] + out[12] - out[21]), 8 - table.outbreaks
        out[23], out[24], out[25] = now / spare, (out[9] + out[13]) / spare, min(1.0, now) * (spare == 1)

    cdef void add_postings(self, Node* node, Roads* ways, Map* found, double* out) noexcept:
        cdef Table* table = &self.sight.table
        cdef Cards safe = shielded(table, node)
        cdef int total = 0, place
        for wait in range(min(table.seats, self.sight.turns)):
            seat = (table.mover + 1 + wait) % table.seats
            here = node.places[seat]
            for at in range(found.spots_size):
                spot = &found.spots[at]
                out[wait] = max(out[wait], spot.weight * REACH[ways.steps[here][spot.place]])
            for place in range(PLACES):
                total += ways.steps[here][place]
            out[5 + (seat == table.seat_of[<int>SYSADMIN])] += cubes(node, here, here // SUIT)
        out[4] = total / 48.0 / table.seats
        for at in range(found.spots_size):
            out[7] += found.spots[at].weight * ways.to_host[found.spots[at].place]
        while safe:
            place = take(&safe)
            out[8] += self.soon[place]
            out[9] += self.now[place]
