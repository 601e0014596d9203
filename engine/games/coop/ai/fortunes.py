"""What befell the team: the luck of one draw, and the account of a lost game."""

from collections import Counter
from collections.abc import Sequence

from engine.ai.brain import Namer
from engine.core.words import counted, listed, sentence
from engine.games.coop.ai import facts
from engine.games.coop.cards import DISCOVERY, named
from engine.games.coop.rules.hands import over_limit
from engine.games.coop.state import MOST_CUBES, Phase, State, cards_needed
from engine.games.coop.world import COLOUR_OF, COLOURS

_MOST_NAMED = 3


def luck(before: State, after: State, name: Namer) -> str | None:
    """The worst of what the cards brought. Running out of them is no luck."""
    if before.phase is Phase.SETUP:
        return None if after.phase is Phase.SETUP else "The cards were dealt."

    def places(kind: str) -> str:
        found = list(dict.fromkeys(named(each.place) for each in after.news if each.kind == kind))
        if len(found) > _MOST_NAMED:
            found[_MOST_NAMED - 1 :] = [f"{len(found) - _MOST_NAMED + 1} other places"]
        return listed(found, "and")

    kinds, told = {each.kind for each in after.news}, []
    if "discovery" in kinds:
        told.append(f"a Discovery struck {places('discovery')}")
    elif "drew" in kinds and "outbreak" not in kinds:
        drawn = [named(card) for each in after.news for card in each.cards if card != DISCOVERY]
        cards = listed(drawn, "and") if before.setup.open_hands else "two cards"
        full = ", with no room in hand" * (over_limit(after) == before.turn.seat)
        told.append(f"{name(before.turn.seat)} drew {cards}{full}")
    if "outbreak" in kinds:
        told.append(f"malware broke out in {places('outbreak')}")
    elif "infection" in kinds:
        told.append(f"Infection cards hit {places('infection')}")
    return sentence("; ".join(told)) if told else None


def account(states: Sequence[State]) -> str:
    """What a lost game came down to: the malware if that ended it, and the patch that was nearest."""
    end = states[-1]
    if end.ended_by not in ("outbreaks", "cubes", "time"):
        return ""
    told = {"outbreaks": _outbreaks, "cubes": _shortage, "time": _spent}[end.ended_by](states)
    return f"{told} {_nearest_patch(end)}".strip()


def _outbreaks(states: Sequence[State]) -> str:
    news = [each for state in states for each in state.news if each.kind == "outbreak"]
    if not news:
        return ""
    colour, count = Counter(each.colour for each in news).most_common(1)[0]
    left = {state.turn.number: state for state in states if not state.turn.drawn}

    def neglect(place: str, turn: int) -> int:
        """The turns in a row, up to this one, whose actions began and ended with the place full."""
        if turn not in left or left[turn].count_at(place, colour) < MOST_CUBES:
            return 0
        return 1 + neglect(place, turn - 1)

    firsts = {each.place: each for each in reversed(news) if each.colour == colour}
    waits = [(neglect(place, each.board.turn.number), each) for place, each in firsts.items()]
    turns, worst = max(waits, key=lambda wait: wait[0])
    told = f"{colour.capitalize()} malware caused {count} of the outbreaks."
    if turns > 1:
        when = worst.board.turn.number
        told += f" {named(worst.place)} stood at three cubes for {turns} turns, and broke out in turn {when}."
    return told


def _shortage(states: Sequence[State]) -> str:
    end = states[-1]
    colour = next(each.colour for each in end.news if each.kind == "short")
    full = sum(end.count_at(place, colour) == MOST_CUBES for place in COLOUR_OF)
    return f"It was {colour} that ran out, with {counted(full, 'place')} at three cubes."


def _spent(states: Sequence[State]) -> str:
    end = states[-1]
    gone = Counter(COLOUR_OF[card] for card in end.discards if card in COLOUR_OF)
    colour = max((each for each in COLOURS if each not in end.patched), key=gone.__getitem__)
    return f"The team spent or discarded {gone[colour]} of the 12 {colour} cards, and never patched {colour}."


def _nearest_patch(end: State) -> str:
    sets = [(member, colour) for member in end.team for colour in COLOURS if colour not in end.patched]
    member, colour = max(sets, key=lambda each: facts.held(*each) - cards_needed(each[0]))
    made = f"The team made {counted(len(end.patched), 'patch', 'patches')}".replace(" 0 ", " no ")
    return f"{made}, and {facts.the(member)} ended holding {facts.share_of_set(member, colour)}."
