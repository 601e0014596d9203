"""The host's screen: it speaks for the people who are not on devices, and those who are can see it."""

from collections.abc import Callable, Mapping, Sequence

from engine.core.game import ONLOOKER
from engine.live.attention import Attention
from engine.live.game import LiveGame
from engine.live.seats import at_the_screen
from engine.live.shared_screen import SharedScreen
from engine.live.views import LiveView


class BigScreen(SharedScreen):
    def __init__(self, live: LiveGame, changed: Callable[[LiveView], None] = lambda _: None) -> None:
        super().__init__(live, at_the_screen(live.match), changed)

    def attend(self, attention: Attention) -> None:
        """What is done here stops no clock of somebody who still has the board in their hand."""
        elsewhere = self.elsewhere
        if elsewhere and not self.seats:
            attention = Attention(attention.settles_at, attention.reading_time)
        super().attend(attention._replace(away=attention.away and self._match.to_move not in elsewhere))

    def _follow(self) -> None:
        if (seats := at_the_screen(self._match)) != self.seats:
            self.seats, self.unveiled, self.guest, self.all_clear = seats, None, None, False
            self._views: Mapping[str, LiveView] = self.live.subscribe([ONLOOKER, *seats], self._told)
        super()._follow()

    @property
    def _in_the_room(self) -> Sequence[str]:
        return self._match.people

    @property
    def _alone(self) -> bool:
        return super()._alone and not self.elsewhere
