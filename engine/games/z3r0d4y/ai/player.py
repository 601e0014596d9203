"""The computer player, on either side: its levels, and its part in hints and reviews."""

from random import Random

from engine.ai.brain import TOP_LEVEL, Advice, Brain, Course, Reason
from engine.ai.talk import NO_WISHES, Wishes
from engine.core.events import Event
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.ai import choices, comparison, hack_odds, secret_choices
from engine.games.z3r0d4y.ai.evaluation import Judge
from engine.games.z3r0d4y.ai.explain import explain, outlook
from engine.games.z3r0d4y.ai.judgement import (
    CHANCES,
    foreseen,
    judge_choices,
    judge_plans,
    key_cost,
    next_decision,
    starting_with,
)
from engine.games.z3r0d4y.ai.levels import LEVELS
from engine.games.z3r0d4y.ai.lines import Line, line_of
from engine.games.z3r0d4y.ai.search import Planner
from engine.games.z3r0d4y.ai.weights import Weights
from engine.games.z3r0d4y.cards import ADMIN
from engine.games.z3r0d4y.deduction import belief, odds
from engine.games.z3r0d4y.state import Phase, State

_GLANCE = LEVELS["medium"].effort


class Z3r0d4yBrain(Brain[State]):
    win_chance = CHANCES
    luck = staticmethod(hack_odds.luck)

    def __init__(self, weights: Weights | None = None) -> None:
        self._weights = weights or Weights()

    def advise(self, seen: State, level: str, rng: Random, wishes: Wishes = NO_WISHES) -> Advice:
        seat, skill = seen.mover or ADMIN, LEVELS[level]
        seen = skill.recalled(seen, seat)
        judge = Judge(seen, seat, skill.weighing(self._weights))
        if seen.phase in choices.UNPLANNED:
            return choices.advise(seen, judge, skill, rng)
        plan = skill.chosen(Planner(judge, skill.effort).best(seen), rng)
        actions = starting_with(plan, _with_best_card(seen, plan.actions[0], rng)).actions
        return Advice(actions[0], explain(seen, line_of(seen, actions)), foreseen(seen, actions).actions)

    def judge(
        self, seen: State, rng: Random, asked: Event | None = None, rivals: int = 0
    ) -> list[Course[State]]:
        judge, skill = self._judge(seen), LEVELS[TOP_LEVEL]
        if seen.phase in choices.UNPLANNED:
            return judge_choices(seen, judge, choices.advise(seen, judge, skill, rng), asked, rivals)
        planner = Planner(judge, skill.effort)
        plans = planner.best(seen)
        return judge_plans(
            seen, planner, plans, _with_best_card(seen, plans[0].actions[0], rng), asked, rivals
        )

    def why_better(self, seen: State, best: Course[State], taken: Course[State], rng: Random) -> Reason:
        better, played = best.actions[0], taken.actions[0]
        if seen.phase in choices.UNPLANNED:
            return choices.why_better(seen, better, played) or Reason(best.why)
        if isinstance(played, events.Install) and key_cost(seen, played):
            chance = odds(belief(seen, played.actor))[played.key]
            return Reason(
                f"By {played.actor.capitalize()}'s notes, key {played.key} had a chance of {chance:.0%} "
                "to be a credential, and no hack can use it while it is on a virus."
            )
        return comparison.why_better(seen, self.finished(seen, best), self.finished(seen, taken)) or Reason(
            best.why
        )

    def finished(self, seen: State, course: Course[State]) -> Line:
        """The course, carried on past a hack or a Scramble to the end of the turn."""
        line = line_of(seen, course.actions)
        if not line.after.mover:
            return line
        rest = Planner(self._judge(seen), _GLANCE).best(line.after)[0]
        return line_of(seen, line.actions + rest.actions)

    def outlook(self, seen: State, best: Course[State]) -> str:
        return "" if seen.phase in choices.UNPLANNED else outlook(seen, Line(best.actions, best.after))

    def reply(self, course: Course[State], rng: Random) -> tuple[Event, ...]:
        if course.after.phase is not Phase.MARKER:
            return ()
        state = next_decision(course.after)
        if state.mover is None or state.phase in choices.UNPLANNED:
            return ()
        return foreseen(state, Planner(self._judge(state), _GLANCE).best(state)[0].actions).actions

    def _judge(self, seen: State) -> Judge:
        return Judge(seen, seen.mover or ADMIN, self._weights)


def _with_best_card(seen: State, action: Event, rng: Random) -> Event:
    if isinstance(action, events.Stack):
        # A Deny shows the cards, so the best to stack is one that the Hackers have ruled out already.
        card = secret_choices.least_likely(seen.pile, secret_choices.suspicion(seen), rng)
        return events.Stack(ADMIN, card, action.operation)
    if isinstance(action, events.Install):
        key = secret_choices.least_likely(seen.active.hand, odds(belief(seen, action.actor)), rng)
        return events.Install(action.actor, action.virus, key)
    return action


BRAIN = Z3r0d4yBrain()
