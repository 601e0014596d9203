"""The Admin's race: the work that is left to do, and how near a Hacker is to spoiling it."""

from functools import lru_cache
from math import ceil

from engine.games.z3r0d4y.ai.weights import Weights
from engine.games.z3r0d4y.cards import JACK_IN
from engine.games.z3r0d4y.rules.hackers import district_gain
from engine.games.z3r0d4y.rules.initiative import wait_for
from engine.games.z3r0d4y.rules.operations import n_for
from engine.games.z3r0d4y.rules.travel import in_range
from engine.games.z3r0d4y.state import Player, State

SCORING = ("progress", "singularity")
_SURE_DENY = 0.9
"""Few Hackers spare a stack with which the Admin's next turn would win."""
_SPOTS_A_TURN = 2
"""How far a Hacker in a hurry moves on the track."""


@lru_cache(maxsize=4096)
def work_left(need: int, table: tuple[int, ...], action: float, price: float) -> float:
    """The least that `need` more points cost by Progress. Points come in lumps, so some are worth little."""
    if need <= 0:
        return 0.0
    return min(
        (cards + 1) * action + price + work_left(need - n, table, action, price)
        for cards, n in enumerate(table, 1)
        if n
    )


def has_pawn(state: State, cell: str, spot: int) -> bool:
    """Whether a turn at that spot could land there, if nobody else does first. A new round restores pawns."""
    return bool(state.pawns_on(cell)) or spot < state.marker


def deny_chance(state: State, hacker: Player, cell: str, name: str, weights: Weights) -> float:
    """That this Hacker gets to the token on that cell, and pays to deny that operation."""
    cards = len(state.stack_on(name))
    spot, admins_spot = hacker.spot or 0, state.admin.spot or 0
    head_start = wait_for(state, admins_spot) - wait_for(state, spot)
    jumps = 1 + min(state.layout.steps[near][cell] for near in in_range(state, hacker, hacker.boon))
    if jumps == 1 and head_start > 0 and has_pawn(state, cell, spot) and funds(state, hacker, cell) >= cards:
        need = state.target_score - state.admin.score
        decisive = name in SCORING and n_for(state, name, cards + bool(state.pile)) >= need
        return _SURE_DENY if decisive else weights.deny_risk
    if hacker.credits + 3 < cards or not has_pawn(state, cell, min(spot, admins_spot)):
        return 0.0
    if max(2, jumps) <= ceil((head_start + 1) / _SPOTS_A_TURN):
        return weights.later_deny_risk
    return weights.exposure / jumps


def funds(state: State, hacker: Player, cell: str) -> int:
    """The credits that they would have on landing there in their next turn, and using the district."""
    effect, credits = state.face(hacker.spot or 0)
    tile = {"gain": credits, "pay": -credits, "pointer": 2}.get(effect, 0)
    held = hacker.credits + hacker.copies("alice") + tile - (0 if hacker.cell else JACK_IN.credits)
    return held + district_gain(state.district(cell), hacker.replace(credits=held)).credits
