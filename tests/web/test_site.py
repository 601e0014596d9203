"""What the host answers before a browser has a seat, and its limits."""

import socket
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from game.web import limits
from game.web.limits import Allowance, Rate
from game.web.protocol import Presence
from tests.web.sockets import PATIENCE, get, open_socket, wait_for_closing


def test_a_page_comes_under_a_strict_policy(door):
    for url in (door.link("blue"), door.link("onlooker"), door.site):
        page = get(url)
        policy = page.getheader("Content-Security-Policy")
        assert page.status == 200
        assert policy.startswith("default-src 'none'; script-src 'self';")
        assert "unsafe" not in policy
        assert page.getheader("Referrer-Policy") == "no-referrer"


def test_only_our_own_files_are_served(door):
    assert get(f"{door.site}/static/connection.js").status == 200
    for path in ("../site.py", "%2e%2e/site.py", "..\\site.py", "", "join.html", door.open_save.path):
        assert get(f"{door.site}/static/{path}").status == 404
    assert get(door.link("blue") + "x").status == 404
    assert get(door.link("blue"), "POST").status == 405


def test_another_host_name_or_origin_is_refused(door):
    assert get(door.link("blue"), Host=f"other.test:{door.hosting.listening.port}").status == 403
    for origin in (None, "null", "http://other.test", "http://127.0.0.1:1", f"{door.site}.other.test"):
        with pytest.raises(InvalidStatus, match="403"):
            open_socket(door.site, origin=origin)
    assert not door.hosting.reached


def test_a_short_address_leads_to_its_link_however_it_is_typed(door):
    link, short, _ = door.hosting.invitation("red")
    code = short.rpartition("/")[2]
    for path in (code, f"{code.lower()}/", f"?code={code[:3]}+{code[3:].lower()}"):
        assert door.site + get(f"{door.site}/{path}").getheader("Location") == link


def test_after_a_few_wrong_codes_even_the_right_one_is_refused_but_a_link_works(door):
    assert [get(f"{door.site}/AAAAAA").status for _ in range(6)] == [404] * 5 + [429]
    assert get(f"http://{door.hosting.invitation('red').short}").status == 429
    assert door.browser("red").join().view["who"] == "Red"


def test_an_allowance_comes_back_with_time_and_is_kept_by_address():
    now = 0
    allowance = Allowance(Rate(2, 0.5), lambda: now)
    assert [allowance.spend("a") for _ in range(3)] == [True, True, False]
    assert allowance.spend("b")
    now = 2
    assert [allowance.spend("a") for _ in range(2)] == [True, False]
    now = 1000
    assert allowance.left("a") == 2


BAD = {
    "not JSON": (["{"], 1008),
    "not text": ([b'{"door": "\xff"}'], 1008),
    "deep": (['{"door": "input", "body": {"a": ' + "[" * 4000], 1008),
    "unknown": (['{"door": "welcome"}'], 1008),
    "wrong type": (['{"door": "input", "number": "1", "run": 2, "revision": [], "body": 3}'], 1008),
    "long": ([" " * (limits.MESSAGE_BYTES + 1)], 1009),
    "flood": (['{"door": "beat"}'] * (limits.MESSAGES.at_once + 1), 1008),
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_message_ends_its_connection_and_the_game_goes_on(door, fault, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES", limits.MESSAGES._replace(a_second=0))  # However slow the flood.
    messages, code = BAD[fault]
    blue = door.browser("blue").join()
    with pytest.raises(ConnectionClosed) as closed:
        for message in messages:
            blue.socket.send(message)
        blue.hear("nothing")
    assert closed.value.rcvd.code == code
    assert blue.join().outcome(blue.input(door.match.legal()[0])) == "done"


def test_whoever_comes_too_often_is_refused_and_who_is_in_plays_on(new_door, monkeypatch):
    monkeypatch.setattr(limits, "ARRIVALS", Rate(2, 0))
    door = new_door()
    blue, _ = door.browser("blue").join(), door.browser("onlooker").join()
    with pytest.raises(ConnectionClosed, match="too many connections"):
        door.browser("onlooker").join()
    assert blue.outcome(blue.input(door.match.legal()[0])) == "done"


def test_whoever_asks_too_often_is_refused_and_who_is_in_plays_on(new_door, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS", Rate(3, 0))
    door = new_door()
    blue = door.browser("blue").join()
    assert [get(f"{door.site}/static/page.js").status for _ in range(3)] == [200, 200, 429]
    assert blue.outcome(blue.input(door.match.legal()[0])) == "done"


def test_a_connection_that_asks_nothing_is_closed(new_door, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_TO_SPEAK", 0.05)
    with socket.create_connection(new_door().hosting.listening, PATIENCE) as silent:
        assert silent.recv(1) == b""


def test_a_socket_that_shows_no_link_is_closed(door, monkeypatch):
    get(door.site)  # The server has started, and so has its usual patience for the request.
    monkeypatch.setattr(limits, "SECONDS_TO_SPEAK", 0.05)
    with pytest.raises(ConnectionClosed):
        open_socket(door.site).recv(PATIENCE)


def test_a_device_that_answers_no_ping_is_dropped(new_door, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_BETWEEN_PINGS", 0.02)
    door = new_door()
    blue = door.browser("blue").join()
    [device] = door.hosting._devices
    monkeypatch.setattr(blue.socket.protocol, "send_frame", lambda _: None)
    assert device._socket.ping_timeout == limits.SECONDS_TO_SPEAK
    device._socket.ping_timeout = 0.05  # Only now, or a slow machine could not have joined.
    door.wait_until(lambda: door.hosting.presence["blue"] is Presence.DROPPED)


def test_silent_connections_keep_nobody_out(new_door, monkeypatch):
    monkeypatch.setattr(limits, "STRANGERS", 4)
    monkeypatch.setattr(limits, "SECONDS_TO_SPEAK", 2 * PATIENCE)
    door = new_door()
    blue = door.browser("blue").join()
    with ExitStack() as stack:
        count = limits.STRANGERS + 1
        silent = [stack.enter_context(socket.create_connection(door.hosting.listening)) for _ in range(count)]
        silent[0].settimeout(PATIENCE)
        assert silent[0].recv(1) == b""
        door.browser("red").join()
        assert blue.outcome(blue.input(door.match.legal()[0])) == "done"
        door.close()
        silent[-1].settimeout(PATIENCE)
        assert silent[-1].recv(1) == b""
    wait_for_closing(door.hosting.listening.port)


def test_spectators_are_limited_and_take_no_seats_room(door, monkeypatch):
    monkeypatch.setattr(limits, "SPECTATORS", 2)
    watchers = [door.browser("onlooker").join() for _ in range(2)]
    assert "no room" in door.browser("onlooker").knock().hear("farewell")["words"]
    door.browser("blue").join()
    assert watchers[0].outcome(watchers[0].input(f"blue: {door.match.legal()[0]}")) == "refused"
    assert door.hosting.watching == 2
