"""One client that speaks for everybody at a screen: who has the use of it, and when the curtain falls."""

from collections.abc import Callable, Mapping
from functools import partial

from engine.core.game import EVERYTHING, ONLOOKER, Privacy
from engine.live import intents
from engine.live.attention import Attention
from engine.live.game import LiveGame
from engine.live.pauses import DRAW_IS_NEXT
from engine.live.seats import people, person_in, shared_view
from engine.live.views import Hint, LiveView
from engine.match.tags import CONSENT


class SharedScreen:
    def __init__(self, live: LiveGame, changed: Callable[[LiveView], None] = lambda _: None) -> None:
        """`changed` is told of each change, with the view that was shown before it."""
        self.live, self._match, self._changed = live, live.match, changed
        self.seats = people(live.match)
        self.unveiled: str | None = None
        """The person for whom the curtain has been lifted."""
        self.guest: str | None = None
        """Somebody who has asked to see their secrets, whoever is to move."""
        self.viewer = ONLOOKER
        self.curtained_for: str | None = None
        self.lingering: str | None = None
        """The last viewer, if they keep the screen while the table tells how their turn ended."""
        self._views = live.subscribe([ONLOOKER, *self.seats], self._told)
        self.invite(None)

    @property
    def view(self) -> LiveView:
        return self._views.get(self.viewer, self._views[ONLOOKER])

    def attend(self, attention: Attention) -> None:
        """Nothing acts by itself while somebody looks at their secrets, or waits to."""
        curtained = self.curtained_for is not None
        busy, away = attention.busy or bool(self.guest), attention.away or curtained
        self.live.attend(self._told, attention._replace(busy=busy or curtained, away=away))

    def send(self, seat: str | None, intent: intents.Intent) -> None:
        """With no seat, for whoever has the use of the screen."""
        self.live.take(seat or (self.viewer if self.viewer in self.seats else self.seats[0]), intent)

    def take_back(self, asker: str | None = None) -> None:
        """At one screen it matters who asks only if the others must consent."""
        asks = asker if asker in self.seats and self._match.undo_mode == CONSENT else None
        self.send(asks or self.view.undo.seat, intents.TakeBack())

    def redo(self) -> None:
        self.send(self.view.redo.seat, intents.Redo())

    def ask_hint(self) -> None:
        mover = self._match.to_move or ""
        self.live.take(mover, intents.AskHint())
        if not self.shows_movers_view:
            self.invite(mover)

    @property
    def hint(self) -> Hint | None:
        """It is worked out from the mover's secrets, so it shows only in their own view."""
        mover = self._match.to_move or ""
        hint = self._views[mover].hint if mover in self._views else None
        return hint if hint and not self.waiting_for and self.shows_movers_view else None

    @property
    def waiting_for(self) -> str | None:
        """Why nobody at this screen can act."""
        match, waiting = self._match, self.view.waiting
        if self.curtained_for and waiting != DRAW_IS_NEXT:
            return f"{match.name(self.curtained_for)} must first lift the curtain"
        if waiting or (self.lingering or self.guest) in (None, match.to_move):
            return waiting
        return f"it is for {match.name(match.to_move or '')} to decide"

    def may_interject(self, player: str) -> bool:
        return player != self._match.to_move and self.has_screen(player) and not self.live.pauses.ahead

    def invite(self, guest: str | None) -> None:
        match, mover = self._match, self._match.to_move
        self.guest, self.curtained_for, self.lingering = guest, None, None
        self.viewer = shared_view(match) if mover else EVERYTHING
        player = guest or mover
        if not guest and (keeper := self._keeper()):
            self.viewer = keeper
            return
        if player is None or player not in self.seats:
            self.unveiled = None
            return
        privacy = Privacy.SECRET if guest else self._privacy(player)
        if privacy is not Privacy.SECRET or self._person(player) != self.unveiled:
            self.unveiled = None
        if self.unveiled or self._alone() or privacy is Privacy.OPEN:
            self.viewer = player
        elif privacy is Privacy.SECRET:
            self.curtained_for = player

    def lift_curtain(self) -> None:
        self.unveiled = self._person(self.curtained_for or "")
        self.invite(self.guest)

    def drop_curtain(self) -> None:
        self.unveiled = None
        self.invite(None)

    def has_screen(self, player: str) -> bool:
        if player not in self.seats or self.curtained_for or not self._match.to_move:
            return False
        return player == self.viewer or self._privacy(player) is Privacy.OPEN

    @property
    def shows_movers_view(self) -> bool:
        """Whether the screen shows all that the player to move knows."""
        seen = partial(self._match.seen, self._match.history.current)
        return bool(seen(self.viewer) == seen(self._match.to_move or EVERYTHING))

    def can_invite(self, player: str) -> bool:
        return bool(self._match.to_move) and player in self.seats and not self.has_screen(player)

    def _told(self, views: Mapping[str, LiveView]) -> None:
        before, self._views = self.view, views
        if self.view.revision != before.revision:
            self._follow()
        elif self.view.question and self.unveiled:
            self.drop_curtain()  # The others are about to look at the screen.
        self._changed(before)

    def _follow(self) -> None:
        match, last = self._match, self.viewer
        self.invite(self.guest if self.guest == match.to_move else None)
        before = match.history.current.parent
        if self.view.played and self.live.computers and before and last != self.viewer:
            if last == match.game.stays_shown(match.seen(before, ONLOOKER)):
                self.lingering = last
            elif match.to_move is None:  # No hand is turned over until the table has told how it ended.
                self.lingering = shared_view(match)

    def _privacy(self, player: str) -> Privacy:
        match = self._match
        return match.game.privacy(match.seen(match.history.current, player), player)

    def _keeper(self) -> str | None:
        """Whoever has lifted the curtain, if they need not drop it for this decision."""
        game, seen = self._match.game, self._match.seen(self._match.history.current, ONLOOKER)
        player = game.stays_shown(seen) if self.unveiled and game.declining(seen) else None
        return player if player and self._person(player) == self.unveiled else None

    def _person(self, player: str) -> str:
        return person_in(self._match, player)

    def _alone(self) -> bool:
        return len(set(map(self._person, self.seats))) == 1
