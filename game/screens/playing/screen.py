"""The window as a client of the live game: it shows what it is told, and passes on what people do."""

from functools import partial
from math import inf

from engine.core.events import Event
from engine.core.words import printable, sentence
from engine.live import intents
from engine.live.attention import Attention
from engine.live.game import LiveGame
from engine.live.seats import is_defeat
from engine.live.shared_screen import SharedScreen
from engine.live.views import LiveView
from engine.match.history import Position
from game.library.giving_up import take_up_again
from game.library.open_save import OpenSave
from game.library.records.standing import Standing
from game.library.series import standing
from game.screens.dialogs.choose_file import ask_to_save_elsewhere
from game.screens.dialogs.clipboard import copy_command
from game.screens.layer import Layer, Program
from game.screens.playing import commands
from game.screens.playing.caution import CautionCard
from game.screens.playing.clock_pause import ClockPauseScreen
from game.screens.playing.curtain import draw_curtain, draw_privacy, look_or_hide
from game.screens.playing.log import LogDialog
from game.screens.playing.look_back import LookBack, look_back_command
from game.screens.playing.menu import open_menu
from game.screens.playing.takeback_question import TakebackQuestion
from game.screens.table_screen import AppTableScreen
from game.tables.clock_face import ClockFaces, faces
from game.tables.memory import TableMemory
from game.tables.reasons import draw_aim
from game.tables.table import table_for
from game.tables.talk import Talk
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, keys_only, notice

_WAIT_BEFORE_ENDING = 1.5
_UNTOLD = "the last action is still being shown"
_UNSAVED = "This game is not being saved. Save elsewhere…"


