"""What happens between people's decisions: the pause before a draw, and answers given in advance."""

from functools import partial
from typing import Protocol

from engine.core.events import Event
from engine.match.history import Position
from engine.match.match import Match
from game.play import undo
from game.play.draw_pause import DrawPause
from game.play.holding import holds, set_holding, standing_answer
from game.screens.layer import Program
from game.store.session import Session
from game.ui.widgets import Command

DRAW_IS_NEXT = "this turn's actions are over, and the cards are drawn next"


class Paced(Protocol):
    """The screen whose game it is."""

    app: Program
    session: Session
    match: Match
    people: list[str]
    for_real: bool

    def commit(self, event: Event) -> None: ...

    def position_changed(self, since: float = ...) -> None: ...

    def lay_table_again(self) -> None: ...


class Pacing:
    def __init__(self, screen: Paced) -> None:
        self._screen, self._match = screen, screen.match
        self.draw_pause = DrawPause(screen.session)
        self._returned_to: Position | None = None
        """By undo. Its player is asked even if they are holding, or the undo would be played over at once."""

    @property
    def position(self) -> Position:
        """The one to show."""
        return self.draw_pause.ahead or self._match.history.current

    @property
    def _pausing(self) -> bool:
        return self._screen.for_real and self._screen.app.settings.draw_pause

    @property
    def awaits_draw(self) -> bool:
        return self.draw_pause.ahead is not None or (self._pausing and self.draw_pause.keeps_answers_back)

    @property
    def answer(self) -> Event | None:
        """The one that is due for somebody who is holding."""
        here = self._match.history.current
        return None if self.awaits_draw or here is self._returned_to else standing_answer(self._match, here)

    def follow(self) -> None:
        """Call this whenever the position changes."""
        self.draw_pause.follow()
        if self._returned_to is not self._match.history.current:
            self._returned_to = None

    def play(self, action: Event) -> None:
        """A person's legal action."""
        screen = self._screen
        if self._pausing and self.draw_pause.delay(action):
            screen.position_changed(since=screen.app.now)
        else:
            screen.commit(action)

    def undo(self) -> None:
        if not self.draw_pause.drop():
            undo.undo(self._match)
            self._returned_to = self._match.history.current

    def go_on(self) -> Command | None:
        tip = "End the turn, and draw two cards."
        return (
            Command("Draw cards", self._draw, tip, ("c",), key="draw", primary=True)
            if self.awaits_draw
            else None
        )

    def holds(self) -> dict[str, tuple[bool, Command]]:
        """For each person, whether they are holding, and the command that changes it."""
        people = self._screen.people if self._screen.for_real and self._match.to_move else ()
        return {player: (holds(self._match, player), self._switch(player)) for player in people}

    def _switch(self, player: str) -> Command:
        name, switch = self._match.name(player), partial(self._hold, player)
        if holds(self._match, player):
            tip = f"{name} is not being asked about Events. Press to be asked again."
            return Command("Held", switch, tip, key=f"release:{player}")
        tip = f"Do not ask {name} about Events until they say otherwise. They can still play one."
        return Command("Hold until I say", switch, tip, ("o",), key="hold")

    def _hold(self, player: str) -> None:
        holding = not holds(self._match, player)
        set_holding(self._match, player, holding)
        if holding and (answer := standing_answer(self._match, self._match.history.current)):
            self._screen.commit(answer)
        else:
            self._screen.lay_table_again()

    def _draw(self) -> None:
        if ahead := self.draw_pause.ahead:
            self._screen.commit(ahead.action)
        else:
            self.draw_pause.release()
            self._screen.lay_table_again()
