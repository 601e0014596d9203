"""The host's window, with bare sockets on loopback for its devices."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, closing
from functools import partial
from random import Random
from secrets import token_urlsafe
from threading import Thread

import pytest
from ifaddr import IP, Adapter
from websockets.sync.client import connect

from benchmarks.screens.visitor import Visitor, taken_over
from engine import load
from engine.core.game import ONLOOKER
from engine.errors import ZeroDayError
from engine.live.intents import Act, Consent, Pause, TakeBack
from engine.live.seats import on_devices
from game.library.paths import home
from game.library.setup import Setup
from game.screens.devices.dialog import PATIENCE
from game.screens.devices.qr_code import qr_code
from game.shell.app import App
from game.ui.art import paint_text
from game.web import qr
from game.web.addresses import Listen
from tests.web.sockets import wait_for_closing


class Host(Visitor):
    def __init__(self, sockets):
        super().__init__()
        self._sockets = sockets

    @property
    def top(self):
        return type(self.app.top).__name__

    @property
    def live(self):
        return self.app.screen.live

    @property
    def words(self):
        self.rest(0)
        scene = self.app.scene
        texts = (stamp.art for stamp in scene.stamps[scene.covered :] if stamp.art.painter is paint_text)
        return " ".join(art.arguments[0] for art in texts)

    def start(self, game="attack", **tags):
        setup = Setup.usual(game)
        setup.tags |= {key.replace("_", "-"): value for key, value in tags.items()}
        self.app.start(setup.deal(seed=1))

    def join(self, seat, key=None):
        _, _, address, _, secret = self.app.devices.invitation(seat).link.split("/")
        device = connect(f"ws://{address}/socket", origin=f"http://{address}", proxy=None, max_queue=None)
        self._sockets.enter_context(device)
        hello = {"link": secret, "key": key or token_urlsafe(), "tab": token_urlsafe(), "about": {}}
        device.send(json.dumps({"door": "hello", **hello}))
        self.until(lambda: seat in self.app.devices.served.here)
        return device

    def until(self, condition):
        """No time passes on the game's clocks."""
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            time.sleep(0.005)
            self.app.tick(0)
        self.rest(0)

    @property
    def port(self):
        return int(self.app.devices.invitation(ONLOOKER).short.split(":")[1].split("/")[0])


@pytest.fixture
def host():
    with ExitStack() as sockets:
        host = Host(sockets)
        with closing(host.app):
            yield host


def test_new_game_invites_each_seat_in_turn_and_the_socket_closes_with_the_game(host):
    host.app.open_new_game("z3r0d4y")
    host.press("admin-seat", "admin-seat:device", "hacker1-seat", "hacker1-seat:device")
    assert host.app.devices.served is None
    host.press("start")
    for seat in ("admin", "hacker1"):
        invitation = host.app.devices.invitation(seat)
        assert invitation.short in host.words and "not encrypted" in host.words
        assert qr_code(qr.modules(invitation.link)) in [s.art for s in host.app.scene.stamps]
        host.join(seat)
    assert (host.top, host.app.notice) == ("PlayScreen", "Admin and Hacker1 have joined.")
    assert "unveil" not in host.app.scene.controls
    port = host.port
    host.press("menu", "home")
    wait_for_closing(port)

    host.press("again")
    assert (host.top, host.app.devices.served) == ("DevicesDialog", None)


def test_a_resumed_game_asks_first_and_its_browser_then_has_the_seat_again(host):
    host.start(red_device="yes")
    assert host.app.devices.served is None
    host.press("let-in")
    invitation, path, port = host.app.devices.invitation("red"), host.app.screen.open_save.path, host.port
    host.join("red", "k" * 16)
    host.app.go_home()
    wait_for_closing(port)
    host.app.resume(path)
    assert (host.top, host.app.devices.served) == ("DevicesDialog", None)
    host.press("let-in")
    assert host.app.devices.invitation("red") == invitation and "lost the connection" in host.words
    host.join("red", "k" * 16)


def test_a_rated_game_that_goes_on_in_place_of_the_new_one_opens_no_socket(host):
    setup = Setup("attack", {"first": "blue"}, {"rated": "yes", "blue-name": "Ada", "red-seat": "easy"})
    host.app.start(match := setup.deal(seed=1))
    host.live.take("blue", Act(match.legal()[0]))
    host.app.open_new_game("attack")
    host.app.screen.setup.tags = setup.tags | {"blue-device": "yes"}
    host.press("start")
    host.until(lambda: "continue" in host.app.scene.controls)
    host.press("continue")
    assert (host.top, host.app.devices.served) == ("PlayScreen", None)


