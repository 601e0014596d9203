"""One true sentence about what an action is for. It never names its actor, who may be the one saying it."""

from engine.ai.brain import Reason
from engine.core.events import Event
from engine.core.words import counted, listed
from engine.games.coop import events
from engine.games.coop.ai import facts, positioning
from engine.games.coop.ai.facts import BRINK, the
from engine.games.coop.ai.translation import after_all, for_certain
from engine.games.coop.cards import EVENT_CARDS, HIDDEN, RESEARCHER, named
from engine.games.coop.distances import distances
from engine.games.coop.events import Give, Grant, Hop, Install, Join, Patch, Remove, Share, Take, Travel
from engine.games.coop.game import GAME
from engine.games.coop.rules.hands import playable_events
from engine.games.coop.rules.malware import shielded
from engine.games.coop.state import MOST_CUBES, SEARCH_DEPTH, Member, State
from engine.games.coop.world import COLOUR_OF, COLOURS

Errand = Patch | Remove | Share | Install
"""What is done where the pawn stands, and so can be the end of a journey."""


def explain(seen: State, actions: tuple[Event, ...]) -> Reason:
    """Why the first action is taken. The others are how the turn is meant to go on."""
    first, whole = actions[0], actions
    seen, actions = for_certain(seen, whole)
    if isinstance(first, Travel | Hop):
        return _journey(seen, first, whole[: len(actions) + 1]) or positioning.of_move(seen, first, actions)
    if isinstance(first, Grant | Install):
        return _host(seen, first, actions)
    if isinstance(first, Errand):
        return Reason(f"To {deed(seen, first)}.", rings=(seen.member(first.actor).place,))
    return positioning.of_staying(seen) if isinstance(first, events.End) else _card_play(seen, first)


def deed(state: State, action: Errand) -> str:
    me = state.member(action.actor)
    match action:
        case Patch(places=cards):
            number = len(state.patched) + 1
            result = "and win" if number == len(COLOURS) else f"number {number} of {len(COLOURS)}"
            return f"patch {COLOUR_OF[cards[0]]} in {named(me.place)}, {result}"
        case Remove(colour=colour):
            full = state.count_at(me.place, colour) == MOST_CUBES
            gone = after_all(state, [action]).is_eradicated(colour)
            result = f", which eradicates {colour}" if gone else f", which is {BRINK}" * full
            return f"remove {colour} malware in {named(me.place)}{result}"
        case Give(card=card, partner=partner):
            taker = after_all(state, [action]).member(partner)
            gain = _towards_a_set(state, taker, card, "who then has")
            return f"pass the {named(card)} card to {the(taker)}{gain}"
        case Share(card=card):
            taker = after_all(state, [action]).member(me.seat)
            return f"take the {named(card)} card{_towards_a_set(state, taker, card, 'which makes')}"
    return f"put a Secure Host in {named(me.place)}, for patches and tunnels"


def _towards_a_set(state: State, taker: Member, card: str, link: str) -> str:
    if (colour := COLOUR_OF[card]) in state.patched:
        return ""
    return (
        f", for the {colour} patch"
        if HIDDEN in taker.hand
        else f", {link} {facts.share_of_set(taker, colour)}"
    )


def _journey(seen: State, move: Travel | Hop, actions: tuple[Event, ...]) -> Reason | None:
    """The first errand that this very pawn is needed for, if the move is a step towards it."""
    pawn, away = move.traveller, distances(seen.hosts)
    for index, (state, action) in enumerate(facts.steps(seen, actions)):
        if not isinstance(action, Errand) or not _is_needed(pawn, state, action, actions[:index]):
            continue
        if GAME.handlers[action.verb].refusal(state, action) and not isinstance(action, Take):
            return None
        path = facts.route(seen, pawn, actions[:index])
        start, goal = path[0], path[-1]
        if away[move.place][goal] >= away[start][goal] and len(path) - 1 >= away[start][goal]:
            return None
        return Reason(f"On the way to {_hope(state, action) or deed(state, action)}.", path, (goal,))
    return None


