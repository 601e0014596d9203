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
from engine.games.coop.state import MOST_CUBES, Member, State, cards_needed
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
                clears = clears if place == move.place else "On the way to clear"
                words = f"{clears} the patched malware in {named(place)}, just by arriving."
                return Reason(words, path, (place,))
    merit = best_merit(after_all(seen, actions), pawn.seat, pawn.place) or _NO_MERIT
    goes = ("Gets" if len(path) == 2 else "Goes on") if own else f"Brings {the(pawn)}"
    return Reason(f"{goes} to {named(path[-1])}, {merit.words}.", path, merit.rings)


def of_staying(seen: State) -> Reason:
    me = seen.member(seen.turn.seat)
    if not seen.setup.open_hands and me.place in me.hand and COLOUR_OF[me.place] not in seen.patched:
        return Reason(f"Waiting in {named(me.place)} tells the team who holds its card.", rings=(me.place,))
    merit = best_merit(seen, me.seat, None) or _NO_MERIT
    return Reason(f"Stays in {named(me.place)}, {merit.words}.", rings=merit.rings)


def best_merit(state: State, seat: str, other: str | None) -> Merit | None:
    """Of the place where the pawn stands, leaving out those that the `other` place shares."""
    stand = _Stand(state, state.member(seat), other)
    found = (*_by_hosts(stand), *_by_malware(stand), *_by_teammates(stand))
    return max(found, key=lambda merit: merit.weight, default=None)


class _Stand(NamedTuple):
    state: State
    me: Member
    other: str | None

    def steps(self, place: str) -> int:
        return distances(self.state.hosts)[self.me.place][place]

    def is_nearer(self, place: str) -> bool:
        limit = distances(self.state.hosts)[self.other][place] - 1 if self.other else _NEAR
        return self.steps(place) <= min(_NEAR, limit)

    def off(self, place: str) -> str:
        """Such as '2 steps from Paris, '. It is empty in that place."""
        return f"{counted(self.steps(place), 'step')} from {named(place)}, " * (place != self.me.place)


def _by_hosts(stand: _Stand) -> Iterator[Merit]:
    state, me, other = stand
    host = min(state.hosts, key=stand.steps)
    if other and stand.steps(host) >= to_host(state.hosts)[other]:
        return
    where = f"{stand.off(host)}which has a Secure Host"
    for colour in COLOURS:
        if colour not in state.patched and facts.held(me, colour) >= cards_needed(me):
            yield Merit(f"{where}, carrying a full {colour} set", (host,), 8)
    if stand.steps(host) <= 1:
        yield Merit(where, (host,), 1.8 - stand.steps(host) / 2)


def _by_malware(stand: _Stand) -> Iterator[Merit]:
    state, me, other = stand
    if me.role == cards.SPECIALIST:
        elsewhere = state.with_member(me.seat, place=other) if other else None
        for place in facts.on_the_brink(state):
            colour = COLOUR_OF[place]
            if place in shielded(state, colour) and not (elsewhere and place in shielded(elsewhere, colour)):
                yield Merit(f"shielding {named(place)}'s {MOST_CUBES} cubes from an outbreak", (place,), 7)
    for place in filter(stand.is_nearer, PLACES):
        count, colour = facts.own_cubes(state, place), COLOUR_OF[place]
        if count == MOST_CUBES:
            yield Merit(f"{stand.off(place)}which is {BRINK}", (place,), 4.5 - stand.steps(place) / 2)
        elif count:
            words = f"{stand.off(place)}which has {counted(count, f'{colour} cube')} to remove"
            yield Merit(words, (place,), count - stand.steps(place) / 4)


def _by_teammates(stand: _Stand) -> Iterator[Merit]:
    state, me, _ = stand
    for each in facts.meetings(state):
        comes = each.taker == me or (each.giver == me and me.role != cards.RESEARCHER)
        if comes and stand.is_nearer(each.place):
            trade = f"the {named(each.card)} card can change hands for the {COLOUR_OF[each.card]} patch"
            words = f"{stand.off(each.place)}where {trade}"
            yield Merit(words, (each.place,), (9 - 2 * stand.steps(each.place)) / each.short)
    for mate in state.team:
        if mate is not me and stand.is_nearer(mate.place):
            words = f"{stand.off(mate.place)}where a teammate stands"
            if cards.RESEARCHER in (me.role, mate.role):
                yield Merit(f"{words}, for the Security Researcher's hand-overs", (mate.place,), 2.5)
            else:
                yield Merit(words, (mate.place,), 1.1)
