"""The form itself."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count

from engine.core.options import SEATS_KEY, Option
from engine.core.registry import GAME_NAMES, find_game
from engine.core.words import sentence
from engine.errors import SaveError
from engine.match.tags import PERSON
from game.library.recent_setups import last_setup, remember
from game.library.records.players import known_names, rating_of
from game.library.series import has_series
from game.library.setup import Setup
from game.library.summary import Summary
from game.screens.dialogs.choose_file import ask_for_option_file
from game.screens.dialogs.drop_down import drop_down, field, values
from game.screens.dialogs.reading_saves import latest_summaries, with_summaries
from game.screens.layer import Layer, Program
from game.screens.new_game.clock import ClockDialog
from game.screens.new_game.seats import Seats
from game.screens.new_game.terms import SeriesDialog, SeriousPlayDialog
from game.tables.box_lid import draw_facts, draw_lid
from game.tables.table import table_class
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, choices, form_row, hairline, heading

_GAMES, _FORM = Rect(48, 136, 640, 880), Rect(776, 144, 1080, 752)
_START = Rect(1536, 936, 320, 72)
_ROW = 72


class NewGameScreen(Layer):
    def __init__(self, app: Program, name: str | None, against: str | None) -> None:
        super().__init__(app)
        self.summaries: list[Summary] = []
        self.known: list[str] = []
        with suppress(SaveError):  # A game can be played without them, and the home screen gives the cause.
            self.summaries = latest_summaries()
            self.known = known_names(self.summaries)
        self._setups: dict[str, Setup] = {}
        self._unrated: dict[str, dict[str, str]] = {}
        """By game, the tags from before it was made a rated one."""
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
        for name, rect in zip(GAME_NAMES, _GAMES.rows(3, 8), strict=False):
            self._game_card(scene, name, rect)
        scene.text(table_class(self._name).credit, (64, 1048), theme.SMALL, theme.FAINT, width=1792)
        setup = self.setup
        seats = Seats(self.app, setup, self.known, self._match_rating)
        counts = [option for option in setup.game.options if option.key == SEATS_KEY]
        settings = [
            *(self._option(each) for each in setup.game.options if each not in counts),
            *self._terms(),
        ]
        rows = (Rect(_FORM.x, _FORM.y + _ROW * index, _FORM.w, _ROW - 16) for index in count())
        for option in counts:
            rect, choose = form_row(scene, next(rows), option.label), self._chooser(option)
            choices(scene, option.key, rect, option.choices, setup.options[option.key], choose, "")
        for player in setup.players:
            seats.draw_seat(scene, player, next(rows))
        if self.known and setup.people:
            seats.draw_known_names(scene, next(rows))
        top = next(rows).y + 16
        hairline(scene, Rect(_FORM.x, top, _FORM.w, 1))
        grid = Rect(_FORM.x, top + 24, _FORM.w, 112 * 3 - 24).grid(2, 3, 24)
        for (label, command), cell in zip(settings, grid, strict=False):
            scene.text(label, (cell.x, cell.y + 12), theme.SMALL, theme.MUTED)
            field(scene, command, cell._replace(y=cell.y + 32, h=56))
        self._draw_start(scene)

    def _draw_start(self, scene: Scene) -> None:
        """With what it will start, or what is still missing."""
        setup, width = self.setup, _START.x - _FORM.x - 24
        missing = setup.refusal()
        words = sentence(missing) if missing else f"{setup.game.title}: {setup.in_words()}"
        scene.text(words, (_FORM.x, _START.y + 12), bold=True, width=width)
        small_print = Rect(_FORM.x, _START.y + 32, width, 56)
        scene.paragraph(self._small_print(), small_print, theme.SMALL, theme.AMBER)
        start = partial(self.app.refuse, missing) if missing else self._start
        button(scene, Command("Start", start, primary=True), _START, size=theme.LARGE)

    def _small_print(self) -> str:
        setup = self.setup
        if not setup.rated:
            table, mixed = table_class(setup.name), 0 < len(setup.people) < len(setup.players)
            return table.suggestion(setup.options, mixed) or table.small_print
        name = setup.given_name(setup.people[0])
        rating = f"Your rating is {rating_of(self.summaries, name)}." if name else "Add your name."
        return f"{rating} A game that you leave waits for you, to finish or resign."

    def _terms(self) -> list[tuple[str, Command]]:
        setup = self.setup
        dialogs = [ClockDialog, SeriesDialog] * has_series(setup.game) + [SeriousPlayDialog]
        terms = [(dialog.heading, dialog.opener(self.app, setup)) for dialog in dialogs]
        if setup.game.ladder:
            tip = "Play the level nearest to your rating, with no undo or hints."
            label = "Rated" if setup.rated else "Not rated"
            terms.append(("Rating", Command(label, self._toggle_rated, tip, key="rated", icon="swap")))
        return terms

    def _toggle_rated(self) -> None:
        if self.setup.rated:
            self.setup.unrate(self._unrated.pop(self._name, dict(self.setup.tags)))
        else:
            self._unrated[self._name] = dict(self.setup.tags)
            with_summaries(self.app, self._rate)

    def _match_rating(self) -> None:
        if self.setup.rated:
            with_summaries(self.app, self._rate)

    def _rate(self, summaries: list[Summary]) -> None:
        setup, self.summaries = self.setup, summaries
        person = max(setup.people or setup.players, key=lambda seat: bool(setup.given_name(seat)))
        setup.give_seat(person, PERSON)
        setup.match_rating(summaries, person)

    def _chooser(self, option: Option) -> Callable[[str], None]:
        return partial(self.setup.options.__setitem__, option.key)

    def _option(self, option: Option) -> tuple[str, Command]:
        choose, value = self._chooser(option), option.choice_for(self.setup.options[option.key])
        listed = values(option.key, option.choices, choose)
        if option.file:
            ask = partial(ask_for_option_file, self.app, option, choose)
            listed.append(Command("My own file…", ask, key=f"{option.key}:file"))
        chosen = value if value in option.choices else "file"
        return option.label, drop_down(self.app, option.label, option.key, listed, chosen)._replace(
            tip=option.help
        )

    def _choose_game(self, name: str) -> None:
        self._name = name
        self._match_rating()

    def _game_card(self, scene: Scene, name: str, rect: Rect) -> None:
        game, table, chosen = find_game(name), table_class(name), name == self._name
        choose = Command(game.title, partial(self._choose_game, name), key=f"game:{name}")
        if scene.control(choose.control(rect, "piece")) or chosen:
            scene.box(rect, theme.SURFACE, theme.ACCENT if chosen else None, radius=16)
        room = rect.inset(24)
        lid = draw_lid(scene, game, (room.x, room.y), 304)
        beside = Rect(lid.right + 24, room.y, room.right - lid.right - 16, 86)
        scene.paragraph(game.title, beside, theme.LARGE, bold=True, middle=True)
        draw_facts(scene, game, beside._replace(y=beside.bottom + 4, h=76))
        under = Rect(room.x, lid.bottom + 8, room.w, rect.bottom - lid.bottom - 16)
        scene.paragraph(table.blurb, under, theme.SMALL, theme.MUTED, middle=True)

    def _start(self) -> None:
        remember(self.setup)
        self.app.devices.asked = bool(self.setup.on_devices)
        self.app.start_setup(self.setup)
