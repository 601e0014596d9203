# cython: language_level=3, infer_types=True, boundscheck=False, wraparound=False, auto_pickle=False
"""The co-op's planner and cards, compiled, since its networks need more games than Python can play in hours.

Each part follows the engine's file of the same name, which says what its figures and constants mean.
tests/training/test_coop_quick.py holds them to the engine.
"""

cimport cython
from libc.math cimport INFINITY, exp, log, pow
from libc.string cimport memcpy, memset

import math

from engine.games.coop import state
from engine.games.coop.ai import infection_risk, model, moves, patch_progress, tells

include "model.pxi"
include "sight.pxi"
include "patch_progress.pxi"
include "infection_risk.pxi"
include "hand_over_chances.pxi"
include "evaluation.pxi"
include "moves.pxi"
include "search.pxi"
include "table.pxi"
include "self_play.pxi"


def judged(Table table, int seat, bint drawn, list networks):
    """The figures of a position as a seat sees it, or as everybody does at -1, and their value."""
    cdef Judge judge = Judge(sight_of(&table, seat, drawn), networks)
    node = &judge.sight.table.node
    return memoryview(judge.recorded(node)).cast("d").tolist(), judge.value(node)


def searched(Table table, list networks):
    """Every plan that the mover's search reaches, the chosen one first, as its steps and where each leads."""
    cdef Search search = Search(Judge(sight_of(&table, table.mover, False), networks), VPN | GRANT)
    search.run()
    reached = [line(&plans[at]) for at in range(search.moves.size) if plans[at].reached]
    return [line(search.choice(0)), *reached]


cdef list line(Plan* plan):
    if not plan.parent:
        return []
    return line(plan.parent) + [(model.Step(VERBS[plan.verb], plan.seat, plan.what, plan.detail), plan.node)]


def redealt(Table table):
    redeal(&table)
    return table


def after_event(Table table, Cards event):
    play_event(&table, event)
    return table
