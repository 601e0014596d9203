"""Playing a game: the table, and all that every table needs around it."""

from functools import partial
from math import inf

from engine.core.events import Event
from engine.core.words import printable, sentence
from engine.errors import IllegalActionError
from engine.match.clock import clocks_of
from game.play.computer_and_hints import Thinker
from game.play.defeat import is_defeat
from game.play.hot_seat import HotSeat
from game.play.privacy import people
from game.screens.app_host import AppHost
from game.screens.dialogs.choose_file import ask_to_save_elsewhere
from game.screens.dialogs.clipboard import copy_command
from game.screens.dialogs.menu import Menu
from game.screens.dialogs.message import Message
from game.screens.layer import Layer, Program
from game.screens.playing.computer_seats import ComputerSeats
from game.screens.playing.curtain import draw_curtain, look_or_hide
from game.screens.playing.desk import desk_for
from game.screens.playing.hints import Hints
from game.screens.playing.log import LogDialog
from game.screens.playing.menu import menu_commands, open_hands_commands
from game.screens.playing.pacing import DRAW_IS_NEXT, Pacing
from game.screens.playing.resigning import give_up_commands, resign_commands
from game.screens.playing.timekeeper import Timekeeper
from game.screens.playing.undoing import undo_commands
from game.store.giving_up import take_up_again
from game.store.series import standing
from game.store.session import Session
from game.store.standing import Standing
from game.tables.table import table_for
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, notice

_WAIT_BEFORE_ENDING = 1.5
_UNSAVED = "⚠ This game is not being saved. Save elsewhere…"


