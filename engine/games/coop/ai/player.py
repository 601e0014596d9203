"""The computer teammate: its levels, and its part in hints and reviews."""

from collections.abc import Mapping
from random import Random

from engine.ai.brain import Advice, Brain, Course
from engine.ai.talk import NO_WISHES, Wishes
from engine.ai.win_chance import FORCED, lowered
from engine.core.events import Event
from engine.core.game import Outcome
from engine.games.coop.ai import comparison, consent, discretion
from engine.games.coop.ai.evaluation import WON, Judge, Weights
from engine.games.coop.ai.event_card_timing import next_in_order, timely_events
from engine.games.coop.ai.explain import explain
from engine.games.coop.ai.search import Plan, outcome_of, plans, worthwhile
from engine.games.coop.ai.win_chance import TEAM, CoopChance
from engine.games.coop.cards import (
    DEVELOPER,
    GRANT,
    HELP_DESK,
    HIDDEN,
    MANAGER,
    RESEARCHER,
    SPECIALIST,
    SYSADMIN,
    VPN,
    WHITE_HAT,
    named,
)
from engine.games.coop.events import ChooseRole, Discard, End, Mute, Pass
from engine.games.coop.game import GAME
from engine.games.coop.rules.automatic_steps import next_turn
from engine.games.coop.rules.hands import playable_events
from engine.games.coop.state import Phase, State

WIDTHS = {"easy": 2, "medium": 8, "hard": 80}
_REVIEW_WIDTH = 20
_UNPLANNED_EVENTS = ("search", "holiday", "harden")
_EASY_MISJUDGEMENT = 2.0
_BEST_ROLES = (SYSADMIN, RESEARCHER, DEVELOPER, WHITE_HAT, SPECIALIST, HELP_DESK, MANAGER)


class CoopBrain(Brain[State]):
    win_chance: CoopChance = CoopChance()
    measures = staticmethod(comparison.measures)
    luck = staticmethod(comparison.luck)
    favour = staticmethod(consent.favour)
    aloud = staticmethod(discretion.aloud)

    def __init__(self, weights: Weights | None = None) -> None:
        self._weights = weights or Weights()

    def advise(self, seen: State, level: str, rng: Random, wishes: Wishes = NO_WISHES) -> Advice:
        seat = seen.mover or ""
        if seen.phase is Phase.SETUP:
            role = next(role for role in _BEST_ROLES if ChooseRole(seat, role) in GAME.legal(seen))
            return Advice(ChooseRole(seat, role), f"The {named(role)} is the most useful role that is left.")
        if seen.search.seat:
            return next_in_order(seen, seat)
        judge = Judge(seen, self._weights)
        if seen.phase is Phase.ACTIONS:
            found = plans(seen, judge, WIDTHS[level])
            if level == "easy":
                found = [plan for plan in found if len(plan.actions) >= len(found[0].actions)]
                found.sort(key=lambda plan: -plan.value - rng.gauss(0, _EASY_MISJUDGEMENT))
            return _first_step(seen, found[0])
        if advice := next(timely_events(seen, seat, use_or_lose=seen.phase is Phase.DISCARD), None):
            return advice
        return _discard(seen, seat, judge) if seen.phase is Phase.DISCARD else _wait(seen, seat)

    def courses(self, seen: State, rng: Random, also: Event | None = None) -> list[Course[State]]:
        now = self.win_chance.chances(seen)[TEAM]
        if not seen.taking_actions:
            return self._choices(seen, now, rng)
        judge = Judge(seen, self._weights)
        found = plans(seen, judge, _REVIEW_WIDTH)
        if isinstance(also, End):
            found = [found[0], Plan(judge.value(seen), (), seen)]
        elif also and also.verb in _UNPLANNED_EVENTS:
            found = found[:1]
        elif also:
            found = [found[0], plans(seen, judge, _REVIEW_WIDTH, also)[0]]
        found.sort(key=lambda plan: -plan.value)
        best, firsts = found[0].value, dict[Event, Course[State]]()
        for plan in found:
            actions = plan.actions
            if plan.value > WON - 1:
                chance = FORCED
            else:
                actions += (End(seen.turn.seat),) * bool(plan.after.turn.actions_left)
                chance = (
                    self.win_chance.unless_won(plan.after)
                    if best > WON - 1
                    else lowered(now, self.win_chance.slope(seen) * (best - plan.value))
                )
            if actions[0] not in firsts:
                firsts[actions[0]] = Course(actions, chance, _first_step(seen, plan).why, plan.after)
        return list(firsts.values())

    def _choices(self, seen: State, now: float, rng: Random) -> list[Course[State]]:
        """Outside the actions, only one discard can be weighed against another."""
        advice = self.advise(seen, "medium", rng)
        if not isinstance(advice.action, Discard):
            return [Course((advice.action,), now, advice.why, seen)]
        judge, slope = Judge(seen, self._weights), self.win_chance.slope(seen)
        afters = {a: outcome_of(seen, a, judge) for a in GAME.legal(seen) if isinstance(a, Discard)}
        best = judge.value(afters[advice.action])
        found = [
            Course(
                (action,),
                lowered(now, slope * (best - judge.value(after))),
                advice.why if action == advice.action else f"To let go of {named(action.card)}.",
                after,
            )
            for action, after in afters.items()
        ]
        return sorted(found, key=lambda course: -course.chance)

    def reply(self, course: Course[State], rng: Random) -> tuple[Event, ...]:
        """With the cards that the mover knows of, and before any draw or infection."""
        after = course.after
        if not after.taking_actions or course.chance == FORCED or after.turns_left == 1:
            return ()
        if after.turn.actions_left and not isinstance(course.actions[-1], End):
            return ()
        team = tuple(m.replace(hand=tuple(card for card in m.hand if card != HIDDEN)) for m in after.team)
        state = next_turn(after.replace(team=team))
        return plans(state, Judge(state, self._weights), WIDTHS["medium"])[0].actions

    def side_of(self, player: str) -> str:
        return TEAM

    def final_chances(self, players: tuple[str, ...], outcome: Outcome) -> Mapping[str, float]:
        return {TEAM: float(bool(outcome.winners))}


def _first_step(seen: State, plan: Plan) -> Advice:
    if plan.actions:
        return Advice(plan.actions[0], explain(seen, plan.actions))
    return Advice(End(seen.turn.seat), "Nothing within reach is worth more than staying here.")


def _wait(seen: State, seat: str) -> Advice:
    later = seen.phase is not Phase.INFECT and {*playable_events(seen, seat)} - {VPN, GRANT}
    return Advice(Pass(seat) if later else Mute(seat), "The Event will do more good later.")


def _discard(seen: State, seat: str, judge: Judge) -> Advice:
    uses = [
        action for action in worthwhile(seen, seat) if action.verb in ("vpn", "grant") and not seen.stored
    ]
    choices = [*(action for action in GAME.legal(seen) if action.verb == "discard"), *uses]
    best = max(choices, key=lambda action: judge.value(outcome_of(seen, action, judge)))
    return Advice(best, explain(seen, (best,)))


BRAIN = CoopBrain()
