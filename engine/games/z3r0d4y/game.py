"""Who may do what now. Each verb's own rule is in `initiative`, `admin`, `travel`, `hackers` or `hacks`."""

from random import Random

from engine.core.chance import check_chance
from engine.core.game import Event
from engine.core.values import without
from engine.core.verbs import Verbs, verbs_in
from engine.errors import IllegalActionError
from engine.games.z3r0d4y.phases import TABLE, Phase
from engine.games.z3r0d4y.rules import admin, hackers, hacks, initiative, operations, setup, travel
from engine.games.z3r0d4y.rules.flow import proceed
from engine.games.z3r0d4y.state import State

VERBS = Verbs[State](verbs_in(admin, travel, hackers, hacks, initiative))

DUE = {
    Phase.CREDENTIALS: "pick four credentials",
    Phase.SPOTS: "take an initiative spot",
    Phase.TOKENS: "place the operation tokens",
    Phase.START: "order the start of the turn",
    Phase.POINTER: "swap the Pointer with another tile",
    Phase.OPERATE: "stack, resolve, or move on the track",
    Phase.SCRAMBLE: "pick four new credentials",
    Phase.SHELL: "stack cards for Shell",
    Phase.SCAN: "remove neutral pawns for Scan",
    Phase.PURGE: "choose viruses to purge",
    Phase.OPTIMIZE: "swap initiative tiles for Optimize",
    Phase.TRAVEL: "jack in or rest, or else jump or jack out",
    Phase.LANDED: "act on this tile, or move on the track",
    Phase.SLUM: "trade in the Slum",
    Phase.KEYS: "pick keys and send them",
    Phase.PROTECT: "allow the hack, or protect against it",
    Phase.LEAVE: "move on the track",
}


def legal(state: State) -> list[Event]:
    return VERBS.offered(state, state.mover, TABLE.admitted[state.phase]) if state.mover else []


def roll(state: State, rng: Random) -> Event:
    return setup.roll(state, rng) if state.phase is Phase.SETUP else operations.roll_peek(state, rng)


def apply(state: State, event: Event) -> State:
    if state.phase is Phase.OVER:
        raise IllegalActionError("the game is over")
    if check_chance(state.chance_due, event):
        return proceed((setup.dealt if state.phase is Phase.SETUP else operations.peeked)(state, event))
    if event.actor != state.mover or event.verb not in TABLE.admitted[state.phase]:
        raise IllegalActionError(f"it is for {state.mover} to {DUE[state.phase]}")
    return proceed(VERBS.take(moving_on(state, event), event))


def moving_on(state: State, event: Event) -> State:
    """Drop what lasts only until the next action."""
    if state.turn.repeats and state.phase is Phase.LANDED and event.verb != "repeat":
        state = state.with_turn(repeats=0)
    if event.actor in state.unread:
        state = state._replace(unread=without(state.unread, event.actor))
    return state._replace(news=()) if state.news else state
