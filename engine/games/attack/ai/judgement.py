"""What the top level makes of a position: its own turn, and the best that begins with any other action."""

from random import Random
from typing import NamedTuple

from engine.ai.brain import TOP_LEVEL
from engine.core.events import Event
from engine.games.attack.ai.choice import choose, valuer_of
from engine.games.attack.ai.levels import ALIASES, LEVELS
from engine.games.attack.ai.tree_search import Branch, TreeSearch
from engine.games.attack.ai.whole_turns import TurnLister, taken, with_last_tile
from engine.games.attack.events import Draw, End
from engine.games.attack.game import GAME
from engine.games.attack.state import ACTIONS_PER_TURN, Phase, State
from engine.games.attack.tiles import HIDDEN

Actions = tuple[Event, ...]

HARD = LEVELS[ALIASES[TOP_LEVEL]]
_ENOUGH_VISITS = 3
_SECOND_LOOK = HARD.work // 4
"""The work for an action that the search passed over."""
_REPLY_WORK = HARD.work // 16


class Line(NamedTuple):
    actions: Actions
    """The rest of the turn. An `end` that follows another action is left out."""
    value: float
    """For the mover, as `Valuer` has it."""
    settled: bool
    """It was followed to the end of the game."""


class Lines:
    """Asking about one action changes neither the best line nor the answer about another."""

    def __init__(self, seen: State, rng: Random) -> None:
        self._seen, self._choice = seen, choose(seen, HARD, rng)
        self._seed = rng.random()
        self.best = _line(self._choice.actions, self._choice.branch)

    def runners_up(self) -> list[Line]:
        """One for each other first action, the best first, as far as the search happened to weigh them."""
        found = {self.best.actions[0]: self.best}
        for branch in self._choice.ranked:
            actions = branch.option.actions or (End(self._seen.active.player),)
            found.setdefault(actions[0], _line(actions, branch))
        return list(found.values())[1:]

    def starting(self, action: Event) -> Line:
        seen, ranked = self._seen, self._choice.ranked
        if action == self.best.actions[0]:
            return self.best
        if seen.phase is Phase.SETUP:
            return _line((action,), next(each for each in ranked if each.option.actions == (action,)))
        # The search has each turn in one order only, so turns are matched by what they leave.
        turns = TurnLister().turns_after(seen, action)
        branch = next(
            (each for each in ranked if each.option.result in turns and self._fits(each, action)), None
        )
        if branch is None or not self._is_weighed(branch):
            work = _SECOND_LOOK * seen.turn.actions_left // ACTIONS_PER_TURN
            branch = TreeSearch(valuer_of(HARD), Random(self._seed)).rank(seen, work, action)[0]
        return _line(turns[branch.option.result] or (action,), branch)

    @staticmethod
    def _fits(branch: Branch, action: Event) -> bool:
        return not branch.gamble or isinstance(action, Draw)

    def _is_weighed(self, branch: Branch) -> bool:
        """A search that has found a win stops, whatever it has yet to look at."""
        best = self._choice.branch
        return branch is best or branch.settled or (branch.visits >= _ENOUGH_VISITS and not best.settled)


def _line(actions: Actions, branch: Branch) -> Line:
    return Line(actions, branch.value, branch.settled)


def expected_reply(end: State) -> Actions:
    """The turn of the player to move, less whatever hangs on a tile that has not been seen."""
    if end.phase not in (Phase.PLAY, Phase.ENDGAME):
        return ()
    # A search takes every unseen tile to be in the deck, so any that was just drawn is put back.
    drawn = end.waiting.pool.count(HIDDEN)
    seen = end.replace(
        waiting=end.waiting.replace(pool=end.waiting.pool[drawn:]), deck=(HIDDEN,) * drawn + end.deck
    )
    state, known = end, []
    for action in TreeSearch(valuer_of(HARD), Random(0)).rank(seen, _REPLY_WORK)[0].option.actions:
        if not isinstance(action, Draw) and not GAME.refusal(state, action):
            known.append(action)
            state = taken(state, action)
    return tuple(known)


def end_of_turn(seen: State, actions: Actions) -> State:
    """A tile that is drawn on the way is HIDDEN, unless it is the last."""
    state, player = with_last_tile(seen), seen.active.player
    for action in actions:
        state = taken(state, action)
    return taken(state, End(player)) if state.mover == player else state


def rest_of_turn(seen: State, actions: Actions) -> Actions:
    """What follows the first action, with the `end` if one is needed."""
    state, player = with_last_tile(seen), seen.active.player
    for action in actions:
        state = taken(state, action)
    return (*actions[1:], *([End(player)] if state.mover == player else []))
