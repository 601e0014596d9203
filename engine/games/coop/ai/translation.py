"""From a seat's view to the compact model, and from the model's plans back to actions."""

from collections.abc import Iterable, Iterator

from engine.core.events import Event
from engine.games.coop import events
from engine.games.coop.ai.infection_risk import discovery_chance
from engine.games.coop.ai.model import CARDS, LINKED, NUMBER, Leanings, Node, Situation, Step, members, roads
from engine.games.coop.cards import GRANT, HIDDEN, VPN
from engine.games.coop.game import GAME
from engine.games.coop.rules.clues import layers
from engine.games.coop.rules.hands import holds
from engine.games.coop.rules.setup import pile_sizes
from engine.games.coop.state import LOSING_OUTBREAKS, SEAT_INDEX, SEATS, State
from engine.games.coop.view import unseen_cards
from engine.games.coop.world import COLOURS, PLACES

_FLIGHTS = {"ssh": events.Ssh, "reverse": events.Reverse, "join": events.Join}


class Believed(State):
    """A view, with what the seat makes of the actions so far."""

    leanings: Leanings = ()
    hope: str | None = None
    """A card that is put in the Researcher's hand on a guess."""
    certain: State | None = None
    """The view itself."""


def for_certain(seen: State, actions: tuple[Event, ...]) -> tuple[State, tuple[Event, ...]]:
    """The view without its guesses, and the actions up to the first that rests on one."""
    if not (isinstance(seen, Believed) and seen.certain):
        return seen, actions
    state = seen.certain
    for done, action in enumerate(actions[1:], 1):
        state = after_all(state, [actions[done - 1]])
        if GAME.handlers[action.verb].refusal(state, action):
            return seen.certain, actions[:done]
    return seen.certain, actions


def bits(cards: Iterable[str | None]) -> int:
    return sum({1 << NUMBER[card] for card in cards if card in NUMBER})


def _numbers(places: Iterable[str]) -> list[int]:
    return [NUMBER[place] for place in places]


def situation_of(seen: State) -> Situation:
    drawn, piles = seen.turn.drawn, pile_sizes(seen)
    return Situation(
        roles=tuple(member.role or "" for member in seen.team),
        mover=SEAT_INDEX[seen.turn.seat],
        turns=seen.turns_left - 1 + drawn,
        drawn=drawn,
        private=not seen.setup.open_hands,
        hidden=tuple(member.hand.count(HIDDEN) for member in seen.team),
        unseen=bits(unseen_cards(seen)),
        outbreaks=min(seen.outbreaks, LOSING_OUTBREAKS - 1),
        rate=seen.rate,
        holiday=seen.holiday,
        discoveries_left=seen.setup.discoveries - seen.discoveries,
        discovery_now=discovery_chance(piles, len(seen.deck), seen.discoveries, 1 - drawn),
        discovery_soon=discovery_chance(piles, len(seen.deck), seen.discoveries, 3 - drawn),
        layers=[(_numbers(clue.places), clue.within) for clue in layers(seen.clues)],
        turned=_numbers(seen.infection_discards),
        hardened=_numbers(seen.hardened),
        leanings=seen.leanings if isinstance(seen, Believed) else (),
    )


def node_of(seen: State) -> Node:
    node = Node(
        tuple(NUMBER[member.place] for member in seen.team),
        tuple(bits(member.hand) for member in seen.team),
        seen.cubes,
        bits(seen.hosts),
        sum(1 << COLOURS.index(colour) for colour in seen.patched),
    )
    node.stored, node.played = bits([seen.stored]), bits(seen.discards) & ~bits(PLACES)
    node.shown = bits(seen.shown)
    node.left, node.hopped = seen.turn.actions_left, seen.turn.hopped
    return node


def actions_of(seen: State, node: Node) -> tuple[Event, ...]:
    """All that leads to the node, with the discards and Events that it expects of other seats."""
    if not (node.parent and node.step):
        return ()
    return *actions_of(seen, node.parent), *_actions(seen, node.parent, node.step)


def _actions(seen: State, before: Node, step: Step) -> Iterator[Event]:
    actor, seat = seen.turn.seat, SEATS[step.seat]
    detail = CARDS[step.detail] if step.detail >= 0 else None
    match step.verb:
        case "walk":
            here = before.places[step.seat]
            for place in roads(before.hosts).path(here, step.what):
                yield (events.Direct if place in LINKED[here] else events.Tunnel)(actor, PLACES[place], seat)
                here = place
        case "ssh" | "reverse" | "join":
            yield _FLIGHTS[step.verb](actor, PLACES[step.what], seat)
        case "hop":
            yield events.Hop(actor, PLACES[step.what], CARDS[step.detail])
        case "vpn":
            yield events.Vpn(_holder(seen, before, VPN), PLACES[step.what], seat)
        case "grant":
            yield events.Grant(_holder(seen, before, GRANT), PLACES[step.what], detail)
        case "install":
            yield events.Install(actor, detail)
        case "remove":
            yield events.Remove(actor, COLOURS[step.what])
        case "give" | "take":
            yield (events.Give if step.verb == "give" else events.Take)(actor, CARDS[step.what], seat)
        case "patch":
            yield events.Patch(actor, tuple(CARDS[card] for card in members(step.what)))
        case "store":
            yield events.Store(actor, CARDS[step.what])
        case _:
            yield events.Discard(seat, CARDS[step.what])


def _holder(seen: State, before: Node, card: str) -> str:
    """An Event that nobody held at the start is one that the mover has stored since."""
    if before.stored == bits([card]) and seen.stored != card:
        return seen.turn.seat
    return next((seat for seat in seen.seats if holds(seen, seat, card)), seen.turn.seat)


def after_all(seen: State, actions: Iterable[Event]) -> State:
    """Without the draw that may follow."""
    for action in actions:
        seen = GAME.handlers[action.verb].effect(seen, action)
    return seen
