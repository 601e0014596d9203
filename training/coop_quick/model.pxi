# Positions, roads and dice.

ctypedef unsigned long long Cards  # A bit for each card or place, numbered as in the engine's model.

cdef extern from *:
    int lowest "__builtin_ctzll"(Cards cards) noexcept
    int size "__builtin_popcountll"(Cards cards) noexcept

cdef enum:
    SYSADMIN, HELP_DESK, RESEARCHER, DEVELOPER, SPECIALIST, MANAGER, WHITE_HAT
cdef enum:
    PLACES = 48, SUIT = 12, ALL_PATCHED = 15, HAND_LIMIT = 7, DISCOVERY = -1, EVERYBODY = -1

cdef struct Node:
    int[4] places
    Cards[4] hands
    Cards[4] ones  # By colour, the two binary digits of each place's count of cubes.
    Cards[4] twos
    Cards hosts, stored, played, shown
    int patched, left
    bint hopped

cdef struct Table:
    Node node
    int seats, mover, outbreaks, found, discoveries, deck_size, infections_size, last_layer
    int[7] seat_of  # By role, or -1.
    int[6] piles
    int[64] deck  # Both decks have their top card last.
    int[48] infections
    int[48] layers  # Neighbours in `infections` with the same number lie in an order that nobody knows.
    Cards turned, hardened
    double[4][4] leanings
    bint private, holiday, lost

cdef struct Roads:
    Cards hosts
    double remoteness
    unsigned char[48] to_host
    unsigned char[48][48] steps

cdef Cards PLACE_BITS = model.PLACE_BITS, VPN = model.VPN_BIT, GRANT = model.GRANT_BIT
cdef Cards HOLIDAY = model.HOLIDAY_BIT, SEARCH = model.SEARCH_BIT, HARDEN = model.HARDEN_BIT
cdef int[7] RATES = state.RATES
cdef Cards[48] LINKED = [sum([1 << near for near in links]) for links in model.LINKED]
cdef short[48][8] NEIGHBOURS = [(links + [-1] * 8)[:8] for links in model.LINKED]
cdef int[48][48] BY_LINK = [model.Roads(1).steps(place) for place in model.EVERYWHERE]
cdef Roads[1021] known_roads
cdef Cards dice


cdef inline Cards bit(int number) noexcept:
    return (<Cards>1) << number


cdef inline bint has(Cards cards, int number) noexcept:
    return cards >> number & 1


cdef inline Cards suit(Cards cards, int colour) noexcept:
    return cards & (<Cards>4095) << SUIT * colour


cdef inline int count(Cards cards, int colour) noexcept:
    return size(suit(cards, colour))


cdef inline int take(Cards* cards) noexcept:
    """Removes the lowest."""
    cdef int card = lowest(cards[0])
    cards[0] &= cards[0] - 1
    return card


cdef inline Cards held(Node* node) noexcept:
    return node.hands[0] | node.hands[1] | node.hands[2] | node.hands[3] | node.stored


cdef inline int cubes(Node* node, int place, int colour) noexcept:
    return has(node.ones[colour], place) + 2 * has(node.twos[colour], place)


cdef inline int cubes_used(Node* node, int colour) noexcept:
    return size(node.ones[colour]) + 2 * size(node.twos[colour])


cdef inline void set_cubes(Node* node, int place, int colour, int number) noexcept:
    node.ones[colour] = node.ones[colour] & ~bit(place) | <Cards>(number & 1) << place
    node.twos[colour] = node.twos[colour] & ~bit(place) | <Cards>(number >> 1) << place


cdef void spend(Node* node, Cards event) noexcept:
    if node.stored == event:
        node.stored = 0
    else:
        node.played |= event
        for seat in range(4):
            node.hands[seat] &= ~event


cdef Cards shielded(Table* table, Node* node) noexcept:
    seat = table.seat_of[<int>SPECIALIST]
    return 0 if seat < 0 else bit(node.places[seat]) | LINKED[node.places[seat]]


cdef Roads* roads(Cards hosts) noexcept:
    """The next call may overwrite the result."""
    cdef Roads* ways = &known_roads[hosts % 1021]
    cdef Cards rest
    cdef int total = 0, nearest
    if ways.hosts != hosts:
        for place in range(PLACES):
            rest, nearest = hosts, PLACES
            while rest:
                host = take(&rest)
                nearest = min(nearest, BY_LINK[place][host])
            ways.to_host[place] = nearest
            total += nearest
        for start in range(PLACES):
            for place in range(PLACES):
                by_tunnel = ways.to_host[start] + 1 + ways.to_host[place]
                ways.steps[start][place] = min(BY_LINK[start][place], by_tunnel)
        ways.hosts, ways.remoteness = hosts, total / 48.0
    return ways


cdef inline Cards mixed(Cards number) noexcept:
    """SplitMix64, which serves for both dice and keys."""
    number = (number ^ number >> 30) * 0xBF58476D1CE4E5B9ULL
    number = (number ^ number >> 27) * 0x94D049BB133111EBULL
    return number ^ number >> 31


cdef Cards cubes_key(Node* node) noexcept:
    cdef Cards key = node.patched + 1
    for colour in range(4):
        key = mixed(key + node.ones[colour] + node.twos[colour] * 0x9E3779B97F4A7C15ULL)
    return key


cdef double random() noexcept:
    global dice
    dice += 0x9E3779B97F4A7C15ULL
    return (mixed(dice) >> 11) / 9007199254740992.0


cdef void shuffle(int* cards, int number) noexcept:
    for at in range(1, number):
        other = <int>(random() * (at + 1))
        cards[at], cards[other] = cards[other], cards[at]