def _hope(state: State, errand: Errand) -> str | None:
    """A card that the player cannot see is not promised."""
    if not isinstance(errand, Take) or errand.card in (holder := state.member(errand.partner)).hand:
        return None
    if holder.role == RESEARCHER:
        return f"see what the Security Researcher can spare, in {named(holder.place)}"
    return f"ask for {named(errand.card)}, which {the(holder)} signalled by waiting there"


def _is_needed(pawn: str, state: State, errand: Errand, before: tuple[Event, ...]) -> bool:
    if pawn == errand.actor or (isinstance(errand, Share) and errand.partner == pawn):
        return True
    here = state.member(errand.actor).place
    joins = (move for move in before if isinstance(move, Join) and move.traveller == errand.actor)
    return state.member(pawn).place == here and any(move.place == here for move in joins)


def _host(seen: State, first: Grant | Install, actions: tuple[Event, ...]) -> Reason:
    place, use = first.place if isinstance(first, Grant) else seen.member(first.actor).place, ""
    for state, action in facts.steps(seen, actions):
        if isinstance(action, Patch) and state.member(action.actor).place == place:
            use = f"so that {COLOUR_OF[action.places[0]]} can be patched there this turn"
        elif isinstance(action, events.Tunnel) and not use:
            ends = state.member(action.traveller).place, action.place
            use = f"for a tunnel from {named(ends[0])} to {named(ends[1])} this turn" * (place in ends)
    words = f"To put a Secure Host in {named(place)}, {use or 'for patches and tunnels'}."
    return Reason(words, rings=(place,))


def _card_play(seen: State, action: Event) -> Reason:
    match action:
        case events.ChooseRole(role=role):
            return Reason(f"The {named(role)} {positioning.GIFTS[role]}.")
        case events.Store(card=card):
            return Reason(f"To win back {named(card)} for one more use.")
        case events.Discard(card=card):
            return Reason(f"To let go of {named(card)}{_why_spare(seen, action)}.")
        case events.Harden(place=place):
            has = f", which is {BRINK}," * (facts.own_cubes(seen, place) == MOST_CUBES)
            return Reason(f"Keeps {named(place)}{has} from being infected by its card again.", rings=(place,))
        case events.Holiday():
            return _with_threat(seen, "Skips the next infection step")
        case events.Search():
            return _with_threat(seen, f"Puts the next {SEARCH_DEPTH} Infection cards in the safest order")
        case events.Order() | events.Keep():
            return _ordering(seen, action.place if isinstance(action, events.Order) else None)
    kept = listed(map(named, playable_events(seen, action.actor)), "and")
    return Reason(f"Keeps {kept} for a moment of greater need.")


def _why_spare(seen: State, discard: events.Discard) -> str:
    me = after_all(seen, [discard]).member(discard.actor)
    if discard.card in EVENT_CARDS:
        return ", and keep every data center card"
    if (colour := COLOUR_OF[discard.card]) in seen.patched:
        return f", since {colour} is patched already"
    best = max((each for each in COLOURS if each not in seen.patched), key=lambda each: facts.held(me, each))
    return f", and keep {facts.share_of_set(me, best)}" * bool(facts.held(me, best))


def _with_threat(seen: State, words: str) -> Reason:
    places = tuple(facts.threatened(seen)[:3])
    return Reason(
        words + f": {listed(map(named, places))} could break out" * bool(places) + ".", rings=places
    )


def _ordering(seen: State, top: str | None) -> Reason:
    left = seen.search.left
    place, worst = top or left[0], tuple(each for each in facts.exposed(seen) if each in left)
    safe = place in shielded(seen, COLOUR_OF[place])
    has = (
        "is shielded" if safe else f"has {counted(facts.own_cubes(seen, place), f'{COLOUR_OF[place]} cube')}"
    )
    words = f"{'Puts' if top else 'Leaves'} {named(place)} next, which {has.replace(' 0 ', ' no ')}"
    if worst and place not in worst:
        return Reason(f"{words}, ahead of {named(worst[0])}, which would break out.", rings=(place, worst[0]))
    return Reason(f"{words}.", rings=(place,))
