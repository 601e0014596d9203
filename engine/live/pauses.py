"""What happens between people's decisions: the pause before a draw, and answers given in advance.

Where the rules stop before the draw anyway, to ask about Events, the pause only keeps back the answers that
come by themselves. Where they do not, the action and its draw are one step of the log, so the action waits.
"""

from typing import Protocol

from engine.core.events import Event
from engine.core.rules import Step
from engine.match.history import Position
from engine.match.match import Match
from engine.match.tags import holds_tag

DRAW_IS_NEXT = "this turn's actions are over, and the cards are drawn next"


class WaitingAction(Protocol):
    """Where the action that waits is kept, since it is not in the log yet."""

    def keep(self, match: Match, action: Event) -> bool: ...

    def recall(self, match: Match) -> Event | None: ...

    def forget(self) -> None: ...


def holds(match: Match, player: str) -> bool:
    """A person does until they say otherwise."""
    return match.is_person(player) and match.tags.get(holds_tag(player)) != "no"


def set_holding(match: Match, player: str, holding: bool) -> None:
    match.set_tag(holds_tag(player), "yes" if holding else "no")


def standing_answer(match: Match, position: Position) -> Event | None:
    mover = position.state.mover
    if not (mover and holds(match, mover) and match.game.declining(position.state)):
        return None
    seen = match.seen(position, mover)
    return None if match.game.is_worth_asking(seen) else match.game.declining(seen)


def was_answered_for(match: Match, position: Position) -> bool:
    """Whether the action that led here is its player's standing answer."""
    return position.parent is not None and position.action == standing_answer(match, position.parent)


class Pauses:
    def __init__(self, match: Match, kept: WaitingAction | None) -> None:
        self._match, self._kept = match, kept
        self.before_draws = False
        """Whether the players want that pause."""
        self.ahead: Position | None = None
        """The table after the action that waits. It is in no history."""
        self._released: Position | None = None
        self._returned_to: Position | None = None
        """By undo. Its player is asked even if they are holding, or the undo would be played over at once."""
        if action := kept and kept.recall(match):
            self.ahead = self._short_of_the_draw(action)

    @property
    def draws_next(self) -> str | None:
        """During the pause, the person whose last action began it."""
        if self.ahead:
            return self.ahead.action.actor
        match, here = self._match, self._match.history.current
        if not self.before_draws or here is self._released or here.parent is None or match.to_move is None:
            return None
        unasked = not match.is_person(match.to_move) or standing_answer(match, here) is not None
        actor = here.action.actor
        pauses = unasked and match.is_person(actor) and match.game.draws_next(here.action, here.state)
        return actor if pauses else None

    @property
    def answer(self) -> Event | None:
        """The one that is due for somebody who is holding."""
        here = self._match.history.current
        return None if here is self._returned_to or self.draws_next else standing_answer(self._match, here)

    def delay(self, action: Event) -> bool:
        """Keep a legal action waiting if it would draw, and could still be taken back."""
        match = self._match
        if self.before_draws and action.actor == match.to_move and not match.rewind_refusal:
            ahead = self._short_of_the_draw(action)
            if ahead and (self._kept is None or self._kept.keep(match, action)):
                self.ahead = ahead
        return self.ahead is not None

    def drop(self) -> bool:
        """Whether an action was waiting."""
        waited, self.ahead = self.ahead is not None, None
        if waited and self._kept:
            self._kept.forget()
        return waited

    def release(self) -> None:
        self._released = self._match.history.current

    def follow(self, *, undone: bool) -> None:
        """Call this whenever the position changes. A release is for one visit."""
        here = self._match.history.current
        self._released = here if self._released is here else None
        self._returned_to = here if undone or self._returned_to is here else None

    def _short_of_the_draw(self, action: Event) -> Position | None:
        game, here = self._match.game, self._match.history.current
        state = game.run_on(game.take(here.state, action), lambda state: game.draws_next(action, state))
        if game.draws_next(action, state) and isinstance(game.next_step(state), Step):
            return Position(here, (action,), state, -1)
        return None
