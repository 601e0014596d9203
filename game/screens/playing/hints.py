"""Asking what the computer would do, and showing its answer."""

from typing import Any, Protocol

from engine.core.events import Event
from game.play.computer_and_hints import Thinker
from game.play.hot_seat import HotSeat
from game.screens.playing.pacing import DRAW_IS_NEXT, Paced, Pacing
from game.tables.table import Table
from game.ui.widgets import Command


class Hinted(Paced, Protocol):
    hot_seat: HotSeat
    pacing: Pacing
    table: Table[Any]
    thinker: Thinker

    @property
    def waiting_for(self) -> str | None: ...


class Hints:
    def __init__(self, screen: Hinted) -> None:
        self._screen = screen

    def command(self) -> Command:
        refusal = self._screen.match.hint_refusal or self._not_now
        return Command("Hint", self._ask, "Show what the computer would do, and why.", ("h",), refusal)

    @property
    def action(self) -> Event | None:
        """The one to point out."""
        advice = self._screen.thinker.advice
        return advice.action if advice and self._showing else None

    @property
    def words(self) -> str | None:
        if not self._showing:
            return None
        if advice := self._screen.thinker.advice:
            return f"Hint: {self._screen.table.in_words(advice.action)}. {advice.why}"
        return "Thinking of a hint…"

    @property
    def _not_now(self) -> str | None:
        """The computer is not listened to in the pause before a draw."""
        screen = self._screen
        return screen.waiting_for or (DRAW_IS_NEXT if screen.pacing.awaits_draw else None)

    @property
    def _showing(self) -> bool:
        """A hint is worked out from the mover's secrets, so it shows only in their own view."""
        screen = self._screen
        return screen.thinker.asked and not self._not_now and screen.hot_seat.shows_movers_view

    def _ask(self) -> None:
        screen = self._screen
        screen.app.notice = None
        screen.thinker.ask()
        if not screen.hot_seat.shows_movers_view:
            screen.hot_seat.invite(screen.match.to_move)
            screen.lay_table_again()
