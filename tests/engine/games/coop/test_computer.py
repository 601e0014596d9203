import pytest

from engine.ai.advice import advise
from engine.live.selfplay import play_out
from engine.match.view import movers_view
from game.study.puzzles import bundled_puzzles
from tests.engine.games.coop.setups import BLUE, GAME, after, table
from tests.engine.games.playing import advice_in


def advice(state, level="medium"):
    return advice_in(GAME, GAME.view(state, state.mover), level, 1)


@pytest.mark.parametrize("level", ["medium", "hard"])
def test_it_finds_a_win_three_actions_away(level):
    state = table(f"@bogota {BLUE}", patched=("black", "red", "yellow"), deck="")
    for _ in range(3):
        state = GAME.apply(state, advice(state, level).action)
    assert state.ended_by == "patched"


def test_it_cleans_a_place_that_is_about_to_lose_the_game():
    state = table(cubes="atlanta=3", deck="discovery osaka seoul lima", turned="atlanta", outbreaks=7)
    for _ in range(4):
        state = GAME.apply(state, advice(state).action) if state.mover == "p1" else state
    assert state.count_at("atlanta", "blue") < 3


def test_it_keeps_the_cards_of_a_patch_when_it_must_discard():
    state = after(table(f"@tokyo {BLUE} lima cairo"), "end")
    assert advice(state).action.card not in BLUE.split()


def test_a_team_of_medium_can_win():
    options = {"seats": "3", "roles": "sysadmin,software-developer,security-researcher"}
    assert any(play_out("co-op", options, ["medium"] * 3, seed).outcome.winners for seed in range(4))


@pytest.mark.parametrize(
    "known_as", ["643512f56b", "b62efc1b69"], ids=["past a discard", "after a hand-over"]
)
def test_hard_finds_a_win_that_its_beam_could_lose(known_as):
    match = next(each for each in bundled_puzzles() if each.id == known_as).match()
    turn = match.state.turn.number
    while match.to_move and match.state.turn.number == turn:
        match.play(advise(movers_view(match), "hard").action)
    assert match.state.ended_by == "patched"
