"""What a seat can tell of the cards to come, and the figures that say how dangerous the map is."""

from __future__ import annotations

from engine.games.coop.ai.model import EVERYWHERE, LINKED, SUIT, Node, Roads, Situation, own_slot, roads
from engine.games.coop.cards import SPECIALIST, SYSADMIN

MALWARE_FIGURES = (
    *(f"{count} cubes {when}" for count in (1, 2, 3) for when in ("now", "soon", "again", "at all")),
    *("chains now", "chains soon", "chains at all", "patched cubes", "patched threes"),
    *("supply low", "supply very low", "eradicated", "nearly eradicated"),
    *("shielded now", "shielded soon", "peril now", "peril soon", "last outbreak"),
    *("next can reach", "any can reach", "sysadmin can reach", "threes within reach"),
)
POSTING_FIGURES = (
    *(f"reach in {wait} turns" for wait in (1, 2, 3, 4)),
    *("pawns from everywhere", "cubes underfoot", "cubes under the sysadmin", "hot spots from hosts"),
    *("shield soon", "shield now"),
)
REACH = (1.0, 0.85, 0.65, 0.42, 0.15, 0.07, 0.03, 0.0, 0.0, 0.0, 0.0)
"""What a pawn so many steps away can do about a place."""
_MOST_SPOTS = 7


def discovery_chance(piles: list[int], deck: int, found: int, draws: int) -> float:
    """That the next so many turns' draws hold a Discovery, when the deck was dealt in these piles."""
    taken, wanted, none = sum(piles) - deck, 2 * draws, 1.0
    for pile, cards in enumerate(piles):
        left = min(cards, cards - taken)
        taken = max(0, taken - cards)
        if left > 0 and wanted > 0:
            if pile >= found:
                none *= max(0, 1 - wanted / left)
            wanted -= left
    return 1 - none


def _never_turned(known: Situation) -> list[int]:
    gone = {*known.turned, *known.hardened, *[place for places, _ in known.layers for place in places]}
    return [place for place in EVERYWHERE if place not in gone]


def turning_chances(known: Situation, cards: float) -> list[float]:
    """For each place, the chance that its card is among the next so many."""
    chances, above = [0.0] * len(EVERYWHERE), 0
    for places, within in [*known.layers, (_never_turned(known), 0)]:
        share = min(1.0, max(0.0, cards) / max(1, len(places), within - above))
        for place in places:
            chances[place] = share
        cards -= share * len(places)
        above += len(places)
    return chances


def _infection_chances(known: Situation, cards: float, discovery: float, share_after: float) -> list[float]:
    """`share_after` is how many of the cards would be turned after the Discovery, if there were one."""
    calm, early = turning_chances(known, cards), turning_chances(known, cards * (1 - share_after))
    chances = [(1 - discovery) * calm[place] + discovery * early[place] for place in EVERYWHERE]
    for place in known.turned:
        chances[place] = discovery * min(1.0, cards * share_after / (len(known.turned) + 1))
    fresh = _never_turned(known)
    for place in fresh:
        chances[place] += discovery / len(fresh)
    return chances


def shielded(roles: tuple[str, ...], node: Node) -> list[int]:
    if SPECIALIST not in roles:
        return []
    place = node.places[roles.index(SPECIALIST)]
    return [place, *LINKED[place]]


