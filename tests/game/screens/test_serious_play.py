import pytest

from engine import load, new_match
from engine.core.options import SEATS_KEY
from game.library.paths import saves_folder
from tests.game.games import cut, play
from tests.game.legibility import faults

GAMES = ["attack", "co-op", "z3r0d4y"]


def begun(user, game, **tags):
    match = new_match(game, seed=1, tags=tags)
    match.play(match.legal()[0])
    user.app.start(match)
    user.frame(9)
    return match


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("tags", [{"hints": "off", "undo": "none"}, {"rated": "yes", "hints": "on"}])
def test_neither_table_nor_viewer_helps_or_rewinds(user, game, tags):
    begun(user, game, **tags)
    assert "undo" in user.controls["undo"].refusal and "hints" in user.controls["hint"].refusal
    user.click("menu", "replay")
    assert all("hints" in user.controls[key].refusal for key in ("best", "review"))
    user.press("home")
    assert "unfinished" in user.controls["play"].refusal


@pytest.mark.parametrize("undo", ["free", "none"])
def test_a_variation_from_the_viewer_is_not_for_redo(user, undo):
    user.app.start(cut("thieves", 2, undo=undo))
    mover = user.match.to_move
    user.click("menu", "replay")
    user.app.screen.board.act(user.match.game.parse(f"{mover}: end"))
    user.frame(9)
    user.click("back")
    assert user.match.history.children(user.match.position())
    user.press("y")
    assert user.controls["redo"].refusal and user.match.position().depth == 2


def test_without_undo_there_is_no_redo_of_a_line_undone_earlier(user):
    match = cut("thieves", 3)
    match.undo()
    match.set_tag("undo", "none")
    user.app.start(match)
    user.frame(9)
    assert "without undo" in user.controls["redo"].refusal


def test_an_unfinished_game_without_undo_is_not_unsealed_in_a_copy(user):
    user.app.start(cut("thieves", 3, undo="none"))
    user.click("menu", "replay")
    assert not user.controls["play"].refusal
    board = user.app.screen.board
    board.seek(2)
    board.act(user.match.game.parse(f"{board.position.state.mover}: end"))
    user.frame(9)
    assert all("only from where it stands" in user.controls[key].refusal for key in ("play", "main"))
    user.press("ctrl+p")
    assert user.top() == "ViewerScreen" and len(list(saves_folder().glob("*.zday"))) == 1


@pytest.mark.parametrize("game", GAMES)
def test_undo_waits_for_consent(user, game):
    match = begun(user, game, undo="consent")
    user.click("undo", "close")
    assert match.position().depth == 1
    user.click("undo")
    for _ in match.players[1:]:
        assert match.position().depth == 1
        user.click("allow")
    assert match.position().depth == 0


def test_the_question_faces_the_other_end_of_a_tabletop(user):
    user.app.change_settings(tabletop=True)
    user.app.start(cut("thieves", 2, undo="consent"))
    user.frame(9)
    last = user.match.position().action.actor
    other = next(seat for seat in user.match.players if seat != last)
    facing = {seat: user.controls[f"{seat}:undo"].quarter_turns for seat in (last, other)}
    user.press("z")
    assert user.controls["allow"].quarter_turns == facing[other]
    user.click("close", f"{other}:undo")
    assert user.controls["allow"].quarter_turns == facing[last]


def test_a_finished_rated_game_is_studied_freely_and_keeps_its_result(user):
    user.app.start(cut("thieves", rated="yes", clock="1"))
    path, result = user.app.screen.open_save.path, user.match.result()
    assert "rated" in user.controls["undo"].refusal
    user.click("menu", "replay")
    user.app.screen.board.seek(2)
    user.frame()
    user.choose("play")
    assert user.app.screen.open_save.path == path and not user.controls["hint"].refusal
    play(user, f"{user.match.to_move}: end")
    user.click("undo")
    assert user.match.position().depth == 2 and "pause" not in user.controls
    assert load(path).result() == result


@pytest.mark.parametrize("game", GAMES)
def test_a_computer_seat_shows_its_name_and_level(user, game):
    match = new_match(game, {} if game == "attack" else {SEATS_KEY: 4}, seed=3)
    for seat in match.players[1:]:
        match.set_tag(f"{seat}-seat", "medium")
        match.set_tag(f"{seat}-name", "Mainframe 2")
    user.app.start(match)
    assert "Mainframe 2" in user.text() and "medium" in user.text()
    assert faults(user.app.scene) == []
