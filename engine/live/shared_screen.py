"""One client that speaks for everybody at a screen: who has the use of it, and when the curtain falls."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import SystemRandom

from engine.core.events import Event
from engine.core.game import EVERYTHING, ONLOOKER, Privacy
from engine.errors import IllegalActionError
from engine.live import intents
from engine.live.attention import Attention
from engine.live.game import LiveGame
from engine.live.pauses import DRAW_IS_NEXT
from engine.live.seats import person_in
from engine.live.secrets import shows_view_of
from engine.live.views import Hint, LiveView
from engine.match.tags import CONSENT


class SharedScreen:
    def __init__(
        self, live: LiveGame, seats: Sequence[str], changed: Callable[[LiveView], None] = lambda _: None
    ) -> None:
        """Only the people in `seats` are present. `changed` is given the view from before each change."""
        self.live, self._match, self._changed = live, live.match, changed
        self.seats = tuple(seats)
        self.unveiled: str | None = None
        """The person for whom the curtain has been lifted."""
        self.guest: str | None = None
        """Somebody who has asked to see their secrets, whoever is to move."""
        self.viewer = ONLOOKER
        self.curtained_for: str | None = None
        self.lingering: str | None = None
        """The last viewer, if they keep the screen while the table tells how their turn ended."""
        self.all_clear = False
        """Whether secrets have been put away since anybody here last acted."""
        self._views = live.subscribe([ONLOOKER, *self.seats], self._told)
        self.invite(None)

    @property
    def view(self) -> LiveView:
        return self._views.get(self.viewer, self._views[ONLOOKER])

    @property
    def elsewhere(self) -> tuple[str, ...]:
        """The people for whom this screen does not speak."""
        return tuple(seat for seat in self._match.people if seat not in self.seats)

    @property
    def own_seats(self) -> tuple[str, ...]:
        """Those whose secrets are in sight of their one owner alone. The viewer's comes first."""
        viewer = self.lingering or self.viewer
        if viewer not in self.seats or not (self.unveiled or self.lingering or self._alone):
            return ()
        return viewer, *(seat for seat in self._seats_of(self._person(viewer), self.seats) if seat != viewer)

    @property
    def private(self) -> tuple[str, ...]:
        """The same, if somebody is present who must not look."""
        return () if self._alone else self.own_seats

    @property
    def watched(self) -> bool:
        """Whether a seat's view is shown with others looking on, since it holds no secret from them."""
        return self.viewer in self.seats and not self.own_seats

    def attend(self, attention: Attention) -> None:
        """Nothing acts by itself while somebody looks at their secrets, or waits to."""
        curtained = self.curtained_for is not None
        busy, away = attention.busy or bool(self.guest), attention.away or curtained
        self.live.attend(self._told, attention._replace(busy=busy or curtained, away=away))

    def send(self, seat: str | None, intent: intents.Intent) -> None:
        """With no seat, for whoever has the use of the screen."""
        seat = seat or self._in_use
        if seat in self.elsewhere and not isinstance(intent, intents.Pause):
            raise IllegalActionError(f"that is for {self._match.name(seat)} to do, at their own screen")
        self.all_clear = False
        self.live.take(seat, intent)

    def leave(self) -> None:
        """The game goes on without this screen."""
        self.live.unsubscribe(self._told)

    def turned_up(self, action: Event) -> Event:
        """For an action chosen face down, any that looks the same: a fixed choice would tell of the rest."""
        game = self._match.game
        alike = [each for each in game.legal(self._match.state) if game.view_event(each, ONLOOKER) == action]
        return SystemRandom().choice(alike) if alike else action

    def take_back(self, asker: str | None = None) -> None:
        """At one screen it matters who asks only if the others must consent."""
        asks = asker if asker in self.seats and self._match.undo_mode == CONSENT else None
        self.send(asks or self._if_present(self.view.undo.seat), intents.TakeBack())

    def redo(self) -> None:
        self.send(self._if_present(self.view.redo.seat), intents.Redo())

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
        if waiting or (
            match.to_move in self.seats and (self.lingering or self.guest) in (None, match.to_move)
        ):
            return waiting
        return f"it is for {match.name(match.to_move or '')} to decide"

    def may_interject(self, player: str) -> bool:
        return player != self._match.to_move and self.has_screen(player) and not self.live.pauses.ahead

    def invite(self, guest: str | None) -> None:
        """Show a person their secrets, whoever is to move. With None, go back to the player to move."""
        unveiled = self.unveiled
        self.guest, self.curtained_for, self.lingering = guest, None, None
        self._choose_viewer()
        self.all_clear = not self.unveiled and (self.all_clear or bool(unveiled))

    def lift_curtain(self) -> None:
        self.unveiled = self._person(self.curtained_for or "")
        self.invite(self.guest)

    def drop_curtain(self) -> None:
        """Put secrets away, or cancel a curtain that was asked for."""
        self.all_clear, self.unveiled = self.all_clear or bool(self.unveiled), None
        self.invite(None)

    def has_screen(self, player: str) -> bool:
        if player not in self.seats or self.curtained_for or not self._match.to_move:
            return False
        return player in self.own_seats or self._privacy(player) is Privacy.OPEN

    @property
    def shows_movers_view(self) -> bool:
        """Whether the screen shows all that the player to move knows."""
        match, mover = self._match, self._match.to_move or EVERYTHING
        return mover in self.own_seats or shows_view_of(match, match.history.current, self.viewer, mover)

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
        handed_over = last != self.viewer and last not in self.own_seats
        if self.view.played and self.live.computers and before and handed_over:
            if last == match.game.stays_shown(match.seen(before, ONLOOKER)):
                self.lingering = last
            elif match.to_move is None:  # No hand is turned over until the table has told how it ended.
                self.lingering = last if self._alone else ONLOOKER

    def _choose_viewer(self) -> None:
        mover = self._match.to_move
        self.viewer = EVERYTHING if mover is None else self._in_use if self._alone else ONLOOKER
        player = self.guest or mover
        if not self.guest and (keeper := self._keeper()):
            self.viewer = keeper
            return
        if player is None or player not in self.seats:
            self.unveiled = None
            return
        privacy = Privacy.SECRET if self.guest else self._privacy(player)
        secret = privacy in (Privacy.SECRET, Privacy.UNREAD)
        if not secret or self._person(player) != self.unveiled:
            self.unveiled = None
        harmless = secret and not (self.guest or self._must_not_see(player))
        if self.unveiled or self._alone or harmless or privacy is Privacy.OPEN:
            self.viewer = player
        elif privacy is Privacy.SECRET:
            self.curtained_for = player

    def _must_not_see(self, player: str) -> bool:
        """Whether anybody else here has no seat that may see the player's view."""
        seen = self._match.seen(self._match.history.current, ONLOOKER)
        keeps_from = partial(self._match.game.keeps_from, seen, player)
        others = set(map(self._person, self._in_the_room)) - {self._person(player)}
        return any(all(map(keeps_from, self._seats_of(person, self._in_the_room))) for person in others)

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

    def _seats_of(self, person: str, among: Sequence[str]) -> list[str]:
        return [seat for seat in among if self._person(seat) == person]

    def _if_present(self, seat: str | None) -> str | None:
        return seat if seat in self.seats else None

    @property
    def _in_use(self) -> str:
        return self._if_present(self.viewer) or (self.seats or self._match.people)[0]

    @property
    def _in_the_room(self) -> Sequence[str]:
        """The seats whose people can see this screen."""
        return self.seats

    @property
    def _alone(self) -> bool:
        return len(set(map(self._person, self.seats))) == 1
