"""What holds in every position of seeded random games, and how many ways there are to go on."""

from functools import cache
from itertools import product
from random import Random

import pytest

from engine import IllegalActionError, load
from engine.core.game import ONLOOKER
from engine.games.attack.events import Discard, Draw, End, Move, Open, Place, Steal
from engine.games.attack.game import GAME
from engine.games.attack.grid import CELLS, NODES
from engine.games.attack.state import PLAYERS, Phase
from engine.games.attack.tiles import ANGLES, HIDDEN, TILES
from engine.games.attack.view import unseen_tiles
from engine.live.selfplay import play_out
from tests.engine.games.attack.setups import DATA

SEEDS = range(8)


@cache
def states(seed):
    match = play_out("attack", {"pool-limit": ("none", "3")[seed % 2]}, ["random", "random"], seed)
    return [position.state for position in match.history.current.line()]


@cache
def turn_actions(player):
    """Every action that can be written, but for opening and resigning."""
    return frozenset(
        [
            Draw(player),
            End(player),
            *(kind(player, tile) for kind in (Steal, Discard) for tile in TILES),
            *(Move(player, node) for node in NODES),
            *(Place(player, *laying) for laying in product(TILES, CELLS, ANGLES)),
        ]
    )


@cache
def openings(player):
    return frozenset(Open(player, *opening) for opening in product(TILES, CELLS, ANGLES, TILES))


def accepted(state, actions):
    found = set()
    for action in actions:
        try:
            GAME.apply(state, action)
        except IllegalActionError:
            continue
        found.add(action)
    return found


@pytest.mark.parametrize("seed", SEEDS)
def test_of_all_turn_actions_exactly_the_listed_ones_apply(seed):
    everything = turn_actions("blue") | turn_actions("red")
    for state in [*Random(seed).sample(states(seed)[2:], 10), *states(seed)[-3:]]:
        assert accepted(state, everything) == set(GAME.legal(state))


@pytest.mark.parametrize("depth", [0, 1, 2])
def test_of_all_openings_exactly_the_listed_ones_apply(depth):
    state = states(0)[depth]
    player = state.active.player
    assert accepted(state, openings(player) | turn_actions(player)) == set(GAME.legal(state))


@pytest.mark.parametrize("seed", SEEDS)
def test_tiles_are_conserved(seed):
    for state in states(seed):
        placed = [tile for tile, _, _ in state.board.tiles()]
        held = [*state.active.pool, *state.waiting.pool]
        assert sorted([*placed, *held, *state.deck, *state.discarded]) == list(range(1, 26))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("viewer", [*PLAYERS, ONLOOKER])
def test_a_view_hides_the_deck_and_in_setup_the_other_hand_and_nothing_else(seed, viewer):
    for state in states(seed):
        seen, secret = GAME.view(state, viewer), list(state.deck)
        assert seen.deck == (HIDDEN,) * len(state.deck)
        for side in (state.active, state.waiting):
            if state.phase is Phase.SETUP and side.player != viewer:
                secret += side.pool
                side = side.replace(pool=(HIDDEN,) * len(side.pool))
            assert seen.side(side.player) == side
        assert unseen_tiles(seen) == sorted(secret)
        assert seen.replace(deck=state.deck, active=state.active, waiting=state.waiting) == state


def count_lines(state, depth):
    actions = GAME.legal(state)
    if depth == 1:
        return len(actions)
    following = (GAME.apply(state, action) for action in actions)
    return sum(count_lines(shuffled(each), depth - 1) for each in following)


def shuffled(state):
    """Any order would do for counting openings, so the deck is put in order."""
    if not state.chance_due:
        return state
    return GAME.apply(state, GAME.parse(f"deck: {' '.join(map(str, sorted(state.deck)))}"))


# Pinned from this engine, to catch a change. The reference games vouch for the first of each list.
@pytest.mark.parametrize(
    ("name", "at", "counts"),
    [
        ("rulebook-endgame", 0, [136, 8160]),
        ("rulebook-endgame", 2, [23, 382, 4777]),
        ("pool-limit", 20, [10, 215, 6577]),
        ("thieves", 4, [22, 613, 10597]),
        ("both-ghost", 60, [24, 518, 7439]),
    ],
)
def test_move_counts(name, at, counts):
    state = load(DATA / f"{name}.txt").position(at).state
    assert [count_lines(state, depth + 1) for depth in range(len(counts))] == counts
