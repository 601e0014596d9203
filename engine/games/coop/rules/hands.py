"""Cards leaving a hand, and the Events that a player could play."""

from engine.core.values import without
from engine.games.coop.cards import EVENT_CARDS, HARDEN, HOLIDAY, MANAGER, named
from engine.games.coop.state import HAND_LIMIT, State

_EVENTS = frozenset(EVENT_CARDS)


def discarded(state: State, seat: str, *cards: str) -> State:
    state = state.with_member(seat, hand=without(state.member(seat).hand, *cards))
    shown = tuple(card for card in state.shown if card not in cards)
    return state.replace(discards=state.discards + cards, shown=shown)


def over_limit(state: State) -> str | None:
    for member in state.team:
        if len(member.hand) > HAND_LIMIT:
            return member.seat
    return None


def holds(state: State, seat: str, card: str) -> bool:
    member = state.member(seat)
    return card in member.hand or (state.stored == card and member.role == MANAGER)


def not_held(card: str) -> str:
    return f"you do not hold the {named(card)} card"


def untimely(state: State, card: str) -> str | None:
    """Why this Event cannot be played just now, whoever holds it."""
    if state.turn.intensify_due and card != HARDEN:
        return "only Harden Data Center can be played in the middle of a Discovery"
    if card == HOLIDAY and state.holiday:
        return "an infection step is already going to be skipped"
    if card == HARDEN and not state.infection_discards:
        return "the Infection discard pile is empty"
    return None


def playable_events(state: State, seat: str) -> list[str]:
    if not state.stored and _EVENTS.isdisjoint(state.member(seat).hand):
        return []
    return [card for card in EVENT_CARDS if holds(state, seat, card) and not untimely(state, card)]
