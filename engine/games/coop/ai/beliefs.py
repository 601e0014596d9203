"""What a seat makes of private hands, from the actions that everybody has seen."""

from collections.abc import Iterator

from msgspec.structs import asdict

from engine.core.values import joined, without
from engine.games.coop.ai.model import CARDS, NUMBER, Leanings
from engine.games.coop.ai.signals import hoped_for
from engine.games.coop.ai.tells import DISCARDED, SIGNALLED, SPENT, Tells
from engine.games.coop.ai.translation import Believed, node_of, situation_of
from engine.games.coop.cards import HIDDEN, RESEARCHER, WHITE_HAT
from engine.games.coop.events import Discard, End, Give, Hop, Install, Share, Travel
from engine.games.coop.phases import ACTION_VERBS
from engine.games.coop.state import SEAT_INDEX, State, cards_needed
from engine.games.coop.world import COLOUR_OF, HOME
from engine.match.view import PastAction, SeatView


def believed(view: SeatView[State]) -> State:
    """A signalled card is put in its hand and among the shown. One that is only hoped for is not shown."""
    seen, me = view.state, view.seat
    if seen.setup.open_hands or not seen.turn.number:
        return seen
    seen = Believed(**asdict(seen), leanings=_leanings(view), certain=seen)
    claims, met = _claims_and_meetings(view)
    here, acting = seen.member(me).place, seen.taking_actions and seen.turn.seat == me
    in_sight = {*seen.discards, *(card for member in seen.team for card in member.hand)}
    for card, seat in claims.items():
        holder = seen.member(seat)
        would_see = acting and holder.place == here and (card == here or holder.role == RESEARCHER)
        if card not in in_sight and HIDDEN in holder.hand and not would_see:
            seen = _turned_up(seen, seat, card)
        if card in seen.member(seat).hand and card not in seen.shown and COLOUR_OF[card] not in seen.patched:
            seen = seen.replace(shown=joined(seen.shown, card))
    for other in seen.team:
        if acting and other.role == RESEARCHER and other.place != here and other.seat not in met:
            hope = hoped_for(situation_of(seen), node_of(seen), cards_needed(seen.member(me)))
            if hope is not None:
                seen = _turned_up(seen, other.seat, CARDS[hope]).replace(hope=CARDS[hope])
    return seen


def _turned_up(seen: State, seat: str, card: str) -> State:
    return seen.with_member(seat, hand=joined(without(seen.member(seat).hand, HIDDEN), card))


def _past_with_places(view: SeatView[State]) -> Iterator[tuple[PastAction, dict[str, str]]]:
    """Each action, and where every pawn stood before it."""
    places = dict.fromkeys(view.state.seats, HOME)
    for past in view.past:
        yield past, places
        if isinstance(past.action, Travel | Hop):
            places = places | {past.action.traveller: past.action.place}


def _claims_and_meetings(view: SeatView[State]) -> tuple[dict[str, str], set[str]]:
    """Who has signalled each card that this seat has not been to check, and whom it has met in this turn."""
    claims, met = dict[str, str](), set[str]()
    for past, places in _past_with_places(view):
        action = past.action
        here = places[action.actor]
        if action.actor == view.seat and action.verb in ACTION_VERBS:
            company = {seat for seat, place in places.items() if place == here and seat != view.seat}
            met |= company if past.turn == view.turn else set()
            if claims.get(here) in company:
                del claims[here]
        if isinstance(action, End) and COLOUR_OF[here] not in view.state.patched:
            claims[here] = action.actor
    return claims, met


def _leanings(view: SeatView[State]) -> Leanings:
    tells, turn, accounted_for = Tells(len(view.state.team)), -1, set[str]()
    for past, places in _past_with_places(view):
        action = past.action
        seat, here = SEAT_INDEX[action.actor], places[action.actor]
        if past.turn != turn and (action.verb in ACTION_VERBS or isinstance(action, End)):
            turn = past.turn
            tells.start_turn(seat)
        card, weight = None, SPENT
        if isinstance(action, Travel | Hop):
            card = action.fare(places[action.traveller])
        elif isinstance(action, Install) and view.state.team[seat].role != WHITE_HAT:
            card = here
        elif isinstance(action, Discard):
            card, weight = action.card, DISCARDED
        elif isinstance(action, End) and here not in accounted_for:
            card, weight = here, SIGNALLED
        elif isinstance(action, Share):
            accounted_for.add(action.card)
            tells.note_share(
                seat, SEAT_INDEX[action.partner], NUMBER[action.card], giving=isinstance(action, Give)
            )
        if card:
            accounted_for.add(card)
            tells.note(seat, NUMBER[card], weight)
    return tells.leanings()
