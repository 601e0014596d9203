"""The form itself."""

from contextlib import suppress
from functools import partial

from engine.core.options import SEATS_KEY, Option
from engine.core.registry import GAME_NAMES, find_game
from engine.errors import SaveError
from engine.match.tags import PERSON
from game.library.recent_setups import last_setup, remember
from game.library.records.players import known_names, rating_of
from game.library.records.rating import MEASURED_AGAINST
from game.library.series import has_series
from game.library.setup import Setup
from game.library.summary import Summary
from game.screens.dialogs.choose_file import ask_for_option_file
from game.screens.dialogs.reading_saves import latest_summaries, with_summaries
from game.screens.layer import Layer, Program
from game.screens.new_game.clock import ClockDialog
from game.screens.new_game.seats import Seats
from game.screens.new_game.terms import SeriesDialog, SeriousPlayDialog
from game.tables.box_lid import draw_facts, draw_lid
from game.tables.table import table_class
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import Command, button, card, choices, form_row, heading

_FORM = Rect(700, 140, 1160, 880)


class NewGameScreen(Layer):
    def __init__(self, app: Program, name: str | None, against: str | None) -> None:
        super().__init__(app)
        self.summaries: list[Summary] = []
        self.known: list[str] = []
        with suppress(SaveError):  # A game can be played without them, and the home screen gives the cause.
            self.summaries = latest_summaries()
            self.known = known_names(self.summaries)
        self._setups: dict[str, Setup] = {}
        self._name = name or (latest.name if (latest := last_setup()) else GAME_NAMES[0])
        if against:
            setup = self._setups[self._name] = Setup.usual(self._name)
            for player in setup.players[1:]:
                setup.give_seat(player, against)

    @property
    def setup(self) -> Setup:
        if self._name not in self._setups:
            self._setups[self._name] = last_setup(self._name) or Setup.usual(self._name)
        return self._setups[self._name]

    def enter(self) -> None:
        self._match_rating()

    def build(self, scene: Scene) -> None:
        heading(scene, "New game", self.app.go_home)
        for name, rect in zip(GAME_NAMES, Rect(60, 140, 610, 880).rows(3, 20), strict=False):
            self._game_card(scene, name, rect)
        scene.text(table_class(self._name).credit, (60, 1052), theme.SMALL, theme.MUTED, width=1800)
        card(scene, _FORM)
        room, setup = _FORM.inset(40, 32), self.setup
        seats = Seats(self.app, setup, self.known, self._match_rating)
        count = len(setup.players) + bool(self.known) + len(setup.game.options) + 1
        rows = iter(room._replace(h=min(room.h - 100, 90 * count)).rows(count, 16))
        counts = [option for option in setup.game.options if option.key == SEATS_KEY]
        for option in counts:
            self._option(scene, option, next(rows))
        for player in setup.players:
            seats.draw_seat(scene, player, next(rows))
        if self.known:
            seats.draw_known_names(scene, next(rows))
        for option in setup.game.options:
            if option not in counts:
                self._option(scene, option, next(rows))
        self._terms(scene, form_row(scene, next(rows), "Terms"))
        small_print = Rect(room.x, room.bottom - 80, room.w - 370, 84)
        scene.paragraph(self._small_print(), small_print, theme.SMALL, theme.AMBER)
        tip = "Deal, and begin. The game saves itself as you play."
        start = Command("Start", self._start, tip, refusal=setup.refusal(), primary=True)
        button(scene, start, Rect(room.right - 340, room.bottom - 72, 340, 72), size=theme.LARGE)

    def _small_print(self) -> str:
        setup = self.setup
        if not setup.rated:
            table, mixed = table_class(setup.name), 0 < len(setup.people) < len(setup.players)
            return table.suggestion(setup.options, mixed) or table.small_print
        name = setup.given_name(setup.people[0])
        rating = f"Your rating is {rating_of(self.summaries, name)}." if name else "Add your name."
        return f"{rating} A game that you leave waits for you, to finish or resign. {MEASURED_AGAINST}"

    def _terms(self, scene: Scene, rect: Rect) -> None:
        setup, duel = self.setup, has_series(self.setup.game)
        terms = [
            (dialog.opener(self.app, setup), dialog.in_force(setup))
            for dialog in (ClockDialog, SeriesDialog, SeriousPlayDialog)
            if duel or dialog is SeriousPlayDialog
        ]
        if setup.game.ladder:
            tip = f"Play the level nearest to your rating, with no undo or hints. {MEASURED_AGAINST}"
            label = "Rated" if setup.rated else "Not rated"
            terms.append((Command(label, self._toggle_rated, tip, key="rated"), setup.rated))
        for (command, chosen), place in zip(terms, rect.columns(max(2, len(terms)), 8), strict=False):
            button(scene, command, place, chosen=chosen)

    def _toggle_rated(self) -> None:
        if self.setup.rated:
            del self.setup.tags["rated"]
        else:
            with_summaries(self.app, self._rate)

    def _match_rating(self) -> None:
        if self.setup.rated:
            with_summaries(self.app, self._rate)

    def _rate(self, summaries: list[Summary]) -> None:
        setup, self.summaries = self.setup, summaries
        person = max(setup.people or setup.players, key=lambda seat: bool(setup.given_name(seat)))
        setup.give_seat(person, PERSON)
        setup.match_rating(summaries, person)

    def _option(self, scene: Scene, option: Option, row: Rect) -> None:
        rect = form_row(scene, row, option.label)
        choose = partial(self.setup.options.__setitem__, option.key)
        value = option.choice_for(self.setup.options[option.key])
        if option.file:
            own = rect.columns(len(option.choices) + 1, 8)[-1]
            rect = rect._replace(w=rect.w - own.w - 8)
            ask = partial(ask_for_option_file, self.app, option, choose)
            command = Command("My own file…", ask, option.help, key=f"{option.key}:file")
            button(scene, command, own, chosen=value not in option.choices)
        choices(scene, option.key, rect, option.choices, value, choose, option.help)

    def _choose_game(self, name: str) -> None:
        self._name = name
        self._match_rating()

    def _game_card(self, scene: Scene, name: str, rect: Rect) -> None:
        game, table, chosen = find_game(name), table_class(name), name == self._name
        hot = scene.control(
            Control(f"game:{name}", rect, partial(self._choose_game, name), f"Play {game.title}.")
        )
        card(scene, rect, theme.ACCENT if chosen else theme.MUTED if hot else theme.OUTLINE)
        if chosen:
            scene.box(
                rect,
                theme.mix(theme.SURFACE, theme.bright(theme.ACCENT), 0.12),
                theme.ACCENT,
                width=4,
                radius=16,
            )
        room = rect.inset(20, 18)
        lid = draw_lid(scene, game, (room.x, room.y), 304)
        beside = Rect(lid.right + 22, room.y, room.right - lid.right - 18, 86)
        scene.paragraph(
            game.title,
            beside,
            theme.LARGE + 1,
            theme.ACCENT if chosen else theme.TEXT,
            bold=True,
            middle=True,
        )
        draw_facts(scene, game, beside._replace(y=beside.bottom + 4, h=76))
        under = Rect(room.x, lid.bottom + 8, room.w, rect.bottom - lid.bottom - 13)
        scene.paragraph(table.blurb, under, theme.SMALL + 1, theme.MUTED, middle=True)

    def _start(self) -> None:
        remember(self.setup)
        self.app.start_setup(self.setup)
