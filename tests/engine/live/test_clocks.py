from math import inf

import pytest

from engine import IllegalActionError
from engine.live.attention import Attention
from engine.live.game import LiveGame
from engine.live.intents import Act, Consent, Pause, Redo, TakeBack
from engine.live.worker import SameProcess
from tests.engine.live.tables import act, live_game, opened


def wait(live, start, seconds):
    for now in range(start, start + seconds + 1):
        live.tick(now)
    return dict(zip(live.match.players, (left / 1000 for left in live.view().clocks), strict=True))


def test_the_mover_is_charged_and_earns_the_increment():
    live = opened(clock="1+2")
    assert wait(live, 0, 10) == {"blue": 62, "red": 52}
    act(live, "end")
    assert wait(live, 10, 1) == {"blue": 61, "red": 54}


@pytest.mark.parametrize("again", [Redo(), Act("end")])
def test_undo_and_the_same_action_again_gives_nobody_their_time_back(again):
    live = opened(clock="1", undo="free")
    wait(live, 0, 20)
    act(live, "end")
    assert wait(live, 20, 32) == {"blue": 28, "red": 40}
    live.take("red", TakeBack())
    live.take("red", again)
    assert wait(live, 52, 0) == {"blue": 28, "red": 40}


def test_the_clocks_stand_in_a_pause_for_a_question_out_of_sight_and_in_sleep():
    live = opened(clock="1", undo="consent")
    live.take("blue", Pause(True))
    assert (wait(live, 0, 5)["red"], live.rest) == (60, inf)
    with pytest.raises(IllegalActionError, match="paused"):
        act(live)
    live.take("red", Pause(False))
    live.take("blue", TakeBack())
    assert wait(live, 5, 5)["red"] == 60
    live.take("red", Consent(False))
    live.attend(print, Attention(away=True))
    assert wait(live, 10, 5)["red"] == 60
    live.attend(print, Attention(busy=True))
    assert wait(live, 15, 5)["red"] == 55
    assert (wait(live, 3600, 5)["red"], live.view().paused) == (55, True)


def test_whoever_runs_out_loses_for_good():
    live = opened(clock="1", undo="free")
    wait(live, 0, 60)
    assert live.match.result() == "Blue wins on time"
    assert "on time" in live.view().undo.refusal


def test_a_game_that_was_left_comes_back_paused_with_its_time():
    live = opened(clock="1")
    wait(live, 0, 2)
    live.close()
    view = LiveGame(live.match, SameProcess()).view()
    assert (view.paused, view.clocks) == (True, (60_000, 58_000))


def test_a_computer_that_has_chosen_waits_for_people_at_no_cost():
    live = live_game(options={"first": "red"}, clock="1", red_seat="easy")
    live.attend(print, Attention(busy=True))
    assert (wait(live, 0, 9)["red"], live.position.depth) == (60, 0)
    live.attend(print, Attention(settles_at=10, reading_time=2))
    assert (wait(live, 9, 2)["red"], live.position.depth, live.rest) == (60, 0, 1)
    live.tick(12)
    assert live.position.depth == 1
