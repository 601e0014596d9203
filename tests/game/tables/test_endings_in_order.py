"""Nothing of an ending shows before the table has told how it came."""

from engine.live.intents import Draw
from engine.match.deal import new_match
from engine.storage.text import read_text
from tests.game.games import actions, cut, play
from tests.paths import CASES


def test_a_loss_waits_for_its_outbreaks(user):
    sounds = []
    user.app.platform.play_sound = lambda name, volume: sounds.append(name)
    user.app.start(read_text((CASES / "loss-shown-early.txt").read_text()))
    user.frame()
    screen = user.app.screen
    while user.match.to_move:
        screen.commit(user.match.game.declining(user.match.state) or screen.game.parse("p1: end"))
    assert user.match.state.ended_by == "outbreaks"
    user.frame()
    user.click("menu")
    assert "give-up" in user.controls
    user.click("log")
    assert "8th" not in user.text()
    user.press("escape")
    while screen.now < screen.table.settles_at:
        assert "result" not in user.controls and "defeat" not in sounds
        assert "?" in screen.table.state.member("p2").hand
        assert not any("over" in (control.refusal or "") for control in user.app.scene.controls.values())
        user.frame(0.5)
    assert "outbreak" in sounds and "result" in user.controls
    assert "?" not in screen.table.state.member("p2").hand


def test_the_credentials_stay_face_down_until_the_winning_hack_has_been_shown(user):
    user.app.start(cut("oscar", -2, "z3r0d4y"))
    user.frame()
    play(user, actions("oscar", "z3r0d4y")[-1])
    assert "Access granted" in user.text()
    assert "over" not in user.text() and "result" not in user.controls
    assert set(user.app.screen.table._short_of_the_ending.state.credentials) == {"?"}
    user.frame(2.1)
    assert "The game is over" in user.text() and "result" in user.controls


def test_no_button_goes_while_an_action_is_shown_not_even_the_last(user):
    user.app.start(new_match("co-op", seed=1))
    screen, seen = user.app.screen, set()

    def in_sight():
        return {each.label for each in screen.commands() if not each.refusal}

    while user.match.to_move:
        user.frame(60)
        state, before = user.match.state, in_sight()
        legal = screen.game.legal(state)
        action = screen.game.declining(state) or next((a for a in legal if a.verb == "end"), legal[0])
        screen.commit(action)
        if screen.live.pauses.ahead:
            screen.shared.send(action.actor, Draw())
        if screen.now < screen.table.settles_at:
            assert "Hint" in before <= in_sight() and "Result" not in in_sight()
            user.press("h")
            seen.add((user.match.finished, user.app.notice))
    assert seen == {(over, "The last action is still being shown.") for over in (False, True)}
