"""The host's screen, when some of the people play on devices."""

from random import Random

import pytest

from engine import new_match
from engine.core.game import ONLOOKER
from engine.errors import IllegalActionError
from engine.live.attention import Attention
from engine.live.big_screen import BigScreen
from engine.live.game import LiveGame
from engine.live.intents import Act, Pause, TakeBack
from tests.engine.live.tables import act, live_game, opened

GAMES = {"attack": {}, "co-op": {"difficulty": "standard", "seats": "2"}, "z3r0d4y": {"seats": "3"}}


def each_decision(name, options, on_devices):
    live = LiveGame(new_match(name, options, seed=2), None)
    screen = BigScreen(live)
    for seat in on_devices(live.match.players):
        live.move_seat(seat, True)
    dice = Random(1)
    while live.match.to_move and live.position.depth < 80:
        yield screen, live.match
        act(live, dice.choice(live.match.legal()))


@pytest.mark.parametrize("name", GAMES)
def test_with_everybody_on_a_device_it_is_the_onlookers_and_no_curtain_falls(name):
    for screen, match in each_decision(name, GAMES[name], lambda players: players):
        assert (screen.viewer, screen.curtained_for, screen.hint) == (ONLOOKER, None, None)
        assert not any(map(screen.can_invite, match.players))


def test_the_one_person_left_at_the_screen_still_has_a_curtain():
    curtains = 0
    for screen, match in each_decision("z3r0d4y", GAMES["z3r0d4y"], lambda players: players[1:]):
        here = match.history.current
        assert screen.viewer == ONLOOKER or screen.private
        if screen.curtained_for:
            assert screen.curtained_for == "admin" and match.seen(here, "admin") != match.seen(here, ONLOOKER)
            curtains += 1
            screen.lift_curtain()
    assert curtains


def test_a_hacker_needs_no_curtain_from_the_admins_device():
    shown = [
        (screen.viewer, screen.curtained_for)
        for screen, _ in each_decision("z3r0d4y", {"seats": "2"}, lambda _: ["admin"])
    ]
    assert set(shown) == {(ONLOOKER, None), ("hacker1", None)}


def test_moving_a_seat_puts_its_secrets_away_and_taking_it_back_needs_the_curtain_again():
    screen = BigScreen(live := live_game("z3r0d4y"))
    screen.lift_curtain()
    assert screen.viewer == "admin"
    live.move_seat("admin", True)
    assert (screen.viewer, screen.curtained_for) == (ONLOOKER, None)
    live.move_seat("admin", False)
    assert (screen.viewer, screen.curtained_for) == (ONLOOKER, "admin")


def test_it_speaks_for_no_device_but_can_pause():
    screen = BigScreen(live := opened(clock="5+0", undo="free", red_device="yes", blue_device="yes"))
    act(live)
    for seat, intent in (("red", Act(live.match.legal()[0])), (None, TakeBack())):
        with pytest.raises(IllegalActionError, match="at their own screen"):
            screen.send(seat, intent)
    screen.send(None, Pause(True))
    assert live.paused


@pytest.mark.parametrize(("device", "runs"), [("red", True), ("blue", False)])
def test_reading_the_rules_stops_only_the_clock_of_somebody_at_the_screen(device, runs):
    screen = BigScreen(live := opened(clock="5+0", **{f"{device}_device": "yes"}))
    screen.attend(Attention(busy=True, away=True))
    assert live.view().clock_runs == runs