class PlayScreen(Layer, AppHost):
    for_real = True
    """Whether clocks and a series apply."""

    def __init__(self, app: Program, session: Session) -> None:
        super().__init__(app)
        self.session = session
        self.match = session.match
        self.game = self.match.game
        self.people = people(self.match)
        self.hot_seat = HotSeat(self.match)
        self.pacing = Pacing(self)
        self.desk = desk_for(session, self.position_changed, for_real=self.for_real)
        self._ending_due = False
        self._shown_to: str | None = None
        self._unveiled: str | None = None
        self.thinker = Thinker(self.match, app.worker)
        self.hints = Hints(self)
        self.computers = ComputerSeats(self)
        self._counts = self.for_real and self.match is session.saved
        clocks = clocks_of(self.match) if self._counts else None
        self.timekeeper = Timekeeper(self, clocks) if clocks else None
        self._series: dict[bool, Standing | None] = {}
        """Before the game is finished, and after."""
        self.position_changed()

    def enter(self) -> None:
        take_up_again(self.session.saved)
        if self.timekeeper:
            self.timekeeper.enter()
        if self.session.notice:
            self.app.notify(self.session.notice)

    @property
    def unsaved(self) -> Session | None:
        return self.session if self.session.trouble else None

    def leave(self) -> None:
        self.thinker.forget()
        if self.timekeeper:
            self.timekeeper.clock.stop()
        self.session.close()

    @property
    def facing(self) -> int:
        return self.table.facing(self.app.input.pointer) if self.app.settings.tabletop else 0

    @property
    def notice_room(self) -> Rect:
        return self.table.notice_room

    @property
    def _facing_mover(self) -> int:
        return self.table.facing() if self.app.settings.tabletop else 0

    @property
    def viewer(self) -> str | None:
        return self.hot_seat.lingering or self.hot_seat.viewer

    @property
    def curtained(self) -> bool:
        return self.hot_seat.curtained_for is not None

    @property
    def can_act(self) -> bool:
        return self.waiting_for is None

    @property
    def waiting_for(self) -> str | None:
        mover = self.match.to_move
        if mover is None:
            return "the game is over"
        if self.pacing.draw_pause.ahead or (self.pacing.awaits_draw and mover not in self.people):
            return DRAW_IS_NEXT
        if waiting := self.hot_seat.curtained_for:
            return f"{self.match.name(waiting)} must first lift the curtain"
        if mover not in self.people:
            return f"{self.match.name(mover)} is thinking…"
        elsewhere = (self.hot_seat.lingering or self.hot_seat.guest) not in (None, mover)
        return f"it is for {self.match.name(mover)} to decide" if elsewhere else None

    def may_interject(self, player: str) -> bool:
        return (
            player != self.match.to_move
            and self.hot_seat.has_screen(player)
            and not self.pacing.draw_pause.ahead
        )

    def hand_over(self, player: str) -> Command | None:
        return look_or_hide(self.hot_seat, self.table, player, self.lay_table_again)

    def build(self, scene: Scene) -> None:
        self.table.hint = self.hints.action
        self.table.go_on, self.table.holds = self.pacing.go_on(), self.pacing.holds()
        self.table.draw(scene)
        scene.shortcuts["ctrl+c"] = self._copy().act
        if trouble := self.session.trouble:
            save = partial(ask_to_save_elsewhere, self.app, self.session)
            warning = Command(_UNSAVED, save, sentence(printable(trouble)), key="unsaved")
            button(scene, warning, Rect(6, 0, 520, 48), colour=theme.AMBER, size=theme.SMALL, chosen=True)
        self.table.draw_menus(scene)
        if not self.app.notice and (words := self.hints.words):
            notice(scene, words, self.notice_room, self._facing_mover)
        if self.now < self.table.settles_at:
            scene.refresh_at(self.table.settles_at)
        elif player := self.hot_seat.curtained_for:
            draw_curtain(scene, self, player, self._facing_mover)
        # The key belongs to no one player's panel.
        scene.shortcuts.setdefault("escape", self._menu)

    @property
    def play_goes_on(self) -> bool:
        """Whether the computer and standing answers may act, which they do behind no dialog but the log."""
        uncovered = self.app.top is self or isinstance(self.app.top, LogDialog)
        return uncovered and not self.pacing.awaits_draw

    @property
    def _ending_is_next(self) -> bool:
        return self._ending_due and self.app.top is self

    @property
    def _hand_over_is_due(self) -> bool:
        return bool(self.hot_seat.lingering) and self.now >= self.table.settles_at

    @property
    def rest(self) -> float:
        if self._hand_over_is_due:
            return 0
        if self.play_goes_on and (self.computers.at_work or self.pacing.answer or self._ending_is_next):
            return 0
        return self.timekeeper.rest if self.timekeeper else inf

    def update(self) -> None:
        if self.timekeeper:
            self.timekeeper.update()
        self._hand_over()
        if not self.play_goes_on:
            return
        self.computers.update()
        rested = self.now - self.table.settles_at
        if answer := self.pacing.answer:
            if rested >= 0 and not (self.table.busy or self.hot_seat.guest or self.computers.have_the_floor):
                self.commit(answer)
        elif self._ending_is_next and rested >= _WAIT_BEFORE_ENDING:
            self.show_ending()

    def commands(self, player: str | None = None) -> list[Command]:
        return [
            *undo_commands(self, player),
            *([self.timekeeper.command()] if self.timekeeper else []),
            self._hint_or_result(),
            Command("Log", self._log, "Read all that has happened in this game.", ("l",)),
            self.rules_command(),
            Command("Menu", partial(self._menu, player), "Give up, or leave this game.", ("escape",)),
        ]

    def _hint_or_result(self) -> Command:
        if self.match.to_move is None:
            return Command("Result", self.show_ending, "Show the end screen.", primary=True)
        return self.hints.command()

    def act(self, *events: Event) -> None:
        for event in events:
            before = self.match.history.current
            self.attempt(event)
            if self.match.history.current is before:
                return

    def attempt(self, event: Event) -> None:
        try:
            self.game.apply(self.match.state, event)
        except IllegalActionError as error:
            self.refuse(str(error))
            return
        self.take(event)

    def take(self, event: Event) -> None:
        """A person's action, which is legal."""
        if self.app.settings.confirm and (caution := self.table.caution(event)):
            go = Command(
                caution.answer, partial(self.commit, event), "Go ahead.", key="confirm", primary=True
            )
            self.app.open(Message(self.app, caution.question, caution.consequence, [go]))
        else:
            self.pacing.play(event)

    def commit(self, event: Event) -> None:
        self.match.play(event)
        seen_already = self.pacing.draw_pause.drop()
        self.position_changed(since=self.now, carried=seen_already)

    def rules_command(self) -> Command:
        read = partial(self.app.open_rules, self.game.name)
        return Command("Rules", read, "Read the rules.", ("f1", "slash", "shift+slash", "shift+question"))

    def position_changed(self, since: float = -inf, *, carried: bool = False) -> None:
        if self.timekeeper:
            self.timekeeper.clock.follow()
        if (finished := self.match.finished) not in self._series:
            self._series = {finished: standing(self.match) if self._counts else None}
        self.pacing.follow()
        self.hot_seat.follow(played=since != -inf and self.for_real)
        self.computers.follow(played=since != -inf)
        self._lay_table(since, carried=carried)
        self._hand_over()
        self._ending_due = self.match.to_move is None
        if since != -inf:
            self.app.notice = None
            self.sound(self.table.sound())

    def lay_table_again(self) -> None:
        self.hot_seat.lingering = None
        self._lay_table()

    def _hand_over(self) -> None:
        if self._hand_over_is_due:
            settled = self.table.settles_at
            self.lay_table_again()
            self.table.settles_at = settled

    def _lay_table(self, since: float = -inf, *, carried: bool = False) -> None:
        position, carried = self.pacing.position, carried or self.app.input.dropping
        self.app.input.move_on()
        if self._unveiled not in (None, self.hot_seat.unveiled):
            self.app.cover_tracks()
        self._unveiled = self.hot_seat.unveiled
        if self._shown_to != self.viewer:
            self._shown_to, self.app.input.focus = self.viewer, None
            self.computers.viewer_changed()
        self.table = table_for(self.match, position, self.viewer, self, since, carried)
        self.table.clocks = self.timekeeper.clock.faces if self.timekeeper else {}
        self.table.talk = self.computers if self.for_real and self.thinker.talk.teammates else None
        self.table.series = self._series[self.match.finished]
        self.app.refresh()

    def _log(self) -> None:
        self.app.open(LogDialog(self.app, self.match, lambda: (self.pacing.position, self.viewer)))

    def show_ending(self, *, again: bool = False) -> None:
        self._ending_due = False
        if not again:
            self.sound("defeat" if is_defeat(self.match) else "finish")
        self.app.open_ending(self.session)

    def _copy(self) -> Command:
        return copy_command(self.app, self.match, self.match.history.current, self.viewer)

    def _menu(self, player: str | None = None) -> None:
        self.app.open(Menu(self.app, "Menu", self.menu_commands(player)))

    def menu_commands(self, player: str | None = None) -> list[Command]:
        app, match = self.app, self.match
        own = [
            *open_hands_commands(app, match, self.position_changed),
            *resign_commands(app, match, player, self.commit),
            *give_up_commands(app, self.session.saved),
        ]
        return menu_commands(app, self.session, self._copy(), own, clocked=bool(self.timekeeper))
