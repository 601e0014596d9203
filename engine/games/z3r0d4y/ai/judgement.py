"""Turning the top level's values into chances, for its own choice and for any other."""

from collections.abc import Sequence
from functools import lru_cache
from math import log

from engine.ai.brain import Advice, Course
from engine.ai.win_chance import FORCED, lowered
from engine.core.events import Event
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.ai import choices
from engine.games.z3r0d4y.ai.between_turns import settled
from engine.games.z3r0d4y.ai.evaluation import WON, Judge
from engine.games.z3r0d4y.ai.explain import explain
from engine.games.z3r0d4y.ai.hack_odds import likeliest_keys, winning_chance
from engine.games.z3r0d4y.ai.lines import Line, line_of
from engine.games.z3r0d4y.ai.search import Plan, Planner
from engine.games.z3r0d4y.ai.win_chance import Z3r0d4yChance
from engine.games.z3r0d4y.deduction import belief, odds
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.state import Phase, State

CHANCES = Z3r0d4yChance()
_chances_ahead = lru_cache(maxsize=32)(CHANCES.chances)
"""Each action of a turn foresees much the same ends."""
_HOPELESS = 1.001 - FORCED
_LIKELY_KEY = 0.3
"""By how much a key may be likelier than the least likely, and still be fit to lay on a virus."""
_HACKS_WITHOUT_IT = 1.5


def foreseen(seen: State, plan: Sequence[Event]) -> Line:
    """The plan up to the turn's end, or to a choice that it does not cover, and the state there."""
    state = seen
    for count, action in enumerate(plan, 1):
        state = settled(GAME.take(state, action))
        scrambled = isinstance(action, events.Resolve) and action.operation == "scramble"
        if scrambled or state.ended_by or state.phase in (Phase.MARKER, *choices.UNPLANNED):
            return Line(tuple(plan[:count]), state)
    return Line(tuple(plan), state)


def judge_choices(
    seen: State, judge: Judge, hint: Advice, asked: Event | None, rivals: int
) -> list[Course[State]]:
    seat = judge.seat
    now, slope = CHANCES.chances(seen)[seat], CHANCES.slope(seen, seat)
    best = Course((hint.action,), now, hint.why, choices.after(seen, hint.action))
    courses = [best]
    hacking = seen.phase is Phase.KEYS and not seen.hack.target
    may_win = hacking and winning_chance(seen, seen.active, likeliest_keys(seen)) > 0
    for action in GAME.legal(seen):
        if action != hint.action and (rivals or action == asked):
            after = choices.after(seen, action)
            if after.ended_by:
                chance = 0.0 if not best.after.ended_by else now
            elif now == FORCED:
                chance = CHANCES.chances(after)[seat]
            else:
                chance = lowered(now, slope * choices.cost(seen, judge, hint.action, action))
                if may_win:
                    # Then a key's worth is what it does to the odds of that, which its info does not show.
                    chance = min(
                        chance, now * CHANCES.chances(after)[seat] / CHANCES.chances(best.after)[seat]
                    )
            courses.append(Course((action,), chance, choices.purpose(seen, action), after))
    return courses


def judge_plans(
    seen: State, planner: Planner, plans: list[Plan], hint: Event, asked: Event | None, rivals: int
) -> list[Course[State]]:
    """`plans` are the planner's, the best first, and `hint` starts the best with the card that suits it."""
    by_start: dict[object, Plan] = {}
    for plan in plans:
        by_start.setdefault(_gist(plan.actions[0]), plan)
    best = starting_with(plans[0], hint)
    del by_start[_gist(hint)]
    others = []
    if asked and asked != hint:
        # A search of its own, since the shared beam may have dropped its best sequel.
        by_start.pop(_gist(asked), None)
        others.append(
            starting_with(best, asked) if _gist(asked) == _gist(hint) else planner.best(seen, asked)[0]
        )
    others += list(by_start.values())[: max(rivals, 2)]
    for action in GAME.legal(seen):
        if len(others) < rivals and all(_gist(action) != _gist(plan.actions[0]) for plan in (best, *others)):
            others.append(planner.best(seen, action)[0])
    scale = _Scale(seen, best)
    return [scale.course(plan) for plan in (best, *others)]


def key_cost(seen: State, action: Event) -> float:
    """The points that it costs to lay a likely credential on a virus."""
    if not isinstance(action, events.Install):
        return 0.0
    chances = odds(belief(seen, action.actor))
    spare = min(chances[key] for key in seen.active.hand)
    return _HACKS_WITHOUT_IT * max(0.0, chances[action.key] - spare - _LIKELY_KEY)


def _gist(action: Event) -> object:
    """In a plan, one card or key stands for all."""
    if isinstance(action, events.Stack):
        return action.verb, action.operation
    return (action.verb, action.virus) if isinstance(action, events.Install) else action


def starting_with(plan: Plan, first: Event) -> Plan:
    """With another card or key in its first action. The two change places all through the plan."""
    old = plan.actions[0]
    if old == first:
        return plan
    field = "card" if isinstance(first, events.Stack) else "key"
    one, other = getattr(old, field), getattr(first, field)
    swapped = {one: other, other: one}
    return plan._replace(
        actions=tuple(
            action.replace(**{field: swapped[getattr(action, field)]})
            if action.verb == first.verb and getattr(action, field) in swapped
            else action
            for action in plan.actions
        )
    )


class _Scale:
    """The best plan has the chance of the position that its turn leads to, and the others fall from that."""

    def __init__(self, seen: State, best: Plan) -> None:
        self._seen, self._best, self._seat = seen, best, seen.turn.seat
        self._line = foreseen(seen, best.actions)
        self._now = self._modelled(self._line)

    def course(self, plan: Plan) -> Course[State]:
        line = self._line if plan is self._best else foreseen(self._seen, plan.actions)
        chance = self._now if plan is self._best else self._chance(plan, line)
        return Course(
            line.actions, chance, explain(self._seen, line_of(self._seen, plan.actions)), line.after
        )

    def _modelled(self, line: Line) -> float:
        state = next_decision(line.after)
        if state.ended_by:
            return FORCED if self._seat in state.winners else 1 - FORCED
        return _chances_ahead(state)[self._seat]

    def _chance(self, plan: Plan, line: Line) -> float:
        gap = max(0.0, self._best.value - plan.value) + key_cost(self._seen, plan.actions[0])
        modelled = self._modelled(line)
        if gap > WON / 4 or self._now >= FORCED or modelled < _HOPELESS:
            # A win, had or hoped for, has no worth in points.
            return min(self._now, modelled)
        # The search sees further than the model, but it is the model that was fitted to results.
        searched = CHANCES.slope(self._seen, self._seat) * gap
        fitted = min(2 * searched, max(0.0, _log_odds(self._now) - _log_odds(modelled)))
        return lowered(self._now, (searched + fitted) / 2)


def next_decision(state: State) -> State:
    """Once a turn has ended, with no new operation drawn."""
    return GAME.run_on(state.replace(deck=())) if state.phase is Phase.MARKER else state


def _log_odds(chance: float) -> float:
    return log(chance / (1 - chance))
