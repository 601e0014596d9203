"""One true sentence about what an action is for. It never names its actor, who may be the one saying it."""

from engine.core.events import Event
from engine.games.coop.cards import HIDDEN, SYSADMIN, named
from engine.games.coop.distances import distances, to_host
from engine.games.coop.events import (
    Discard,
    Give,
    Grant,
    Hop,
    Install,
    Join,
    Patch,
    Remove,
    Share,
    Store,
    Travel,
)
from engine.games.coop.game import GAME
from engine.games.coop.state import MOST_CUBES, State, cards_needed
from engine.games.coop.world import COLOUR_OF, COLOURS, PLACES


def explain(seen: State, actions: tuple[Event, ...]) -> str:
    """Why the first action is taken. The others are how the turn is meant to go on."""
    state, first = seen, actions[0]
    pawn = first.pawn if isinstance(first, Travel) else None
    for index, action in enumerate(actions):
        if (deed := _deed(state, action)) and (pawn is None or _needs(pawn, actions[: index + 1])):
            return f"On the way to {deed}." if index else f"To {deed}."
        state = GAME.handlers[action.verb].effect(state, action)
    return _position(seen, state, actions[0])


def _needs(pawn: str, actions: tuple[Event, ...]) -> bool:
    """Whether the last of these depends on where another's pawn is sent, and so is a reason to send it."""
    moves = [action for action in actions if isinstance(action, Travel)]
    stops = {move.place for move in moves if move.traveller == pawn}
    joined = any(isinstance(move, Join) and move.traveller != pawn and move.place in stops for move in moves)
    return joined or (isinstance(actions[-1], Share) and actions[-1].partner == pawn)


def _deed(state: State, action: Event) -> str | None:
    me = state.member(action.actor)
    match action:
        case Patch(places=cards):
            return f"patch {COLOUR_OF[cards[0]]}, number {len(state.patched) + 1} of {len(COLOURS)}"
        case Remove(colour=colour):
            full = state.count_at(me.place, colour) == MOST_CUBES
            return (
                f"remove {colour} malware in {named(me.place)}"
                + ", which is one cube from an outbreak" * full
            )
        case Share(card=card, partner=partner):
            taker = state.member(partner) if isinstance(action, Give) else me
            deed = f"pass {named(card)} to the {named(taker.role or '')}"
            deed, result = (f"take {named(card)}", "which makes") if taker is me else (deed, "who then has")
            if HIDDEN in taker.hand:
                return f"{deed}, for the {COLOUR_OF[card]} patch"
            count = sum(COLOUR_OF.get(held) == COLOUR_OF[card] for held in taker.hand) + 1
            return f"{deed}, {result} {count} {COLOUR_OF[card]} of the {cards_needed(taker)} needed"
        case Install() | Grant():
            place = action.place if isinstance(action, Grant) else me.place
            return f"put a Secure Host in {named(place)}, for patches and tunnels"
        case Store(card=card):
            return f"win back {named(card)} for one more use"
        case Discard(card=card):
            return f"let go of {named(card)}, which the team will miss least"
    return None


def _position(before: State, after: State, action: Event) -> str:
    assert isinstance(action, Travel | Hop)
    seat = action.traveller
    me, steps = after.member(seat), distances(after.hosts)
    start, end = steps[before.member(seat).place], steps[me.place]
    gets = "Gets" if seat == action.actor else f"Brings the {named(me.role or '')}"
    if me.role == SYSADMIN and any(
        colour in before.patched for place in {action.place, me.place} for colour in before.cubes_at(place)
    ):
        clears = "Clears" if seat == action.actor else "The SysAdmin clears"
        return f"{clears} patched malware just by arriving."
    colours = [
        COLOUR_OF[card] for card in me.hand if card in COLOUR_OF and COLOUR_OF[card] not in after.patched
    ]
    ready = any(colours.count(colour) >= cards_needed(me) for colour in colours)
    if ready and to_host(after.hosts)[me.place] < to_host(after.hosts)[before.member(seat).place]:
        return "Carries a full set of cards towards a Secure Host."
    for place in sorted(PLACES, key=end.__getitem__):
        if after.count_at(place, COLOUR_OF[place]) == MOST_CUBES and end[place] < min(start[place], 3):
            return f"{gets} within reach of {named(place)}, which is one cube from an outbreak."
    for other in after.team:
        if other is not me and end[other.place] < start[other.place]:
            whom = "" if other.seat == action.actor else f" to the {named(other.role or '')}"
            return f"{gets} nearer{whom}, so that cards can be passed."
    return f"{gets} to {named(me.place)}, a better place from which to start the next turn."
