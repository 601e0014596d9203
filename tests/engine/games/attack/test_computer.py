from random import Random

import pytest

from engine.games.attack.ai.player import BRAIN
from engine.games.attack.game import GAME
from engine.games.attack.view import unseen_tiles
from engine.live.selfplay import play_out
from engine.storage.text import read_text
from tests.engine.games.attack.setups import after, event, shown, table
from tests.engine.games.playing import advice_in

WEST = "b3=22 a3=2"


def advice(state, level="hard"):
    return advice_in(GAME, GAME.view(state, state.mover), level, 0)


def turn_played(state, level="hard"):
    player = state.active.player
    while state.mover == player:
        state = GAME.apply(state, advice(state, level).action)
    return state


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_other_hand_does_not_change_the_opening(level):
    rest = [1, 2, 3, 4, 5, 7, 8, 9, 10, 11, 15, 16, 17, 19, 21, 23, 24, 25, 6]
    one, other = (
        read_text(f"game: attack\nfirst: red\ndeck: 12 20 22 18 14 {' '.join(map(str, order))}").state
        for order in (rest, rest[::-1])
    )
    assert one.waiting.pool != other.waiting.pool
    assert advice(one, level) == advice(other, level)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_order_of_the_deck_does_not_change_the_action(level):
    state = play_out("attack", {}, ["easy", "easy"], 3).position(14).state
    other = state.replace(deck=state.deck[::-1])
    assert other != state
    assert advice(other, level) == advice(state, level)


def test_it_knows_the_last_tile_of_the_deck_by_elimination():
    line = play_out("attack", {}, ["easy", "easy"], 3).history.current.line()
    state = next(position.state for position in line if len(position.state.deck) == 1)
    assert unseen_tiles(GAME.view(state, state.mover)) == list(state.deck)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_in_the_final_turn_it_breaches_and_runs_to_the_far_end(level):
    final = after(table(WEST, blue=[1], red=[3], deck=()), "end", "discard 3")
    assert shown(final, "phase", "to_move") == ("endgame", "blue")
    best = max(
        shown(GAME.apply(middle, second), "blue.score")
        for middle in (GAME.apply(final, first) for first in GAME.legal(final))
        for second in GAME.legal(middle)
    )
    assert shown(turn_played(final, level), "blue.score") == best > [2, 0]


@pytest.mark.parametrize("level", ["level-7", "hard"])
def test_it_ends_the_game_when_it_is_ahead(level):
    state = table(WEST, blue_at="a3w>b3e", blue=[5], red=[7, 11], deck=())
    assert shown(turn_played(state, level), "phase") == "endgame"


def test_it_keeps_the_game_going_when_an_empty_pool_would_lose():
    state = table("d3=10 e3=18", red_at="e3e>c3n", blue=[], red=[1, 2, 7, 11, 16, 22], deck=())
    assert shown(state, "red.score") > [1, 0]
    assert shown(turn_played(state), "phase") == "play"


def test_a_review_finds_a_planted_blunder_and_not_the_best_action():
    final = after(table(WEST, blue_at="a3w!", blue=[1], red=[3], deck=()), "end", "discard 3")
    final = final.replace(board=table(f"{WEST} d3=10 e3=18").board, waiting=table(red_at="e3e>d3e").waiting)
    seen = GAME.view(final, final.mover)
    end = event(final, "end")
    best, blunder = (BRAIN.judge(seen, Random(0), end)[0], course_of(seen, end))
    assert (best.chance, blunder.chance) == pytest.approx((0.99, 0.01))
    assert BRAIN.why_better(seen, best, blunder, Random(0)).words.startswith(
        "With the better finish, you win"
    )


def course_of(seen, action):
    return next(each for each in BRAIN.judge(seen, Random(0), action) if each.actions[0] == action)


@pytest.mark.parametrize("at", [0, 1, 9, 40])
def test_each_kind_of_action_is_judged_and_asking_changes_nothing(at):
    state = play_out("attack", {}, ["easy", "easy"], 3).position(at).state
    seen = GAME.view(state, state.mover)
    hint = BRAIN.judge(seen, Random(0))[0]
    assert hint.actions[0] == BRAIN.advise(seen, "hard", Random(0)).action
    chances = set()
    for action in {action.verb: action for action in GAME.legal(seen)}.values():
        courses = BRAIN.judge(seen, Random(0), action)
        assert courses[0] == hint
        chances |= {each.chance for each in courses if each.actions[0] == action}
    assert min(chances) < hint.chance


def test_a_hint_says_what_the_action_achieves():
    state = table(WEST, blue_at="a3e", blue=[1], red=[3], deck=())
    assert advice(after(state, "end", "discard 3")).why.startswith("Breaches the firewall at a3")
