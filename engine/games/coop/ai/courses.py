"""The top level's judgement of any action: the best way to go on after it, and the chance that leaves."""

from functools import cached_property
from random import Random
from statistics import fmean
from typing import NamedTuple

from engine.ai.brain import Advice, Course
from engine.ai.talk import NO_WISHES
from engine.ai.win_chance import FORCED, lowered
from engine.core.events import Event
from engine.games.coop.ai import event_worth
from engine.games.coop.ai.evaluation import WON, Judge
from engine.games.coop.ai.explain import explain
from engine.games.coop.ai.model import Node
from engine.games.coop.ai.moves import Limits, Moves
from engine.games.coop.ai.search import Search, plans
from engine.games.coop.ai.teamwork import ALL_HELP, Planner, best_role, own_limits, searched
from engine.games.coop.ai.translation import actions_of, after_all, for_certain, node_of, situation_of
from engine.games.coop.ai.win_chance import TEAM, CoopChance
from engine.games.coop.cards import HOLIDAY, SEARCH
from engine.games.coop.events import ChooseRole, Discard, End, Grant, Holiday, Keep, Mute, Order, Pass, Vpn
from engine.games.coop.game import GAME
from engine.games.coop.rules.hands import over_limit, playable_events
from engine.games.coop.state import Phase, State

_ONWARD_WIDTH = 3
"""There is an action less to plan, so this finds what the hint's wider search would."""
_RUNNERS_UP = 2
_TRIAL_DEALS = 4


class Line(NamedTuple):
    actions: tuple[Event, ...]
    score: float
    """In the network's log-odds."""


