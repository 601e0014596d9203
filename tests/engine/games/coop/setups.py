"""Positions written in a line, so that a test shows its case."""

from engine.games.coop.cards import DEVELOPER, MANAGER
from engine.games.coop.game import GAME
from engine.games.coop.rules.malware import with_cubes
from engine.games.coop.state import SEATS, Member, Phase, Setup, State, Turn
from engine.games.coop.world import COLOUR_OF, COLOURS, HOME, PLACES
from tests.engine.games.playing import helpers_for

event, after, refusal, legal = helpers_for(GAME)

BLUE = "chicago essen london madrid milan"
SIX_HOSTS = ("atlanta", "cairo", "delhi", "lima", "paris", "tokyo")
_QUIET = ("sydney", "jakarta", "lagos", "kinshasa", "johannesburg", "buenos-aires")
_DECK = "osaka seoul taipei manila bangkok beijing kolkata mumbai"


def table(*team, cubes="", deck=_DECK, top="", bottom="", turned="", open_hands=True, **changes):
    """P1 is about to take four actions.

    A member is "role@place card card", and each part may be left out: ROLE is then one that changes little.
    `cubes` is like "paris=2 paris:black=1". `top` and `bottom` are the ends of the Infection deck.
    """
    members = []
    for seat, text, plain_role in zip(
        SEATS, (*team, "", "")[: max(2, len(team))], (MANAGER, DEVELOPER) * 2, strict=False
    ):
        first, *hand = text.split() if "@" in text else ("@", *text.split())
        role, _, place = first.partition("@")
        members.append(Member(seat, role or plain_role, place or HOME, tuple(sorted(hand))))
    ends = [*top.split(), *bottom.split(), *turned.split()]
    middle = [place for place in dict.fromkeys((*_QUIET, *PLACES)) if place not in ends]
    state = State(
        Setup(4, open_hands, False),
        tuple(members),
        Phase.ACTIONS,
        Turn(1, "p1"),
        "p1",
        deck=tuple(deck.split()),
        infection_deck=(*top.split(), *middle, *bottom.split()),
        infection_discards=tuple(turned.split()),
    )
    for word in cubes.split():
        where, _, count = word.partition("=")
        place, _, colour = where.partition(":")
        state = with_cubes(state, place, colour or COLOUR_OF[place], int(count))
    return state.replace(**changes)


def cubes(state, colour):
    return {place: count for place in PLACES if (count := state.count_at(place, colour))}


def with_supply(state, colour, count):
    return state.replace(
        supply=tuple(count if c == colour else n for c, n in zip(COLOURS, state.supply, strict=True))
    )


def shuffled(state):
    """Intensify, leaving the discards in their order."""
    return after(state, "infections: " + " ".join(state.infection_discards))
