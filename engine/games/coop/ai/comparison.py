"""What sets one position apart from another: its figures, and the luck between the two."""

from engine.ai.brain import Namer
from engine.core.words import listed, sentence
from engine.games.coop.cards import DISCOVERY, named
from engine.games.coop.state import Phase, State

_LOSSES = {
    "outbreaks": "that was one outbreak too many",
    "cubes": "the cubes ran out",
    "time": "time ran out",
}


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
