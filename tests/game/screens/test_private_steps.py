"""What the others see and hear after a private step does not depend on what was chosen."""

import pytest

from engine.core.game import ONLOOKER
from tests.game.games import cut, first_position


def aftermath(user, match, presses, press):
    sounds, moves = [], []
    user.draws = False
    user.app.start(match)
    user.frame(9)
    user.click("unveil")
    user.app.platform.play_sound = lambda name, volume: sounds.append(name)
    user.app.platform.move_pointer = moves.append
    for key in presses:
        user.hover(key)
        press(key)
    assert user.app.screen.viewer == ONLOOKER
    assert moves == [user.app.input.pointer]
    traces, pictures = [moves, sounds], []
    for seconds in (0, 9, 9):
        user.frame(seconds)
        scene, state = user.app.scene, user.app.input
        traces.append((state.pointer, state.focus, scene.hot, user.app.notice))
        pictures.append(scene.stamps)
    return traces, pictures[1:], match.seen(match.history.current, ONLOOKER)


def z3r0d4y_at(phase):
    return cut("advanced", first_position("advanced", "z3r0d4y", lambda s: s.phase == phase), "z3r0d4y")


@pytest.fixture(params=["click", "reach"])
def press(request, user):
    return getattr(user, request.param)


def test_no_answer_to_a_hack_leaves_a_trace(user, press):
    answers = z3r0d4y_at("protect").legal()
    assert len(answers) > 2
    first, *others = (aftermath(user, z3r0d4y_at("protect"), [answer], press) for answer in answers)
    # The payout is public, so the pictures differ in it.
    assert all(other[0] == first[0] for other in others)


def test_no_choice_of_credentials_leaves_a_trace(user, press):
    def with_last(card):
        match = z3r0d4y_at("credentials")
        for earlier in "012":
            match.play(f"pick {earlier}")
        return aftermath(user, match, [f"card:{card}"], press)

    first, *others = map(with_last, "3456789")
    assert all(other == first for other in others)


def test_no_returned_tile_leaves_a_trace(user, press):
    first, *others = (
        aftermath(user, cut("rulebook-endgame", 0), ["tile:12", "cell:c2", f"tile:{tile}"], press)
        for tile in (18, 20, 22, 24)
    )
    assert all(other == first for other in others)


def test_a_double_click_on_an_answer_leaves_none_either(user):
    traces = aftermath(user, z3r0d4y_at("protect"), ["allow"], user.double_click)[0]
    assert traces == aftermath(user, z3r0d4y_at("protect"), ["allow"], user.click)[0]
