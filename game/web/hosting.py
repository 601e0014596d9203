"""A game's door to other devices: who is let in, and how what they send reaches the live game.

All of this runs on the game's thread. It outlives one game, so a series or a rematch keeps its seats.
"""

import socket
from collections import deque
from collections.abc import Callable, Container
from contextlib import suppress
from math import inf

from engine.core.game import ONLOOKER
from engine.errors import ZeroDayError
from engine.live.game import LiveGame
from engine.live.seats import on_devices
from engine.match.match import Match
from game.library.open_save import OpenSave
from game.screens.serving import Invitation
from game.web import addresses, limits, qr
from game.web.addresses import Listen
from game.web.device import Device
from game.web.hosted_game import HostedGame
from game.web.links import Links, recall
from game.web.protocol import UNKNOWN_LINK, Farewell, Input, Presence, Wait, Welcome
from game.web.server import Arrived, Left, News, Sent, Server, bind
from game.web.site import Site

_SPENT = Farewell("Another browser has opened this link. If the seat is yours, ask the host to take it back.")
_REPLACED = Farewell("This seat is open in another tab. Reload to have it here.", "when looked at")
_TAKEN_BACK = Farewell("The host has taken this seat back. To play on, ask for a new code.")
_FULL = Farewell(f"{limits.SPECTATORS} people are watching, and there is no room for more.", "when looked at")
_NO_GAME = Wait("The host has left the table. Your place is kept.")
_SHOWN_AT_ONCE = 3


def _raise(error: Exception) -> None:
    raise error


