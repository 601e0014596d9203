"""The computer teammate: its levels, and its part in hints and reviews."""

from collections.abc import Mapping
from random import Random

from engine.ai.brain import Advice, Assessment, Brain, chance
from engine.core.events import Event
from engine.core.game import Outcome
from engine.games.coop.ai.evaluation import WON, Judge, Weights
from engine.games.coop.ai.event_timing import next_in_order, timely_events
from engine.games.coop.ai.explain import explain
from engine.games.coop.ai.search import Plan, outcome_of, plans, worthwhile
from engine.games.coop.ai.win_chance import log_odds
from engine.games.coop.cards import (
    DEVELOPER,
    GRANT,
    HELP_DESK,
    MANAGER,
    RESEARCHER,
    SPECIALIST,
    SYSADMIN,
    VPN,
    WHITE_HAT,
    named,
)
from engine.games.coop.events import ChooseRole, End, Mute, Pass
from engine.games.coop.game import GAME
from engine.games.coop.rules.hands import playable_events
from engine.games.coop.state import Phase, State

WIDTHS = {"easy": 2, "medium": 8, "hard": 80}
_REVIEW_WIDTH = 20
_EASY_MISJUDGEMENT = 2.0
_BEST_ROLES = (SYSADMIN, RESEARCHER, DEVELOPER, WHITE_HAT, SPECIALIST, HELP_DESK, MANAGER)
TEAM = "team"


class CoopBrain(Brain[State]):
    def __init__(self, weights: Weights | None = None) -> None:
        self._weights = weights or Weights()

    def advise(self, seen: State, level: str, rng: Random) -> Advice:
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

    def assess(self, seen: State, played: Event | None, rng: Random) -> Assessment:
        if seen.phase is Phase.SETUP:
            return Assessment({TEAM: 0.5}, self.advise(seen, "medium", rng), 0.0)
        judge = Judge(seen, self._weights)
        if not seen.taking_actions:
            return Assessment({TEAM: chance(log_odds(seen, judge))}, self.advise(seen, "medium", rng), 0.0)
        best = taken = plans(seen, judge, _REVIEW_WIDTH)[0]
        if isinstance(played, End):
            taken = Plan(judge.value(seen), (), seen)
        elif played and played.verb not in ("search", "holiday", "harden"):
            taken = plans(seen, judge, _REVIEW_WIDTH, played)[0]
        if taken.value >= best.value:
            best = taken
        high, low = (
            1.0 if plan.value > WON - 1 else chance(log_odds(plan.after, judge)) for plan in (best, taken)
        )
        return Assessment({TEAM: high}, _first_step(seen, best), max(0.0, high - low))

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
