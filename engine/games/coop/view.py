"""Who sees what."""

from engine.core.events import Event
from engine.core.values import joined
from engine.games.coop.cards import HIDDEN
from engine.games.coop.events import Deal, InfectionShuffle, Order
from engine.games.coop.state import Phase, State, shareable


def within_reach(state: State) -> list[str]:
    """The cards that the player whose turn it is could take. They must see them in order to choose."""
    if state.phase is not Phase.ACTIONS:
        return []
    me = state.member(state.turn.seat)
    return [
        card
        for other in state.team
        if other is not me and other.place == me.place
        for card in shareable(other)
    ]


def view(state: State, player: str) -> State:
    team, search = state.team, state.search
    if not state.setup.open_hands:
        known = {*state.shown, *(within_reach(state) if player == state.turn.seat else ())}
        team = tuple(
            member
            if member.seat == player
            else member.replace(hand=joined((), *(c if c in known else HIDDEN for c in member.hand)))
            for member in team
        )
    return state.replace(
        team=team,
        deck=(HIDDEN,) * len(state.deck),
        infection_deck=(HIDDEN,) * len(state.infection_deck),
        clues=tuple(clue for clue in state.clues if clue.known_to in (None, player)),
        search=search if search.seat == player else search.replace(left=(HIDDEN,) * len(search.left)),
    )


def view_event(event: Event, player: str) -> Event:
    match event:
        case Deal(deck=cards):
            return event.replace(deck=(HIDDEN,) * len(cards))
        case InfectionShuffle(places=cards):
            return event.replace(places=(HIDDEN,) * len(cards))
        case Order() if event.actor != player:
            return event.replace(place=HIDDEN)
    return event


def reveals(before: State, after: State) -> bool:
    if after.phase is Phase.OVER or (after.search.seat and not before.search.seat):
        return True
    if (before.deck, len(before.infection_deck)) != (after.deck, len(after.infection_deck)):
        return True
    known = {*within_reach(before), *after.shown}
    return not before.setup.open_hands and not known.issuperset(within_reach(after))