class Judgement:
    """Of one seat's view, by the search that a hint of this `width` has just made."""

    def __init__(self, seen: State, model: CoopChance, width: int) -> None:
        self._seen, self._model, self._width = seen, model, width
        self._root, self._limits = node_of(seen), ALL_HELP
        self._planned: list[Line] = []

    @cached_property
    def _judge(self) -> Judge:
        return Judge(situation_of(self._seen), self._root)

    def courses(self, hint: Advice, asked: Event | None, rivals: int) -> list[Course[State]]:
        seen, seat = self._seen, hint.action.actor
        if seen.taking_actions:
            self._plan(ALL_HELP)
            if self._planned[0].actions[0].actor != seat or not self._found(hint.action):
                self._plan(own_limits(seen, seat))
        meant = (line for line in self._found(hint.action) if _own(line, seat)[: len(hint.plan)] == hint.plan)
        best = next(meant, None) or self._line(hint.action)
        lines = {hint.action: best} | ({asked: self._line(asked)} if asked and asked != hint.action else {})
        most = len(lines) + max(rivals, _RUNNERS_UP)
        for line in self._others(seat, rivals):
            if len(lines) < most and line.actions[0].actor == seat:
                lines.setdefault(line.actions[0], line)
        first, *others = self._rated(list(lines.values()))
        return [first._replace(why=hint.why), *others]

    def out_of_turn(self, action: Event) -> tuple[Course[State], Course[State]]:
        """Waiting keeps the card, and leaves the mover to do without it."""
        seen = self._seen
        if seen.taking_actions:
            self._plan(Limits())
        waiting = self._planned[0] if self._planned else self._onward(())
        held, played = self._rated([waiting, self._line(action)])
        own = Planner(seen, action.actor, self._width, NO_WISHES).interjection() if self._planned else None
        chance = held.chance if own and own.action == action else played.chance
        return held._replace(actions=(), why=""), played._replace(chance=chance)

    def _plan(self, limits: Limits) -> None:
        self._limits = limits
        self._planned = [self._told(end) for end in searched(self._seen, self._width, limits)]

    def _told(self, end: Node) -> Line:
        return Line(actions_of(self._seen, end) or (End(self._seen.turn.seat),), end.score)

    def _found(self, action: Event) -> list[Line]:
        return [line for line in self._planned if line.actions[0] == action]

    def _others(self, seat: str, rivals: int) -> list[Line]:
        if not self._seen.taking_actions:
            legal = (each for each in GAME.legal(self._seen) if not isinstance(each, Vpn | Grant | Mute))
            lines = [self._line(each) for each in legal if rivals or isinstance(each, Pass)]
            return sorted(lines, key=lambda line: -line.score)
        if not rivals:
            return self._planned
        search = Search(self._judge, own_limits(self._seen, seat), _ONWARD_WIDTH)
        ends = search.run(self._root)
        wider = map(self._told, ends + search.alternatives(ends, 2 * rivals))
        return sorted([*self._planned, *wider], key=lambda line: -line.score)

    def _line(self, action: Event) -> Line:
        seen = self._seen
        if isinstance(action, ChooseRole):
            return Line((action,), fmean(_dealt_value(seen, action, Random(n)) for n in range(_TRIAL_DEALS)))
        if isinstance(action, Pass):
            return Line((action,), self._onward(()).score)
        if isinstance(action, End):
            return self._with_an_event(self._seen, (action,), self._root)
        if isinstance(action, Mute | Order | Keep) or type(action) in event_worth.CARD_OF:
            return self._against_infections(action)
        found = self._found(action)
        spent = not after_all(self._seen, [action]).turn.actions_left
        return found[0] if found and not spent else self._onward((action,))

    def _onward(self, first: tuple[Event, ...]) -> Line:
        state = after_all(self._seen, first)
        node = Moves(self._judge, self._limits).all_within_limit(node_of(state))
        if node.left and not state.turn.drawn:
            end = plans(node, self._judge, _ONWARD_WIDTH, self._limits)[0]
            return Line((*first, *actions_of(state, end)), end.score)
        return self._with_an_event(state, first, node)

    def _with_an_event(self, state: State, first: tuple[Event, ...], node: Node) -> Line:
        """The last action does not forgo the VPN or the Grant, which can still be played before the draw."""
        uses = Moves(self._judge, self._limits).events(node) if self._planned else []
        end = max([node, *uses], key=self._judge.value)
        return Line((*first, *actions_of(state, end)), self._judge.value(end))

    def _against_infections(self, action: Event) -> Line:
        """The network does not time these Events, so they are weighed as the computer times them."""
        seen, known, node = self._seen, self._judge.known, self._root
        card = event_worth.CARD_OF.get(type(action))
        instead_of_discard = seen.phase is Phase.DISCARD and card in seen.member(action.actor).hand
        instead_of_discard &= over_limit(seen) == action.actor
        rest = self._planned[0] if self._planned else self._onward(())
        if card and instead_of_discard:
            rest = self._onward((Discard(action.actor, card),))
            gain = event_worth.spared(seen, known, node, action)
        elif card:
            gain = event_worth.spared(seen, known, node, action) - event_worth.kept(seen, known, action)
        elif isinstance(action, Mute):
            skip = Holiday(action.actor)
            later = seen.phase is not Phase.INFECT and {HOLIDAY, SEARCH} & {
                *playable_events(seen, action.actor)
            }
            forgone = event_worth.spared(seen, known, node, skip) - event_worth.kept(seen, known, skip)
            gain = -max(0.0, forgone) if later else 0.0
        else:
            gain = -event_worth.harm_of_order(seen, known, node, action)
        return Line((action,), rest.score + (gain and gain * event_worth.price_of_an_outbreak(known, node)))

    def _rated(self, lines: list[Line]) -> list[Course[State]]:
        """The first has the chance of where it ends, and the others fall short of that by their scores."""
        model, found, top = self._model, list[Course[State]](), lines[0].score
        for line in lines:
            known, actions = for_certain(self._seen, line.actions)
            after = after_all(known, [each for each in actions if _is_foreseen(each)])
            if line.score > WON / 2 and actions == line.actions:
                chance = FORCED
            elif found and top < WON / 2:
                chance = lowered(found[0].chance, model.slope() * max(0.0, top - line.score))
            elif known.phase is Phase.SETUP or known.turn.drawn or known.search.seat:
                chance = model.chances(known)[TEAM]
            else:
                chance = model.unless_won(after)
            why = explain(self._seen, line.actions).words if actions else ""
            stops_early = known.taking_actions and after.turn.actions_left and actions == line.actions
            if stops_early and chance < FORCED and all(map(_is_foreseen, actions)):
                actions += (End(known.turn.seat),)
            found.append(Course(actions, chance, why, after))
        return found


def _own(line: Line, seat: str) -> tuple[Event, ...]:
    return tuple(action for action in line.actions if action.actor == seat)


def _is_foreseen(action: Event) -> bool:
    """Whether a view can tell what it does, and whether the network is asked about that."""
    return not isinstance(action, End | Order | Keep) and type(action) not in event_worth.CARD_OF


def _dealt_value(seen: State, choice: ChooseRole, rng: Random) -> float:
    """Of one deal, after the others have chosen as the computer would."""
    state = GAME.apply(seen, choice)
    while state.phase is Phase.SETUP:
        state = GAME.apply(state, GAME.roll(state, rng) if state.chance_due else best_role(state))
    return Judge(situation_of(state), node_of(state)).value(node_of(state))