class PlayScreen(Layer, AppTableScreen):
    for_real = True
    """False for an exercise, which has no computer, clocks or series."""

    def __init__(self, app: Program, open_save: OpenSave) -> None:
        super().__init__(app)
        self.open_save, self.match, self.game = open_save, open_save.match, open_save.match.game
        self.live = LiveGame(self.match, app.worker if self.for_real else None, open_save)
        self.live.pause_before_draws(self.for_real and app.settings.draw_pause)
        self.shared = SharedScreen(self.live, self.match.people, self._told)
        one_way = bool(self.match.rewind_refusal)
        self.memory = TableMemory(
            open_save.marks, retract=None if one_way else self._unpick, holds_picks=one_way
        )
        self._steady = commands.Steady(self.refuse)
        self._ending_due = False
        self._shown_to: str | None = None
        self._unveiled: str | None = None
        self._proposed_at = -inf
        self._series: dict[bool, Standing | None] = {}
        """Before the game is finished, and after."""
        self._show_position()

    def enter(self) -> None:
        take_up_again(self.open_save.saved)
        if self.shared.view.paused:
            self._cover()
        if self.open_save.notice:
            self.app.notify(self.open_save.notice)

    @property
    def unsaved(self) -> OpenSave | None:
        return self.open_save if self.open_save.trouble else None

    def leave(self) -> None:
        self.live.close()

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

    def may_interject(self, player: str) -> bool:
        return self.shared.may_interject(player)

    def hand_over(self, player: str) -> Command | None:
        return look_or_hide(self.shared, self.table, player, self.lay_table_again)

    def build(self, scene: Scene) -> None:
        hint = self.shared.hint
        self.table.hint = self.game.parse(hint.action) if hint and hint.action else None
        self.table.go_on, self.table.holds = commands.draw_cards(self.shared), commands.holds(self.shared)
        self.table.passing = self.shared.view.passing
        keys_only(scene, *(put_away := self._rare_commands()))
        self.table.pending = self.app.top.event if isinstance(self.app.top, CautionCard) else None
        self.table.draw(scene)
        # Where others look on, the marks would tell them what the hand holds.
        if hint and hint.plan and not (self.table.private_rooms or self.table.busy):
            draw_aim(scene, self.table, [*map(self.game.parse, hint.plan)], hint.why)
        scene.shortcuts["ctrl+c"] = self._copy().act
        if trouble := self.open_save.trouble:
            save = partial(ask_to_save_elsewhere, self.app, self.open_save)
            warning = Command(_UNSAVED, save, sentence(printable(trouble)), key="unsaved", icon="folder")
            button(scene, warning, Rect(6, 0, 520, 48), colour=theme.AMBER, size=theme.SMALL, chosen=True)
        if self.for_real:
            draw_privacy(scene, self)
        self.table.draw_menus(scene)
        if hint and not self.app.notice:
            action = self.table.hint
            words = f"Hint: {self.table.in_words(action)}. {hint.why}" if action else "Thinking of a hint…"
            notice(scene, words, self.notice_room, self._facing_mover)
        if self.now < self.table.settles_at:
            scene.refresh_at(self.table.settles_at)
        elif player := self.shared.curtained_for:
            draw_curtain(scene, self, player, self._facing_mover, [*self.commands(), *put_away])
        # The key belongs to no one player's panel.
        scene.shortcuts.setdefault("escape", self._menu)

    @property
    def _ending_is_next(self) -> bool:
        return self._ending_due and self.app.top is self

    @property
    def _hand_over_is_due(self) -> bool:
        return bool(self.shared.lingering) and self.now >= self.table.settles_at

    @property
    def rest(self) -> float:
        self._attend()
        if self._hand_over_is_due:
            return 0
        if self._ending_is_next:
            return max(0, self.table.settles_at + _WAIT_BEFORE_ENDING - self.now)
        return self.live.rest

    def update(self) -> None:
        self._hand_over()
        self._attend()
        self.live.tick(self.now)
        self._show_clocks()
        if self._ending_is_next and self.now - self.table.settles_at >= _WAIT_BEFORE_ENDING:
            self.show_ending()

    def _attend(self) -> None:
        """Play goes on behind the log and a look back, which follow it."""
        table, top = self.table, self.app.top
        aside = top is not self and not isinstance(top, LogDialog | LookBack)
        away = aside and top.opaque
        self.shared.attend(Attention(table.settles_at, table.reading_time, table.busy or aside, away))
        self.live.pause_before_draws(self.for_real and self.app.settings.draw_pause)

    def commands(self, player: str | None = None) -> list[Command]:
        """Those that are most often absent come first, so that a row at the right has no gaps."""
        common = [
            self._hint_or_result(player),
            commands.undo(self.shared, player),
            *([] if player else [self._look_back()]),
            *commands.pause(self.shared),
            Command("Menu", partial(self._menu, player), shortcuts=("escape", "f10"), icon="menu"),
        ]
        return self._steady(common, player, settled=self.now >= self.table.settles_at)

    def _rare_commands(self) -> list[Command]:
        """The head of the menu."""
        return [
            commands.redo(self.shared),
            *self.table.rare_commands(),
            self._look_back(),
            Command("Log", self._log, shortcuts=("l",), icon="log"),
            self.rules_command(),
        ]

    def _look_back(self) -> Command:
        return look_back_command(self.app, self.shared, lambda: self.table)

    def _hint_or_result(self, player: str | None) -> Command:
        hint, mover = commands.hint(self.shared, self._ask_hint), self.match.to_move
        if self.now < self.table.settles_at:  # After any action, or it would tell that this one is the last.
            return hint._replace(refusal=_UNTOLD)
        if mover is None:
            return Command("Result", self.show_ending, primary=True, icon="flag")
        if player not in (None, mover):
            return hint._replace(refusal=hint.refusal or f"it is for {self.match.name(mover)} to decide")
        return hint

    def _ask_hint(self) -> None:
        self.app.notice, shown = None, self.shared.guest
        self.shared.ask_hint()
        if self.shared.guest != shown:
            self.lay_table_again()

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
        if self.app.settings.confirm and (caution := self.table.caution(event)):
            self.app.open(CautionCard(self.app, self.table, event, caution, partial(self.commit, event)))
        else:
            self.commit(event)

    def commit(self, event: Event) -> None:
        self.shared.send(event.actor, intents.Act(event.line))

    def _unpick(self, pick: Event) -> None:
        self.shared.send(pick.actor, intents.Unpick(pick.line))

    def rules_command(self) -> Command:
        read = partial(self.app.open_rules, self.game.name)
        return Command("Rules", read, "", ("f1", "slash", "shift+slash", "shift+question"), icon="book")

    def _told(self, before: LiveView) -> None:
        view = self.shared.view
        if view.revision != before.revision:
            self._show_position(view.played, view.foreseen)
            self.table.settles_at = max(self.table.settles_at, self.now)
        elif (view.seat, view.holding, view.draws_next) != (before.seat, before.holding, before.draws_next):
            self.lay_table_again()
        if view.talk and view.talk.proposal and not (before.talk and before.talk.proposal):
            self._proposed_at, self.app.input.focus = self.now, "agree"
            self.sound("tap")
        if view.paused and not before.paused:
            self._cover()
        if view.question and view.question != before.question:
            asker, asked = view.question.asker, view.question.waiting_for[0]
            self.app.open(TakebackQuestion(self.app, self.table, asker, asked, partial(self._consent, asked)))
        self.app.refresh()

    def _consent(self, seat: str, given: bool) -> None:
        self.shared.send(seat, intents.Consent(given))

    def _cover(self) -> None:
        go_on = partial(self.shared.send, None, intents.Pause(False))
        self.app.open(ClockPauseScreen(self.app, self.table, go_on))

    def _show_position(self, played: bool = False, carried: bool = False) -> None:
        match = self.match
        if match.finished not in self._series:
            counts = self.for_real and match is self.open_save.saved
            self._series = {match.finished: standing(match) if counts else None}
        while played and match.out_of_time(self.live.position) and self.app.top is not self:
            self.app.dismiss(self.app.top)
        self._lay_table(self.now if played else -inf, carried=carried)
        self._hand_over()
        self._ending_due = match.to_move is None
        if played:
            self.app.notice = None
            self.sound(self.table.sound())

    def _clock_faces(self) -> ClockFaces:
        clock, match = self.live.clock, self.match
        return faces(clock.clocks, match.players, clock.left, match.to_move) if clock else {}

    def _show_clocks(self) -> None:
        before, after = self.table.clocks, self._clock_faces()
        if after != before:
            self.table.clocks = after
            self.app.refresh_clocks()
            if any(face.short_of_time and not before[seat].short_of_time for seat, face in after.items()):
                self.sound("hurry")

    def lay_table_again(self) -> None:
        self.shared.lingering = None
        self._lay_table()

    def _hand_over(self) -> None:
        if self._hand_over_is_due:
            settled, view, self.shared.lingering = self.table.settles_at, self.table.view, None
            self._lay_table(view.since, carried=view.carried)
            self.table.settles_at = settled

    def _lay_table(self, since: float = -inf, *, carried: bool = False) -> None:
        position, carried = self.live.position, carried or self.app.input.dropping
        self.app.input.move_on()
        if self._unveiled not in (None, self.shared.unveiled):
            self.app.cover_tracks()
        self._unveiled = self.shared.unveiled
        if self._shown_to != self.viewer:
            self._shown_to, self.app.input.focus, self._proposed_at = self.viewer, None, self.now
        also = self.shared.own_seats[1:] if self.for_real else ()
        self.table = table_for(self.match, position, self.viewer, self, since, carried, also)
        self.table.private, self.table.watched = self.shared.private, self.for_real and self.shared.watched
        self.table.clocks = self._clock_faces()
        if talk := self.shared.view.talk:
            self.table.talk = Talk(
                self.game, lambda: self.shared.view.talk or talk, self.shared.send, lambda: self._proposed_at
            )
        self.table.series = self._series[self.match.finished]
        self.app.refresh()

    def _log(self) -> None:
        self.app.open(LogDialog(self.app, self.match, self._logged))

    def _logged(self) -> tuple[Position, str]:
        here = self.live.position
        return (here.parent or here) if self._ending_is_untold else here, self.table.overlay_viewer

    def show_ending(self, *, again: bool = False) -> None:
        self._ending_due = False
        if not again:
            self.sound("defeat" if is_defeat(self.match) else "finish")
        self.app.open_ending(self.open_save)

    def _copy(self) -> Command:
        return copy_command(self.app, self.match, self.match.history.current, self.viewer)

    def _menu(self, player: str | None = None) -> None:
        open_menu(
            self.app,
            self.shared,
            self.open_save,
            self._rare_commands(),
            self._copy(),
            player,
            untold=self._ending_is_untold,
        )
