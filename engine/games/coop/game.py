"""Who may do what now. Each verb's own rule is in `travel`, `actions` or `event_cards`."""

from functools import cache

from engine.core.chance import check_chance
from engine.core.game import Event
from engine.core.verbs import Verbs, verbs_in
from engine.errors import IllegalActionError
from engine.games.coop.phases import ACTION_VERBS, EVENT_VERBS, SEARCHING, TABLE, Phase, SearchPhase
from engine.games.coop.rules import actions, event_cards, setup, travel
from engine.games.coop.rules.flow import proceed
from engine.games.coop.rules.hands import playable_events
from engine.games.coop.state import HAND_LIMIT, State

VERBS = Verbs[State](verbs_in(setup, travel, actions, event_cards))

_BUSY = {
    Phase.SETUP: "the game is still being set up",
    Phase.ACTIONS: "it is time for actions, and nobody is being asked that",
    Phase.DISCARD: f"a hand must first come down to {HAND_LIMIT} cards",
    Phase.OVER: "the game is over",
}


def _admitted(state: State) -> frozenset[str]:
    if state.search.phase is SearchPhase.IDLE:
        return TABLE.admitted[state.phase]
    return SEARCHING.admitted[state.search.phase]


def legal(state: State) -> list[Event]:
    if not state.mover:
        return []
    admitted = _admitted(state)
    # Most hands have no Event, and five verbs need then not be asked.
    return VERBS.offered(
        state, state.mover, admitted if playable_events(state, state.mover) else _but_events(admitted)
    )


@cache
def _but_events(admitted: frozenset[str]) -> frozenset[str]:
    return admitted - EVENT_VERBS


def interjections(state: State, player: str) -> list[Event]:
    if state.mover in (None, player):
        return []
    return VERBS.offered(state, player, _admitted(state) & EVENT_VERBS)


def apply(state: State, event: Event) -> State:
    if event.verb not in _admitted(state):
        if state.search.seat:
            raise IllegalActionError(f"{state.search.seat} must first finish the Dark Web Search")
        raise IllegalActionError(
            _BUSY.get(state.phase, "this turn's actions are over: play an Event, or pass")
        )
    if check_chance(state.chance_due, event):
        return proceed(setup.after_chance(state, event))
    if all(member.seat != event.actor for member in state.team):
        raise IllegalActionError(f"this game has no seat {event.actor}")
    if event.actor != state.mover and event.verb not in EVENT_VERBS:
        raise IllegalActionError(f"it is for {state.mover} to decide; the others can only play an Event")
    return proceed(spend(VERBS.take(state, event), event))


def spend(state: State, event: Event) -> State:
    if event.verb in ACTION_VERBS:
        return state.with_turn(actions_left=state.turn.actions_left - 1)
    return state
