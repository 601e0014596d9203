"""The computer teammate: its levels, and its part in hints and reviews."""

from collections.abc import Mapping
from itertools import takewhile
from random import Random
from typing import NamedTuple

from engine.ai.brain import TOP_LEVEL, Advice, Brain, Course
from engine.ai.talk import NO_WISHES, Request, Wishes
from engine.ai.win_chance import FORCED
from engine.core.events import Event
from engine.core.game import Outcome
from engine.games.coop import cards
from engine.games.coop.ai import beliefs, comparison, courses, discretion, requests
from engine.games.coop.ai.event_card_timing import next_in_order, timely_events
from engine.games.coop.ai.explain import explain
from engine.games.coop.ai.teamwork import FREE_MOVES, Planner
from engine.games.coop.ai.translation import actions_of
from engine.games.coop.ai.win_chance import TEAM, CoopChance
from engine.games.coop.events import ChooseRole, Discard, End, Mute, Pass, Take
from engine.games.coop.game import GAME
from engine.games.coop.rules.automatic_steps import next_turn
from engine.games.coop.rules.hands import playable_events
from engine.games.coop.state import Phase, State
from engine.games.coop.view import within_reach


class Level(NamedTuple):
    width: int
    """Of the search. At 0 it never travels by a card or an Event."""
    misjudgement: float
    """In log-odds."""
    deals: int = 0
    """Of the hidden cards, in which its best plans are tried."""


LEVELS = {"easy": Level(0, 0.2), "medium": Level(1, 0.06), "hard": Level(5, 0.0, 12)}
_HOPING = "Part of a trip to see what the Security Researcher can spare."
_BEST_ROLES = (
    *(cards.SYSADMIN, cards.RESEARCHER, cards.DEVELOPER, cards.WHITE_HAT),
    *(cards.SPECIALIST, cards.HELP_DESK, cards.MANAGER),
)


class CoopBrain(Brain[State]):
    win_chance: CoopChance = CoopChance()
    luck = staticmethod(comparison.luck)
    favour = staticmethod(requests.favour)
    believed = staticmethod(beliefs.believed)
    aloud = staticmethod(discretion.aloud)

    def advise(self, seen: State, level: str, rng: Random, wishes: Wishes = NO_WISHES) -> Advice:
        seat = seen.mover or ""
        if seen.phase is Phase.SETUP:
            role = next(role for role in _BEST_ROLES if ChooseRole(seat, role) in GAME.legal(seen))
            why = f"The {cards.named(role)} is the most useful role that is left."
            return Advice(ChooseRole(seat, role), why)
        if seen.search.seat:
            return next_in_order(seen, seat)
        planner = Planner(seen, seat, LEVELS[level].width, wishes)
        if advice := planner.requested():
            return advice
        if seen.phase is Phase.ACTIONS:
            return _next_action(seen, planner, LEVELS[level], rng)
        if seen.phase is Phase.DISCARD:
            return planner.discard(LEVELS[level].deals, rng)
        return next(timely_events(seen, seat), None) or _wait(seen, seat)

    def requests(self, seen: State, seat: str) -> list[Request]:
        return requests.open_to(seen, seat)

    def interject(
        self, seen: State, seat: str, level: str, rng: Random, wishes: Wishes = NO_WISHES
    ) -> Advice | None:
        """The Events that work on the Infection deck wait until the table asks, unless they are requested."""
        if seat == seen.mover or seen.search.seat or seen.ended_by or not playable_events(seen, seat):
            return None
        planner = Planner(seen, seat, LEVELS[level].width, wishes)
        may_help = seen.taking_actions and {*FREE_MOVES} & {*playable_events(seen, seat)}
        return planner.requested() or (planner.interjection() if may_help else None)

    def judge(
        self, seen: State, rng: Random, asked: Event | None = None, rivals: int = 0
    ) -> list[Course[State]]:
        hint = self.advise(seen, TOP_LEVEL, rng)
        found = {each.actions[0]: each for each in self.courses(seen, Random(0), asked)}
        best = next(iter(found.values()))
        first = found.pop(hint.action, best._replace(actions=(hint.action,)))
        if asked and asked != hint.action:
            found.setdefault(asked, best._replace(actions=(asked,)))
        return [first._replace(chance=best.chance, why=hint.why), *found.values()]

    def courses(self, seen: State, rng: Random, also: Event | None = None) -> list[Course[State]]:
        """Outside the actions, only one discard can be weighed against another."""
        if seen.taking_actions:
            return courses.turns(seen, self.win_chance, also)
        advice = self.advise(seen, "medium", rng)
        if isinstance(advice.action, Discard):
            return courses.discards(seen, self.win_chance, advice)
        return [Course((advice.action,), self.win_chance.chances(seen)[TEAM], advice.why, seen)]

    def reply(self, course: Course[State], rng: Random) -> tuple[Event, ...]:
        """With the cards that the mover knows of, and before any draw or infection."""
        after = course.after
        if not after.taking_actions or course.chance == FORCED or after.turns_left == 1:
            return ()
        if after.turn.actions_left and not isinstance(course.actions[-1], End):
            return ()
        state = next_turn(after)
        planner = Planner(state, state.turn.seat, LEVELS["medium"].width, NO_WISHES)
        return actions_of(state, planner.plans(helped=False)[0])

    def side_of(self, player: str) -> str:
        return TEAM

    def final_chances(self, players: tuple[str, ...], outcome: Outcome) -> Mapping[str, float]:
        return {TEAM: float(bool(outcome.winners))}


def _next_action(seen: State, planner: Planner, level: Level, rng: Random) -> Advice:
    seat, asks = seen.turn.seat, None
    for helped in (True, False):
        ends = planner.reconsidered(planner.plans(helped=helped), level.deals, rng)
        end = max(ends, key=lambda end: end.score + rng.gauss(0, level.misjudgement))
        actions = actions_of(seen, end)
        asks = asks or tuple(planner.asks(end, actions, _known_cards(seen)))
        # A teammate who meant to play the Event that the plan starts with would have done so by now.
        if not actions or actions[0].actor == seat:
            break
    if not actions:
        return Advice(End(seat), courses.STAYING, (End(seat),), asks or ())
    sure = tuple(takewhile(lambda action: not _is_hope(seen, action), actions))
    unaided = takewhile(lambda action: action.actor == seat or isinstance(action, Discard), sure)
    plan = tuple(action for action in unaided if action.actor == seat)
    why = explain(seen, sure) if sure == actions else _HOPING
    return Advice(actions[0], why, plan, asks or ())


def _is_hope(seen: State, action: Event) -> bool:
    return isinstance(action, Take) and not seen.setup.open_hands and action.card not in _known_cards(seen)


def _known_cards(seen: State) -> set[str]:
    glimpsed = (card for _, card in seen.glimpsed)
    return {*seen.shown, *glimpsed, *within_reach(seen), *seen.member(seen.turn.seat).hand}


def _wait(seen: State, seat: str) -> Advice:
    later = seen.phase is not Phase.INFECT and {*playable_events(seen, seat)} - {*FREE_MOVES}
    return Advice(Pass(seat) if later else Mute(seat), "The Event will do more good later.")


BRAIN = CoopBrain()
