"""The panel under the players, with a tab for each thing that it can show."""

from collections.abc import Callable
from functools import partial

from engine.games.z3r0d4y.state import State
from game.tables.picker import Picker
from game.tables.view import TableView
from game.tables.z3r0d4y import layout
from game.tables.z3r0d4y.icons import ICONS, about_icon, icon
from game.tables.z3r0d4y.recent import draw_recent
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, card

_TAB_WIDTH, _TAB_HEIGHT, _LEGEND_ROW = 128, 32, 50


def _draw_legend(scene: Scene, view: TableView[State], room: Rect, picker: Picker) -> None:
    rows = -(-len(ICONS) // 2)
    places = room._replace(h=min(room.h, rows * _LEGEND_ROW)).grid(2, rows, 2)
    for (name, each), rect in zip(ICONS.items(), places, strict=False):
        picker.piece(scene, f"icon:{name}", rect, about_icon(name))
        scene.draw(icon(name), rect._replace(w=rect.h).inset(1))
        scene.text(each.name, (rect.x + rect.h + 8, rect.centre[1]), theme.SMALL + 1)


_TABS: dict[str, tuple[str, Callable[[Scene, TableView[State], Rect, Picker], None]]] = {
    "Recent": ("What has just been done.", lambda scene, view, room, _: draw_recent(scene, view, room)),
    "Icons": ("What each icon means.", _draw_legend),
}


class SidePanel:
    def __init__(self) -> None:
        self.tab = next(iter(_TABS))

    def draw(self, scene: Scene, view: TableView[State], picker: Picker, *, hinting: bool) -> None:
        rect = layout.side_panel(len(view.state.players))
        card(scene, rect)
        room = rect.inset(12, 10)
        if picker.host:
            for index, (name, (tip, _)) in enumerate(_TABS.items()):
                command = Command(name, partial(setattr, self, "tab", name), tip, key=f"tab:{name.lower()}")
                place = Rect(room.x + (_TAB_WIDTH + 6) * index, room.y, _TAB_WIDTH, _TAB_HEIGHT)
                button(scene, command, place, size=theme.SMALL, chosen=name == self.tab)
            room = Rect(room.x, room.y + _TAB_HEIGHT + 8, room.w, room.h - _TAB_HEIGHT - 8)
        if hinting and self.tab == "Recent":
            room = room._replace(h=layout.HINT.y - room.y)
        _TABS[self.tab][1](scene, view, room, picker)
