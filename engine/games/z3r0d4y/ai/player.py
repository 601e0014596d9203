"""The computer player, on either side: its levels, and its part in hints and reviews."""

from random import Random

from engine.ai.brain import TOP_LEVEL, Advice, Brain, Course
from engine.ai.talk import NO_WISHES, Wishes
from engine.ai.win_chance import FORCED, lowered
from engine.core.events import Event
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.ai import comparison, secret_choices
from engine.games.z3r0d4y.ai.between_turns import settled
from engine.games.z3r0d4y.ai.evaluation import WON, Judge
from engine.games.z3r0d4y.ai.explain import explain
from engine.games.z3r0d4y.ai.levels import LEVELS, Level
from engine.games.z3r0d4y.ai.search import Plan, Planner
from engine.games.z3r0d4y.ai.weights import Weights
from engine.games.z3r0d4y.ai.win_chance import Z3r0d4yChance, expected_info
from engine.games.z3r0d4y.cards import ADMIN, CENTRAL
from engine.games.z3r0d4y.deduction import belief, odds
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.rules.automatic_steps import next_round
from engine.games.z3r0d4y.rules.hacks import matches
from engine.games.z3r0d4y.state import Phase, Player, State

_WORST_LOSS = 12.0
_CURIOSITY = 0.25
"""The info that a Hacker may give up, unblamed, for keys that teach more."""
_UNPLANNED = (
    Phase.CREDENTIALS,
    Phase.SCRAMBLE,
    Phase.SPOTS,
    Phase.TOKENS,
    Phase.OPTIMIZE,
    Phase.KEYS,
    Phase.PROTECT,
)


class Z3r0d4yBrain(Brain[State]):
    win_chance: Z3r0d4yChance = Z3r0d4yChance()
    luck = staticmethod(comparison.luck)

    def __init__(self, weights: Weights | None = None) -> None:
        self._weights = weights or Weights()

    def advise(self, seen: State, level: str, rng: Random, wishes: Wishes = NO_WISHES) -> Advice:
        seat, skill = seen.mover or ADMIN, LEVELS[level]
        seen = skill.recalled(seen, seat)
        judge = Judge(seen, seat, skill.weighing(self._weights))
        if seen.phase in _UNPLANNED:
            return _unplanned(seen, judge, skill, rng)
        plan = skill.chosen(Planner(judge, skill.effort).best(seen), rng)
        return Advice(_with_best_card(seen, plan.actions[0], rng), explain(seen, plan.actions))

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
        seat = seen.mover or ADMIN
        now, slope = self.win_chance.chances(seen)[seat], self.win_chance.slope(seen, seat)
        if seen.phase in _UNPLANNED:
            return self._choices(seen, now, slope, rng)
        planner = Planner(Judge(seen, seat, self._weights), LEVELS["hard"].effort._replace(wasteful=True))
        firsts: dict[Event, Plan] = {}
        for plan in planner.best(seen):
            firsts.setdefault(plan.actions[0], plan)
        found = list(firsts.values())
        if also:
            # Each gets a search of its own, so that neither is flattered by the wider beam.
            found = [planner.best(seen, action)[0] for action in (found[0].actions[0], also)]
            found.sort(key=lambda plan: -plan.value)
        best, courses = found[0].value, []
        if any(isinstance(action, events.Deny) for action in found[0].actions) and now != FORCED:
            # The model of the position does not foresee a Deny.
            now = max(now, self.win_chance.estimate(_this_turn(seen, found[0].actions)[1])[seat])
        for plan in found:
            actions, after = _this_turn(seen, plan.actions)
            if seat in after.winners or (plan.value > WON / 2 and now == FORCED and actions == plan.actions):
                chance = FORCED
            elif plan.state.ended_by and seat not in plan.state.winners and not found[0].state.ended_by:
                chance = lowered(now, slope * _WORST_LOSS)
            elif now == FORCED:
                chance = self.win_chance.estimate(after)[seat]
            else:
                chance = lowered(now, slope * min(_WORST_LOSS, best - plan.value))
            courses.append(Course(actions, chance, explain(seen, plan.actions), after))
        return sorted(courses, key=lambda course: -course.chance)

    def _choices(self, seen: State, now: float, slope: float, rng: Random) -> list[Course[State]]:
        """Of the choices that no plan covers, keys can be weighed, and protection against a winning hack."""
        advice = self.advise(seen, "hard", rng)
        if seen.phase not in (Phase.KEYS, Phase.PROTECT):
            return [Course((advice.action,), now, advice.why, seen)]
        courses: list[Course[State]] = []
        for action in dict.fromkeys([advice.action, *GAME.legal(seen)]):
            if seen.phase is Phase.PROTECT:
                after = GAME.apply(seen, action)
                chance = 1 - FORCED if after.ended_by else now
                why = f"The hack pays {after.notes[-1].amount} info, with {matches(seen)} matched."
            else:
                # What sending the keys brings is hidden.
                after = seen if isinstance(action, events.Send) else GAME.take(seen, action)
                advised = expected_info(courses[0].after if courses else after)
                chance = lowered(now, slope * max(0.0, advised - expected_info(after) - _CURIOSITY))
                why = f"The hack should then bring about {expected_info(after):.1f} info."
            courses.append(Course((action,), chance, why if courses else advice.why, after))
        return sorted(courses, key=lambda course: -course.chance)

    def reply(self, course: Course[State], rng: Random) -> tuple[Event, ...]:
        if course.after.phase is not Phase.MARKER:
            return ()
        state = course.after
        if all((player.spot or 0) <= state.marker for player in state.players):
            state = next_round(state.replace(deck=()))
        state = GAME.run_on(state)
        if state.mover is None or state.phase in _UNPLANNED:
            return ()
        plan = Planner(Judge(state, state.mover, self._weights), LEVELS["medium"].effort).best(state)[0]
        return _this_turn(state, plan.actions)[0]