def test_a_seat_moves_in_the_middle_of_a_game_and_is_taken_back(host):
    host.start("z3r0d4y")
    host.press("unveil", "menu", "devices", "move")
    assert (host.app.screen.viewer, on_devices(host.live.match)) == (ONLOOKER, ("admin",))
    link, device = host.app.devices.invitation("admin").link, host.join("admin")
    host.press("take-back", "confirm")
    assert any("taken this seat back" in message for message in device if isinstance(message, str))
    assert on_devices(load(host.app.screen.open_save.path)) == ()
    host.press("move")
    assert host.app.devices.invitation("admin").link != link
    port = host.port
    host.press("take-back", "confirm", "stop", "close")
    wait_for_closing(port)
    assert host.app.screen.shared.curtained_for == "admin"


def test_the_other_devices_are_told_of_a_seat_that_is_taken_back(host):
    host.start(red_device="yes", blue_device="yes")
    host.press("let-in")
    other, _ = host.join("red"), host.join("blue")
    host.press("devices", "device:blue", "take-back", "confirm")
    host.until(lambda: host.app.devices.rest)
    messages = iter(partial(other.recv, timeout=60), None)
    told = next(json.loads(each) for each in messages if isinstance(each, str) and "taken back" in each)
    assert told["changes"]["notice"] == "The host has taken back Blue's seat."


def test_a_seat_stays_here_if_the_address_cannot_be_opened(host):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        host.app.devices.listen = Listen(*taken.getsockname())
        host.start()
        with pytest.raises(ZeroDayError):
            host.press("menu", "devices", "move")
    assert (on_devices(host.live.match), host.app.devices.served) == ((), None)


def test_a_dropped_device_is_shown_and_waited_for_with_the_clock_stopped(host):
    host.start(clock="5+0", red_device="yes", blue_device="yes")
    host.press("let-in")
    mover = host.live.match.to_move
    devices = {seat: host.join(seat, seat * 8) for seat in ("red", "blue")}
    host.rest(5)
    devices[mover].close()
    host.until(lambda: host.app.devices.served.dropped)
    assert f"{mover.capitalize()} has lost the connection" in host.words
    assert not host.app.scene.overlays[-1].rect.overlaps(host.app.screen.table.stage)
    host.press("devices")
    left = host.live.clock.left
    host.rest(8)
    assert host.live.clock.left == left and "clocks are stopped" in host.words
    host.join(mover, mover * 8)
    host.rest(2)
    assert (host.top, sum(left) - sum(host.live.clock.left)) == ("PlayScreen", 2000)


def test_no_clock_runs_for_a_device_that_has_not_been_let_in(host):
    host.start(clock="5+0", red_device="yes", blue_device="yes")
    host.press("close")
    host.rest(4)
    assert host.live.clock.left == (300_000, 300_000) and "Blue and Red have not joined" in host.words


def test_secrets_are_put_away_before_the_others_come_to_scan(host):
    host.start("z3r0d4y")
    host.press("unveil", "menu", "devices")
    assert (host.app.screen.viewer, host.app.screen.shared.private) == (ONLOOKER, ())


def test_the_usual_causes_come_when_nobody_does_and_another_address_can_be_chosen(host, monkeypatch):
    def adapters():
        return [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in names.items()]

    def bind(listen):
        bound.append(listen.address)
        return Elsewhere(listen.address)

    class Elsewhere(socket.socket):
        """On loopback, whatever address it gives."""

        def __init__(self, address):
            super().__init__(fileno=socket.create_server(("127.0.0.1", 0)).detach())
            self._address = address

        def getsockname(self):
            return self._address, super().getsockname()[1]

    names, bound = {"docker0": "172.17.0.1", "wlan0": "192.168.1.23"}, []
    monkeypatch.setattr("ifaddr.get_adapters", adapters)
    monkeypatch.setattr("game.web.hosting.bind", bind)
    host.start(red_device="yes")
    host.press("let-in")
    assert "192.168.1.23:" in host.words and "firewall" not in host.words
    host.rest(PATIENCE)
    assert all(cause in host.words for cause in ("another network", "firewall", "another address"))
    host.press("address", "address:172.17.0.1")
    assert bound == ["192.168.1.23", "172.17.0.1"] and "172.17.0.1:" in host.words


@pytest.mark.parametrize(("tags", "onward"), [({}, "rematch"), ({"series": "3"}, "next game")])
def test_the_next_game_keeps_its_devices_even_by_way_of_the_replay(host, tags, onward):
    host.start(red_device="yes", **tags)
    host.press("let-in")
    host.join("red")
    first = host.live.match
    host.press("menu", "resign", "confirm")
    host.rest(20)
    host.press("replay", "back", onward)
    assert host.live.match is not first and not host.live.match.finished
    assert (host.top, host.app.devices.served.here) == ("PlayScreen", {"red"})


def test_another_games_file_ends_the_serving_even_if_neither_has_an_id(host):
    host.start(red_device="yes")
    other = taken_over("attack", "by-one-segment", 30, red_device="yes")
    for match in (host.live.match, other):
        match.tags.pop("id", None)
    host.press("let-in")
    host.app.view(other)
    assert host.app.devices.served is None


