"""What a computer seat may say aloud. It is all checked against the listener's view, so it tells no card."""

from collections.abc import Iterator

from engine.ai.brain import Advice
from engine.ai.talk import Request
from engine.core.events import Event
from engine.core.values import joined, without
from engine.games.coop.ai.explain import explain
from engine.games.coop.ai.requests import Meet, PlayEvent
from engine.games.coop.cards import HIDDEN, VPN
from engine.games.coop.events import Share, Take, Travel, Vpn
from engine.games.coop.game import GAME
from engine.games.coop.state import State


def aloud(advice: Advice, heard: State, proposed: bool) -> Advice:
    """The brain's own reason may rest on its hand, so a proposal gets one from what the listener knows."""
    asks = tuple(_open_asks(heard, advice.asks))
    if not proposed:
        return Advice(advice.action, "", tuple(_open_steps(heard, advice.plan)), asks)
    heard = _showing(heard, advice.action)
    plan = tuple(_open_steps(heard, advice.plan or (advice.action,)))
    return Advice(advice.action, explain(heard, plan).words, plan, asks)


def _showing(heard: State, action: Event) -> State:
    """With the card that the action spends or passes turned face up."""
    holder, card = action.partner if isinstance(action, Take) else action.actor, None
    if isinstance(action, Share):
        card = action.card
    elif isinstance(action, Vpn):
        card = VPN if heard.stored != VPN else None
    elif isinstance(action, Travel):
        card = action.fare(heard.member(action.traveller).place)
    hand = heard.member(holder).hand
    if card is None or card in hand:
        return heard
    return heard.with_member(holder, hand=joined(without(hand, HIDDEN), card))


def _open_steps(heard: State, plan: tuple[Event, ...]) -> Iterator[Event]:
    """Up to the first that the listener cannot see to be possible."""
    for action in plan:
        if action not in GAME.offered(heard, action.actor, [action.verb]):
            return
        yield action
        heard = GAME.handlers[action.verb].effect(heard, action)


def _open_asks(heard: State, asks: tuple[Request, ...]) -> Iterator[Request]:
    in_sight = {None, heard.stored, *(card for member in heard.team for card in member.hand)}
    for ask in asks:
        if not isinstance(ask, Meet | PlayEvent) or ask.card in in_sight:
            yield ask
        elif isinstance(ask, Meet):
            # A card changes hands in its own data center, so to name the place is to name the card.
            yield Meet(ask.seat, HIDDEN, HIDDEN)
