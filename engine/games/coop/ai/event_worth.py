"""What it gains to play the Events that work on the Infection deck, in the terms by which they are timed."""

from engine.core.events import Event
from engine.games.coop.ai.evaluation import Judge
from engine.games.coop.ai.infection_risk import harm, threat, worth_of_keeping
from engine.games.coop.ai.model import NUMBER, Node, Situation
from engine.games.coop.cards import HARDEN, HOLIDAY, SEARCH
from engine.games.coop.events import Harden, Holiday, Order, Search
from engine.games.coop.state import LOSING_OUTBREAKS, SEARCH_DEPTH, State

CARD_OF: dict[type[Event], str] = {Search: SEARCH, Holiday: HOLIDAY, Harden: HARDEN}
_LEAST_PRICE, _PRICE_OF_THE_LAST = 0.3, 4.0
_PUT_OFF = 0.4
"""The share of a card's harm that is left for each turn in which the team can prepare for it."""
_HARDENING_LATER = 0.5
"""In outbreaks, while there is a Discovery to come."""


def price_of_an_outbreak(known: Situation, node: Node) -> float:
    """In log-odds."""
    if known.outbreaks == LOSING_OUTBREAKS - 1:
        return _PRICE_OF_THE_LAST
    worse = known._replace(outbreaks=known.outbreaks + 1)
    return max(_LEAST_PRICE, Judge(known, node).value(node) - Judge(worse, node).value(node))


def spared(seen: State, known: Situation, node: Node, action: Event) -> float:
    """The outbreaks that this use of an Event can be expected to prevent."""
    if isinstance(action, Harden):
        comes_back = seen.turn.intensify_due or known.discoveries_left
        return harm(known, node, NUMBER[action.place]) * (
            1 if seen.turn.intensify_due else _PUT_OFF * bool(comes_back)
        )
    # Once the step has begun, the card is spent on one that nobody can foresee.
    return worth_of_keeping(known) / 2 if seen.turn.turned else threat(known, node)


def kept(seen: State, known: Situation, action: Event) -> float:
    """The outbreaks that the same card can be expected to prevent later."""
    if isinstance(action, Harden):
        return _HARDENING_LATER * bool(known.discoveries_left and not seen.turn.intensify_due)
    return worth_of_keeping(known)


def harm_of_order(seen: State, known: Situation, node: Node, action: Event) -> float:
    """Of the searched cards that are left, if any that may still be moved are put mildest first."""
    harms = {place: harm(known, node, NUMBER[place]) for place in seen.search.left}
    order = list(harms)
    if isinstance(action, Order):
        order.sort(key=lambda place: (place != action.place, harms[place]))
    first = SEARCH_DEPTH - len(order) + seen.turn.turned
    return sum(harms[place] * _PUT_OFF ** (depth // seen.rate) for depth, place in enumerate(order, first))
