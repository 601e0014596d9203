"""Who has the use of a screen that several people share, and when the curtain must come down."""

from engine.core.game import ONLOOKER
from engine.match.match import Match
from game.play.privacy import people, person_in, shared_view
from game.tables.table import Privacy, table_class


class HotSeat:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._people = people(match)
        self._table = table_class(match.game.name)
        self.unveiled: str | None = None
        """The person for whom the curtain has been lifted."""
        self.guest: str | None = None
        """Somebody who has asked to see their secrets, whoever is to move."""
        self.viewer: str | None = None
        self.curtained_for: str | None = None
        self.lingering: str | None = None
        """The last viewer, if they keep the screen while the table tells how their turn ended."""

    def follow(self, *, played: bool = False) -> None:
        """Call this whenever the position changes, which it does by an action that is `played` or by undo."""
        match, last = self._match, self.viewer
        self.invite(self.guest if self.guest == match.to_move else None)
        before = match.history.current.parent
        if played and before and match.to_move and last != self.viewer:
            self.lingering = last if last == self._table.stays_shown(match.seen(before, ONLOOKER)) else None

    def invite(self, guest: str | None) -> None:
        match, mover = self._match, self._match.to_move
        self.guest, self.curtained_for, self.lingering = guest, None, None
        self.viewer = shared_view(match) if mover else None
        player = guest or mover
        if not guest and (keeper := self._keeper()):
            self.viewer = keeper
            return
        if player is None or player not in self._people:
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
        if player not in self._people or self.curtained_for or not self._match.to_move:
            return False
        return player == self.viewer or self._privacy(player) is Privacy.OPEN

    @property
    def shows_movers_view(self) -> bool:
        """Whether the screen shows all that the player to move knows."""
        match, here = self._match, self._match.history.current
        return bool(match.seen(here, self.viewer) == match.seen(here, match.to_move))

    def can_invite(self, player: str) -> bool:
        return bool(self._match.to_move) and player in self._people and not self.has_screen(player)

    def _privacy(self, player: str) -> Privacy:
        match = self._match
        return self._table.privacy(match.seen(match.history.current, player), player)

    def _keeper(self) -> str | None:
        """Whoever has lifted the curtain, if they need not drop it for this decision."""
        seen = self._match.seen(self._match.history.current, ONLOOKER)
        player = self._table.stays_shown(seen) if self.unveiled and self._table.declining(seen) else None
        return player if player and self._person(player) == self.unveiled else None

    def _person(self, player: str) -> str:
        return person_in(self._match, player)

    def _alone(self) -> bool:
        return len(set(map(self._person, self._people))) == 1
