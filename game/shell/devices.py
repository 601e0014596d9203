"""The window's end of the server for other devices. Nothing of that is imported until a player asks."""

from collections.abc import Callable, Mapping
from math import inf
from typing import TYPE_CHECKING

from engine.live.attention import Attention
from engine.live.game import LiveGame
from engine.live.seats import on_devices
from engine.match.match import Match
from engine.match.tags import ID
from game.library.open_save import OpenSave
from game.screens.dialogs.crash import CrashScreen
from game.screens.layer import Layer
from game.screens.playing.retry import RetryScreen, RetrySummary
from game.screens.playing.screen import PlayScreen
from game.screens.serving import Invitation, Served, Serving
from game.screens.viewer.screen import ViewerScreen
from game.shell.unopened import Unopened

if TYPE_CHECKING:
    from game.web.addresses import Listen
    from game.web.hosting import Hosting


class Devices(Serving):
    def __init__(
        self, wake: Callable[[], None], changed: Callable[[], None], report: Callable[[Exception], None]
    ) -> None:
        """`wake` is called from the server's thread, and must lead to an `update`.

        `report` is given the unexpected errors of pages, which are no reason to leave the table.
        """
        self._wake, self._changed, self._report = wake, changed, report
        self.listen: Listen | None = None
        """The address that the command line has named."""
        self.asked = False
        self.served: Served | None = None
        self._hosting: Hosting | None = None
        self._table: tuple[LiveGame, OpenSave] | None = None
        self._match: Match | None = None
        """The last to be on the table."""

    def sit_down(self, live: LiveGame, open_save: OpenSave) -> None:
        self._table, self._match = (live, open_save), open_save.saved
        if self._hosting:
            self._hosting.attach(live, open_save)
            self._look()

    def stand_up(self) -> None:
        self._table = None
        if self._hosting:
            self._hosting.detach()

    def follow(self, screen: Layer) -> None:
        """Devices stay through the game's replay and review, from which its rematch can still be reached."""
        if isinstance(screen, ViewerScreen):
            stays = self._match is not None and _same_game(screen.match, self._match)
        elif isinstance(screen, PlayScreen):
            stays = screen.for_real or isinstance(screen, RetryScreen)
        else:
            stays = isinstance(screen, RetrySummary | CrashScreen | Unopened)
        if not stays:
            self.close()

    def open(self, address: str | None = None) -> None:
        from game.web.addresses import Listen
        from game.web.hosting import Hosting

        if self._table is None or (self.served and address in (None, self.served.address)):
            return
        self.close()
        named = self.listen if self.listen and address in (None, self.listen.address) else None
        listen = named or (Listen(address) if address else None)
        self._hosting = Hosting(self._table[1].saved, self._wake, listen, report=self._report)
        try:
            self.sit_down(*self._table)
        except Exception:
            self.close()  # Or it would be open, and shown as shut.
            raise

    def close(self) -> None:
        hosting, self._hosting, self.served, self.asked = self._hosting, None, None, False
        if hosting:
            hosting.close()

    def addresses(self) -> Mapping[str, str]:
        from game.web.addresses import local_addresses

        named = {self.listen.address: "as given"} if self.listen else {}
        return named | {each.ip: each.adapter for each in local_addresses()}

    def invitation(self, seat: str) -> Invitation:
        assert self._hosting
        return self._hosting.invitation(seat)

    def shut_out(self, seat: str) -> None:
        if self._hosting:
            self._hosting.take_back(seat)
            self._look()

    def tell(self, words: str) -> None:
        if self._hosting:
            self._hosting.tell(words)

    @property
    def rest(self) -> float:
        return self._hosting.rest if self._hosting else inf

    def update(self, now: float) -> None:
        if self._hosting:
            self._hosting.update(now)
            self._look()
        if self._table:
            # No clock runs for somebody who has not been let in.
            live = self._table[0]
            live.attend(
                self._told, Attention(away=not self._hosting and live.match.to_move in on_devices(live.match))
            )

    def _told(self, views: object) -> None:
        """It is a client of the live game only to hold its clocks."""

    def _look(self) -> None:
        from game.web.protocol import Presence

        hosting = self._hosting
        assert hosting
        here, dropped = (
            frozenset(seat for seat, presence in hosting.presence.items() if presence is wanted)
            for wanted in (Presence.HERE, Presence.DROPPED)
        )
        served = Served(hosting.listening.address, here, dropped, hosting.watching, hosting.reached)
        if served != self.served:
            self.served = served
            self._changed()


def _same_game(one: Match, other: Match) -> bool:
    """An old save has no id."""
    return one is other or (ID in one.tags and one.tags[ID] == other.tags.get(ID))
