"""The best few plans, judged again in several deals of the hidden cards by the network that sees them all."""

from __future__ import annotations

from copy import copy
from random import Random

from engine.games.coop.ai.evaluation import WON, Judge
from engine.games.coop.ai.model import Node

_MOST_PLANS = 10
_WITHIN = 0.25
"""Of the best plan, in log-odds."""
_TRUST = 0.7
"""In the deals, against the first look."""


def dealt(node: Node, hands: list[int], hope: int) -> Node:
    """With these hidden cards in the hands, and without the one that was hoped for."""
    after = node.then(None, 0)
    after.hands = tuple([hand & ~hope | hands[seat] for seat, hand in enumerate(node.hands)])
    return after


def second_look(ends: list[Node], judge: Judge, deals: int, rng: Random, hope: int = 0) -> list[Node]:
    """`ends` come and go with the best first. `hope` is a card that was put in a hand on a guess."""
    best = ends[0]
    if not (deals and any(judge.known.hidden)) or best.score > WON / 2 or best.shown & hope:
        return ends
    close = [end for end in ends[:_MOST_PLANS] if end.score > best.score - _WITHIN and not end.shown & hope]
    if len({tuple(end.steps()[:1]) for end in close}) == 1:
        return ends
    hidden, totals = judge.hidden_without(hope), [0.0] * len(close)
    for _ in range(deals):
        hands = hidden.deal(rng)
        spectator = judge.spectator((judge.known.unseen | hope) & ~sum(hands))
        for at, end in enumerate(close):
            totals[at] += spectator.value(dealt(end, hands, hope))
    judged = [copy(end) for end in close]
    for at, end in enumerate(judged):
        end.score += _TRUST * (totals[at] / deals - judge.value(end))
    return sorted(judged, key=lambda end: -end.score)
