"""What a careful player knows of the Infection deck, kept up as its cards come and go."""

from engine.games.coop.state import SEARCH_DEPTH, Clue

Clues = tuple[Clue, ...]


def after_turning(clues: Clues, place: str, left: int, *, from_top: bool) -> Clues:
    """`left` is the size of the deck afterwards."""
    return tuple(
        Clue(places, min(within - from_top, left), known_to)
        for had, within, known_to in clues
        if (places := tuple(each for each in had if each != place) if place in had else had)
    )


def after_intensify(clues: Clues, places: tuple[str, ...]) -> Clues:
    deeper = (clue._replace(within=clue.within + len(places)) for clue in clues)
    return Clue(tuple(sorted(places)), len(places)), *deeper


def after_search(clues: Clues, seat: str, top: tuple[str, ...]) -> Clues:
    """The searcher knows the order. The others know only that the top cards may have changed places."""
    kept = (
        clue._replace(within=max(clue.within, SEARCH_DEPTH))
        for clue in clues
        if clue.known_to != seat or clue.places[0] not in top
    )
    return *(Clue((place,), depth, seat) for depth, place in enumerate(top, 1)), *kept


def layers(clues: Clues) -> list[Clue]:
    """Each card once, under the sharpest clue about it, from the top down."""
    depths: dict[str, int] = {}
    for clue in sorted(clues, key=lambda clue: clue.within):
        for place in clue.places:
            depths.setdefault(place, clue.within)
    return [
        Clue(tuple(place for place, depth in depths.items() if depth == within), within)
        for within in dict.fromkeys(depths.values())
    ]
