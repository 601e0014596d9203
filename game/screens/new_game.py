"""Choosing a game, its players and its options."""

from functools import partial

from engine.core.game import LEVELS
from engine.core.options import SEATS_KEY, Option
from engine.core.registry import GAME_NAMES, find_game
from engine.core.words import printable
from engine.match.deal import new_match
from engine.match.tags import FREE, PERSON, UNDO_MODES, name_tag, seat_tag, tag_keys
from game.screens.dialogs.choose_file import ask_for_option_file
from game.screens.dialogs.text_entry import TextEntry
from game.screens.layer import Layer, Program
from game.store.session import today
from game.tables.table import table_class
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Control, Scene
from game.ui.widgets import Command, button, card, choices, form_row, heading

LONGEST_NAME = 40
_FORM = Rect(700, 140, 1160, 880)


class NewGameScreen(Layer):
    def __init__(self, app: Program, name: str, against: str | None) -> None:
        super().__init__(app)
        self.tags = {"undo": FREE}
        self._choose_game(name)
        if against:
            self.tags |= {seat_tag(player): against for player in self.game.players(self.options)[1:]}

    def _choose_game(self, name: str) -> None:
        self.game = find_game(name)
        self.options = {option.key: option.default for option in self.game.options}

    def build(self, scene: Scene) -> None:
        heading(scene, "New game", self.app.go_home)
        for name, rect in zip(GAME_NAMES, Rect(60, 140, 610, 880).rows(3, 20), strict=False):
            self._game_card(scene, name, rect)
        card(scene, _FORM)
        room = _FORM.inset(40, 32)
        players = self.game.players(self.options)
        count = len(players) + len(self.game.options) + 1
        rows = iter(room._replace(h=min(room.h - 100, 84 * count)).rows(count, 16))
        counts = [option for option in self.game.options if option.key == SEATS_KEY]
        for option in counts:
            self._option(scene, option, next(rows))
        for player in players:
            self._seat(scene, player, next(rows))
        for option in self.game.options:
            if option not in counts:
                self._option(scene, option, next(rows))
        rect = form_row(scene, next(rows), "Undo")
        tip = (
            "Free undo goes back any distance. Fair undo stops at anything that revealed hidden information."
        )
        modes = {mode: mode.capitalize() for mode in UNDO_MODES}
        choices(scene, "undo", rect, modes, self.tags["undo"], partial(self.tags.__setitem__, "undo"), tip)
        small_print = Rect(room.x, room.bottom - 80, room.w - 370, 84)
        scene.paragraph(table_class(self.game.name).small_print, small_print, theme.SMALL, theme.AMBER)
        start = Command(
            "Start", self._start, "Deal, and begin. The game saves itself as you play.", primary=True
        )
        button(scene, start, Rect(room.right - 340, room.bottom - 72, 340, 72), size=theme.LARGE)

    def _option(self, scene: Scene, option: Option, row: Rect) -> None:
        rect = form_row(scene, row, option.label)
        choose = partial(self.options.__setitem__, option.key)
        value = self.options[option.key]
        if option.file:
            rect, own = rect.columns(2, 8)
            ask = partial(ask_for_option_file, self.app, option, choose)
            command = Command("My own file…", ask, option.help, key=f"{option.key}:file")
            button(scene, command, own, chosen=value not in option.choices)
        choices(scene, option.key, rect, option.choices, value, choose, option.help)

    def _game_card(self, scene: Scene, name: str, rect: Rect) -> None:
        game, table = find_game(name), table_class(name)
        hot = scene.control(
            Control(f"game:{name}", rect, partial(self._choose_game, name), f"Play {game.title}.")
        )
        card(scene, rect, theme.ACCENT if game is self.game else theme.MUTED if hot else theme.OUTLINE)
        room = rect.inset(28, 20)
        colour = theme.ACCENT if game is self.game else theme.TEXT
        scene.text(game.title, (room.x, room.y + 22), theme.LARGE + 3, colour, bold=True)
        scene.paragraph(table.blurb, Rect(room.x, room.y + 54, room.w, 100), theme.BODY - 1)
        scene.paragraph(table.credit, Rect(room.x, room.bottom - 80, room.w, 80), theme.SMALL, theme.MUTED)

    def _seat(self, scene: Scene, player: str, row: Rect) -> None:
        rect = form_row(scene, row, player.capitalize(), table_class(self.game.name).colour(player))
        name = self.tags.get(name_tag(player), "")
        accept = partial(self.tags.__setitem__, name_tag(player))

        def ask() -> None:
            self.app.open(TextEntry(self.app, f"{player.capitalize()}'s name", name, accept, LONGEST_NAME))

        label = printable(name) or "Add a name…"
        button(
            scene, Command(label, ask, "Give this player a name.", key=f"name:{player}"), rect._replace(w=330)
        )
        seat, tip = (
            seat_tag(player),
            "A person, or the computer. Hard plays best, as opponent or as teammate.",
        )
        seats = {each: each.capitalize() for each in (PERSON, *LEVELS) if each != "random"}
        choose = partial(self.tags.__setitem__, seat)
        choices(
            scene,
            seat,
            Rect(rect.x + 346, rect.y, rect.w - 346, rect.h),
            seats,
            self.tags.get(seat, PERSON),
            choose,
            tip,
        )

    def _start(self) -> None:
        keys = tag_keys(self.game.players(self.options))
        tags = {key: value for key, value in self.tags.items() if value and key in keys}
        self.app.start(new_match(self.game.name, self.options, tags={"date": today(), **tags}))
