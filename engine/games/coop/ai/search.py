"""A beam search over what is left of a turn's actions."""

from collections.abc import Iterator
from operator import itemgetter
from typing import NamedTuple

from engine.core.events import Event
from engine.games.coop.ai.evaluation import WON, Judge
from engine.games.coop.cards import GRANT, VPN
from engine.games.coop.events import Discard, Grant, Hop, Reverse, Vpn
from engine.games.coop.game import GAME
from engine.games.coop.phases import ACTION_VERBS
from engine.games.coop.rules.hands import discarded, over_limit
from engine.games.coop.state import MOST_CUBES, State
from engine.games.coop.world import COLOUR_OF, PLACES

_PLANNED = (*ACTION_VERBS, "vpn", "grant")
_HUBS = ("hong-kong", "cairo", "sao-paulo")
_EFFORT_COST = 0.01
"""Charged for each action, so that of two equal plans the shorter wins."""


class Plan(NamedTuple):
    value: float
    actions: tuple[Event, ...]
    after: State


def plans(root: State, judge: Judge, width: int, first: Event | None = None) -> list[Plan]:
    """Ways to play the turn, the best first. One with no actions ends it."""
    start = Plan(judge.value(root), (), root)
    beam = [start] if first is None else [_extended(start, first, judge)]
    found, reached = list(beam), set[object]()
    while beam:
        longer = []
        for plan in beam:
            if plan.after.turn.actions_left and plan.value < WON - 1:
                for action in worthwhile(plan.after, root.turn.seat):
                    after = outcome_of(plan.after, action, judge)
                    key = (after.team, after.cubes, after.hosts, after.turn, after.stored)
                    if key not in reached:
                        reached.add(key)
                        longer.append(_plan(plan, action, after, judge))
        longer.sort(key=itemgetter(0), reverse=True)
        beam = longer[:width]
        found += beam
    return sorted(found, key=itemgetter(0), reverse=True)


def _plan(before: Plan, action: Event, after: State, judge: Judge) -> Plan:
    return Plan(
        judge.value(after) - _EFFORT_COST * (len(before.actions) + 1), (*before.actions, action), after
    )


def _extended(plan: Plan, action: Event, judge: Judge) -> Plan:
    return _plan(plan, action, outcome_of(plan.after, action, judge), judge)


def outcome_of(state: State, action: Event, judge: Judge) -> State:
    """Without the draw that may follow, and with any hand brought back to the limit."""
    state = GAME.handlers[action.verb].effect(state, action)
    if not isinstance(action, Discard) and (seat := over_limit(state)):
        state = max((discarded(state, seat, card) for card in state.member(seat).hand), key=judge.value)
    return state


def worthwhile(state: State, seat: str) -> Iterator[Event]:
    """The legal actions, less the long moves to places where there is nothing to do."""
    targets: set[str] | None = None
    for action in GAME.offered(state, seat, _PLANNED):
        if isinstance(action, Reverse | Hop | Vpn | Grant):
            targets = targets or _targets(state)
            if action.place not in targets:
                continue
        yield action


def _targets(state: State) -> set[str]:
    hot = [place for place in PLACES if state.count_at(place, COLOUR_OF[place]) == MOST_CUBES]
    hand = state.member(state.turn.seat).hand
    hubs = _HUBS if GRANT in hand or VPN in hand else ()
    return {*hot, *state.hosts, *hubs, *(member.place for member in state.team)}
