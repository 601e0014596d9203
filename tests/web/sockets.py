"""A browser without the browser: what connection.js says, said by hand. And a game for it to reach."""

import json
import secrets
import socket
import time
from http.client import HTTPConnection
from urllib.parse import urlsplit

from websockets.sync.client import connect

from engine.live.game import LiveGame
from engine.live.worker import SameProcess
from game.web.addresses import LOOPBACK, Listen
from game.web.hosting import Hosting

PATIENCE = 60


def get(url, method="GET", **headers):
    """The response, with its body in `text`."""
    parts = urlsplit(url)
    connection = HTTPConnection(LOOPBACK, parts.port, timeout=PATIENCE)
    connection.request(
        method, url.partition(parts.netloc)[2] or "/", headers={"Host": parts.netloc} | headers
    )
    with connection.getresponse() as response:
        response.text = response.read().decode(errors="replace")
    return response


def wait_for_closing(port):
    deadline = time.monotonic() + PATIENCE
    while time.monotonic() < deadline:
        with socket.socket() as probe:
            if probe.connect_ex((LOOPBACK, port)):
                return
        time.sleep(0.005)
    raise TimeoutError


def open_socket(url, **options):
    parts = urlsplit(url)
    line = socket.create_connection((LOOPBACK, parts.port))
    options = {"origin": f"http://{parts.netloc}", "max_size": None, "max_queue": None} | options
    address = f"ws://{parts.netloc}/socket"
    return connect(address, sock=line, proxy=None, legacy=True, open_timeout=PATIENCE, **options)


class Browser:
    def __init__(self, link, meanwhile=lambda: None):
        """`meanwhile` runs a game that is on this thread."""
        self.link, self.meanwhile = link, meanwhile
        self.key, self.tab = secrets.token_hex(16), secrets.token_hex(16)
        self.socket, self.run, self.view, self.count = None, None, {}, 0

    def knock(self):
        self.socket, self.view = open_socket(self.link), {}
        secret, about = self.link.rpartition("/")[2], {"scale": 0.25}
        self.say({"door": "hello", "link": secret, "key": self.key, "tab": self.tab, "about": about})
        return self

    def join(self):
        self.knock()
        self.until(lambda _: self.view)
        return self

    def say(self, message):
        self.socket.send(json.dumps(message))

    def input(self, action, **fields):
        self.count += 1
        stamp = {"number": self.count, "run": self.run, "revision": self.view["revision"]}
        return {"door": "input", **stamp, "body": {"type": action}} | fields

    def outcome(self, message):
        self.say(message)
        return self.until(lambda heard: heard.get("number") == message["number"])["outcome"]

    def hear(self, kind):
        return self.until(lambda heard: heard.get("door") == kind)

    def until(self, wanted):
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            self.meanwhile()
            try:
                data = self.socket.recv(timeout=0.005)
            except TimeoutError:
                continue
            if isinstance(data, str):
                heard = json.loads(data)
                self.run = heard.get("run", self.run)
                self.view |= heard.get("changes", {})
                if wanted(heard):
                    return heard
        raise TimeoutError


class Door:
    """A hosted game on the test's own thread, with every person on a device."""

    def __init__(self, open_save, port=0, **options):
        self.hosting = Hosting(open_save.saved, lambda: None, Listen(LOOPBACK, port), **options)
        self.now = 0.0
        self.site = f"http://{self.hosting.listening}"
        self.sit_down(open_save)

    def sit_down(self, open_save):
        self.open_save, self.match = open_save, open_save.saved
        self.live = LiveGame(self.match, SameProcess(), open_save)
        self.hosting.attach(self.live, open_save)
        for seat in self.match.people:
            self.live.move_seat(seat, True)
        self.hosting.update(self.now)

    def update(self):
        self.live.tick(self.now)
        self.hosting.update(self.now)

    def wait_until(self, ready):
        deadline = time.monotonic() + PATIENCE
        while not ready():
            assert time.monotonic() < deadline
            self.update()
            time.sleep(0.002)

    def link(self, seat):
        return self.hosting.invitation(seat).link

    def browser(self, seat):
        return Browser(self.link(seat), self.update)

    def close(self):
        self.hosting.close()
        self.live.close()
