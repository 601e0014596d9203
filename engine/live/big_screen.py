"""The host's screen: it speaks for the people who are not on devices, and those who are can see it."""

from collections.abc import Callable, Mapping

from engine.core.game import ONLOOKER
from engine.live.game import LiveGame
from engine.live.seats import at_the_screen, on_devices
from engine.live.shared_screen import SharedScreen
from engine.live.views import LiveView


class BigScreen(SharedScreen):
    def __init__(self, live: LiveGame, changed: Callable[[LiveView], None] = lambda _: None) -> None:
        super().__init__(live, at_the_screen(live.match), changed)

    def _follow(self) -> None:
        if (seats := at_the_screen(self._match)) != self.seats:
            self.seats, self.unveiled, self.guest, self.all_clear = seats, None, None, False
            self._views: Mapping[str, LiveView] = self.live.subscribe([ONLOOKER, *seats], self._told)
        super()._follow()

    def _must_not_see(self, player: str) -> bool:
        return bool(on_devices(self._match)) or super()._must_not_see(player)

    @property
    def _alone(self) -> bool:
        return super()._alone and not on_devices(self._match)