@pytest.mark.parametrize("way_out", [App.go_home, App.close])
def test_the_socket_closes_even_if_the_save_cannot(host, way_out):
    def fail():
        close()
        raise ZeroDayError("the disk has gone")

    host.start(red_device="yes")
    host.press("let-in")
    port, close, host.live.close = host.port, host.live.close, fail
    with pytest.raises(ZeroDayError):
        way_out(host.app)
    assert host.app.devices.served is None
    wait_for_closing(port)


def test_a_socket_that_cannot_be_given_its_game_is_closed(host, monkeypatch):
    def attach(hosting, *_):
        ports.append(hosting.listening.port)
        raise ZeroDayError("no")

    ports = []
    monkeypatch.setattr("game.web.hosting.Hosting.attach", attach)
    host.start(red_device="yes")
    with pytest.raises(ZeroDayError):
        host.press("let-in")
    wait_for_closing(*ports)


def test_what_a_device_does_closes_the_dialog_that_it_outdates(host):
    host.start(red_device="yes", clock="5+0", undo="consent")
    host.press("close")
    live = host.live
    live.take(live.match.to_move, Act(live.match.legal()[0]))
    host.press("undo")
    assert host.top == "TakebackAwaited"
    live.take("red", Consent(False))
    assert (host.top, host.app.notice) == ("PlayScreen", "Nothing is taken back.")
    live.take("red", TakeBack())
    assert host.top == "TakebackQuestion"
    live.take("red", Consent(False))
    live.take("red", Pause(True))
    assert [type(layer).__name__ for layer in host.app.layers] == ["PlayScreen", "ClockPauseScreen"]
    live.take("red", Pause(False))
    assert host.top == "PlayScreen"


@pytest.mark.parametrize(
    ("game", "name", "actions", "seat"),
    [("attack", "by-one-segment", 1, "red"), ("z3r0d4y", "a-lie-in-time", 40, "admin")],
)
def test_no_way_round_the_table_shows_a_devices_view_even_with_free_undo(host, game, name, actions, seat):
    host.app.start(taken_over(game, name, actions, undo="free", **{f"{seat}_device": "yes"}))
    host.press("close", "menu", "copy")
    assert "seed:" not in host.app.paste() and "confirm" not in host.app.scene.controls
    host.press("menu", "replay", "menu", "views")
    controls = host.app.scene.controls
    assert host.app.screen.viewer == ONLOOKER
    assert all("another device" in controls[key].refusal for key in ("as:all", f"as:{seat}"))
    host.press("close", "menu", "export")
    assert all(host.app.scene.controls[key].refusal for key in ("export.zday", "export-secrets"))
    host.press("close")
    assert "another device" in host.app.scene.controls["review"].refusal


def test_no_link_is_in_a_save_or_a_crash_report():
    with closing(App(survives=True)) as app:
        app.devices.asked = True
        app.start(Setup("attack", Setup.usual("attack").options, {"red-device": "yes"}).deal())
        invitations = [app.devices.invitation(seat) for seat in ("red", ONLOOKER)]
        app.top.fill = lambda scene, room: invitations[2]
        assert app.scene and "IndexError" in app.screen.details and app.devices.served
        secrets = [text.rpartition("/")[2].encode() for each in invitations for text in each[:2]]
        holders = {
            path.relative_to(home()).parts[0]
            for path in home().rglob("*")
            if path.is_file() and any(secret in path.read_bytes() for secret in secrets)
        }
    assert holders == {"hosting"} and len(list(home().glob("crashes/*/*"))) == 3


def test_a_qr_code_is_black_on_white_in_whole_pixels_in_both_themes():
    dice = Random(1)
    rows = tuple(tuple(dice.random() < 0.5 for _ in range(37)) for _ in range(37))
    for light in (False, True):
        picture = qr_code(rows).paint((267, 267), 2 / 3, light).convert("L")
        seen = [[picture.getpixel((4 + x, 4 + y)) for x in range(259)] for y in range(259)]
        assert seen == [[255 * (not rows[y // 7][x // 7]) for x in range(259)] for y in range(259)]


def test_the_sleeping_loop_is_woken_from_another_thread(user):
    import pyglet

    woken = []
    user.window._frame_timer.wake = lambda: woken.append(True)
    (server := Thread(target=user.app.platform.wake)).start()
    server.join()
    pyglet.app.platform_event_loop.dispatch_posted_events()
    assert woken


def test_a_game_with_no_device_imports_nothing_of_the_server():
    script = (
        "import sys, game.cli.open_window; from benchmarks.screens.visitor import *; visitor = Visitor(); "
        "visitor.app.start(taken_over('attack', 'by-one-segment', 2)); visitor.press('menu', 'devices'); "
        "visitor.rest(); print({'websockets', 'segno', 'ifaddr', 'game.web.hosting'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "set()"
