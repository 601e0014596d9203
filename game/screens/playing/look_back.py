"""Earlier positions of the game on the table, only to look at. Play and the clocks go on meanwhile."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.live.seats import shared_view
from engine.live.shared_screen import SharedScreen
from game.screens.layer import Layer, Program
from game.study.action_list import account
from game.tables.table import Table, table_for
from game.ui import theme
from game.ui.backdrop import draw_backdrop
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, button_row

_TABLE = Rect(80, 8, 1760, 990)
_BAR = Rect(72, 1010, 1776, 64)
_EARLIER_KEYS, _LATER_KEYS = ("pageup", "comma"), ("pagedown", "period")


def look_back_command(app: Program, shared: SharedScreen, present: Callable[[], Table[Any]]) -> Command:
    return Command(
        "Earlier",
        lambda: app.open(LookBack(app, shared, present)),
        "Look at earlier positions. Nothing is taken back, and the game goes on.",
        _EARLIER_KEYS,
        None if shared.live.position.parent else "nothing has happened yet",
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
            viewer if viewer in self._shared.own_seats or self._match.finished else shared_view(self._match)
        )

    def update(self) -> None:
        if self._clocks != self._present().clocks:
            self.app.refresh()

    def build(self, scene: Scene) -> None:
        table = table_for(self._match, self.position, self.viewer)
        self._clocks = self._present().clocks
        table.clocks, table.series = self._clocks, self._present().series
        draw_backdrop(scene)
        with scene.within(_TABLE, CANVAS.w):
            table.draw(scene)
        scene.box(_TABLE.inset(-6), None, theme.AMBER, radius=8)
        with scene.within(_BAR, _BAR.w):
            self._draw_bar(scene, _BAR._replace(x=0, y=0))

    def _draw_bar(self, scene: Scene, bar: Rect) -> None:
        match, here, viewer = self._match, self.position, self.viewer
        scene.box(bar, theme.SURFACE, theme.AMBER)
        actor = f"{match.name(here.action.actor)} " if here.parent else ""
        title = f"Looking back  ·  action {here.depth} of {self._shared.live.position.depth}"
        private = f"  ·  for the eyes of {match.name(viewer)} only" if viewer in self._shared.private else ""
        scene.text(title + private, (18, 20), theme.BODY, theme.AMBER, bold=True, width=840)
        scene.text(actor + account(match, here, viewer), (18, 47), theme.SMALL, width=840)
        if match.to_move:
            scene.text(f"Now: {match.result()}", (1180, 32), theme.SMALL + 1, align="right", width=310)
        first = None if here.parent else "this is the deal"
        earlier, later = partial(self._go, here.depth - 1), partial(self._go, here.depth + 1)
        steps = [
            Command("‹ Earlier", earlier, "Back one action.", ("left", *_EARLIER_KEYS), first, "earlier"),
            Command("Later ›", later, "On one action.", ("right", *_LATER_KEYS), key="later"),
        ]
        button_row(scene, [each._replace(repeats=True) for each in steps], Rect(1200, 8, 300, 48), gap=8)
        scene.shortcuts["home"] = partial(self._go, 0)
        tip, keys = "Return to the present.", ("escape", "end")
        back = Command("Back to the game", self.dismiss, tip, keys, key="present", primary=True)
        button(scene, back, Rect(1516, 8, 252, 48), colour=theme.AMBER)

    def _go(self, depth: int) -> None:
        line = self._shared.live.position.line()
        if depth < len(line) - 1:
            self.position = line[depth]
        else:
            self.dismiss()
