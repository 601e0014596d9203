"""What sets one position apart from another: its figures, and the luck between the two."""

from engine.ai.brain import Namer
from engine.ai.contrast import Measure, Measures
from engine.core.words import listed, sentence
from engine.games.coop.cards import DISCOVERY, EVENT_CARDS, named
from engine.games.coop.distances import distances, to_host
from engine.games.coop.state import MOST_CUBES, Phase, State, cards_needed
from engine.games.coop.world import COLOUR_OF, COLOURS

_LOSSES = {
    "outbreaks": "that was one outbreak too many",
    "cubes": "the cubes ran out",
    "time": "time ran out",
}


def measures(state: State, side: str, name: Namer) -> Measures:
    steps, hands = distances(state.hosts), [member.hand for member in state.team]
    hot = [place for place, colour in COLOUR_OF.items() if state.count_at(place, colour) == MOST_CUBES]
    found = {
        "the patches": Measure(len(state.patched), 30),
        "the outbreaks": Measure(state.outbreaks, -9),
        "the places one cube from an outbreak": Measure(len(hot), -5),
        "the cubes on the map": Measure(sum(state.cubes), -1),
        "the Secure Hosts": Measure(len(state.hosts), 3),
        "the Events in hand": Measure(sum(card in EVENT_CARDS for hand in hands for card in hand), 3),
        "the cards in hand": Measure(sum(map(len, hands)), 1),
    }
    for place in hot:
        nearest = min(steps[member.place][place] for member in state.team)
        found[f"the team's distance from {named(place)}"] = Measure(nearest, -0.7)
    for colour in COLOURS:
        if colour not in state.patched:
            counts = [sum(COLOUR_OF.get(card) == colour for card in hand) for hand in hands]
            short = [max(0, cards_needed(each) - n) for each, n in zip(state.team, counts, strict=True)]
            found[f"the cards missing for the {colour} patch"] = Measure(min(short), -6)
            if not min(short):
                way = to_host(state.hosts)[state.team[short.index(0)].place]
                found[f"the {colour} set's distance from a Secure Host"] = Measure(way, -1.5)
    me = state.member(state.turn.seat)
    for other in state.team:
        if other is not me:
            between = f"the distance between {name(me.seat)} and {name(other.seat)}"
            found[between] = Measure(steps[me.place][other.place], -0.3)
    return found


def luck(before: State, after: State, name: Namer) -> str | None:
    if before.phase is Phase.SETUP:
        return "The cards were dealt, and the first places infected."
    news, told = after.news, []

    def places(kind: str) -> str:
        return listed(dict.fromkeys(named(each.place) for each in news if each.kind == kind), "and")

    kinds = {each.kind for each in news}
    if "drew" in kinds:
        drawn = [card for each in news for card in each.cards] if before.setup.open_hands else []
        cards = [named(card) for card in drawn if card != DISCOVERY]
        if cards or "discovery" not in kinds:
            told.append(f"{name(before.turn.seat)} drew {listed(cards, 'and') if cards else 'two cards'}")
    for kind, words in (
        ("discovery", "a Discovery struck"),
        ("infection", "Infection cards hit"),
        ("outbreak", "malware broke out in"),
    ):
        if kind in kinds:
            told.append(f"{words} {places(kind)}")
    if told and after.ended_by in _LOSSES:
        told.append(_LOSSES[after.ended_by])
    return sentence("; ".join(told)) if told else None
