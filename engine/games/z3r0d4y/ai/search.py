"""A beam search over a player's own next turns."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.core.events import Event
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.ai.between_turns import after_admin, at_turn_of, settled
from engine.games.z3r0d4y.ai.evaluation import LOST_TURN, WON, Judge
from engine.games.z3r0d4y.ai.lines import past_hack
from engine.games.z3r0d4y.cards import ADMIN, CREDENTIALS, KEYS
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.state import Phase, State

_LONGEST_TURN = 14


class Effort(NamedTuple):
    width: int
    turns: int
    """Of a Hacker. The Admin's standing counts the work ahead, and a second turn won it no more games."""
    wary: bool = True
    """Whether an Admin reckons with Deny, and a Hacker with the Admin's next turns."""
    spots: int = 3
    """How many of the likeliest spots on the track are tried."""


class Plan(NamedTuple):
    value: float
    actions: tuple[Event, ...]
    state: State
    gained: float = 0.0
    learned: float = 0.0
    toll: float = 0.0
    """What waiting and the risk of Deny have cost so far."""


class Planner:
    def __init__(self, judge: Judge, effort: Effort) -> None:
        self.judge = judge
        self.effort = effort

    def best(self, seen: State, first: Event | None = None) -> list[Plan]:
        """The best plan for each promising first action, or for the one that is given. The best first."""
        start = Plan(0.0, (), seen)
        ended = self._turn([self._extended(start, first)] if first else [start])
        for _ in range(1, 1 if self.judge.seat == ADMIN else self.effort.turns):
            kept = _varied(ended, self.effort.width)
            ended = [
                later._replace(value=plan.value + self.judge.weights.trust * (later.value - plan.value))
                for plan in kept
                for later in self._next_turn(plan)
            ]
        return _varied(ended, len(ended))

    def _next_turn(self, plan: Plan) -> list[Plan]:
        if self._is_decided(plan):
            return [plan]
        state = at_turn_of(plan.state, self.judge.seat)
        narrow = Planner(self.judge, self.effort._replace(width=2, spots=1))
        return narrow._turn([self._stepped(plan, state)])[:1]

    def _is_decided(self, plan: Plan) -> bool:
        return plan.value > WON / 2 or bool(plan.state.ended_by)

    def _turn(self, frontier: list[Plan]) -> list[Plan]:
        ended: list[Plan] = []
        for _ in range(_LONGEST_TURN):
            longer: dict[tuple[object, ...], Plan] = {}
            for plan in frontier:
                if plan.state.phase is Phase.MARKER or self._is_decided(plan):
                    ended.append(plan)
                    continue
                for action in self._worthwhile(plan.state):
                    new = self._extended(plan, action)
                    state = new.state
                    if state.phase is Phase.MARKER or state.ended_by:
                        ended.append(new)
                    else:
                        sizes = tuple(len(stack) for _, stack in state.row)
                        longer.setdefault(
                            (
                                state.players,
                                sizes,
                                state.pawns,
                                state.track,
                                state.task,
                                state.phase,
                                new.gained,
                            ),
                            new,
                        )
            # Every way to start is followed up, since a move shows its worth only in what comes after it.
            width = self.effort.width if any(plan.actions for plan in frontier) else len(longer)
            frontier = sorted(longer.values(), key=lambda plan: -plan.value)[:width]
            if not frontier:
                break
        return sorted(ended or frontier, key=lambda plan: -plan.value)

    def _worthwhile(self, state: State) -> Iterator[Event]:
        """One card or key stands for all: which is used is settled afterwards."""
        moves, me, legal = [], state.active, GAME.legal(state)
        free_gain = any(isinstance(action, events.Use) for action in legal)
        for action in legal:
            match action:
                case events.Move() if free_gain:
                    pass
                case events.Move():
                    moves.append(action)
                case events.Stack(card=card) if card != state.pile[0]:
                    pass
                case events.Install(key=key) if key != me.hand[0] or len(me.hand) <= CREDENTIALS + 1:
                    pass
                case events.Exchange(amount=amount, goods=goods) if amount not in (2, getattr(me, goods)):
                    pass
                case events.Uninstall() | events.Tile() | events.Lift():
                    pass
                case _:
                    yield action
        yield from sorted(moves, key=lambda move: -self.judge.spot_value(state, move.spot))[
            : self.effort.spots
        ]

    def _extended(self, plan: Plan, action: Event) -> Plan:
        before = plan.state
        state = GAME.take(before, action)
        plan = plan._replace(actions=(*plan.actions, action))
        if isinstance(action, events.Move):
            return self._moved(plan, state, action.spot)
        if isinstance(action, events.Attempt):
            return self._valued(self._hacked(plan._replace(state=state)))
        if isinstance(action, events.Deny):
            share = len(before.stack_on(action.operation)) / (len(KEYS) - CREDENTIALS)
            plan = plan._replace(learned=plan.learned + (1 - plan.learned) * min(1.0, share) ** 1.5)
        return self._stepped(plan, settled(state))

    def _stepped(self, plan: Plan, state: State) -> Plan:
        failed = state.phase is Phase.MARKER
        return self._valued(plan._replace(state=state, toll=plan.toll + LOST_TURN * failed))

    def _moved(self, plan: Plan, state: State, spot: int) -> Plan:
        judge = self.judge
        toll, tile = plan.toll + judge.waiting_cost(state, spot), judge.tile_value(state, spot)
        if self.effort.wary and judge.seat == ADMIN:
            toll += judge.at_risk(state)
        elif self.effort.wary:
            state = after_admin(state, judge)
        plan = self._valued(plan._replace(state=state, toll=toll))
        return plan._replace(value=plan.value + tile)

    def _hacked(self, plan: Plan) -> Plan:
        state, after = plan.state, past_hack(plan.state)
        payout = self.judge.payout(state, state.active, after.hack.keys, plan.learned, state.hack.target)
        learned = plan.learned + (1 - plan.learned) * self.judge.weights.learning
        return plan._replace(state=after, gained=plan.gained + payout, learned=learned)

    def _valued(self, plan: Plan) -> Plan:
        state = plan.state
        value = self.judge.value(state, plan.gained, plan.learned)
        expected = state.player(self.judge.seat).score + plan.gained - bool(state.protection)
        if plan.gained and expected >= state.target_score - 0.01:
            value = WON + plan.gained
        return plan._replace(value=value - plan.toll - len(plan.actions) / 1000)


def _varied(plans: list[Plan], count: int) -> list[Plan]:
    """The best, with at most two that start alike."""
    starts: dict[tuple[Event, ...], int] = {}
    kept = []
    for plan in sorted(plans, key=lambda plan: -plan.value):
        starts[plan.actions[:1]] = starts.get(plan.actions[:1], 0) + 1
        if starts[plan.actions[:1]] <= 2:
            kept.append(plan)
    return kept[:count]
