"""The analysis board: a position of the game on a table that can be played on, by either side."""

from collections.abc import Callable, Sequence
from math import inf
from pathlib import Path

from engine.core.events import Event
from engine.core.game import EVERYTHING, Privacy
from engine.live.secrets import (
    first_view,
    reveal_refusal,
    shows_view_of,
    study_refusal,
    view_refusal,
    would_reveal,
)
from engine.match.annotations import Note
from engine.match.history import Position
from engine.match.journal import Removed, Restored
from engine.match.match import Match
from game.library.open_save import OpenSave
from game.screens.dialogs.message import Message
from game.screens.layer import Program
from game.screens.table_screen import AppTableScreen
from game.screens.viewer.kept_game import KeptGame
from game.study.replay_cursor import ReplayCursor
from game.tables.memory import TableMemory
from game.tables.table import table_for
from game.ui.widgets import Command


class Board(AppTableScreen):
    """The viewer's `TableScreen`. What is played on it is a variation, and never moves the game on."""

    def __init__(self, app: Program, match: Match, source: OpenSave | Path | None) -> None:
        self.app = app
        self.memory = TableMemory()
        self.kept = KeptGame(app, match, source)
        at = source.match.history.current if isinstance(source, OpenSave) else match.shown
        self.replay = ReplayCursor(match, match.history.positions[at.number])
        if not self.mover:
            self.replay.seek(0)
        self.viewer = first_view(match)
        self._may_reveal = False
        self.lay_table()

    @property
    def match(self) -> Match:
        return self.replay.match

    @property
    def position(self) -> Position:
        return self.replay.position

    @property
    def mover(self) -> str | None:
        return self.match.mover_at(self.position)

    @property
    def open_to_all(self) -> bool:
        """Whether there is no secret left to keep from the screen."""
        return self.viewer == EVERYTHING or self.match.finished

    def lay_table(self, since: float = -inf) -> None:
        if self.app.input.carrying:
            self.app.input.cancel_drag()
        self.waiting_for = self._obstacle()
        self.table = table_for(self.match, self.position, self.viewer, self, since, self.app.input.dropping)
        # The list tells what the game did by itself, so the table need not hold anybody up with it.
        self.table.settles_at = -inf
        if since != -inf:
            self.sound(self.table.sound())
        self.app.refresh()

    def seek(self, index: int) -> None:
        forwards = index == self.replay.index + 1 < len(self.replay.line)
        self.replay.seek(index)
        self.lay_table(self.now if forwards else -inf)

    def go_to(self, position: Position) -> None:
        self.replay.go_to(self.match.history.positions[position.number])
        self.lay_table()

    def change(self, edit: Callable[[OpenSave, Position], Position], *, rewinds: bool = False) -> None:
        """`edit` is given the open save and this position in it, and returns the position to show next."""
        number, end = self.position.number, self.replay.line[-1].number

        def apply(open_save: OpenSave) -> None:
            history = open_save.saved.history
            here = history.positions[number]
            shown = edit(open_save, here)
            self.replay = ReplayCursor(open_save.saved, history.positions[end] if shown is here else shown)
            self.replay.go_to(shown)
            if view_refusal(self.match, self.viewer):  # A promotion can make a finished game unfinished.
                self.viewer = first_view(self.match)
            self.lay_table(self.now if shown.depth > here.depth else -inf)

        self.kept.open(apply, rewinds=rewinds)

    def annotate(self, note: Note) -> None:
        def write(open_save: OpenSave, here: Position) -> Position:
            open_save.saved.annotate(here, note)
            return here

        if note != self.match.note(self.position):
            self.change(write)

    def make_main(self) -> None:
        end = self.replay.line[-1].number

        def promote(open_save: OpenSave, here: Position) -> Position:
            open_save.make_main(end)
            return here

        self.change(promote, rewinds=True)

    def delete(self, first: Position) -> None:
        def remove(open_save: OpenSave, _: Position) -> Position:
            start = open_save.saved.history.positions[first.number]
            open_save.saved.edit(Removed(start.number))
            self.explain("The variation is deleted. The menu can restore it.")
            return start.parent or start

        self.change(remove)

    def restore(self) -> None:
        def bring_back(open_save: OpenSave, _: Position) -> Position:
            start = open_save.saved.history.removed[-1]
            open_save.saved.edit(Restored(start.number))
            return start

        self.change(bring_back)

    def act(self, *events: Event) -> None:
        # As far as the game has been this way before, playing is only a way of looking.
        while events and (known := self._known(events[0])):
            self.replay.go_to(known)
            self.lay_table(self.now)
            events = events[1:]
        if not events:
            return
        if reason := study_refusal(self.match) or self.match.game.refusal(self.position.state, events[0]):
            self.refuse(reason)
            return
        if self._keeps_secret(self.position, events[0]):
            self._ask_to_reveal(events)
            return

        def play(open_save: OpenSave, here: Position) -> Position:
            for event in events:
                if open_save.saved.game.refusal(here.state, event) or self._keeps_secret(here, event):
                    break
                here = open_save.saved.branch(here, event)
            return here

        self.change(play)

    def _known(self, event: Event) -> Position | None:
        return next(
            (each for each in self.match.history.children(self.position) if each.action == event), None
        )

    def _keeps_secret(self, position: Position, event: Event) -> bool:
        return not (self.open_to_all or self._may_reveal) and would_reveal(self.kept.match, position, event)

    def _ask_to_reveal(self, events: Sequence[Event]) -> None:
        def reveal() -> None:
            self._may_reveal = True
            self.act(*events)

        if reason := reveal_refusal(self.match):
            self.refuse(reason)
            return
        words = "Trying that would show something that is still hidden, such as what the deck holds."
        go = Command("Reveal", reveal, "Play it, and do not ask again.", key="confirm")
        self.app.open(Message(self.app, "This game is not over", words, [go]))

    @property
    def can_act(self) -> bool:
        return self.waiting_for is None

    def _obstacle(self) -> str | None:
        mover = self.mover
        if mover is None:
            return "the game is over here; step back to try something else"
        game, here = self.match.game, self.position
        # Even with open hands, a view may hide the very cards that are being chosen among.
        if self._can_choose_for(mover) and (
            {*game.legal(self.match.seen(here, self.viewer))} <= {*game.legal(here.state)}
        ):
            return None
        return f"this view hides what {self.match.name(mover)} can choose from"

    def may_interject(self, player: str) -> bool:
        return self.mover not in (None, player) and self._can_choose_for(player)

    def _can_choose_for(self, player: str) -> bool:
        match, here = self.match, self.position
        return (
            shows_view_of(match, here, self.viewer, player)
            or match.game.privacy(match.seen(here, player), player) is not Privacy.SECRET
        )

    def commands(self, player: str | None = None) -> Sequence[Command]:
        return ()

    def hand_over(self, player: str) -> Command | None:
        return None
