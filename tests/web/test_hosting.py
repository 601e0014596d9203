"""Who holds a seat, and that what they send happens once."""

import os
import socket
import stat
import sys
import time

import pytest

from engine import load, new_match
from engine.errors import ZeroDayError
from engine.live.intents import Act
from game.library.open_save import OpenSave
from game.shell.crash_reports import Crash, write_report
from game.web.device import Device
from game.web.links import DAYS_KEPT, recall
from game.web.protocol import Presence
from game.web.receipts import Receipts
from game.web.seat_page import SeatPage
from tests.web.sockets import get, wait_for_closing


@pytest.fixture
def restart(new_door):
    def restart(door, *browsers, **options):
        door.close()
        again = new_door(OpenSave.resume(door.open_save.path), **options)
        for browser in browsers:
            browser.meanwhile = again.update
        return again

    return restart


def actions(door):
    """On disk."""
    return load(door.open_save.path).history.current.depth


def first_action(door, browser, **fields):
    return browser.input(door.match.legal()[0], **fields)


def test_a_link_is_spent_by_the_first_browser_and_not_by_a_preview(door):
    assert get(door.link("blue")).status == 200
    door.update()
    assert door.hosting.presence["blue"] is Presence.INVITED
    blue, rival = door.browser("blue").join(), door.browser("blue").knock()
    assert "Another browser" in rival.hear("farewell")["words"]
    assert rival.view == {}
    blue.socket.close()
    door.wait_until(lambda: door.hosting.presence["blue"] is Presence.DROPPED)
    assert "Another browser" in rival.knock().hear("farewell")["words"]


def test_a_phone_that_wakes_takes_the_place_of_its_own_ghost(door):
    blue = door.browser("blue").join()
    ghost = blue.socket
    assert blue.join().outcome(first_action(door, blue)) == "done"
    assert any("another tab" in str(message) for message in ghost)
    door.update()
    assert door.hosting.presence["blue"] is Presence.HERE


def test_a_restart_keeps_the_port_the_links_and_their_owners(door, restart):
    blue, rival, links = door.browser("blue").join(), door.browser("blue"), door.hosting.invitation("red")
    again = restart(door, blue, rival)
    assert again.hosting.invitation("red") == links
    assert again.hosting.presence == {"blue": Presence.DROPPED, "red": Presence.INVITED}
    assert "Another browser" in rival.knock().hear("farewell")["words"]
    assert blue.join().outcome(first_action(again, blue)) == "done"


def test_on_another_port_the_links_are_new_since_no_browser_has_its_key_there(door, new_door):
    door.browser("blue").join()
    door.close()
    with socket.create_server(door.hosting.listening):
        again = new_door(OpenSave.resume(door.open_save.path))
        with pytest.raises(ZeroDayError, match="cannot listen there"):
            new_door(port=door.hosting.listening.port)
    assert again.hosting.presence["blue"] is Presence.INVITED


def test_a_seat_that_is_taken_back_stays_so_and_everybody_is_told(door, restart):
    blue, red = door.browser("blue").join(), door.browser("red").join()
    blue.say(first_action(door, blue))
    door.hosting.take_back("blue")
    assert "taken this seat back" in blue.hear("farewell")["words"]
    red.until(lambda _: "taken back Blue's seat" in red.view["notice"])
    again = restart(door, blue)
    assert "no longer in use" in blue.knock().hear("farewell")["words"]
    assert actions(again) == 0
    assert again.browser("blue").join().view["who"] == "Blue"


def test_a_seat_taken_back_while_nothing_was_served_is_told_of_when_the_others_come(door, new_door):
    blue, red = door.browser("blue").join(), door.browser("red").join()
    door.hosting.close()
    door.live.move_seat("blue", False)
    door.live.close()
    again = new_door(OpenSave.resume(door.open_save.path))
    blue.meanwhile = red.meanwhile = again.update
    assert red.join().view["notice"] == "The host has taken back Blue's seat."
    assert "no longer in use" in blue.knock().hear("farewell")["words"]


def test_the_files_of_a_game_long_left_are_removed(door, new_door, zeroday_home):
    door.close()
    old, long_ago = {*(zeroday_home / "hosting").iterdir()}, time.time() - (DAYS_KEPT + 1) * 86400
    recent = new_door()
    for file in old:
        os.utime(file, (long_ago, long_ago))
    new_door()
    assert len(old) == 2 and not any(file.exists() for file in old)
    assert recall(recent.match)


def test_a_fault_in_closing_a_page_leaves_no_socket_open(door):
    door.browser("blue").join()
    with pytest.MonkeyPatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(SeatPage, "close", lambda _: 1 / 0)
        door.hosting.close()
    wait_for_closing(door.hosting.listening.port)


