"""The window as a client of the live game: it shows what it is told, and passes on what people do."""

from functools import partial
from math import inf

from engine.core.events import Event
from engine.core.words import printable, sentence
from engine.live import intents
from engine.live.attention import Attention
from engine.live.big_screen import BigScreen
from engine.live.game import LiveGame
from engine.live.seats import is_defeat, on_devices
from engine.live.shared_screen import SharedScreen
from engine.live.views import LiveView, Question
from engine.match.history import Position
from game.library.giving_up import take_up_again
from game.library.open_save import OpenSave
from game.library.settings import Settings
from game.library.setup import reseat
from game.screens.devices.absence import absence_in_words, absent
from game.screens.devices.dialog import DevicesDialog
from game.screens.dialogs.choose_file import ask_to_save_elsewhere
from game.screens.dialogs.clipboard import copy_command
from game.screens.layer import Layer, Program
from game.screens.playing import commands
from game.screens.playing.bot_stopped import BotStopped
from game.screens.playing.caution import CautionCard
from game.screens.playing.client import GameClient
from game.screens.playing.clock_pause import ClockPauseScreen
from game.screens.playing.curtain import draw_curtain, draw_privacy, look_or_hide
from game.screens.playing.log import LogDialog
from game.screens.playing.look_back import LookBack, look_back_command
from game.screens.playing.menu import open_menu
from game.screens.playing.takeback_question import TakebackAwaited, TakebackQuestion
from game.screens.table_screen import AppTableScreen
from game.tables.table import Caution
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, keys_only, notice

_WAIT_BEFORE_ENDING = 1.5
_UNSAVED = "This game is not being saved. Save elsewhere…"


