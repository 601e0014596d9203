import multiprocessing

from engine import load
from tests.game.games import cut


def test_the_computer_replies_and_undo_goes_back_to_the_persons_action(user):
    user.app.start(cut("rulebook-endgame", 2, blue_seat="easy"))
    user.click("red:draw", "red:end")
    assert "Blue is thinking" in user.text()
    user.wait_until(lambda: user.match.to_move == "red")
    replied = user.match.state
    user.click("undo")
    assert user.match.history.current.action.line == "red: draw"
    user.choose("redo")
    assert user.match.state == replied
    user.click("menu", "home", "continue")
    assert user.match.seat("blue") == "easy"


def test_undo_and_leaving_cancel_the_search(user):
    user.app.start(cut("rulebook-endgame", 2, blue_seat="hard"))
    for leave in (["undo"], ["menu", "home"]):
        match = user.match
        user.click("red:end")
        assert multiprocessing.active_children()
        user.click(*leave)
        depth = match.history.current.depth
        assert not multiprocessing.active_children()
        user.frame(10)
        assert match.history.current.depth == depth


def test_one_person_among_computers_has_no_curtain_and_sees_no_other_hand(user):
    user.click("new game", "red-seat", "red-seat:easy", "first", "first:blue", "start")
    assert "unveil" not in user.controls
    assert sum(key.startswith("tile:") for key in user.controls) == 5


def test_a_hint_is_shown_and_not_played(user):
    user.app.start(cut("rulebook-endgame", 76))
    user.press("h")
    user.wait_until(lambda: "Hint: move" in user.text())
    assert user.match.history.current.depth == 76
    user.click("undo")
    assert "Hint:" not in user.text()


def test_a_review_can_be_cancelled_and_its_advice_played_as_a_variation(user):
    match = cut("rulebook-endgame", 24)
    match.play("resign")
    user.app.view(match)
    user.click("review")
    assert user.app.worker.busy
    user.click("review")
    assert (user.app.screen.review, user.app.worker.busy) == (None, False)
    user.click("review")
    user.wait_until(lambda: user.app.screen.review)
    worst = user.app.screen.review.mistakes[0]
    user.click("mistake:0")
    assert worst.why.words in user.text()
    user.click("better")
    saved = load(user.app.screen.open_save.path).history
    assert (worst.at + 1, worst.better.action) in [(p.depth, p.action) for p in saved.positions[1:]]
    assert (saved.current.depth, saved.main.depth) == (25, 25)
    assert (user.top(), user.app.screen.replay.on_main_line) == ("ViewerScreen", False)
    assert "mistake:0" in user.controls
