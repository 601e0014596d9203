"""When to play the three Events that work on the Infection deck."""

from collections.abc import Iterator

from engine.ai.brain import Advice
from engine.core.events import Event
from engine.games.coop.ai.explain import explain
from engine.games.coop.ai.infection_risk import harm, turning_chances, worth_an_event
from engine.games.coop.ai.model import NUMBER
from engine.games.coop.ai.translation import node_of, situation_of
from engine.games.coop.cards import HARDEN, HOLIDAY, SEARCH
from engine.games.coop.events import Harden, Holiday, Keep, Order, Search
from engine.games.coop.rules.hands import playable_events
from engine.games.coop.state import Phase, State

TIMED_EVENTS = (SEARCH, HOLIDAY, HARDEN)


def _mildest_first(seen: State, places: tuple[str, ...]) -> list[str]:
    known, node = situation_of(seen), node_of(seen)
    return sorted(places, key=lambda place: harm(known, node, NUMBER[place]))


def _advice(seen: State, action: Event) -> Advice:
    return Advice(action, explain(seen, (action,)).words)


def next_in_order(seen: State, seat: str) -> Advice:
    """The mildest cards go on top, which leaves time to clean up before the worst."""
    order = _mildest_first(seen, seen.search.left)
    return _advice(seen, Keep(seat) if order == list(seen.search.left) else Order(seat, order[0]))


def use_of(seen: State, seat: str, card: str) -> Advice:
    if card == HARDEN:
        return _advice(seen, Harden(seat, _mildest_first(seen, seen.infection_discards)[-1]))
    return _advice(seen, Search(seat) if card == SEARCH else Holiday(seat))


def timely_events(seen: State, seat: str) -> Iterator[Advice]:
    held = playable_events(seen, seat)
    if HARDEN in held and seen.turn.intensify_due:
        yield use_of(seen, seat, HARDEN)
    if seen.phase is Phase.INFECT and not seen.turn.turned and not seen.holiday:
        known = situation_of(seen)
        if worth_an_event(known, node_of(seen)):
            if SEARCH in held and sum(map(bool, turning_chances(known, seen.rate))) > seen.rate:
                yield use_of(seen, seat, SEARCH)
            if HOLIDAY in held:
                yield use_of(seen, seat, HOLIDAY)