class PlayScreen(Layer, AppTableScreen, GameClient):
    def __init__(self, app: Program, open_save: OpenSave) -> None:
        Layer.__init__(self, app)
        live = LiveGame(open_save.match, app.worker if self.for_real else None, open_save, app.bots)
        live.pause_before_draws(self.for_real and app.settings.draw_pause)
        GameClient.__init__(self, live, open_save)
        self._shown_to: str | None = None
        self._unveiled: str | None = None
        self._over = False
        self._fault_told_at: int | None = None
        """The revision."""
        self._show_position()

    def _sit_down(self) -> SharedScreen:
        if self.for_real:
            return BigScreen(self.live, self._told)
        return SharedScreen(self.live, self.match.people, self._told)

    @property
    def settings(self) -> Settings:
        return self.app.settings

    def enter(self) -> None:
        take_up_again(self.open_save.saved)
        if self.shared.view.paused:
            self._cover()
        if self.open_save.notice:
            self.app.notify(self.open_save.notice)
        if self.for_real:
            self._seat_devices()

    def _seat_devices(self) -> None:
        """A game that names devices opens no socket by that alone: it may be old, or somebody else's."""
        devices = self.app.devices
        asked, devices.asked = devices.asked, False
        devices.sit_down(self.live, self.open_save)
        if asked or absent(self.match, devices.served):
            self.app.open(dialog := DevicesDialog(self.app, self.live))
            if asked:
                dialog.let_in()

    @property
    def unsaved(self) -> OpenSave | None:
        return self.open_save if self.open_save.trouble else None

    def leave(self) -> None:
        if self.for_real:
            self.app.devices.stand_up()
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

    def hand_over(self, player: str) -> Command | None:
        return look_or_hide(self.shared, self.table, player, self.lay_table_again)

    def build(self, scene: Scene) -> None:
        self._brief_table()
        keys_only(scene, *(put_away := self._rare_commands()))
        self.table.pending = self.app.top.event if isinstance(self.app.top, CautionCard) else None
        self.draw_table(scene)
        scene.shortcuts["ctrl+c"] = self._copy().act
        if trouble := self.open_save.trouble:
            save = partial(ask_to_save_elsewhere, self.app, self.open_save)
            warning = Command(_UNSAVED, save, sentence(printable(trouble)), key="unsaved", icon="folder")
            button(scene, warning, Rect(6, 0, 520, 48), colour=theme.AMBER, size=theme.SMALL, chosen=True)
        if self.for_real:
            draw_privacy(scene, self)
        self.table.draw_menus(scene)
        if words := self._hint_words(self.table.in_words):
            notice(scene, words, self.notice_room, self._facing_mover)
        elif self.for_real and self.app.top is self:
            self._tell_hold_up(scene)
        if self.now < self.table.settles_at:
            scene.refresh_at(self.table.settles_at)
        elif player := self.shared.curtained_for:
            draw_curtain(scene, self, player, self._facing_mover, [*self.commands(), *put_away])
        # The key belongs to no one player's panel.
        scene.shortcuts.setdefault("escape", self._menu)

    def _tell_hold_up(self, scene: Scene) -> None:
        """What the game may be waiting for, on a device."""
        served, name = self.app.devices.served, self.match.name
        if seats := absent(self.match, served):
            seat, words = seats[0], absence_in_words(self.match, served)
        elif question := self.shared.view.question:
            seat = question.waiting_for[0]
            words = f"{name(question.asker)} has asked {name(seat)} for a takeback."
        else:
            return
        notice(scene, words, self.table.room_about(seat), self._facing_mover)

    @property
    def _ending_is_next(self) -> bool:
        return self._ending_due and self.app.top is self

    @property
    def _fault_is_next(self) -> bool:
        return (
            bool(self.live.bots.fault) and self._fault_told_at != self.live.revision and self.app.top is self
        )

    @property
    def rest(self) -> float:
        self._attend()
        if self._hand_over_is_due:
            return 0
        if self._ending_is_next:
            return max(0, self.table.settles_at + _WAIT_BEFORE_ENDING - self.now)
        if self._fault_is_next:
            return min(self.live.rest, max(0, self.table.settles_at - self.now))
        return self.live.rest

    def update(self) -> None:
        self._hand_over()
        self._attend()
        self.live.tick(self.now)
        self._show_clocks()
        if self._ending_is_next and self.now - self.table.settles_at >= _WAIT_BEFORE_ENDING:
            self.show_ending()
        elif self._fault_is_next and self.now >= self.table.settles_at:
            self._tell_fault()

    def _tell_fault(self) -> None:
        self._fault_told_at = self.live.revision
        if (fault := self.live.bots.fault) and (seat := self.match.to_move):
            self.app.open(BotStopped(self.app, self.live, fault, partial(self._reseat, seat)))

    def _reseat(self, seat: str, level: str) -> None:
        """On a new screen, since who is present decides what may be shown."""
        if self.live.bots.fault and seat == self.match.to_move:
            reseat(self.match, seat, level)
            self.app.play(self.open_save.hand_over())

    def _hint_or_result(self, player: str | None) -> Command:
        if self.live.bots.fault:
            return Command("Bot", self._tell_fault, "See why it is not playing.", primary=True, icon="flag")
        return super()._hint_or_result(player)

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
            *(self._devices() if not player and (self.app.devices.served or on_devices(self.match)) else []),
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

    def _devices(self) -> list[Command]:
        def show() -> None:
            if self.shared.private:  # The others are about to look at the screen.
                self.shared.drop_curtain()
                self.lay_table_again()
            self.app.open(DevicesDialog(self.app, self.live))

        tip = "Move a seat to a phone, wait for one, or let friends watch."
        return [Command("Devices", show, tip, icon="phone")] if self.for_real else []

    def _look_back(self) -> Command:
        return look_back_command(self.app, self.shared, lambda: self.table)

    def _ask_hint(self) -> None:
        self.app.notice, shown = None, self.shared.guest
        self.shared.ask_hint()
        if self.shared.guest != shown:
            self.lay_table_again()

    def _ask_first(self, event: Event, caution: Caution) -> None:
        self.app.open(CautionCard(self.app, self.table, event, caution, partial(self.commit, event)))

    def rules_command(self) -> Command:
        read = partial(self.app.open_rules, self.game.name)
        return Command("Rules", read, "", ("f1", "slash", "shift+slash", "shift+question"), icon="book")

    def _told(self, before: LiveView) -> None:
        super()._told(before)
        view = self.shared.view
        # A device may have answered, acted or gone on, and so outdated what is open here.
        if view.revision != before.revision:
            self.app.dismiss_all(CautionCard, BotStopped)
        if view.paused != before.paused:
            self.app.dismiss_all(ClockPauseScreen)
            if view.paused:
                self._cover()
        if view.question != before.question:
            awaited = isinstance(self.app.top, TakebackAwaited)
            self.app.dismiss_all(TakebackQuestion, TakebackAwaited)
            if view.question:
                self._put(view.question)
            elif awaited and view.revision == before.revision:
                self.app.notify("Nothing is taken back.")
        self.app.refresh()

    def _put(self, question: Question) -> None:
        app, asker, here = self.app, question.asker, self.shared.seats
        if asked := next((seat for seat in question.waiting_for if seat in here), None):
            app.open(TakebackQuestion(app, self.table, asker, asked, partial(self._consent, asked)))
        elif asker in here:
            name = self.match.name(question.waiting_for[0])
            app.open(TakebackAwaited(app, name, partial(self._consent, asker, False)))

    def _consent(self, seat: str, given: bool) -> None:
        self.shared.send(seat, intents.Consent(given))

    def _cover(self) -> None:
        go_on = partial(self.shared.send, None, intents.Pause(False))
        self.app.open(ClockPauseScreen(self.app, self.table, go_on))

    def _show_position(self, played: bool = False, carried: bool = False) -> None:
        reopened, self._over = self._over and self.match.to_move, not self.match.to_move
        if reopened or (played and self.match.out_of_time(self.live.position)):
            self.app.dismiss_all(Layer)
        super()._show_position(played, carried)
        if played:
            self.app.notice = None
            self.sound(self.table.sound())

    def _show_clocks(self) -> None:
        before, after = self.table.clocks, self._clock_faces()
        if after != before:
            self.table.clocks = after
            self.app.refresh_clocks()
            if any(face.short_of_time and not before[seat].short_of_time for seat, face in after.items()):
                self.sound("hurry")

    def _lay_table(self, since: float = -inf, *, carried: bool = False) -> None:
        carried = carried or self.app.input.dropping
        self.app.input.move_on()
        if self._unveiled not in (None, self.shared.unveiled):
            self.app.cover_tracks()
        self._unveiled = self.shared.unveiled
        if self._shown_to != self.viewer:
            self._shown_to, self.app.input.focus, self._proposed_at = self.viewer, None, self.now
        super()._lay_table(since, carried=carried)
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
            [*self._rare_commands(), *self._devices()],
            self._copy(),
            player,
            untold=self._ending_is_untold,
        )
