"""The position in sentences, for somebody who cannot see the table."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from engine.core.words import counted, listed
from engine.games.coop.cards import EVENT_CARDS, HIDDEN, MANAGER, ROLES, named
from engine.games.coop.describe import patch_status
from engine.games.coop.state import HAND_LIMIT, MOST_CUBES, Member, Phase, State, cards_needed
from engine.games.coop.world import COLOUR_OF, COLOURS, NEIGHBOURS, PLACES
from game.tables.coop import ending, prompts, routes, sheets, talk
from game.tables.coop.piles import near_the_top
from game.tables.coop.search import returned
from game.tables.coop.showing import Showing
from game.tables.coop.status_strip import tracks
from game.tables.coop.tooltips import POWERS, cubes_in, place_name
from game.tables.picker import Picker
from game.tables.view import TableView

_MOST_NAMED = 12
"""Of the clean places that one cost reaches. A Reverse Connection reaches them all."""


def description(showing: Showing) -> dict[str, list[str]]:
    """What changes most comes first. A heading with nothing under it is left out."""
    view, state = showing.view, showing.view.state
    me = [member for member in state.team if member.seat == view.seat]
    others = [member for member in state.team if member.seat != view.seat]
    parts: dict[str, Iterable[str]] = {
        "Result" if state.ended_by or view.forfeit else "Turn": _turn(showing),
        "Roles": _roles(state),
        "Dark Web Search": _search(showing.settled),
        "You": (line for member in me for line in _player(view, member)),
        "Routes": _routes(state, showing.picker),
        "Team": (line for member in others for line in _player(view, member)),
        "Malware": _malware(state),
        "Tracks": (f"{track.number} {track.words}. {track.tip}" for track in tracks(state)),
        "Infection cards": _infections(state),
        "Player cards": _piles(sheets.player_cards(state)),
        "Map": _map(view),
    }
    return {heading: lines for heading, part in parts.items() if (lines := list(part))}


def _all(names: Iterable[str]) -> str:
    return listed(map(named, names), "and")


def _turn(showing: Showing) -> Iterator[str]:
    view, state, heard = showing.settled, showing.view.state, showing.talk
    if state.ended_by or view.forfeit:
        yield from (view.forfeit or ending.story(state)).splitlines()
        for seat in state.seats:
            yield f"{view.names[seat]}: {listed(ending.deeds(view, seat), 'and')}."
        return
    if state.turn.number:
        yield f"Turn {state.turn.number} is {view.names[state.turn.seat]}'s."
    if not showing.news:
        yield prompts.prompt(view, invite=False)
    if deed := prompts.last_deed(view):
        yield deed
    if state.holiday:
        yield "The next infection step is skipped."
    if heard:
        if said := talk.speech(view, heard, 0):
            yield said.prompt
        yield from filter(None, (heard.aside, *talk.wishes(view, heard)))


def _roles(state: State) -> Iterator[str]:
    taken = {member.role for member in state.team}
    for role in ROLES if state.phase is Phase.SETUP else ():
        if role not in taken:
            yield f"{named(role)}: {POWERS[role]}"


def _search(view: TableView[State]) -> Iterator[str]:
    state, left = view.state, view.state.search.left
    if left and HIDDEN not in left:
        if done := [place for place in returned(view) if place != HIDDEN]:
            yield f"Put back, from the top: {_all(done)}."
        lying = "; ".join(f"{named(place)}, {cubes_in(state, place)}" for place in left)
        yield f"Still to put back, as they lie: {lying}."


def _player(view: TableView[State], member: Member) -> Iterator[str]:
    state, name, hand, place = view.state, view.names[member.seat], member.hand, member.place
    if member.role is None:
        yield f"{name} has no role yet."
        return
    yield f"{name} is the {named(member.role)}. {POWERS[member.role]}"
    host = ", with a Secure Host" * (place in state.hosts)
    yield f"{name} is in {named(place)}{host}: {cubes_in(state, place)}."
    hidden = f", {hand.count(HIDDEN)} of them hidden from you" * (HIDDEN in hand)
    yield f"{name} holds {counted(len(hand), 'card')}{hidden}. The limit is {HAND_LIMIT}."
    for colour in COLOURS:
        if cards := [card for card in hand if COLOUR_OF.get(card) == colour]:
            needed = f" of the {cards_needed(member)} for a patch" * (colour not in state.patched)
            yield f"{colour.capitalize()}, {len(cards)}{needed}: {_all(cards)}."
    yield from (f"{named(card)}. {POWERS[card]}" for card in hand if card in EVENT_CARDS)
    if state.stored and member.role == MANAGER:
        yield f"Stored, outside the hand: {named(state.stored)}. {POWERS[state.stored]}"


def _routes(state: State, picker: Picker) -> Iterator[str]:
    journeys = [way for way in routes.ways(state, picker) if way.actions]
    for cost, group in groupby(journeys, lambda way: way.cost):
        places = [way.place for way in group]
        found = [f"{named(place)} ({cubes_in(state, place)})" for place in places if state.cubes_at(place)]
        clean = [named(place) for place in places if not state.cubes_at(place)]
        found += clean if len(clean) <= _MOST_NAMED else [f"{len(clean)} clean places"]
        yield f"For {cost}: {listed(found, 'and')}."
    me = state.member(state.turn.seat)
    if journeys and not picker.pressed and (cards := [card for card in me.hand if card in COLOUR_OF]):
        anywhere = f" The {named(me.place)} card takes you anywhere." * (me.place in cards)
        yield f"For 1 action, a card of yours takes you to its place.{anywhere}"


def _malware(state: State) -> Iterator[str]:
    for colour, supply in zip(COLOURS, state.supply, strict=True):
        words = (
            f"{colour.capitalize()} is {patch_status(state, colour)}, with {counted(supply, 'cube')} left."
        )
        for count in range(MOST_CUBES, 0, -1):
            if places := [place for place in PLACES if state.count_at(place, colour) == count]:
                words += f" {counted(count, 'cube')}: {_all(places)}."
        yield words
    yield f"Secure Hosts: {_all(state.hosts)}."


def _infections(state: State) -> Iterator[str]:
    yield f"The deck has {counted(len(state.infection_deck), 'card')}."
    if threatened := near_the_top(state):
        yield f"Everybody knows that these may be turned next: {_all(threatened)}."
    yield from _piles(sheets.infection_cards(state))


def _piles(groups: sheets.Groups) -> Iterator[str]:
    for heading, cards in groups:
        yield f"{heading}. {_all(cards)}." if cards else f"{heading}."


def _map(view: TableView[State]) -> Iterator[str]:
    for place in sorted(PLACES):
        yield f"{place_name(view, place)}. A {COLOUR_OF[place]} place, linked to {_all(NEIGHBOURS[place])}."
