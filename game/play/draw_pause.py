"""The pause between a turn's last action and its draw.

Where the rules stop there anyway, to ask about Events, the pause only keeps back the answers that come by
themselves. Where they do not, the action and its draw are one step of the log, so the action has to wait.
"""

from engine.core.events import Event
from engine.core.rules import Step
from engine.match.history import Position
from engine.match.tags import PERSON
from game.play.holding import standing_answer
from game.store.session import Session
from game.tables.table import table_class


class DrawPause:
    def __init__(self, session: Session) -> None:
        self._kept, self._match = session.paused_action, session.match
        self._table = table_class(self._match.game.name)
        self._released: Position | None = None
        self.ahead: Position | None = None
        """The table after the action that waits. It is in no history."""
        if action := self._kept.recall(self._match):
            self.ahead = self._short_of_the_draw(action)

    def delay(self, action: Event) -> bool:
        """Keep a legal action waiting if it would draw, and could still be taken back."""
        match = self._match
        if action.actor == match.to_move and not match.rewind_refusal:
            ahead = self._short_of_the_draw(action)
            if ahead and self._kept.keep(match, action):
                self.ahead = ahead
        return self.ahead is not None

    def drop(self) -> bool:
        """Whether an action was waiting."""
        waited, self.ahead = self.ahead is not None, None
        if waited:
            self._kept.forget()
        return waited

    @property
    def keeps_answers_back(self) -> bool:
        match, here = self._match, self._match.history.current
        if here is self._released or here.parent is None or match.to_move is None:
            return False
        unasked = match.seat(match.to_move) != PERSON or standing_answer(match, here) is not None
        by_a_person = match.seat(here.action.actor) == PERSON
        return unasked and by_a_person and self._table.pauses(here.action, match.seen(here, match.to_move))

    def release(self) -> None:
        self._released = self._match.history.current

    def follow(self) -> None:
        """A release is for one visit to a position."""
        if self._released is not self._match.history.current:
            self._released = None

    def _short_of_the_draw(self, action: Event) -> Position | None:
        game, here = self._match.game, self._match.history.current
        state = game.run_on(game.take(here.state, action), lambda state: self._table.pauses(action, state))
        if self._table.pauses(action, state) and isinstance(game.next_step(state), Step):
            return Position(here, (action,), state, -1)
        return None
