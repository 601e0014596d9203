"""Where each person plays, and the code that lets a device in. The game waits behind it for the absent."""

from collections.abc import Mapping
from functools import cached_property, partial
from ipaddress import ip_address
from typing import NamedTuple

from engine.core.game import ONLOOKER
from engine.core.words import listed
from engine.live.attention import Attention
from engine.live.game import LiveGame
from engine.live.seats import on_devices
from engine.live.views import LiveView
from game.screens.devices.absence import absent
from game.screens.devices.qr_code import qr_code
from game.screens.dialogs.dialog import ANSWERS_HEIGHT, Dialog, draw_answers
from game.screens.dialogs.drop_down import drop_down, field, values
from game.screens.dialogs.message import Message
from game.screens.layer import Program
from game.screens.serving import Served
from game.tables.table import table_class
from game.ui import theme
from game.ui.avatars import avatar
from game.ui.geometry import Rect
from game.ui.icons import icon
from game.ui.scene import Scene
from game.ui.widgets import Command, hairline

PATIENCE = 20.0
"""The seconds after which the usual causes are told, if nobody has arrived."""
_LIST, _ROW, _CODE = 400, 88, 400
_SMALL_PRINT = "Traffic on the local network is not encrypted, and this computer's disk holds every secret."
_ONLY_HERE = "Only this computer's own browsers can reach this address. A phone needs one on its network."
_OTHER_NETWORK = "Not working? The device may be on another network: mobile data, a guest Wi-Fi or a VPN."
_FIREWALL = "Nothing has reached this computer, so its firewall may be in the way: allow Zero Day there."


class _Standing(NamedTuple):
    """Of a seat, or of the spectators."""

    status: str
    colour: theme.Colour
    headline: str
    words: str
    commands: list[Command]
    has_code: bool = False


