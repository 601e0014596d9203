"""The presses that lead to each legal action."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TypeAlias

from engine.core.events import Event
from engine.core.words import counted, listed
from engine.games.coop import events
from engine.games.coop.cards import GRANT, HARDEN, HELP_DESK, HOLIDAY, SEARCH, VPN, named
from engine.games.coop.events import Hop, Travel
from engine.games.coop.game import GAME
from engine.games.coop.routes import Route, routes
from engine.games.coop.state import State, Turn
from engine.games.coop.world import COLOUR_OF
from game.tables.coop.action_words import MOVES
from game.tables.coop.tooltips import POWERS
from game.tables.picker import Press, PressPath
from game.tables.table_screen import TableScreen
from game.tables.view import Names, TableView

_Way: TypeAlias = tuple[Route, str | None]
"""With the card that it costs."""

_MOST_LONG_ROUTES = 3
"""Of those that cost a card. The free one is always listed, though it may be the longest."""


def paths(
    view: TableView[State],
    legal: Sequence[Event],
    screen: TableScreen | None,
    *,
    private: bool,
    by_touch: bool,
) -> Iterator[PressPath]:
    """While a hand is `private`, the map lights no choices."""
    state = view.state
    if screen is None:
        return
    actions = list(legal)
    if actions and state.taking_actions:
        yield from _journeys(_for_travel(state), tuple(view.names.items()), private, by_touch)
    for member in state.team:
        if screen.may_interject(member.seat):
            actions += GAME.interjections(state, member.seat)
    for action in actions:
        if private and isinstance(action, events.Harden):
            choice = _listed(action, "Which card leaves the game?", named(action.place))
            yield PressPath((*_playing(HARDEN), choice), (action,))
        elif action.verb not in MOVES:
            yield PressPath(_presses(view, action), (action,))
        if presses := _from_its_card(view, action):
            yield PressPath(presses, (action,))


def _from_its_card(view: TableView[State], action: Event) -> tuple[Press, ...]:
    """A second way to the actions that are about one card."""
    if isinstance(action, events.Share):
        return Press(f"card:{action.card}"), _presses(view, action)[-1]
    if not isinstance(action, events.Ssh | events.Reverse | Hop):
        return ()
    card = action.fare(view.state.member(action.traveller).place) or ""
    key, label = f"spend:{action.verb}", f"1 action and this card: {MOVES[action.verb]}"
    question = "Pick where you go."
    if action.traveller != action.actor:
        name = view.names[action.traveller]
        key, label = f"{key}:{action.traveller}", f"{label} for {name}"
        question = f"Pick where {name}'s pawn goes."
    if isinstance(action, events.Ssh):
        return Press(f"card:{card}"), _listed(action, named(card), label)
    return Press(f"card:{card}"), Press(key, named(card), label), Press(f"place:{action.place}", question)


def _whose(state: State, names: Names, seat: str, question: str) -> Press:
    member = state.member(seat)
    label = f"{names[seat]}, the {named(member.role or '')}, in {named(member.place)}"
    return Press(f"whose:{seat}", question, label, obvious=True)


def _for_travel(state: State) -> State:
    """Only what routes depend on, so that positions which differ in nothing else share them."""
    turn = Turn(0, state.turn.seat, state.turn.actions_left, state.turn.hopped)
    team = tuple(each if each.seat == turn.seat else each.replace(hand=()) for each in state.team)
    return State(state.setup, team, state.phase, turn, turn.seat, hosts=state.hosts)


@lru_cache(maxsize=32)
def _journeys(
    state: State, names: tuple[tuple[str, str], ...], private: bool, by_touch: bool
) -> tuple[PressPath, ...]:
    me, found = state.member(state.turn.seat), list[PressPath]()
    for pawn in state.team if me.role == HELP_DESK else (me,):
        ways: dict[str, list[_Way]] = defaultdict(list)
        for route, card in routes(state, pawn.seat):
            ways[route[-1].place].append((route, card))
        for place, there in ways.items():
            target = Press(f"place:{place}", f"Pick where {dict(names)[pawn.seat]}'s pawn goes.")
            start = (target._replace(question=""),) if pawn is me else (Press(f"pawn:{pawn.seat}"), target)
            found += _ways_there(start, there, own=pawn is me, private=private, by_touch=by_touch)
    return tuple(found)


def _ways_there(
    start: tuple[Press, ...], ways: list[_Way], *, own: bool, private: bool, by_touch: bool
) -> Iterator[PressPath]:
    """One press, unless there is something to choose."""
    free = [way for way in ways if not way[1]]
    if free and (private or (own and len(free[0][0]) == 1)):
        # These all come to the same. To spend a card all the same, one starts from the card.
        # Others who watch would learn from a menu that the hand has a short cut.
        ways, plain = free, True
    else:
        # They would learn from a missing one that it has no second way. A finger has not been told the cost.
        plain = len(ways) == 1 and bool(free or not (private or by_touch))
    long_routes = 0
    for route, card in ways:
        about, question = _about_route(route, card), f"Ways to {named(route[-1].place)}"
        long_routes += bool(len(route) > 1 and card)
        if plain:
            yield PressPath((*start[:-1], start[-1]._replace(tip=about)), route)
        elif isinstance(route[0], Hop) and len(route) == 1:
            hop = Press("way:hop", question, f"1 action and any card: {MOVES['hop']}", obvious=not private)
            yield PressPath(
                (*start, hop, Press(f"card:{card}", "Pick the card that pays for the hop.")), route
            )
        elif not card or long_routes <= _MOST_LONG_ROUTES:
            yield PressPath((*start, Press("way:" + "+".join(map(str, route)), question, about)), route)


def _about_route(route: Route, card: str | None) -> str:
    cost = counted(len(route), "action") + (f" and the {named(card)} card" if card else "")
    how = listed(dict.fromkeys(MOVES[move.verb] for move in route), "and")
    return (
        f"{cost}: {how}"
        if len(route) == 1
        else f"{cost}: by {listed((named(m.place) for m in route[:-1]), 'and')}"
    )


def _listed(action: Event, question: str, label: str, tip: str = "", *, obvious: bool = False) -> Press:
    return Press(f"do:{action}", question, label, tip, obvious)


def _from_host(origin: str | None) -> tuple[Press, ...]:
    return (Press(f"place:{origin}", "All six hosts are in use: pick the one that moves."),) if origin else ()


def _playing(card: str, *, confirm: bool = False) -> tuple[Press, Press]:
    return Press(f"card:{card}"), Press("play", named(card), "Play it", POWERS[card], obvious=not confirm)


def _presses(view: TableView[State], action: Event) -> tuple[Press, ...]:
    state, names = view.state, view.names
    match action:
        case events.ChooseRole() | events.Order() | events.Keep():
            return (Press(f"do:{action}"),)
        case events.Remove(colour=colour):
            return Press("remove"), _listed(action, "Which colour?", colour.capitalize(), obvious=True)
        case events.Install(origin=origin):
            return Press("install"), *_from_host(origin)
        case events.Give(card=card, partner=partner):
            return Press("share"), _listed(action, "Share a card", f"Give {named(card)} to {names[partner]}")
        case events.Take(card=card, partner=partner):
            return Press("share"), _listed(
                action, "Share a card", f"Take {named(card)} from {names[partner]}"
            )
        case events.Patch(places=cards):
            colour = COLOUR_OF[cards[0]]
            kept = [
                named(c)
                for c in state.member(action.actor).hand
                if COLOUR_OF.get(c) == colour and c not in cards
            ]
            label = f"Keep {listed(kept, 'and')}" if kept else f"Patch {colour}"
            return Press("patch"), _listed(action, "Which cards stay in your hand?", label, obvious=True)
        case events.Store(card=card):
            return Press("store"), _listed(action, "Store an Event", named(card), POWERS[card])
        case events.Discard(card=card):
            return Press(f"card:{card}"), _listed(action, named(card), "Discard it")
        case Travel(place=place):
            pawn = _whose(state, names, action.traveller, "Whose pawn uses the VPN?")
            return (
                *_playing(VPN),
                pawn,
                Press(f"place:{place}", "Pick the data center that the pawn goes to."),
            )
        case events.Grant(place=place, origin=origin):
            return (
                *_playing(GRANT),
                Press(f"place:{place}", "Pick a place for the Secure Host."),
                *_from_host(origin),
            )
        case events.Harden(place=place):
            return *_playing(HARDEN), Press(
                f"place:{place}", "Pick the data center whose card leaves the game."
            )
        case events.Search():
            return _playing(SEARCH, confirm=True)
        case events.Holiday():
            return _playing(HOLIDAY, confirm=True)
    return (Press(action.verb),)