def test_players_are_shown_a_change_first_and_a_crowd_a_few_at_a_time(door, monkeypatch):
    crowd = [door.browser(seat).join() for seat in ["onlooker"] * 5 + ["red"]]
    door.live.take("blue", Act(door.match.legal()[0]))
    shown, show, frames = [], Device.show, []
    monkeypatch.setattr(Device, "show", lambda device, view: (shown.append(device.seat), show(device, view)))
    for _ in range(5):
        door.update()
        frames.append(shown[:])
        shown.clear()
    assert frames == [[], ["red"], ["onlooker"] * 3, ["onlooker"] * 2, []]
    for each in crowd:
        each.until(lambda _, each=each: each.view["revision"] == door.live.revision)


def test_a_seat_that_moves_to_the_screen_loses_its_link(door):
    blue = door.browser("blue").join()
    door.live.move_seat("blue", False)
    blue.hear("farewell")
    assert get(blue.link).status == 404


def test_the_next_game_keeps_the_seats_but_takes_no_action_meant_for_the_last(door):
    blue = door.browser("blue").join()
    late = first_action(door, blue)
    door.hosting.detach()
    door.live.close()
    blue.hear("wait")
    tags = {"blue-device": "yes", "red-device": "yes"}
    door.sit_down(OpenSave.start(new_match("attack", {"first": "blue"}, seed=1, tags=tags)))
    blue.hear("welcome")
    assert blue.outcome(late | {"revision": door.live.revision}) == "stale"
    assert blue.outcome(first_action(door, blue)) == "done"
    assert recall(door.match).listen == door.hosting.listening


def test_a_repeat_gets_the_same_answer_and_a_stale_action_a_fresh_view(door):
    blue, red = door.browser("blue").join(), door.browser("red").join()
    message = first_action(door, blue)
    assert [blue.outcome(message), actions(door), blue.outcome(message), actions(door)] == ["done", 1] * 2
    assert red.outcome(first_action(door, red)) == "stale"
    assert (red.view["revision"], actions(door)) == (door.live.revision, 1)


def test_nobody_acts_for_another_seat(door):
    red = door.browser("red").join()
    assert red.outcome(red.input(f"blue: {door.match.legal()[0]}")) == "refused"
    assert actions(door) == 0


class Killed(BaseException):
    pass


@pytest.mark.parametrize(
    ("moment", "outcome", "count"), [((SeatPage, "receive"), "stale", 0), ((Receipts, "finish"), "done", 1)]
)
def test_a_host_killed_around_the_write_tells_the_truth_afterwards(door, restart, moment, outcome, count):
    def die(*_):
        raise Killed

    blue = door.browser("blue").join()
    message = first_action(door, blue)
    with pytest.MonkeyPatch.context() as patch, pytest.raises(Killed):
        patch.setattr(*moment, die)
        blue.outcome(message)
    again = restart(door, blue)
    assert (blue.join().outcome(message), actions(again)) == (outcome, count)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot delete an open file")
def test_what_is_not_on_disk_is_not_acknowledged(door):
    blue = door.browser("blue").join()
    door.open_save.path.unlink()
    assert blue.outcome(first_action(door, blue)) == "unsaved"


def test_a_fault_in_a_page_is_reported_and_the_game_goes_on(new_door):
    errors = []
    door = new_door(report=errors.append)
    blue = door.browser("blue").join()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(SeatPage, "receive", lambda *_: 1 / 0)
        assert blue.outcome(first_action(door, blue)) == "refused"
    assert blue.outcome(first_action(door, blue)) == "done"
    assert [*map(type, errors)] == [ZeroDivisionError]


def test_a_clock_stands_until_its_player_has_joined(new_door):
    door = new_door(tags={"clock": "1+0"})

    def spent_in_a_second():
        door.update()
        before, door.now = door.live.clock.left[0], door.now + 1
        door.update()
        return before - door.live.clock.left[0]

    assert spent_in_a_second() == 0
    door.browser("blue").join()
    assert spent_in_a_second() == 1000


def test_no_secret_is_in_any_file_but_the_private_one(door, zeroday_home):
    blue = door.browser("blue").join()
    blue.outcome(first_action(door, blue))
    write_report(Crash(ValueError(), door.match, door.match.history.current))
    invitations = map(door.hosting.invitation, ("blue", "red", "onlooker"))
    secrets = [
        blue.key,
        *(text.rpartition("/")[2] for each in invitations for text in (each.link, each.short)),
    ]
    files = [file for file in zeroday_home.rglob("*") if file.is_file()]
    telling = {file.parent for file in files if any(each.encode() in file.read_bytes() for each in secrets)}
    assert telling == {zeroday_home / "hosting"}
    assert sys.platform == "win32" or stat.S_IMODE(telling.pop().stat().st_mode) == 0o700
