"""A client of the live game, in the window or on a page: it lays a table, and passes on what people do."""

from abc import abstractmethod
from collections.abc import Callable
from math import inf
from typing import Any

from engine.core.events import Event
from engine.live import intents
from engine.live.game import LiveGame
from engine.live.shared_screen import SharedScreen
from engine.live.views import LiveView
from game.library.open_save import OpenSave
from game.library.records.standing import Standing
from game.library.series import standing
from game.library.settings import Settings
from game.screens.playing import commands
from game.tables.clock_face import ClockFaces, faces
from game.tables.memory import TableMemory
from game.tables.reasons import draw_aim
from game.tables.table import Caution, Table, table_for
from game.tables.table_screen import TableScreen
from game.tables.talk import Talk
from game.ui.scene import Scene
from game.ui.widgets import Command

_UNTOLD = "the last action is still being shown"


class GameClient(TableScreen):
    for_real = True
    """False for an exercise, which has no computer, clocks or series."""
    table: Table[Any]

    def __init__(self, live: LiveGame, open_save: OpenSave) -> None:
        self.live, self.open_save, self.match, self.game = live, open_save, live.match, live.match.game
        self.shared = self._sit_down()
        one_way = bool(self.match.rewind_refusal)
        self._memory = TableMemory(
            open_save.marks, retract=None if one_way else self._unpick, holds_picks=one_way
        )
        self._steady = commands.Steady(self.refuse)
        self._ending_due = False
        self._proposed_at = -inf
        self._series: dict[bool, Standing | None] = {}
        """Before the game is finished, and after."""

    @property
    @abstractmethod
    def settings(self) -> Settings: ...

    @abstractmethod
    def _sit_down(self) -> SharedScreen:
        """Subscribe `_told` to the seats that this client speaks for."""

    @abstractmethod
    def _ask_first(self, event: Event, caution: Caution) -> None:
        """And `commit` the action if it is meant."""

    @abstractmethod
    def _ask_hint(self) -> None: ...

    @abstractmethod
    def show_ending(self) -> None: ...

    @property
    def memory(self) -> TableMemory:
        return self._memory

    @property
    def viewer(self) -> str:
        return self.shared.lingering or self.shared.viewer

    @property
    def can_act(self) -> bool:
        return self.waiting_for is None

    @property
    def waiting_for(self) -> str | None:
        return _UNTOLD if self._ending_is_untold else self.shared.waiting_for

    @property
    def _ending_is_untold(self) -> bool:
        return self._ending_due and self.now < self.table.settles_at

    @property
    def _hand_over_is_due(self) -> bool:
        return bool(self.shared.lingering) and self.now >= self.table.settles_at

    def may_interject(self, player: str) -> bool:
        return self.shared.may_interject(player)

    def act(self, *events: Event) -> None:
        for event in events:
            before = self.match.history.current
            self.attempt(event)
            if self.match.history.current is before:
                return

    def attempt(self, event: Event) -> None:
        event = self.shared.turned_up(event)
        if reason := self.game.refusal(self.match.state, event):
            self.refuse(reason)
        else:
            self.take(event)

    def take(self, event: Event) -> None:
        """A person's action, which is legal."""
        if self.settings.confirm and (caution := self.table.caution(event)):
            self._ask_first(event, caution)
        else:
            self.commit(event)

    def commit(self, event: Event) -> None:
        self.shared.send(event.actor, intents.Act(event.line))

    def _unpick(self, pick: Event) -> None:
        self.shared.send(pick.actor, intents.Unpick(pick.line))

    def _hint_or_result(self, player: str | None) -> Command:
        hint, mover = commands.hint(self.shared, self._ask_hint), self.match.to_move
        if self.now < self.table.settles_at:  # After any action, or it would tell that this one is the last.
            return hint._replace(refusal=_UNTOLD)
        if mover is None:
            return Command("Result", self.show_ending, primary=True, icon="flag")
        if player not in (None, mover):
            return hint._replace(refusal=hint.refusal or f"it is for {self.match.name(mover)} to decide")
        return hint

    def _hint_words(self, in_words: Callable[[Event], str]) -> str:
        if (hint := self.shared.hint) is None:
            return ""
        action = self.table.hint
        return f"Hint: {in_words(action)}. {hint.why}" if action else "Thinking of a hint…"

    def _brief_table(self) -> None:
        """Tell it what changes within one position. Call this before it is drawn."""
        table, shared, hint = self.table, self.shared, self.shared.hint
        table.hint = self.game.parse(hint.action) if hint and hint.action else None
        table.go_on, table.holds = commands.draw_cards(shared), commands.holds(shared)
        table.passing = shared.view.passing

    def draw_table(self, scene: Scene) -> None:
        self.table.draw(scene)
        # Where others look on, the marks would tell them what the hand holds.
        if (hint := self.shared.hint) and hint.plan and not (self.table.private_rooms or self.table.busy):
            draw_aim(scene, self.table, [*map(self.game.parse, hint.plan)], hint.why)

    def _told(self, before: LiveView) -> None:
        view = self.shared.view
        if view.revision != before.revision:
            self._show_position(view.played, view.foreseen)
            self.table.settles_at = max(self.table.settles_at, self.now)
        elif (view.seat, view.holding, view.draws_next) != (before.seat, before.holding, before.draws_next):
            self.lay_table_again()
        if view.talk and view.talk.proposal and not (before.talk and before.talk.proposal):
            self._proposed_at = self.now
            self.focus_on("agree")
            self.sound("tap")

    def _show_position(self, played: bool = False, carried: bool = False) -> None:
        match = self.match
        if match.finished not in self._series:
            counts = self.for_real and match is self.open_save.saved
            self._series = {match.finished: standing(match) if counts else None}
        self._lay_table(self.now if played else -inf, carried=carried)
        self._hand_over()
        self._ending_due = match.to_move is None

    def _clock_faces(self) -> ClockFaces:
        clock, match = self.live.clock, self.match
        return faces(clock.clocks, match.players, clock.left, match.to_move) if clock else {}

    def lay_table_again(self) -> None:
        self.shared.lingering = None
        self._lay_table()

    def _hand_over(self) -> None:
        if self._hand_over_is_due:
            settled, view, self.shared.lingering = self.table.settles_at, self.table.view, None
            self._lay_table(view.since, carried=view.carried)
            self.table.settles_at = settled

    @property
    def _hands_on(self) -> bool:
        """Whether the table is to have controls."""
        return True

    def _lay_table(self, since: float = -inf, *, carried: bool = False) -> None:
        shared, screen = self.shared, self if self._hands_on else None
        also = shared.own_seats[1:] if self.for_real else ()
        self.table = table_for(self.match, self.live.position, self.viewer, screen, since, carried, also)
        self.table.private, self.table.watched = shared.private, self.for_real and shared.watched
        self.table.clocks = self._clock_faces()
        if talk := shared.view.talk:
            self.table.talk = Talk(
                self.game,
                lambda: shared.view.talk or talk,
                shared.send,
                lambda: self._proposed_at,
                shared.elsewhere,
            )
        self.table.series = self._series[self.match.finished]
