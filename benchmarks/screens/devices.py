"""Seats on other devices, as the host's window shows them."""

from collections.abc import Iterator, Mapping

from benchmarks.screens.visitor import Visitor, taken_over
from engine.live.game import LiveGame
from game.library.open_save import OpenSave
from game.screens.devices.dialog import PATIENCE
from game.screens.serving import Invitation, Served
from game.shell.devices import Devices
from game.web import qr

_HOME = "192.168.1.23"


class _Staged(Devices):
    """A made-up network, so that a tour opens no socket."""

    def sit_down(self, live: LiveGame, open_save: OpenSave) -> None:
        pass

    def open(self, address: str | None = None) -> None:
        self.served = self.served or Served(_HOME)

    def addresses(self) -> Mapping[str, str]:
        return {_HOME: "Wi-Fi", "10.8.0.2": "Office VPN"}

    def invitation(self, seat: str) -> Invitation:
        link = f"http://{_HOME}:40123/seat/{seat:x<22}"
        return Invitation(link, f"{_HOME}:40123/KQZMPT", qr.modules(link))

    def stage(self, here: list[str], dropped: list[str]) -> None:
        self.served = Served(_HOME, frozenset(here), frozenset(dropped), watching=2, reached=True)


def tour(visitor: Visitor) -> Iterator[str]:
    app = visitor.app
    app.devices = network = _Staged(app.refresh, app.refresh, app.report_quietly)
    app.open_new_game("z3r0d4y")
    visitor.press("admin-seat")
    yield "devices-seat"
    visitor.press("admin-seat:device", "hacker1-seat", "hacker1-seat:device")
    yield "devices-new-game"
    visitor.press("start")
    yield "devices-invited"
    visitor.rest(PATIENCE)
    yield "devices-nobody-arrives"
    visitor.press("address")
    yield "devices-addresses"
    visitor.key("escape")
    network.stage(["admin"], [])
    visitor.press("device:admin")
    yield "devices-joined"
    visitor.press("take-back")
    yield "devices-take-back"
    visitor.key("escape")
    visitor.press("device:onlooker")
    yield "devices-spectators"
    app.go_home()
    app.start(taken_over("attack", "by-one-segment", 30, clock="5+3", red_device="yes"))
    yield "devices-resumed"
    visitor.press("device:blue")
    yield "devices-at-the-screen"
    network.stage([], ["red"])
    visitor.press("device:red")
    yield "devices-waiting"
    visitor.press("close", "go-on")
    yield "devices-dropped-attack"
    for game, name, actions in (("co-op", "not-one-outbreak", 12), ("z3r0d4y", "a-lie-in-time", 30)):
        match = taken_over(game, name, actions)
        match.tags |= {f"{seat}-device": "yes" for seat in match.players}
        network.stage([*match.players[1:]], [match.players[0]])
        app.start(match)
        visitor.press("close")
        visitor.rest(20)
        yield f"devices-dropped-{game}"
