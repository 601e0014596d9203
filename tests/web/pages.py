"""A live game and its pages, with no server and no browser."""

from engine.live.game import LiveGame
from engine.live.worker import SameProcess
from game.library.open_save import OpenSave
from game.web.protocol import Presence
from game.web.seat_page import SeatPage


class Pages:
    def __init__(self, match):
        self.match, self.live, self._pages = match, LiveGame(match, SameProcess()), {}

    def __getitem__(self, seat):
        if seat not in self._pages:
            self._pages[seat] = page = SeatPage(self.live, OpenSave(self.match), seat)
            page.show_presence(dict.fromkeys(self.match.people, Presence.HERE))
        return self._pages[seat]

    def shown(self, seat, wide=False):
        return self[seat].snapshot(wide)

    def press(self, seat, *keys, wide=False):
        for key in keys:
            self[seat].receive({"press": key, "wide": wide})
        return self.shown(seat, wide)

    def type(self, seat, action):
        self[seat].receive({"type": action})

    def wait(self, seconds):
        for _ in range(round(2 * seconds) + 1):
            self.live.tick(now := self.live.now + 0.5)
            for page in self._pages.values():
                page.update(now)


def buttons(snapshot):
    """Those that can be pressed, by key."""
    if dialog := snapshot.dialog:
        found = [*dialog.buttons, *(dialog.panel.buttons if dialog.panel else ())]
    else:
        panels = filter(None, (snapshot.tools, *snapshot.panels))
        found = [*snapshot.choices, *(button for panel in panels for button in panel.buttons)]
    return {button.key: button for button in found}
