"""The cover over a paused game, so that nobody thinks on while the clocks stand still."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.screens.layer import Layer, Program
from game.tables.clock_face import draw_clock
from game.tables.table import Table
from game.ui import emblems, theme
from game.ui.backdrop import draw_backdrop
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, banner, button_row, card

_CARD = Rect(0, 0, 820, 470)


class ClockPauseScreen(Layer):
    opaque = True

    def __init__(self, app: Program, table: Table[Any], go_on: Callable[[], object]) -> None:
        super().__init__(app)
        self._table, self._go_on = table, go_on
        self._facing = app.top.facing

    @property
    def facing(self) -> int:
        return self._facing

    def build(self, scene: Scene) -> None:
        table, turns = self._table, self.facing
        draw_backdrop(scene)
        with scene.within(Rect.around(CANVAS.centre, *(_CARD[:1:-1] if turns else _CARD[2:])), None, turns):
            card(scene, _CARD, theme.ACCENT)
            banner(scene, _CARD._replace(h=110))
            for x in (230, _CARD.w - 230):
                scene.draw(emblems.hourglass(theme.ACCENT), Rect.around((x, 56), 56))
            scene.text("Paused", (_CARD.w / 2, 56), theme.TITLE, align="centre", bold=True)
            places = Rect(60, 130, 700, 200).columns(len(table.clocks), 40)
            for (seat, face), place in zip(table.clocks.items(), places, strict=True):
                x, ink, name = place.centre[0], table.colour(seat), table.view.names[seat]
                scene.text(
                    name, (x, place.y + 22), theme.LARGE, ink, align="centre", bold=True, width=place.w
                )
                draw_clock(scene, Rect(place.x, place.y + 54, place.w, 100), face, ink)
                scene.text("to move" * face.to_move, (x, place.y + 180), colour=theme.MUTED, align="centre")
            home = partial(self.app.leave_for, self.app.go_home)
            tip, keys = "Start the clocks again.", ("p", "escape")
            commands = [
                self.closing(Command("Go on", self._go_on, tip, keys, key="go-on", primary=True)),
                Command("Home", home, "Leave the table. The game and its clocks are saved."),
            ]
            button_row(scene, commands, Rect(60, 362, 700, 68), gap=40)
