"""The computer teammate: its levels, and its part in hints and reviews."""

from collections.abc import Mapping
from itertools import takewhile
from random import Random
from typing import NamedTuple

from engine.ai.brain import TOP_LEVEL, Advice, Brain, Course, Reason
from engine.ai.talk import NO_WISHES, Request, Wishes
from engine.ai.win_chance import FORCED
from engine.core.events import Event
from engine.core.game import Outcome
from engine.games.coop.ai import beliefs, comparison, discretion, fortunes, requests
from engine.games.coop.ai.courses import Judgement
from engine.games.coop.ai.event_card_timing import next_in_order, timely_events
from engine.games.coop.ai.explain import explain
from engine.games.coop.ai.teamwork import FREE_MOVES, Planner, best_role
from engine.games.coop.ai.translation import actions_of
from engine.games.coop.ai.win_chance import TEAM, CoopChance
from engine.games.coop.events import Discard, End, Mute, Pass, Take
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


class CoopBrain(Brain[State]):
    win_chance: CoopChance = CoopChance()
    luck = staticmethod(fortunes.luck)
    account = staticmethod(fortunes.account)
    favour = staticmethod(requests.favour)
    believed = staticmethod(beliefs.believed)
    aloud = staticmethod(discretion.aloud)

    def advise(self, seen: State, level: str, rng: Random, wishes: Wishes = NO_WISHES) -> Advice:
        seat = seen.mover or ""
        if seen.phase is Phase.SETUP:
            return Advice(choice := best_role(seen), explain(seen, (choice,)).words)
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
        return Judgement(seen, self.win_chance, LEVELS[TOP_LEVEL].width).courses(hint, asked, rivals)

    def judge_interjection(
        self, seen: State, action: Event, rng: Random
    ) -> tuple[Course[State], Course[State]]:
        return Judgement(seen, self.win_chance, LEVELS[TOP_LEVEL].width).out_of_turn(action)

    def why_better(self, seen: State, best: Course[State], taken: Course[State], rng: Random) -> Reason:
        return comparison.why_better(seen, best, taken)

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
        return Advice(End(seat), explain(seen, (End(seat),)).words, (End(seat),), asks or ())
    sure = tuple(takewhile(lambda action: not _is_hope(seen, action), actions))
    unaided = takewhile(lambda action: action.actor == seat or isinstance(action, Discard), sure)
    plan = tuple(action for action in unaided if action.actor == seat)
    return Advice(actions[0], explain(seen, actions).words, plan, asks or ())


def _is_hope(seen: State, action: Event) -> bool:
    return isinstance(action, Take) and not seen.setup.open_hands and action.card not in _known_cards(seen)


def _known_cards(seen: State) -> set[str]:
    glimpsed = (card for _, card in seen.glimpsed)
    return {*seen.shown, *glimpsed, *within_reach(seen), *seen.member(seen.turn.seat).hand}


def _wait(seen: State, seat: str) -> Advice:
    later = seen.phase is not Phase.INFECT and {*playable_events(seen, seat)} - {*FREE_MOVES}
    return Advice(action := Pass(seat) if later else Mute(seat), explain(seen, (action,)).words)


BRAIN = CoopBrain()
