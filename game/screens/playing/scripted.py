"""A table for teaching: what the player does not do follows a script, and nothing is saved."""

from collections.abc import Container, Iterable
from math import inf

from engine.core.events import Event
from engine.match.history import Position
from engine.match.match import Match
from engine.match.tags import PERSON, seat_tag
from game.library.open_save import OpenSave
from game.screens.layer import Program
from game.screens.playing.screen import PlayScreen


class ScriptedScreen(PlayScreen):
    for_real = False
    script_pace = 1.0
    """Seconds from one scripted action to the next."""

    def __init__(self, app: Program, match: Match, play_as: Container[str]) -> None:
        self.script: list[Event] = []
        self._script_due = inf
        self.start = match.history.current
        for player in match.players:
            match.set_tag(seat_tag(player), PERSON if player in play_as else "easy")
        super().__init__(app, OpenSave(match))

    def play_out(self, actions: Iterable[Event], *, at_once: bool = False) -> None:
        self.script = list(actions)
        self._script_due = self.now + self.script_pace * (not at_once)

    def take_back_to(self, position: Position) -> None:
        self.script = []
        self.app.notice = None
        self.live.set_up(position)

    @property
    def rest(self) -> float:
        return 0 if self.script and self.app.top is self else inf

    def update(self) -> None:
        if self.script and self.now >= max(self._script_due, self.table.settles_at) and self.app.top is self:
            self._script_due = self.now + self.script_pace
            self.commit(self.script.pop(0))
