"""The ways to play a position, each with its chance, for reviews and analysis."""

from engine.ai.brain import Advice, Course
from engine.ai.win_chance import FORCED, lowered
from engine.core.events import Event
from engine.games.coop.ai.evaluation import WON, Judge
from engine.games.coop.ai.explain import explain
from engine.games.coop.ai.model import Node
from engine.games.coop.ai.moves import Moves
from engine.games.coop.ai.search import Search, plans
from engine.games.coop.ai.teamwork import own_limits
from engine.games.coop.ai.translation import actions_of, after_all, node_of, situation_of
from engine.games.coop.ai.win_chance import TEAM, CoopChance
from engine.games.coop.cards import named
from engine.games.coop.events import Discard, End
from engine.games.coop.game import GAME
from engine.games.coop.state import State

STAYING = "Nothing within reach is worth more than staying here."
_WIDTH = 3
_ALTERNATIVES = 16
_UNPLANNED_EVENTS = ("search", "holiday", "harden")


def _best_after(seen: State, first: Event, judge: Judge) -> tuple[Node, tuple[Event, ...]]:
    state = after_all(seen, [first])
    node, limits = node_of(state), own_limits(state, state.turn.seat)
    if not isinstance(first, Discard):
        for seat in range(len(state.team)):
            node = Moves(judge, limits).within_limit(node, seat)
    best = plans(node, judge, _WIDTH, limits)[0]
    return best, (first, *actions_of(state, best))


def turns(seen: State, model: CoopChance, also: Event | None) -> list[Course[State]]:
    root, seat = node_of(seen), seen.turn.seat
    judge, now = Judge(situation_of(seen), root), model.chances(seen)[TEAM]
    search = Search(judge, own_limits(seen, seat), _WIDTH)
    ends = search.run(root)
    ends = ends[:1] if also else ends + search.alternatives(ends, _ALTERNATIVES)
    found = [(end, actions_of(seen, end)) for end in ends]
    if also and also.verb not in _UNPLANNED_EVENTS and found[0][1][:1] != (also,):
        found.append(_best_after(seen, also, judge))
    found.sort(key=lambda plan: -plan[0].score)
    best, firsts = found[0][0].score, dict[Event, Course[State]]()
    for end, actions in found:
        if (first := actions[0] if actions else End(seat)) in firsts:
            continue
        after = after_all(seen, actions)
        why = STAYING if isinstance(first, End) else explain(seen, actions)
        if end.score > WON / 2:
            chance = FORCED
        else:
            actions += (End(seat),) * bool(after.turn.actions_left)
            chance = (
                model.unless_won(after)
                if best > WON / 2
                else lowered(now, model.slope() * (best - end.score))
            )
        firsts[first] = Course(actions, chance, why, after)
    return list(firsts.values())


def discards(seen: State, model: CoopChance, advice: Advice) -> list[Course[State]]:
    judge, now = Judge(situation_of(seen), node_of(seen)), model.chances(seen)[TEAM]
    values = {a: _best_after(seen, a, judge)[0].score for a in GAME.legal(seen) if isinstance(a, Discard)}
    best, found = max(values.values()), []
    for action, value in values.items():
        after = after_all(seen, [action])
        gave_up_a_win = best > WON / 2 > value
        chance = model.unless_won(after) if gave_up_a_win else lowered(now, model.slope() * (best - value))
        why = advice.why if action == advice.action else f"To let go of {named(action.card)}."
        found.append(Course((action,), chance, why, after))
    return sorted(found, key=lambda course: -course.chance)