class Malware:
    """Gives the figures for any position of one turn, in which cubes can only be taken away."""

    def __init__(self, known: Situation, root: Node) -> None:
        self._known = known
        rate = known.rate * bool(known.turns)
        self._now = _infection_chances(known, 0 if known.holiday else rate, known.discovery_now, 1.0)
        self._soon = _infection_chances(known, rate * min(3, known.turns), known.discovery_soon, 0.6)
        self._again = {*known.turned, *[place for places, _ in known.layers for place in places]}
        self._slots = [slot for slot in range(len(root.cubes)) if root.cubes[slot]]
        self._sysadmin = known.roles.index(SYSADMIN) if SYSADMIN in known.roles else -1
        self._maps: dict[tuple[bytes, int], tuple[list[float], list[tuple[float, int, float, int]]]] = {}

    def hot_spots(self, node: Node) -> list[int]:
        """The worst first."""
        return [spot[1] for spot in self._map(node)[1]]

    def chance_of_losing(self, node: Node) -> float:
        """Roughly, by an outbreak in the coming infection step."""
        return self.figures(node, roads(node.hosts))[MALWARE_FIGURES.index("last outbreak")]

    def _map(self, node: Node) -> tuple[list[float], list[tuple[float, int, float, int]]]:
        cubes, patched = node.cubes, node.patched
        if found := self._maps.get((cubes, patched)):
            return found
        figures, spots, used, places = [0.0] * 21, [], [0] * 4, [0] * 4
        for slot in self._slots:
            if count := cubes[slot]:
                place, colour, at = slot >> 2, slot & 3, 4 * count - 4
                used[colour] += count
                places[colour] += 1
                figures[at + 3] += 1
                if patched >> colour & 1:
                    figures[15] += count
                    figures[16] += count == 3
                if colour != place // SUIT:
                    continue
                now, soon = self._now[place], self._soon[place]
                figures[at] += now
                figures[at + 1] += soon
                figures[at + 2] += place in self._again
                if count == 3:
                    chain = 0.0
                    for near in LINKED[place]:
                        chain += (0.0, 0.05, 0.25, 1.0)[cubes[4 * near + colour]]
                    figures[12] += now * chain
                    figures[13] += soon * chain
                    figures[14] += chain
                    spots.append(((0.25 + soon) * (1 + 0.6 * chain), place, now * (1 + chain), count))
                else:
                    spots.append(((0.25 + soon) * (0.3 if count == 2 else 0.1), place, 0.0, count))
        for colour in range(4):
            figures[17] += max(0, used[colour] - 9) ** 2 / 25
            figures[18] += max(0, used[colour] - 17)
            if patched >> colour & 1:
                figures[19] += not used[colour]
                figures[20] += 0.6 ** places[colour]
        spots.sort(key=lambda spot: -spot[0])
        found = self._maps[cubes, patched] = figures, spots[:_MOST_SPOTS]
        return found

    def figures(self, node: Node, ways: Roads) -> list[float]:
        known, (figures, spots) = self._known, self._map(node)
        safe, rows = shielded(known.roles, node), [ways.steps(place) for place in node.places]
        following = rows[(known.mover + 1) % len(rows)]
        spared_now = spared_soon = by_next = by_any = by_sysadmin = threes = 0.0
        for weight, place, outbreaks, count in spots:
            if place in safe:
                spared_now += outbreaks
                spared_soon += weight
            nearest = 9
            for row in rows:
                if row[place] < nearest:
                    nearest = row[place]
            by_next += weight * REACH[following[place]]
            by_any += weight * REACH[nearest]
            if self._sysadmin >= 0:
                by_sysadmin += weight * REACH[rows[self._sysadmin][place]]
            if count == 3 and nearest < 4:
                threes += weight
        now, spare = max(0.0, figures[8] + figures[12] - spared_now), 8 - known.outbreaks
        perils = [now / spare, (figures[9] + figures[13]) / spare, min(1.0, now) * (spare == 1)]
        return [*figures, spared_now, spared_soon, *perils, by_next, by_any, by_sysadmin, threes]

    def posting_figures(self, node: Node, ways: Roads) -> list[float]:
        """How well each pawn stands for its next turn. Only the networks for private hands are told."""
        figures, spots, seats = [0.0] * len(POSTING_FIGURES), self._map(node)[1], len(node.places)
        for wait in range(min(seats, self._known.turns)):
            seat = (self._known.mover + 1 + wait) % seats
            steps = ways.steps(node.places[seat])
            figures[wait] = max([spot[0] * REACH[steps[spot[1]]] for spot in spots], default=0.0)
            figures[4] += sum(steps) / len(steps) / seats
            figures[5 + (seat == self._sysadmin)] += node.cubes[own_slot(node.places[seat])]
        figures[7] = sum([spot[0] * ways.to_host[spot[1]] for spot in spots])
        for place in shielded(self._known.roles, node):
            figures[8] += self._soon[place]
            figures[9] += self._now[place]
        return figures


def harm(known: Situation, node: Node, place: int) -> float:
    """What turning this card now would do, in outbreaks, with a little for each step towards one."""
    colour = place // SUIT
    if place in shielded(known.roles, node):
        return 0.0
    if node.patched >> colour & 1:
        guarded = SYSADMIN in known.roles and node.places[known.roles.index(SYSADMIN)] == place
        if guarded or not any(node.cubes[colour::4]):
            return 0.0
    count = node.cubes[own_slot(place)]
    if count < 3:
        return (0.03, 0.08, 0.25)[count]
    return 1.0 + sum(node.cubes[4 * near + colour] == 3 for near in LINKED[place])


def threat(known: Situation, node: Node) -> float:
    """The harm to be expected of the coming infection step."""
    chances = turning_chances(known, known.rate)
    return sum(chances[place] * harm(known, node, place) for place in EVERYWHERE if chances[place])


def worth_of_keeping(known: Situation) -> float:
    """The nearer the end, by outbreaks or by time, the less there is to save an Event for."""
    return 0.9 * min(1.0, (8 - known.outbreaks) / 5, known.turns / 7)


def worth_an_event(known: Situation, node: Node) -> bool:
    """Whether the coming infection step is bad enough to skip or to reorder."""
    return threat(known, node) >= worth_of_keeping(known)
