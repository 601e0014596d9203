"""The pause before a draw, and answers given in advance."""

import pytest

from engine import IllegalActionError
from engine.live.game import LiveGame
from engine.live.intents import Act, Draw, Hold, TakeBack
from engine.live.worker import SameProcess
from tests.engine.live.tables import act, dealt


def walked(match):
    live = LiveGame(match, SameProcess())
    live.pause_before_draws(True)
    for place in ("miami", "atlanta") * 2:
        act(live, f"direct {place}")
    return live


@pytest.fixture
def held():
    """In the pause before a draw, with everybody holding an Event."""
    return walked(dealt(True, **{"open-hands": "yes", "p1-holds": "yes", "p2-holds": "yes"}))


def draw(live):
    live.take(live.view().draws_next, Draw())


def undo(live):
    live.take(live.view().undo.seat, TakeBack())


def test_the_last_action_waits_out_of_the_log_and_can_be_taken_back_in_a_fair_game():
    live = walked(dealt(False, undo="fair"))
    assert (live.position.depth, live.match.position().depth) == (4, 3)
    with pytest.raises(IllegalActionError, match="drawn next"):
        act(live)
    undo(live)
    act(live, "direct atlanta")
    draw(live)
    assert (live.match.position().depth, live.view().foreseen) == (4, True)


def test_a_hint_is_refused_before_the_draw(held):
    assert "cards are drawn next" in held.view().hint_refusal


def test_the_draw_waits_again_after_an_undo(held):
    draw(held)
    assert not held.view().draws_next
    undo(held)
    act(held, "direct atlanta")
    assert held.view().draws_next


def test_standing_answers_are_given_once_the_pause_is_over(held):
    held.tick(0)
    assert held.position.depth == 4
    draw(held)
    held.tick(0)
    assert str(held.position.action) == "pass"
    held.take(held.match.to_move, Hold(False))
    held.tick(0)
    assert held.position.depth == 5


def test_a_standing_answer_is_kept_back_only_straight_after_an_undo(held):
    draw(held)
    asked, seat = held.position, held.match.to_move
    event = next(each for each in held.match.game.legal(asked.state) if each != held.pauses.answer)
    held.take(seat, Act(event.line))
    undo(held)
    draw(held)
    assert (held.position, held.pauses.answer) == (asked, None)
    undo(held)
    act(held, "direct atlanta")
    draw(held)
    assert (held.position, held.pauses.answer.actor) == (asked, seat)
