"""Best-first search over whole turns: it looks further wherever the choice is still in doubt.

A draw is averaged over more of the unseen tiles, the more often that its turn is looked at. A line that has
been followed to the end of the game is settled, and costs no more work.
"""

from heapq import nlargest
from math import log, sqrt
from random import Random

from engine.core.events import Event
from engine.games.attack.ai.turn_values import NARROW_WIN, Option, Valuer, is_quiet
from engine.games.attack.ai.whole_turns import UNKNOWN, Turns, result_so_far, taken
from engine.games.attack.events import Draw, End
from engine.games.attack.state import ACTIONS_PER_TURN, State
from engine.games.attack.tiles import DECK_TILES
from engine.games.attack.view import unseen_tiles

_WIDTH = 16
_CURIOSITY = 0.15
_CAUTION = 0.1
_TILES_GLANCED_AT = 4
_ENDINGS_TRIED = 8
_VISIT_WORK = 20
_IDLING_COST = 0.015
"""Charged for a quiet turn, once for each quiet turn in the row, so that the game keeps moving."""


class Branch:
    """A turn. A lone draw with `gamble` set leaves the second action to be chosen when the tile is seen."""

    def __init__(self, option: Option, cost: float, gamble: bool = False) -> None:
        self.option, self.cost, self.gamble = option, cost, gamble
        self.value = option.value - cost
        self.settled = option.final
        self.visits = 0
        self.outcomes: list[Node] = []

    @property
    def wins(self) -> bool:
        return self.settled and self.value >= NARROW_WIN

    @property
    def trusted_value(self) -> float:
        return self.value if self.settled else self.value - _CAUTION / sqrt(1 + self.visits)


class Node:
    def __init__(self, state: State, branches: list[Branch]) -> None:
        self.state, self.branches, self.visits = state, branches, 1
        self.update()

    def update(self) -> None:
        best = max(self.branches, key=lambda branch: branch.value)
        self.value = best.value
        self.settled = best.wins or all(branch.settled for branch in self.branches)


class TreeSearch:
    def __init__(self, valuer: Valuer, rng: Random) -> None:
        self._valuer = valuer
        # Every line meets the tiles in this order, so that luck favours none of them.
        self._order = rng.sample(DECK_TILES, len(DECK_TILES))
        self._nodes: dict[State, Node] = {}

    def rank(self, seen: State, work: int, first: Event | None = None) -> list[Branch]:
        """The best few turns, or the best few that begin with `first`, the best first.

        With no work, each is judged by the position that it leaves.
        """
        ranked = self.searched(seen, work, first)
        if work and not seen.deck and not ranked[0].wins and (win := self._sure_win(seen, first)):
            return [win, *(each for each in ranked if each.option.result != win.option.result)]
        return ranked

    def searched(self, seen: State, work: int, first: Event | None = None) -> list[Branch]:
        """By the search alone. The network was fitted to games played so, and a change here gives another."""
        lister = self._valuer.lister
        root = self._weighed(seen, lister.turns_after(seen, first)) if first else self._node(seen)
        most = self._valuer.work + work
        while self._valuer.work < most and not root.settled:
            self._visit(root)
        return sorted(root.branches, key=lambda branch: -branch.trusted_value)

    def _sure_win(self, seen: State, first: Event | None) -> Branch | None:
        """A turn that ends the game and wins. The search passes it over when it hopes for a wider margin."""
        lister = self._valuer.lister
        turns = lister.turns_after(seen, first) if first else lister.turns(seen)
        endings = self._valuer.options(seen, {left: turn for left, turn in turns.items() if not left[3]})
        for option in nlargest(_ENDINGS_TRIED, endings, key=lambda option: option.value):
            branch = Branch(option, 0.0)
            if option.value > 0 and not branch.settled:
                self._follow(seen, branch)
            if branch.wins:
                return branch
        return None

    def _node(self, state: State) -> Node:
        if state not in self._nodes:
            self._nodes[state] = self._weighed(state, self._valuer.lister.turns(state))
        return self._nodes[state]

    def _weighed(self, state: State, turns: Turns) -> Node:
        options = self._valuer.options(state, turns)
        start, turn = result_so_far(state), state.turn
        idling = _IDLING_COST * (turn.quiet_before + 1) * turn.quiet

        def cost(option: Option) -> float:
            return idling if not option.final and is_quiet(start, option.result) else 0.0

        best = nlargest(_WIDTH, options, key=lambda option: option.value - cost(option))
        branches = [Branch(option, cost(option)) for option in best]
        return Node(state, branches + self._gamble(state, options))

    def _gamble(self, state: State, options: list[Option]) -> list[Branch]:
        """Drawing in the hope of a tile for the cell beside the token."""
        sites = state.board.sites(state.active.token)
        if state.turn.actions_left < ACTIONS_PER_TURN or 1 not in sites.values():
            return []
        drawing = [option for option in options if option.result[3] >= UNKNOWN]
        lone = next((option for option in drawing if len(option.actions) == 1), None)
        if lone is None:
            return []
        otherwise, valuer = max(option.value for option in drawing), self._valuer
        values = [
            max(
                [
                    otherwise,
                    *(each.value for each in valuer.options(state, valuer.lister.placings(state, tile))),
                ]
            )
            for tile in self._unseen(state)[:_TILES_GLANCED_AT]
        ]
        return [Branch(lone._replace(value=sum(values) / len(values)), 0.0, gamble=True)]

    def _unseen(self, state: State) -> list[int]:
        return sorted(unseen_tiles(state), key=self._order.index)

    def _visit(self, node: Node) -> None:
        self._valuer.work += _VISIT_WORK
        node.visits += 1
        doubt = _CURIOSITY * sqrt(log(node.visits))
        branch = max(
            (branch for branch in node.branches if not branch.settled),
            key=lambda branch: branch.value + doubt / sqrt(1 + branch.visits),
        )
        self._follow(node.state, branch)
        node.update()

    def _follow(self, state: State, branch: Branch) -> None:
        branch.visits += 1
        outcomes = branch.outcomes
        possible = len(state.deck) if branch.option.result[3] >= UNKNOWN else 1
        unsettled = [node for node in outcomes if not node.settled]
        if len(outcomes) < possible and (not unsettled or len(outcomes) ** 2 < 2 * branch.visits):
            outcomes.append(self._node(self._after(state, branch, len(outcomes))))
        elif unsettled:
            self._visit(min(unsettled, key=lambda node: node.visits))
        branch.settled = len(outcomes) == possible and all(node.settled for node in outcomes)
        found = sum(node.value for node in outcomes) / len(outcomes) * (1 if branch.gamble else -1)
        if branch.settled:
            branch.value = found
        else:
            # The first impression is as good a witness as one look ahead.
            branch.value = found + (branch.option.value - found) / (1 + branch.visits) - branch.cost

    def _after(self, state: State, branch: Branch, luck: int) -> State:
        player, deck, actions = state.active.player, state.deck, branch.option.actions
        if Draw(player) in actions:
            unseen = self._unseen(state)
            state = state.replace(deck=(*unseen[luck:], *unseen[:luck]))
        for action in actions:
            state = taken(state, action)
        if state.mover == player and not branch.gamble:
            state = taken(state, End(player))
        return state.replace(deck=deck[: len(state.deck)])
