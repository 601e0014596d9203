import pytest

from tests.game.games import case, cut


def offers(user):
    return [key for key in user.controls if key.startswith("resign")]


@pytest.mark.parametrize(("player", "words"), [("red", "Blue wins Red"), ("blue", "Red wins Blue")])
def test_a_tabletop_panel_resigns_its_own_player(user, player, words):
    user.app.change_settings(tabletop=True)
    user.app.start(case("attack-start"))
    before = user.match.state
    user.click(f"{player}:menu", "resign", "confirm")
    user.frame(2)
    assert f"{words} resigned." in user.text()
    user.click("close", f"{player}:undo")
    assert user.match.state == before


@pytest.mark.parametrize("tabletop", [False, True])
@pytest.mark.parametrize("at", [0, 2])
def test_a_shared_menu_offers_each_person_by_name(user, tabletop, at):
    user.app.change_settings(tabletop=tabletop)
    user.app.start(cut("rulebook-endgame", at, blue_name="Ada", red_name="Grace"))
    user.press("escape")
    assert "Resign as Ada Resign as Grace" in user.text()
    user.click("resign:blue", "confirm")
    user.frame(2)
    assert user.match.outcome.winners == ("red",)
    assert "Ada resigned." in user.text()
    user.press("escape", "escape")
    assert (user.top(), offers(user)) == ("Menu", [])


def test_resigning_on_the_computers_turn_drops_its_thinking(user):
    user.app.start(cut("rulebook-endgame", 2, blue_seat="hard"))
    user.click("red:end", "menu")
    assert (user.app.worker.busy, offers(user)) == (True, ["resign"])
    user.click("resign", "confirm")
    assert (user.app.worker.busy, user.match.history.current.action.line) == (False, "red: resign")
    user.click("undo")
    assert (user.match.to_move, user.app.worker.busy) == ("blue", True)
