"""Earlier positions of the game on the table, only to look at. Play and the clocks go on meanwhile."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.live.seats import screen_view
from engine.live.shared_screen import SharedScreen
from game.screens.layer import Layer, Program
from game.tables.accounts import account
from game.tables.table import Table, table_for
from game.ui import theme
from game.ui.geometry import CANVAS, Rect
from game.ui.icons import icon
from game.ui.scene import Scene
from game.ui.widgets import Command, button, card, toolbar

_TABLE = Rect(72, 0, 1776, 999)
_BAR = Rect(72, 1000, 1776, 72)
_EARLIER_KEYS, _LATER_KEYS = ("pageup", "comma"), ("pagedown", "period")


def look_back_command(app: Program, shared: SharedScreen, present: Callable[[], Table[Any]]) -> Command:
    return Command(
        "Look back",
        lambda: app.open(LookBack(app, shared, present)),
        "Nothing is taken back, and the game goes on.",
        _EARLIER_KEYS,
        None if shared.live.position.parent else "nothing has happened yet",
        key="earlier",
        icon="history",
    )


class LookBack(Layer):
    opaque = True

    def __init__(self, app: Program, shared: SharedScreen, present: Callable[[], Table[Any]]) -> None:
        """`present` gives the table that play is on, which changes with every action."""
        super().__init__(app)
        self._shared, self._present, self._match = shared, present, shared.live.match
        self.position = shared.live.position.parent or shared.live.position
        self._clocks = present().clocks

    @property
    def viewer(self) -> str:
        """A seat that has nothing to hide now may have had then, so its view needs a lifted curtain."""
        viewer = self._present().overlay_viewer
        return (
            viewer if viewer in self._shared.own_seats or self._match.finished else screen_view(self._match)
        )

    def update(self) -> None:
        if self._clocks != self._present().clocks:
            self.app.refresh()

    def build(self, scene: Scene) -> None:
        table = table_for(self._match, self.position, self.viewer)
        self._clocks = self._present().clocks
        table.clocks, table.series = self._clocks, self._present().series
        with scene.within(_TABLE, CANVAS.w):
            table.draw(scene)
        self._draw_bar(scene, _BAR)

    def _draw_bar(self, scene: Scene, bar: Rect) -> None:
        match, here, viewer = self._match, self.position, self.viewer
        card(scene, bar, theme.AMBER)
        x, y = bar.x + 72, bar.centre[1]
        scene.draw(icon("history", theme.AMBER), Rect.around((bar.x + 38, y), 32))
        actor = f"{match.name(here.action.actor)} " if here.parent else ""
        title = f"Looking back  ·  action {here.depth} of {self._shared.live.position.depth}"
        private = f"  ·  for the eyes of {match.name(viewer)} only" if viewer in self._shared.private else ""
        scene.text(title + private, (x, y - 15), theme.SMALL, theme.AMBER, bold=True, width=900)
        scene.text(actor + account(match, here, viewer), (x, y + 13), width=900)
        if match.to_move:
            now = f"Now: {match.result()}"
            scene.text(now, (bar.right - 432, y), theme.SMALL, theme.MUTED, align="right", width=340)
        first = None if here.parent else "this is the deal"
        earlier, later = partial(self._go, here.depth - 1), partial(self._go, here.depth + 1)
        steps = [
            Command("Earlier", earlier, "", ("left", *_EARLIER_KEYS), first, repeats=True, icon="previous"),
            Command("Later", later, "", ("right", *_LATER_KEYS), repeats=True, icon="next"),
        ]
        toolbar(scene, steps, Rect(bar.right - 408, y - 28, 128, 56))
        scene.shortcuts["home"] = partial(self._go, 0)
        back = Command("Back to the game", self.dismiss, "", ("escape", "end"), key="present", primary=True)
        button(scene, back, Rect(bar.right - 264, y - 28, 256, 56))

    def _go(self, depth: int) -> None:
        line = self._shared.live.position.line()
        if depth < len(line) - 1:
            self.position = line[depth]
        else:
            self.dismiss()
