"""What a pawn gains by where it ends the turn, when it has no errand there."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.ai.brain import Reason
from engine.core.events import Event
from engine.core.words import counted
from engine.games.coop import cards
from engine.games.coop.ai import facts
from engine.games.coop.ai.facts import BRINK, the
from engine.games.coop.ai.translation import after_all
from engine.games.coop.cards import named
from engine.games.coop.distances import distances, to_host
from engine.games.coop.events import Hop, Travel
from engine.games.coop.rules.malware import shielded
from engine.games.coop.state import State, cards_needed
from engine.games.coop.world import COLOUR_OF, COLOURS, PLACES

GIFTS = {
    cards.SYSADMIN: "removes all the cubes of a colour from a place in one action",
    cards.RESEARCHER: "can hand over any data center card, wherever two pawns meet",
    cards.DEVELOPER: "needs only 4 cards for a patch",
    cards.WHITE_HAT: "installs Secure Hosts without a card",
    cards.SPECIALIST: "keeps new malware out of the place where they stand, and its neighbours",
    cards.HELP_DESK: "moves other pawns, which makes cards easier to pass",
    cards.MANAGER: "wins back Events for one more use",
}
_NEAR = 3
"""Steps, which leave an action for what is to be done there."""


class Merit(NamedTuple):
    words: str
    """To follow the name of the place."""
    rings: tuple[str, ...]
    weight: float = 0
    """How much a player would care."""


_NO_MERIT = Merit("to start the next turn there", ())


def of_move(seen: State, move: Travel | Hop, actions: tuple[Event, ...]) -> Reason:
    pawn, path = seen.member(move.traveller), facts.route(seen, move.traveller, actions)
    own = pawn.seat == move.actor
    if pawn.role == cards.SYSADMIN:
        for place in path[1:]:
            if any(colour in seen.patched for colour in seen.cubes_at(place)):
                clears = "Clears" if own else "The SysAdmin clears"
                words = f"{clears} the patched malware in {named(place)} just by arriving."
                return Reason(words, path, (place,))
    merit = next(merits(after_all(seen, actions), pawn.seat, pawn.place), _NO_MERIT)
    goes = ("Gets" if len(path) == 2 else "Goes on") if own else f"Brings {the(pawn)}"
    return Reason(f"{goes} to {named(path[-1])}, {merit.words}.", path, merit.rings)


def of_staying(seen: State) -> Reason:
    me = seen.member(seen.turn.seat)
    if not seen.setup.open_hands and me.place in me.hand and COLOUR_OF[me.place] not in seen.patched:
        return Reason(f"Waiting in {named(me.place)} tells the team who holds its card.", rings=(me.place,))
    merit = next(merits(seen, me.seat, None), _NO_MERIT)
    return Reason(f"Stays in {named(me.place)}, {merit.words}.", rings=merit.rings)


def merits(state: State, seat: str, other: str | None) -> Iterator[Merit]:
    """Of the place where the pawn stands, the weightiest first, leaving out those that `other` shares."""
    me, away, hosts = state.member(seat), distances(state.hosts), to_host(state.hosts)
    here = me.place

    def nearer(place: str) -> bool:
        return away[here][place] <= _NEAR and (other is None or away[here][place] < away[other][place])

    def off(place: str) -> str:
        return f"{counted(away[here][place], 'step')} from {named(place)}"

    for colour in COLOURS:
        ready = colour not in state.patched and facts.held(me, colour) >= cards_needed(me)
        if ready and (other is None or hosts[here] < hosts[other]):
            host = min(state.hosts, key=away[here].__getitem__)
            where = "at a Secure Host" if host == here else f"{off(host)} and its Secure Host"
            yield Merit(f"{where}, with a full {colour} set", (host,), 8)
    if me.role == cards.SPECIALIST and other != here:
        elsewhere = state.with_member(seat, place=other) if other else None
        for place in facts.on_the_brink(state):
            colour = COLOUR_OF[place]
            if place in shielded(state, colour) and not (elsewhere and place in shielded(elsewhere, colour)):
                yield Merit(f"which shields {named(place)}, {BRINK}", (place,), 7)
    chances = [each for each in facts.meetings(state) if seat in (each.giver.seat, each.taker.seat)]
    chances = [each for each in chances if each.giver != me or me.role != cards.RESEARCHER]
    for each in chances:
        if each.place == here != other:
            yield Merit(
                f"where the {named(each.card)} card can pass for the {COLOUR_OF[each.card]} patch", (here,), 6
            )
    for place in sorted(facts.exposed(state), key=away[here].__getitem__):
        if nearer(place):
            yield Merit(f"{off(place) + ', ' if place != here else ''}which is {BRINK}", (place,), 3.2)
    for each in chances:
        if each.place != here and nearer(each.place):
            card = "that card" if each.card == each.place else f"the {named(each.card)} card"
            yield Merit(
                f"{off(each.place)}, where {card} can pass for the {COLOUR_OF[each.card]} patch",
                (each.place,),
                4,
            )
    for mate in state.team:
        if cards.RESEARCHER in (me.role, mate.role) and mate is not me and nearer(mate.place):
            where = "beside" if mate.place == here else f"{counted(away[here][mate.place], 'step')} from"
            yield Merit(
                f"{where} a teammate, and the Security Researcher can hand over cards anywhere",
                (mate.place,),
                2.5,
            )
    for place in sorted(PLACES, key=lambda place: away[here][place] - 2 * facts.own_cubes(state, place)):
        if (count := facts.own_cubes(state, place)) and nearer(place):
            cubes = counted(count, f"{COLOUR_OF[place]} cube")
            yield Merit(
                f"{off(place) + ', ' if place != here else ''}which has {cubes} to remove", (place,), 1.5
            )
    if here in state.hosts and other not in state.hosts:
        yield Merit("which has a Secure Host", (here,), 1)
