"""The computer player, on either side: its levels, and its part in hints and reviews."""

from random import Random

from engine.ai.brain import Advice, Assessment, Brain
from engine.core.events import Event
from engine.games.z3r0d4y import events
from engine.games.z3r0d4y.ai import secret_choices
from engine.games.z3r0d4y.ai.evaluation import Judge, Weights
from engine.games.z3r0d4y.ai.explain import explain
from engine.games.z3r0d4y.ai.search import Effort, Planner
from engine.games.z3r0d4y.ai.win_chance import chances
from engine.games.z3r0d4y.cards import ADMIN, CENTRAL
from engine.games.z3r0d4y.deduction import belief, odds
from engine.games.z3r0d4y.game import GAME
from engine.games.z3r0d4y.state import Phase, Player, State

EFFORTS = {"easy": Effort(2, 1, wary=False), "medium": Effort(4, 1), "hard": Effort(6, 2)}
_EASY_MISJUDGEMENT = 0.5
_EASY_MEMORY = 2
"""How many of its own hacks and peeks it remembers."""
_WORST_LOSS = 12.0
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
    def __init__(self, weights: Weights | None = None) -> None:
        self._weights = weights or Weights()

    def advise(self, seen: State, level: str, rng: Random) -> Advice:
        seat = seen.mover or ADMIN
        if level == "easy":
            seen = _forgetful(seen, seat)
        judge = Judge(seen, seat, self._weights)
        if seen.phase in _UNPLANNED:
            return _unplanned(seen, judge, level, rng)
        plans = Planner(judge, EFFORTS[level]).best(seen)
        if level == "easy":
            plans.sort(key=lambda plan: -plan.value - rng.gauss(0, _EASY_MISJUDGEMENT))
        return Advice(_with_best_card(seen, plans[0].actions[0], rng), explain(seen, plans[0].actions))

    def assess(self, seen: State, played: Event | None, rng: Random) -> Assessment:
        judge, advice = Judge(seen, seen.mover or ADMIN, self._weights), self.advise(seen, "hard", rng)
        now, loss = chances(seen, judge), 0.0
        if played and played != advice.action and seen.phase not in _UNPLANNED:
            planner = Planner(judge, EFFORTS["hard"])
            best, taken = (planner.best(seen, action)[0].value for action in (advice.action, played))
            loss = (
                now[judge.seat] - chances(seen, judge, min(_WORST_LOSS, max(0.0, best - taken)))[judge.seat]
            )
        return Assessment(now, advice, max(0.0, loss))


def _forgetful(seen: State, seat: str) -> State:
    """Scrambles are never forgotten: without one, what is learnt after it could fit no credentials at all."""
    own = [index for index, note in enumerate(seen.notes) if note.seat == seat][-_EASY_MEMORY:]
    kept = (note for index, note in enumerate(seen.notes) if index in own or note.kind == "scramble")
    return seen.replace(notes=tuple(kept))


def _with_best_card(seen: State, action: Event, rng: Random) -> Event:
    if isinstance(action, events.Stack):
        # A Deny shows the cards, so the best to stack is one that the Hackers have ruled out already.
        card = secret_choices.least_likely(seen.pile, secret_choices.suspicion(seen), rng)
        return events.Stack(ADMIN, card, action.operation)
    if isinstance(action, events.Install):
        key = secret_choices.least_likely(seen.active.hand, odds(belief(seen, action.actor)), rng)
        return events.Install(action.actor, action.virus, key)
    return action


def _unplanned(seen: State, judge: Judge, level: str, rng: Random) -> Advice:
    actions = GAME.legal(seen)
    match seen.phase:
        case Phase.KEYS:
            return secret_choices.next_key(seen, level == "hard", rng)
        case Phase.PROTECT:
            return secret_choices.protection(seen, level != "easy", rng)
        case Phase.SPOTS:
            moves = [action for action in actions if isinstance(action, events.Move)]
            best = max(moves, key=lambda move: judge.spot_value(seen, move.spot))
            return Advice(best, "An early spot leaves room for more turns in the round.")
        case Phase.TOKENS:
            places = [action for action in actions if isinstance(action, events.Place)]
            place = max(places, key=lambda place: (level != "easy" and _safety(seen, place), rng.random()))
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