class Hosting:
    def __init__(
        self,
        match: Match,
        wake: Callable[[], object],
        listen: Listen | None = None,
        *,
        name: str | None = None,
        report: Callable[[Exception], None] = _raise,
    ) -> None:
        """`wake` is called from another thread when `update` is due. Links have `name` for the address.

        `report` is given any unexpected error of a page, after which the game goes on.
        """
        kept = recall(match)
        listener = _listener(listen, kept.listen if kept else None)
        self.listening = Listen(*listener.getsockname()[:2])
        self.presence: dict[str, Presence] = {}
        self._host = str(Listen(name or self.listening.address, self.listening.port))
        self._wake, self._report = wake, report
        self._links = Links(self.listening, kept)
        self._site = Site(self.listening, name, self._links)
        self._news: deque[News] = deque()
        self._devices: list[Device] = []
        self._outdated: list[Device] = []
        """Those that wait for a newer view, the longest first."""
        self._game: HostedGame | None = None
        self._server = Server(listener, self._site, self._links, self._post)

    @property
    def reached(self) -> bool:
        """Whether any request has come, which shows that no firewall is in the way."""
        return self._site.reached

    @property
    def watching(self) -> int:
        return len(self._at(ONLOOKER))

    @property
    def rest(self) -> float:
        return 0 if self._news or self._outdated else self._game.rest if self._game else inf

    def invitation(self, seat: str) -> Invitation:
        link = self._links.of(seat)
        url = f"http://{self._host}{link.path}"
        return Invitation(url, f"{self._host}/{link.code}", qr.modules(url))

    def attach(self, live: LiveGame, open_save: OpenSave) -> None:
        self.detach()
        self._links.keep_for(open_save.saved)
        self._game = HostedGame(live, open_save, self._links.receipts_file, self._report)
        for device in self._devices:
            self._welcome(device)
        self._follow_seats(self._game)

    def detach(self) -> None:
        game, self._game, self._outdated = self._game, None, []
        if game:
            game.close()
            for device in self._devices:
                device.send(_NO_GAME)

    def take_back(self, seat: str) -> None:
        """Its link stops working. If the seat stays on a device, it gets a new one."""
        self._revoke(seat)
        self._post(None)

    def tell(self, words: str) -> None:
        if self._game:
            self._game.tell(words)
        self._post(None)

    def close(self) -> None:
        self._server.close()  # First, so that no fault in a page can leave the socket open.
        self._devices.clear()
        self.detach()

    def update(self, now: float) -> None:
        if self._game:
            self._follow_seats(self._game)
        for _ in range(len(self._news)):  # No more than that, so that nobody can keep the game from its turn.
            match self._news.popleft():
                case Arrived(device):
                    self._admit(device)
                case Sent(device, sent) if device in self._devices:
                    self._answer(device, sent, now)
                case Left(device) if device in self._devices:
                    self._devices.remove(device)
                case Exception() as error:
                    self._report(error)
        if self._game:
            self._follow_seats(self._game)
            due = self._next_due()
            for seat in (*self.presence, ONLOOKER):
                self._show(self._game, seat, now, due)

    def _next_due(self) -> list[Device]:
        """A few that share one page, and players first, so that no frame of the window bears them all."""
        queue = sorted(self._outdated, key=lambda device: device.seat == ONLOOKER)
        alike = [each for each in queue if (each.seat, each.wide) == (queue[0].seat, queue[0].wide)]
        due = alike[:_SHOWN_AT_ONCE]
        self._outdated = [device for device in queue if device not in due]
        return due

    def _post(self, news: News) -> None:
        self._news.append(news)
        self._wake()

    def _at(self, seat: str) -> list[Device]:
        return [device for device in self._devices if device.seat == seat]

    def _admit(self, device: Device) -> None:
        link = self._links.with_secret(device.hello.link)
        if link is None:
            device.send(UNKNOWN_LINK)
        elif link.seat == ONLOOKER and self.watching >= limits.SPECTATORS:
            device.send(_FULL)
        elif link.seat != ONLOOKER and not self._links.claim(link, device.hello.key):
            device.send(_SPENT)
        else:
            if link.seat != ONLOOKER:
                self._dismiss(link.seat, _REPLACED)  # As a rule, what a sleeping phone left behind.
            self._devices.append(device)
            self._welcome(device)

    def _welcome(self, device: Device) -> None:
        if self._game:
            device.welcome(Welcome(None if device.seat == ONLOOKER else device.seat, self._game.run))
        else:
            device.send(_NO_GAME)

    def _dismiss(self, seat: str, farewell: Farewell) -> None:
        for device in self._at(seat):
            self._devices.remove(device)
            device.send(farewell)

    def _revoke(self, seat: str) -> None:
        was_claimed = seat in self._links.claimed
        self._links.revoke(seat)
        self._dismiss(seat, _TAKEN_BACK)
        if game := self._game:
            game.close_page(seat)
            if was_claimed:
                words = f"The host has taken back {game.live.match.name(seat)}'s seat."
                game.tell(words, even_if_away=self._links.claimed)

    def _follow_seats(self, game: HostedGame) -> None:
        seats = on_devices(game.live.match)
        for seat in self._links.seats - {*seats, ONLOOKER}:
            self._revoke(seat)
        self.presence = {seat: self._presence_of(seat) for seat in seats}
        game.show_presence(self.presence)

    def _presence_of(self, seat: str) -> Presence:
        if self._at(seat):
            return Presence.HERE
        return Presence.DROPPED if self._links.of(seat).owner else Presence.INVITED

    def _show(self, game: HostedGame, seat: str, now: float, due: Container[Device]) -> None:
        devices = self._at(seat)
        try:
            if devices or game.has_page(seat):
                page = game.page(seat, now)
                for device in devices:
                    if device in due:
                        device.show(page.snapshot(device.wide))
                    elif device not in self._outdated and not device.shows(page.built(device.wide)):
                        self._outdated.append(device)
        except Exception as error:
            game.close_page(seat)
            self._dismiss(seat, Farewell("Something went wrong with this page.", "when looked at"))
            self._report(error)

    def _answer(self, device: Device, sent: Input, now: float) -> None:
        """With no game there is none, and the browser sends it again at the next welcome."""
        if self._game and (answer := self._game.answer(device.seat, device.hello.tab, sent, now)):
            self._show(self._game, device.seat, now, [device])  # So the answer comes after a fresh view.
            device.send(answer)


def _listener(asked: Listen | None, before: Listen | None) -> socket.socket:
    """Where the game was served before, if that can be, since its browsers are looking for it there."""
    if asked and asked.port:
        return bind(asked)
    offered = [asked.address] if asked else [each.ip for each in addresses.local_addresses()]
    if before and (before.address in offered or (not asked and before.address == addresses.LOOPBACK)):
        with suppress(ZeroDayError):
            return bind(before)
    return bind(Listen(offered[0] if offered else addresses.LOOPBACK))
