# What the cards do between turns. It is simpler than the rules in one way: all learn what a Search finds.

cdef double[3] MILD = [0.03, 0.08, 0.25]


cdef Cards guarded(Table* table, int colour) noexcept:
    """The places where this colour cannot land."""
    cdef Node* node = &table.node
    cdef int sysadmin = table.seat_of[<int>SYSADMIN]
    if has(node.patched, colour) and not node.ones[colour] | node.twos[colour]:
        return PLACE_BITS
    if has(node.patched, colour) and sysadmin >= 0:
        return shielded(table, node) | bit(node.places[sysadmin])
    return shielded(table, node)


cdef void land(Table* table, int place, int colour, Cards* safe) noexcept:
    cdef Cards near = LINKED[place]
    if has(safe[0], place):
        return
    if cubes(&table.node, place, colour) < 3:
        set_cubes(&table.node, place, colour, cubes(&table.node, place, colour) + 1)
        return
    safe[0] |= bit(place)
    table.outbreaks += 1
    while near:
        land(table, take(&near), colour, safe)


cdef void infect(Table* table, int place, int number) noexcept:
    cdef int colour = place // SUIT
    cdef Cards safe = guarded(table, colour)
    table.turned |= bit(place)
    for _ in range(number):
        land(table, place, colour, &safe)
    table.lost |= table.outbreaks > 7 or cubes_used(&table.node, colour) > 24


cdef double harm(Table* table, int place) noexcept:
    cdef int colour = place // SUIT, number = cubes(&table.node, place, colour)
    if has(guarded(table, colour), place):
        return 0
    if number < 3:
        return MILD[number]
    return 1 + size(LINKED[place] & table.node.ones[colour] & table.node.twos[colour])


cdef bint worth_an_event(Table* table) noexcept:
    cdef double[48] chances
    cdef double threat = 0
    memset(chances, 0, sizeof(chances))
    add_turning_chances(table, RATES[table.found], 1, chances)
    for place in range(PLACES):
        if chances[place]:
            threat += chances[place] * harm(table, place)
    return threat >= 0.9 * min(1.0, (8 - table.outbreaks) / 5.0, (table.deck_size // 2 + 1) / 7.0)


cdef void play_event(Table* table, Cards event) noexcept:
    cdef Cards rest = table.turned
    cdef int* top = &table.infections[table.infections_size - 6]
    cdef int worst, at
    spend(&table.node, event)
    if event == HOLIDAY:
        table.holiday = True
    elif event == HARDEN:
        worst = lowest(rest)
        while rest:
            place = take(&rest)
            worst = place if harm(table, place) > harm(table, worst) else worst
        table.turned ^= bit(worst)
        table.hardened |= bit(worst)
    else:
        for at in range(6):
            for other in range(at + 1, 6):
                if harm(table, top[other]) > harm(table, top[at]):
                    top[at], top[other] = top[other], top[at]
            table.last_layer += 1
            table.layers[table.infections_size - 6 + at] = table.last_layer


cdef void discover(Table* table) noexcept:
    table.found += 1
    infect(table, table.infections[0], 3)
    table.infections_size -= 1
    for at in range(table.infections_size):
        table.infections[at], table.layers[at] = table.infections[at + 1], table.layers[at + 1]
    if held(&table.node) & HARDEN:
        play_event(table, HARDEN)
    table.last_layer += 1
    first = table.infections_size
    while table.turned:
        table.infections[table.infections_size] = take(&table.turned)
        table.layers[table.infections_size] = table.last_layer
        table.infections_size += 1
    shuffle(&table.infections[first], table.infections_size - first)


cdef void draw(Table* table) noexcept:
    if table.deck_size < 2:
        table.lost = True
        return
    cdef int found = 0
    for _ in range(2):
        table.deck_size -= 1
        if table.deck[table.deck_size] == DISCOVERY:
            found += 1
        else:
            table.node.hands[table.mover] |= bit(table.deck[table.deck_size])
    for _ in range(found):
        discover(table)


cdef void turn_infections(Table* table) noexcept:
    if not table.holiday and held(&table.node) & SEARCH and worth_an_event(table):
        play_event(table, SEARCH)
    if not table.holiday and held(&table.node) & HOLIDAY and worth_an_event(table):
        play_event(table, HOLIDAY)
    for _ in range(0 if table.holiday else RATES[table.found]):
        table.infections_size -= 1
        infect(table, table.infections[table.infections_size], 1)
    table.holiday = False


cdef void redeal(Table* table) noexcept:
    """Shuffles whatever the team cannot know."""
    cdef int[64] cards
    cdef int end = table.infections_size, number = 0, first = 0, pile
    while end:
        start = layer_start(table, end)
        shuffle(&table.infections[start], end - start)
        end = start
    for at in range(table.deck_size):
        cards[number] = table.deck[at]
        number += table.deck[at] != DISCOVERY
    shuffle(cards, number)
    for pile in range(table.discoveries - 1, -1, -1):
        end = min(first + table.piles[pile], table.deck_size)
        for at in range(first, end):
            if at == first and pile >= table.found:
                table.deck[at] = DISCOVERY
            else:
                number -= 1
                table.deck[at] = cards[number]
        shuffle(&table.deck[first], end - first)
        first = end