def _this_turn(seen: State, plan: tuple[Event, ...]) -> tuple[tuple[Event, ...], State]:
    """The plan up to the turn's end, or to a choice that it does not cover, and the state there."""
    state = seen
    for count, action in enumerate(plan, 1):
        state = settled(GAME.take(state, action))
        scrambled = isinstance(action, events.Resolve) and action.operation == "scramble"
        if scrambled or state.ended_by or state.phase in (Phase.MARKER, *_UNPLANNED):
            return plan[:count], state
    return plan, state


def _with_best_card(seen: State, action: Event, rng: Random) -> Event:
    if isinstance(action, events.Stack):
        # A Deny shows the cards, so the best to stack is one that the Hackers have ruled out already.
        card = secret_choices.least_likely(seen.pile, secret_choices.suspicion(seen), rng)
        return events.Stack(ADMIN, card, action.operation)
    if isinstance(action, events.Install):
        key = secret_choices.least_likely(seen.active.hand, odds(belief(seen, action.actor)), rng)
        return events.Install(action.actor, action.virus, key)
    return action


def _unplanned(seen: State, judge: Judge, skill: Level, rng: Random) -> Advice:
    actions = GAME.legal(seen)
    match seen.phase:
        case Phase.KEYS:
            return secret_choices.next_key(seen, skill.curious, rng)
        case Phase.PROTECT:
            return secret_choices.protection(seen, skill.cunning, rng)
        case Phase.SPOTS:
            moves = [action for action in actions if isinstance(action, events.Move)]
            best = max(moves, key=lambda move: judge.spot_value(seen, move.spot))
            return Advice(best, "An early spot leaves room for more turns in the round.")
        case Phase.TOKENS:
            places = [action for action in actions if isinstance(action, events.Place)]
            place = max(places, key=lambda place: (skill.cunning and _safety(seen, place), rng.random()))
            return Advice(place, "It is a long way round for the Hackers.")
        case Phase.OPTIMIZE:
            return _optimize(seen, judge, actions)
    return secret_choices.next_credential(seen, rng)


def _safety(seen: State, place: events.Place) -> tuple[bool, float]:
    """The token that guards Progress goes first, as far as it can from the Hackers' way to the Central."""
    steps = seen.layout.steps[place.cell]

    def away(hacker: Player) -> float:
        return (
            steps[hacker.cell] if hacker.cell else min(steps[cell] for cell in seen.layout.entrances[1]) + 1
        )

    poor = seen.district(place.cell) not in ("entertainment", "nature", "maritime", CENTRAL)
    return place.token == "util", min(map(away, seen.hackers)) + 0.6 * steps[CENTRAL] + 0.7 * poor


def _optimize(seen: State, judge: Judge, actions: list[Event]) -> Advice:
    """Bring the best tile to the Admin's next spot."""
    spots = sorted({action.spot for action in actions if isinstance(action, events.AtSpot)})
    here = (
        seen.task.lifted
        if seen.task.lifted is not None
        else min(spots, key=lambda spot: (spot < seen.marker, spot))
    )

    best = max(spots, key=lambda spot: judge.tile_value(seen, spot))
    if judge.tile_value(seen, best) <= judge.tile_value(seen, here):
        return Advice(events.Done(ADMIN), "The next spot has the best tile already.")
    action = events.Lift(ADMIN, here) if seen.task.lifted is None else events.Swap(ADMIN, best)
    return Advice(action, "It brings the best tile to your next spot.")


BRAIN = Z3r0d4yBrain()
