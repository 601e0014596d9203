"""A device's page as a client of the live game. It lives on the game's thread, and knows one seat's view."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from math import inf
from typing import NamedTuple

import msgspec

from engine.core.events import Event
from engine.core.game import ONLOOKER
from engine.core.words import listed, printable, sentence
from engine.errors import IllegalActionError, UnreadableError
from engine.live.attention import Attention
from engine.live.game import LiveGame
from engine.live.shared_screen import SharedScreen
from engine.live.views import LiveView
from engine.match.steps import read_action
from game.library.open_save import OpenSave
from game.library.settings import Settings, load_settings
from game.screens.playing import commands
from game.screens.playing.client import GameClient
from game.tables.table import Caution
from game.tables.table_screen import Sheet
from game.ui.interaction import Interaction
from game.ui.widgets import Command
from game.web import page_view
from game.web.page_dialogs import Card, called_for, caution_card, clocks_in_words, rare_commands, result_card
from game.web.page_layout import Layout
from game.web.page_log import PageLog
from game.web.protocol import Presence
from game.web.snapshot import Snapshot

_SECONDS_TO_READ = 15
_MENU = Card("Menu", lasts=True)
"""Its commands are those of the moment."""


class Gesture(msgspec.Struct, forbid_unknown_fields=True):
    """What a browser sends: one of these four, and the shape of the page on which it was made."""

    press: str | None = None
    key: str | None = None
    type: str | None = None
    point: str | None = None
    wide: bool = False


class _Built(NamedTuple):
    layout: Layout
    snapshot: Snapshot


class SeatPage(GameClient):
    def __init__(self, live: LiveGame, open_save: OpenSave, seat: str) -> None:
        """The `ONLOOKER`'s is for all spectators together, so it has no controls."""
        self.seat = seat
        self._settings = replace(load_settings()[0], motion=False, tabletop=False)
        self._log = PageLog(live.match, seat)
        self._built: dict[bool, _Built] = {}
        """By whether it is wide. Nothing is built for a shape that nobody looks at."""
        self._presence: Mapping[str, Presence] = {}
        self._card: Card | None = None
        self._notice = self._told_of = ""
        self._told_until = -inf
        self._refusal: str | None = None
        self._hot: str | None = None
        self._focus: str | None = None
        super().__init__(live, open_save)
        self._show_position()

    def close(self) -> None:
        self.shared.leave()

    def show_presence(self, presence: Mapping[str, Presence]) -> None:
        self._presence = dict(presence)
        self._attend()
        self._built.clear()

    def tell(self, words: str) -> None:
        self._log.add(words)
        self._told_of, self._told_until = sentence(printable(words)), self.now + _SECONDS_TO_READ
        self._built.clear()

    def update(self, now: float) -> None:
        self._hand_over()
        if self._ending_due and not self._ending_is_untold:
            self.show_ending()
        if (clocks := self._clock_faces()) != self.table.clocks:
            self.table.clocks = clocks
            self._built.clear()
        if any(now >= built.layout.stale_at for built in self._built.values()):
            self._built.clear()
        self._attend()

    @property
    def rest(self) -> float:
        due = [built.layout.stale_at for built in self._built.values()]
        return max(0, min(due, default=inf) - self.now)

    def receive(self, message: object) -> None:
        """Raises a ZeroDayError that says why, if it is refused."""
        if not self._hands_on:
            raise IllegalActionError("a spectator cannot act")
        try:
            gesture = msgspec.convert(message, Gesture)
        except msgspec.ValidationError as error:
            raise UnreadableError(f"that is not a gesture: {printable(str(error))}") from None
        if gesture.point is not None:
            self._hot = gesture.point
            self._built.pop(True, None)
            return
        self._notice, self._refusal, self._focus = "", None, None
        try:
            self._follow(gesture)
        finally:
            self._built.clear()
            self._attend()
        if self._refusal:
            raise IllegalActionError(self._refusal)

    def built(self, wide: bool) -> Snapshot | None:
        """The `snapshot`, if that takes no work."""
        return self._built[wide].snapshot if wide in self._built else None

    def snapshot(self, wide: bool) -> Snapshot:
        """The same object until something changes."""
        return self._build(wide).snapshot

    # What a table may ask of its screen.

    @property
    def now(self) -> float:
        return self.live.now

    @property
    def settings(self) -> Settings:
        return self._settings

    def commands(self, player: str | None = None) -> list[Command]:
        menu = Command("Menu", self._menu, shortcuts=("f10",), icon="menu")
        common = [self._hint_or_result(None), commands.undo(self.shared, None), *commands.pause(self.shared)]
        return self._steady([*common, menu], None, settled=self.now >= self.table.settles_at)

    def hand_over(self, player: str) -> None:
        """A seat's secrets are always in its own hand."""

    def refuse(self, reason: str) -> None:
        self._refusal = reason

    def explain(self, text: str) -> None:
        self._notice = sentence(printable(text))

    def focus_on(self, key: str) -> None:
        self._focus = key

    def show(self, sheet: Sheet) -> None:
        self.open(Card(sheet.title, sheet=sheet, lasts=True))

    def sound(self, name: str) -> None:
        """A page is silent, since a sound would tell the room what was chosen."""

    def open(self, card: Card) -> None:
        self._card = card

    def dismiss(self) -> None:
        self._card = None

    def show_ending(self) -> None:
        self._ending_due = False
        if self._hands_on:
            self.open(result_card(self))
        self._built.clear()

    def _sit_down(self) -> SharedScreen:
        return SharedScreen(self.live, [self.seat] * self._hands_on, self._told)

    @property
    def _hands_on(self) -> bool:
        return self.seat != ONLOOKER

    def _ask_first(self, event: Event, caution: Caution) -> None:
        self.open(caution_card(event, caution, partial(self.commit, event)))

    def _ask_hint(self) -> None:
        self.shared.ask_hint()

    def _menu(self) -> None:
        self.open(_MENU)

    def _attend(self) -> None:
        """The game waits for nobody who has dropped, and for spectators only if no person plays."""
        here = self._presence.get(self.seat) is Presence.HERE or not self.match.people
        table = self.table
        self.shared.attend(
            Attention(table.settles_at, table.reading_time, table.busy) if here else Attention()
        )

    def _told(self, before: LiveView) -> None:
        view = self.shared.view
        if view.revision != before.revision:
            self._notice, self._focus = "", None
            if self._card and not (self._card.lasts and self.match.to_move):
                self.dismiss()
            if len(view.history) < len(before.history):
                self.explain("the last action has been taken back")
        elif before.question and not view.question and before.question.asker == self.seat:
            self.explain("nothing is taken back")
        super()._told(before)
        self._attend()
        self._built.clear()

    def _lay_table(self, since: float = -inf, *, carried: bool = False) -> None:
        super()._lay_table(since, carried=carried)
        self.table.by_touch = True
        self._built.clear()

    def _follow(self, gesture: Gesture) -> None:
        if gesture.type is not None:
            self._type(gesture.type)
            return
        scene, hand = self._build(gesture.wide).layout.scene, Interaction(self.refuse)
        if gesture.key and gesture.key in self._build(gesture.wide).snapshot.keys:
            hand.key(scene, gesture.key)
        elif gesture.press and gesture.press in scene.controls:
            hand.activate(scene.controls[gesture.press])
        else:
            self.refuse("that is no longer on the table")

    def _type(self, notation: str) -> None:
        """It is judged by what the seat can see, or a refusal would tell what it cannot."""
        event = read_action(self.game, notation, self.seat)
        if event.actor != self.seat:
            self.refuse(f"this page acts only for {self.match.name(self.seat)}")
        elif reason := self.game.refusal(self.match.seen(self.match.history.current, self.seat), event):
            self.refuse(reason)
        else:
            self.commit(self.shared.turned_up(event))

    def _build(self, wide: bool) -> _Built:
        if wide not in self._built:
            layout = Layout(self._settings, self.now, self._hot if wide else None)
            self._built[wide] = _Built(layout, self._lay_out(layout, wide))
        return self._built[wide]

    def _lay_out(self, layout: Layout, wide: bool) -> Snapshot:
        self._brief_table()
        table, match, card = self.table, self.match, called_for(self) or self._card
        if card is _MENU:
            card = card._replace(commands=rare_commands(self))
        table.pending = card.pending if card else None
        layout.stale_at = min(due for due in (table.settles_at, self._told_until, inf) if due > self.now)
        covered, choices = self.shared.view.paused, page_view.choices(self)
        panels = () if covered else page_view.panels(self, layout, wide=wide)
        tools = page_view.tools(self, layout) if self._hands_on and not wide else None
        in_bar = not covered and (not wide or self.shared.view.question)
        buttons = layout.buttons(choices.commands if in_bar else ())
        dialog = page_view.dialog(self, layout, card, wide=wide) if card else None
        told = self._told_of * (self.now < self._told_until)
        return Snapshot(
            revision=self.live.revision,
            who=match.name(self.seat) if self._hands_on else "Watching",
            status=page_view.status(self),
            yours=page_view.is_awaited(self),
            over=match.to_move is None and not self._ending_due,
            clocks=clocks_in_words(table),
            absent=self._absent,
            tools=tools,
            panels=panels,
            prompt="" if covered else choices.prompt,
            choices=buttons,
            notice=self._notice or self._hint_words(table.in_exact_words) or told,
            dialog=dialog,
            described=() if covered else page_view.described(self),
            log=self._log.lines(settled=self.now >= table.settles_at),
            focus=self._focus,
            keys=layout.keys,
        )

    @property
    def _absent(self) -> str:
        said = []
        for state, words in ((Presence.DROPPED, "lost the connection"), (Presence.INVITED, "not joined")):
            seats = [seat for seat, now in self._presence.items() if now is state and seat != self.seat]
            names = listed(map(self.match.name, seats), "and")
            said += [f"{names} {'have' if seats[1:] else 'has'} {words}."] * bool(
                seats and self.match.to_move
            )
        return " ".join(said)
