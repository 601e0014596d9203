from itertools import pairwise, permutations
from operator import eq
from random import Random
from unittest.mock import Mock

import pytest

from engine import new_match
from engine.games.attack.ai.choice import choose, wastes_a_move
from engine.games.attack.ai.levels import LEVELS, RATINGS
from engine.games.attack.ai.network import SCALE, UNITS, Network
from engine.games.attack.ai.whole_turns import TurnLister, pool_mask
from engine.games.attack.game import GAME
from engine.games.attack.state import ACTIONS_PER_TURN, PLAYERS, Phase
from engine.live.selfplay import play_out
from tests.engine.games.attack.setups import event, table


def left_by(state, player):
    me = state.side(player)
    other = state.waiting if state.active.player == player else state.active
    return state.board.cells, me.token, me.exploit, pool_mask(me.pool), pool_mask(other.pool), len(state.deck)


def ends_of_turn(state, player):
    """By the rules alone, and without draws, whose tile a search cannot know."""
    if state.mover != player:
        return {left_by(state, player)}
    actions = [action for action in GAME.legal(state) if action.verb != "draw"]
    return set().union(*(ends_of_turn(GAME.apply(state, action), player) for action in actions))


@pytest.mark.parametrize("options", [{}, {"pool-limit": 3}])
def test_the_searchs_list_of_turns_is_the_rules_list(options):
    match, rng, compared = new_match("attack", options, seed=5), Random(5), 0
    while player := match.to_move:
        state = match.state
        if state.phase is not Phase.SETUP and rng.random() < 0.25:
            listed = TurnLister().turns(GAME.view(state, player))
            assert {result for result in listed if result[-1] == len(state.deck)} == ends_of_turn(
                state, player
            )
            compared += 1
        match.play(rng.choice(match.legal()))
    assert compared > 10


@pytest.mark.parametrize("levels", [("level-1", "level-2"), ("level-3", "level-4"), ("level-5", "level-6")])
def test_no_level_moves_for_nothing(levels):
    line = play_out("attack", {}, levels, 11).history.current.line()
    turns = [
        (before.state, first.action, second.action)
        for before, first, second in zip(line, line[1:], line[2:], strict=False)
        if before.state.phase is Phase.PLAY
        and before.state.turn.actions_left == ACTIONS_PER_TURN
        and first.action.actor == second.action.actor
    ]
    assert len(turns) > 15
    assert [turn for turn in turns if wastes_a_move(*turn)] == []


def test_out_and_back_is_wasted_unless_it_breaches():
    breached, unbreached = (table("b3=22 a3=2", blue_at=at, blue=[1], red=[3]) for at in ("a3w>a3e", "a3e"))
    for state, wasted in ((breached, True), (unbreached, False)):
        assert wastes_a_move(state, event(state, "move a3w"), event(state, "move a3e")) is wasted


def test_the_packed_network_is_the_plain_one():
    rng = Random(1)
    weights = {name: [[rng.randint(-9000, 9000) for _ in range(UNITS)]] for name in "abc"}
    units = [max(0, sum(rows[0][unit] for rows in weights.values())) for unit in range(UNITS)]
    total = sum(rows[0] for rows in Network(weights).rows("abc"))
    assert Network.output(total) == (sum(units[: UNITS // 2]) - sum(units[UNITS // 2 :])) / SCALE


@pytest.fixture(scope="module")
def turn_starts():
    lines = (play_out("attack", {}, ["level-4"] * 2, seed).history.current.line() for seed in range(4))
    return [
        GAME.view(state, state.mover)
        for state in (position.state for line in lines for position in line)
        if state.phase is Phase.PLAY and state.turn.actions_left == ACTIONS_PER_TURN
    ]


def test_each_level_up_to_the_sixth_finds_its_best_turn_more_often(turn_starts):
    levels = sorted(RATINGS, key=RATINGS.get)[:6]
    *weaker, best = ([choose(at, LEVELS[level], Random(0)).actions for at in turn_starts] for level in levels)
    found = [sum(map(eq, turns, best)) for turns in (*weaker, best)]
    assert all(lower < upper for lower, upper in pairwise(found)), found


def test_each_level_above_the_sixth_judges_far_more_positions(turn_starts, monkeypatch):
    judged, real = [], Network.output
    for level in sorted(RATINGS, key=RATINGS.get)[5:]:
        monkeypatch.setattr(Network, "output", output := Mock(wraps=real))
        choose(turn_starts[8], LEVELS[level], Random(0))
        judged.append(output.call_count)
    assert all(0 < 2 * lower < upper for lower, upper in pairwise(judged)), judged


def test_medium_beats_easy_from_either_seat():
    games = [(levels, seed) for levels in permutations(["easy", "medium"]) for seed in range(5)]
    winners = [
        levels[PLAYERS.index(winner)]
        for levels, seed in games
        for winner in play_out("attack", {}, levels, seed).outcome.winners
    ]
    assert winners.count("medium") >= 8
