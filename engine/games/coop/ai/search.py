"""A beam search over what is left of a turn, in which plans compete with those that have spent as much."""

from __future__ import annotations

from engine.games.coop.ai.evaluation import WON, Judge
from engine.games.coop.ai.model import COUNT, Node, Step, roads
from engine.games.coop.ai.moves import Limits, Moves
from engine.games.coop.ai.signals import misleads

_THRIFT = 0.002
"""For each action that is left, so that of two equal plans the shorter wins."""
_DETOUR = 5.0
"""For each step by which a plan ends short of where it was asked to go."""


def _best(nodes: list[Node], count: int) -> list[Node]:
    return sorted(nodes, key=lambda node: -node.score)[:count]


class Search:
    def __init__(self, judge: Judge, limits: Limits, width: int) -> None:
        self._width = width
        self._judge, self._goal, self._moves = judge, limits.goal, Moves(judge, limits)
        self.reached: dict[tuple[object, ...], Node] = {}
        self._deeds: list[list[Node]] = [[] for _ in range(5)]
        self._trips: list[list[Node]] = [[] for _ in range(5)]
        """By the actions that are left. A trip pays later, so it would lose to the deeds."""

    def _extra(self, node: Node) -> float:
        if self._goal < 0:
            return _THRIFT * node.left
        away = roads(node.hosts).steps(self._goal)[node.places[self._judge.known.mover]]
        return _THRIFT * node.left - _DETOUR * away

    def _is_new(self, node: Node) -> bool:
        key = (node.places, node.hands, node.cubes, node.hosts, node.stored)
        before = self.reached.get(key)
        if before and before.left >= node.left:
            return False
        self.reached[key] = node
        node.score = self._judge.rough(node) + self._extra(node)
        return True

    def _act_at(self, node: Node) -> None:
        if node.left:
            for after in self._moves.deeds(node):
                if self._is_new(after):
                    self._deeds[after.left].append(after)

    def _expand(self, node: Node) -> None:
        self._act_at(node)
        walks = self._moves.walks(node)
        for after in walks:
            if self._is_new(after):
                if after.cubes is not node.cubes:
                    self._deeds[after.left].append(after)
                self._act_at(after)
        for after in self._moves.trips(node, walks) if self._width else []:
            if self._is_new(after):
                self._trips[after.left].append(after)
                self._act_at(after)

    def _near_a_win(self, nodes: list[Node]) -> list[Node]:
        """The best in which the mover has the last patch's cards, whatever the network thinks of it."""
        mover = self._judge.known.mover
        last = [node for node in nodes if COUNT[node.patched] == 3] if self._width else []
        return _best([node for node in last if self._moves.has_a_set(node, mover)], 1)

    def run(self, root: Node) -> list[Node]:
        width = self._width
        self._is_new(root)
        self._deeds[root.left].append(root)
        half = (width + 1) // 2
        for left in range(root.left, 0, -1):
            beam = _best(self._deeds[left], max(1, width))
            if beam and beam[0].score > WON / 2:
                break
            beam += [node for node in self._near_a_win(self._deeds[left]) if node not in beam]
            helped = [
                after for node in beam[:half] for after in self._moves.events(node) if self._is_new(after)
            ]
            for node in helped:
                self._act_at(node)
            for node in beam + _best(self._trips[left], half) + _best(helped, half):
                self._expand(node)
        known = self._judge.known
        honest = [end for end in self.reached.values() if self._goal >= 0 or not misleads(known, end)]
        found = _best(honest or [root], 4 + 3 * width)
        for node in found:
            node.score = self._judge.value(node) + self._extra(node)
        return _best(found, len(found))

    def alternatives(self, found: list[Node], count: int) -> list[Node]:
        """After `run`, the best plans that start in other ways than those found."""
        starts = {tuple(end.steps()[:1]) for end in found}
        others: dict[tuple[Step, ...], Node] = {}
        for end in _best(list(self.reached.values()), len(self.reached)):
            if len(others) < count and (start := tuple(end.steps()[:1])) not in starts:
                others.setdefault(start, end)
        for end in others.values():
            end.score = min(found[0].score, self._judge.value(end) + self._extra(end))
        return list(others.values())


def plans(root: Node, judge: Judge, width: int, limits: Limits) -> list[Node]:
    """The positions in which the turn could end, the best first, each with its score."""
    return Search(judge, limits, width).run(root)
