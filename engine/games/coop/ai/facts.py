"""What a player can read off the table, which is all that a reason may claim."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.core.events import Event
from engine.games.coop.ai.infection_risk import turning_chances
from engine.games.coop.ai.translation import after_all, situation_of
from engine.games.coop.cards import HIDDEN, RESEARCHER, named
from engine.games.coop.events import Hop, Travel
from engine.games.coop.rules.malware import shielded
from engine.games.coop.state import MOST_CUBES, Member, State, cards_needed
from engine.games.coop.world import COLOUR_OF, PLACES

BRINK = "one cube from an outbreak"


class Meeting(NamedTuple):
    """A card that would join a hand which has at least as many of its colour."""

    card: str
    giver: Member
    taker: Member

    @property
    def short(self) -> int:
        """The cards that the taker lacks."""
        return _short(self.taker, self.card)

    @property
    def place(self) -> str:
        return self.giver.place if self.giver.role == RESEARCHER else self.card


def the(member: Member) -> str:
    return f"the {named(member.role or '')}"


def held(member: Member, colour: str) -> int:
    return sum(COLOUR_OF.get(card) == colour for card in member.hand)


def share_of_set(member: Member, colour: str) -> str:
    """Such as '3 of the 5 blue cards needed'."""
    count, needed = held(member, colour), cards_needed(member)
    if count >= needed:
        return f"a full {colour} set"
    return f"{'at least ' * (HIDDEN in member.hand)}{count} of the {needed} {colour} cards needed"


def own_cubes(state: State, place: str) -> int:
    return state.count_at(place, COLOUR_OF[place])


def on_the_brink(state: State) -> list[str]:
    return [place for place in PLACES if own_cubes(state, place) == MOST_CUBES]


def exposed(state: State) -> list[str]:
    """The places that their own Infection card would break out, the likeliest first."""
    chances = dict(zip(PLACES, turning_chances(situation_of(state), 2 * state.rate), strict=True))
    found = [place for place in on_the_brink(state) if place not in shielded(state, COLOUR_OF[place])]
    return sorted(found, key=lambda place: -chances[place])


def threatened(state: State) -> list[str]:
    """Those of the exposed places whose card may be among the next to be turned, short of a Discovery."""
    chances = dict(zip(PLACES, turning_chances(situation_of(state), state.rate), strict=True))
    return [place for place in exposed(state) if chances[place]]


def meetings(state: State) -> list[Meeting]:
    return [
        Meeting(card, giver, taker)
        for giver in state.team
        for card in giver.hand
        if card in COLOUR_OF and COLOUR_OF[card] not in state.patched
        for taker in state.team
        if taker is not giver and 0 < _short(taker, card) <= min(3, _short(giver, card))
    ]


def _short(member: Member, card: str) -> int:
    return cards_needed(member) - held(member, COLOUR_OF[card])


def steps(state: State, actions: Iterable[Event]) -> Iterator[tuple[State, Event]]:
    """Each action, with the position in which it is taken."""
    last: list[Event] = []
    for action in actions:
        state, last = after_all(state, last), [action]
        yield state, action


def route(state: State, seat: str, actions: Iterable[Event]) -> tuple[str, ...]:
    """Where the pawn stands, and each place that it is moved to. Empty if it stays."""
    stops = [move.place for move in actions if isinstance(move, Travel | Hop) and move.traveller == seat]
    return (state.member(seat).place, *stops) if stops else ()