class DevicesDialog(Dialog):
    asks = False

    def __init__(self, app: Program, live: LiveGame) -> None:
        super().__init__(app, "Devices")
        self._live, self._match, self._serving = live, live.match, app.devices
        self._awaited = self._absent
        """It closes by itself once these have come."""
        self._chosen = next(iter([*self._awaited, *self._match.people, ONLOOKER]))
        self._last_absent, self._since = self._awaited, app.now

    @property
    def _absent(self) -> list[str]:
        return absent(self._match, self._serving.served)

    def enter(self) -> None:
        self.update()
        if self._awaited and self._live.clock:
            self._serving.tell(f"The clocks are stopped, to wait for {self._names(self._awaited)}.")

    def leave(self) -> None:
        self._live.unsubscribe(self._told)

    def _told(self, views: Mapping[str, LiveView]) -> None:
        """It is a client of the live game only to hold it up."""

    def update(self) -> None:
        missing = self._absent
        self._live.attend(self._told, Attention(busy=bool(missing), away=bool(missing)))
        if missing == self._last_absent:
            return
        if missing and self._chosen in self._last_absent and self._chosen not in missing:
            self._choose(missing[0])
        self._last_absent = missing
        if self._awaited and not missing and self.app.top is self:
            self.dismiss()
            if came := [seat for seat in self._awaited if seat in on_devices(self._match)]:
                self.app.notify(f"{self._names(came)} {'have' if len(came) > 1 else 'has'} joined.")

    def _choose(self, seat: str) -> None:
        self._chosen, self._since = seat, self.app.now
        self.app.refresh()

    def _names(self, seats: list[str]) -> str:
        return listed(map(self._match.name, seats), "and")

    def size(self) -> tuple[float, float]:
        return 1320, 648

    def fill(self, scene: Scene, room: Rect) -> None:
        seats = [*self._match.people, ONLOOKER]
        for index, seat in enumerate(seats):
            self._draw_row(scene, seat, Rect(room.x - 16, room.y + _ROW * index, _LIST + 16, _ROW - 8))
        for key, step in (("up", -1), ("down", 1)):
            scene.shortcuts[key] = partial(
                self._choose, seats[(seats.index(self._chosen) + step) % len(seats)]
            )
        scene.default_focus = f"device:{self._chosen}"
        standing = self._standing(self._chosen)
        pane = Rect(room.x + _LIST + 48, room.y, room.w - _LIST - 48, 504)
        (self._draw_code if standing.has_code else self._draw_words)(scene, standing, pane)
        hairline(scene, Rect(room.x, pane.bottom + 24, room.w, 1))
        stopped = "The clocks are stopped. " if self._absent and self._live.clock else ""
        scene.text(stopped + _SMALL_PRINT, (room.x, pane.bottom + 56), theme.SMALL, theme.MUTED, width=room.w)
        if served := self._serving.served:
            place = Rect(room.x, room.bottom - ANSWERS_HEIGHT, _LIST, ANSWERS_HEIGHT)
            field(scene, self._address(served), place)
        stop = Command("Stop serving", self._serving.close, "Nobody can watch or join.", key="stop")
        idle = served and not on_devices(self._match)
        draw_answers(scene, [*standing.commands, *([stop] if idle else [])], pane._replace(h=room.h))

    def _draw_row(self, scene: Scene, seat: str, row: Rect) -> None:
        standing, chosen = self._standing(seat), seat == self._chosen
        name = "Spectators" if seat == ONLOOKER else self._match.name(seat)
        choose = Command(name, partial(self._choose, seat), key=f"device:{seat}")
        if scene.control(choose.control(row, "piece")) or chosen:
            scene.box(row, theme.RAISED, theme.ACCENT if chosen else None, radius=12)
        face = Rect.around((row.x + 44, row.centre[1]), 56)
        if seat == ONLOOKER:
            scene.draw(icon("look", theme.MUTED), face.inset(10))
        else:
            scene.draw(avatar(name, table_class(self._match.game.name).colour(seat), computer=False), face)
        scene.text(name, (row.x + 88, row.y + 26), bold=True, width=row.w - 104)
        scene.text(standing.status, (row.x + 88, row.y + 55), theme.SMALL, standing.colour)

    def _draw_words(self, scene: Scene, standing: _Standing, pane: Rect) -> None:
        x, y = pane.centre
        sign = icon("done" if standing.colour == theme.GREEN else "phone", standing.colour)
        scene.draw(sign, Rect.around((x, y - 120), 112))
        scene.text(standing.headline, (x, y - 8), theme.LARGE, align="centre", bold=True, width=pane.w)
        scene.paragraph(standing.words, Rect(x - 330, y + 32, 660, 160), colour=theme.MUTED, align="centre")

    def _draw_code(self, scene: Scene, standing: _Standing, pane: Rect) -> None:
        invitation = self._serving.invitation(self._chosen)
        scene.draw(qr_code(invitation.code), Rect(pane.x, pane.y, _CODE, _CODE))
        scene.keep_clear(pane)
        beside = Rect(pane.x + _CODE + 32, pane.y, pane.w - _CODE - 32, 80)
        y = scene.paragraph(standing.headline, beside, theme.LARGE, bold=True)
        y = scene.paragraph(standing.words, beside._replace(y=y + 8, h=130), colour=theme.MUTED)
        below = beside._replace(y=y + 16, h=pane.y + _CODE - y - 16)
        scene.paragraph(self._trouble(scene), below, theme.SMALL, theme.AMBER)
        scene.text("Or type this into a browser", (pane.x, pane.y + _CODE + 36), theme.SMALL, theme.MUTED)
        scene.text(invitation.short, (pane.x, pane.y + _CODE + 80), theme.HEADING, bold=True, width=pane.w)

    def _trouble(self, scene: Scene) -> str:
        served = self._serving.served
        if served is None or (served.reached and self._chosen == ONLOOKER):
            return ""
        if ip_address(served.address).is_loopback:
            return _ONLY_HERE
        if self.app.now < self._since + PATIENCE:
            scene.refresh_at(self._since + PATIENCE)
            return ""
        if served.reached:
            return _OTHER_NETWORK
        return f"{_OTHER_NETWORK} {_FIREWALL}" + " Or try another address, below." * (
            len(self._known_addresses) > 1
        )

    def _standing(self, seat: str) -> _Standing:
        served = self._serving.served
        if seat == ONLOOKER:
            return self._of_spectators(served)
        name = self._match.name(seat)
        if seat not in on_devices(self._match):
            words = "A phone or another computer on this network can hold this seat, with its secrets."
            move = Command("Move to a device", partial(self._move, seat), key="move", primary=True)
            return _Standing("At this screen", theme.MUTED, f"{name} plays at this screen", words, [move])
        back = Command("Take the seat back", partial(self._ask_to_take_back, seat), key="take-back")
        if served is None:
            words = "No device can reach this game until you let them in. A browser that had a seat keeps it."
            let_in = Command("Let devices in", self.let_in, key="let-in", primary=True)
            return _Standing(
                "Not let in yet", theme.AMBER, f"{name} plays on a device", words, [let_in, back]
            )
        anew = Command("New code", partial(self._invite_anew, seat), "For another device.", key="anew")
        if seat in served.here:
            words = "Their secrets are on their device, and this screen shows only what is public."
            return _Standing("Joined", theme.GREEN, f"{name} has joined", words, [back, anew])
        if seat in served.dropped:
            door = self._serving.invitation(seat).short.partition("/")[0]
            words = (
                f"It comes back by itself when the device wakes.\nIf the tab was closed, open {door} there."
            )
            return _Standing(
                "Not connected", theme.AMBER, f"{name} has lost the connection", words, [back, anew]
            )
        words = "Use a device on the same network. The seat goes to the first browser that opens it."
        return _Standing("Invited", theme.AMBER, f"{name}, scan this", words, [self._copy(seat), back], True)

    def _of_spectators(self, served: Served | None) -> _Standing:
        words = "Friends on this network can follow the game in a browser. They see only what is public."
        if served is None:
            invite = Command("Invite spectators", self.let_in, key="let-in", primary=True)
            return _Standing("None", theme.MUTED, "Nobody is watching", words, [invite])
        status = f"{served.watching} watching" if served.watching else "None"
        return _Standing(status, theme.MUTED, "Scan this to watch", words, [self._copy(ONLOOKER)], True)

    def _copy(self, seat: str) -> Command:
        def copy() -> None:
            self.app.copy(self._serving.invitation(seat).link)
            self.app.notify("The link is on the clipboard.")

        return Command("Copy the link", copy, key="copy-link")

    @cached_property
    def _known_addresses(self) -> Mapping[str, str]:
        return self._serving.addresses()

    def _address(self, served: Served) -> Command:
        labels = {address: f"{address}  ·  {adapter}" for address, adapter in self._known_addresses.items()}
        labels.setdefault(served.address, served.address)
        listed = values("address", labels, self.let_in)
        choose = drop_down(self.app, "This computer's address", "address", listed, served.address)
        in_use = "a device is using this address" if served.here or served.watching else None
        only = "this computer has no other address" if len(labels) < 2 else None
        return choose._replace(tip="Choose the network that the device is on.", refusal=in_use or only)

    def let_in(self, address: str | None = None) -> None:
        self._serving.open(address)
        self._since = self.app.now

    def _move(self, seat: str) -> None:
        self.let_in()  # First, so that the seat stays here if no device could reach it.
        self._live.move_seat(seat, True)

    def _invite_anew(self, seat: str) -> None:
        name, go = (
            self._match.name(seat),
            Command("New code", partial(self._serving.shut_out, seat), key="confirm"),
        )
        words = f"{name}’s browser loses the seat to the first that opens the new code. Everybody is told."
        self.app.open(Message(self.app, "Move to another device?", words, [go]))

    def _ask_to_take_back(self, seat: str) -> None:
        def take_back() -> None:
            self._live.move_seat(seat, False)
            self._serving.shut_out(seat)  # Last, since a change in the game wipes what a page was told.

        words = f"{self._match.name(seat)} will play at this screen, which can then show their secrets."
        go = Command("Take it back", take_back, key="confirm")
        self.app.open(Message(self.app, "Take the seat back?", f"{words} Everybody is told.", [go]))
