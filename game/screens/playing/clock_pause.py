"""The cover over a paused game, so that nobody thinks on while the clocks stand still."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.screens.layer import Layer, Program
from game.tables.clock_face import draw_clock
from game.tables.table import Table
from game.ui import theme
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, icon_button

_ROOM = Rect(0, 0, 800, 584)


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
        with scene.within(Rect.around(CANVAS.centre, *(_ROOM[:1:-1] if turns else _ROOM[2:])), None, turns):
            scene.text("Paused", (_ROOM.w / 2, 40), theme.TITLE, align="centre", bold=True)
            places = Rect(0, 128, _ROOM.w, 340).columns(len(table.clocks), 80)
            for (seat, face), place in zip(table.clocks.items(), places, strict=True):
                x, ink, name = place.centre[0], table.colour(seat), table.view.names[seat]
                scene.draw(table.portrait(seat), Rect.around((x, place.y + 64), 128))
                scene.text(name, (x, place.y + 164), theme.LARGE, align="centre", bold=True, width=place.w)
                draw_clock(scene, Rect.around((x, place.y + 248), 280, 88), face, ink)
                scene.text("to move" * face.to_move, (x, place.y + 320), colour=theme.MUTED, align="centre")
            go_on = Command("Go on", self._go_on, "", ("p", "escape"), key="go-on", primary=True, icon="play")
            button(scene, self.closing(go_on), Rect.around((_ROOM.w / 2, _ROOM.h - 32), 320, 64))
            leave = partial(self.app.leave_for, self.app.go_home)
            home = Command("Home", leave, "The game and its clocks are saved.", icon="home")
            icon_button(scene, home, Rect.around((_ROOM.w / 2 - 208, _ROOM.h - 32), 64))
