"""What a view says about the cards to come."""

from engine.games.coop.rules.clues import layers
from engine.games.coop.rules.setup import pile_sizes
from engine.games.coop.state import CARDS_PER_DRAW, MOST_CUBES, State
from engine.games.coop.world import COLOUR_OF, NEIGHBOURS, PLACES


def discovery_chance(seen: State, draws: int) -> float:
    """That the next so many turns' draws hold a Discovery."""
    sizes = pile_sizes(seen)
    taken, wanted, none = sum(sizes) - len(seen.deck), CARDS_PER_DRAW * draws, 1.0
    for pile, size in enumerate(sizes):
        left = min(size, size - taken)
        taken = max(0, taken - size)
        if left > 0 and wanted > 0:
            if pile >= seen.discoveries:
                none *= max(0, 1 - wanted / left)
            wanted -= left
    return 1 - none


def turning_chances(seen: State, cards: float) -> dict[str, float]:
    """For each card of the Infection deck, the chance that it is among the next so many."""
    chances: dict[str, float] = {}
    left = cards
    for clue in layers(seen.clues):
        room = clue.within - len(chances)
        share = min(1.0, max(0.0, left) / room)
        chances |= dict.fromkeys(clue.places, share)
        left -= share * len(clue.places)
    gone = {*chances, *seen.infection_discards, *seen.hardened}
    unknown = [place for place in PLACES if place not in gone]
    return chances | dict.fromkeys(unknown, min(1.0, max(0.0, left) / max(1, len(unknown))))


def infection_chances(seen: State, turns: int) -> dict[str, float]:
    """Roughly, that each place is infected within so many turns, with or without a Discovery."""
    cards, discovery = seen.rate * turns, discovery_chance(seen, turns)
    calm = turning_chances(seen, cards)
    again = min(1.0, 0.6 * cards / (len(seen.infection_discards) + 1))
    chances = dict.fromkeys(PLACES, 0.0)
    for place, chance in calm.items():
        chances[place] = min(1.0, chance * (1 - 0.3 * discovery) + discovery / len(calm))
    return chances | dict.fromkeys(seen.infection_discards, discovery * again)


def harm(seen: State, place: str) -> float:
    """What turning this card now would do, in outbreaks, with a little for each step towards one."""
    colour = COLOUR_OF[place]
    if seen.is_eradicated(colour):
        return 0.0
    count = seen.count_at(place, colour)
    if count < MOST_CUBES:
        return (0.03, 0.08, 0.25)[count]
    return 1.0 + sum(seen.count_at(near, colour) == MOST_CUBES for near in NEIGHBOURS[place])
