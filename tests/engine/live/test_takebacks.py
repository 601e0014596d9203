import pytest

from engine import GAME_NAMES, IllegalActionError
from engine.live.intents import Consent, Redo, TakeBack, Unpick
from engine.live.views import Question, Takeback
from tests.engine.live.tables import act, live_game, opened


def depth(live):
    return live.position.depth


@pytest.mark.parametrize("name", GAME_NAMES)
def test_undo_waits_for_every_other_person_and_one_refusal_settles_it(name):
    live = live_game(name, undo="consent")
    asker = act(live)
    others = [seat for seat in live.match.players if seat != asker]
    live.take(asker, TakeBack())
    live.take(others[-1], Consent(False))
    assert (depth(live), live.view().question) == (1, None)
    live.take(asker, TakeBack())
    live.take(asker, Consent(True))
    revision = live.revision
    for seat in others:
        assert depth(live) == 1
        live.take(seat, Consent(True))
    assert (depth(live), live.revision) == (0, revision + 1)


def test_even_free_undo_takes_nobody_elses_action_back_unasked():
    live = opened(undo="free")
    act(live, "end")
    live.take("blue", TakeBack())
    assert (depth(live), live.view().question) == (3, Question("blue", ("red",)))
    live.take("red", Consent(True))
    with pytest.raises(IllegalActionError, match="not yours to redo"):
        live.take("blue", Redo())


def test_to_play_on_drops_the_question():
    live = opened(undo="consent")
    act(live, "end")
    live.take("red", TakeBack())
    act(live, "end")
    with pytest.raises(IllegalActionError, match="not been asked"):
        live.take("blue", Consent(True))


def test_undo_and_redo_pass_over_the_computers_actions():
    live = opened(undo="free")
    live.match.set_tag("blue-seat", "easy")
    act(live, "end")
    while live.match.to_move == "blue":
        live.tick(0)
    replied = live.position
    live.take("red", TakeBack())
    assert depth(live) == 2
    live.take("red", Redo())
    assert live.position is replied


def test_everybody_reads_the_takeback_of_a_reveal_and_of_nothing_else():
    live = opened(undo="free")
    for action in ("end", "draw"):
        act(live, action)
        live.take("red", TakeBack())
    assert live.view().takebacks == live.view("blue").takebacks == (Takeback("red", 2, "red: draw"),)


def test_fair_undo_stops_at_a_reveal():
    live = opened(undo="fair")
    act(live, "draw")
    with pytest.raises(IllegalActionError, match="revealed something"):
        live.take("red", TakeBack())


def test_a_pick_is_taken_out_from_under_later_ones_but_not_from_behind_a_reveal():
    live = live_game("z3r0d4y", undo="free")
    while live.match.describe()["phase"] != "credentials":
        act(live)
    for card in "012":
        act(live, f"pick {card}")
    live.take("admin", Unpick("pick 1"))
    assert live.view("admin").history[-2:] == ("admin: pick 0", "admin: pick 2")
    live = opened(undo="free")
    act(live, "draw")
    with pytest.raises(IllegalActionError, match="no longer"):
        live.take("red", Unpick("draw"))
