"""The panel under the players, with a tab for each thing that it can show."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from engine.games.z3r0d4y.state import State
from game.tables.picker import Picker
from game.tables.view import TableView
from game.tables.z3r0d4y import layout, notebook
from game.tables.z3r0d4y.icons import ICONS, about_icon, icon
from game.tables.z3r0d4y.knowledge import Knowledge
from game.tables.z3r0d4y.scroller import Item, Scroller
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, button, card

_TAB_HEIGHT, _LEGEND_ROW = 32, 50
_TABS = {
    "History": ("tab:history", "All that has been done, the latest first.", ()),
    "Notebook": ("notebook", "The hacks and peeks so far, and what they tell.", ("n",)),
    "Icons": ("tab:icons", "What each icon means.", ()),
}


def _draw_legend(scene: Scene, room: Rect, picker: Picker) -> None:
    rows = -(-len(ICONS) // 2)
    places = room._replace(h=min(room.h, rows * _LEGEND_ROW)).grid(2, rows, 2)
    for (name, each), rect in zip(ICONS.items(), places, strict=False):
        picker.piece(scene, f"icon:{name}", rect, about_icon(name))
        scene.draw(icon(name), rect._replace(w=rect.h).inset(1))
        scene.text(each.name, (rect.x + rect.h + 8, rect.centre[1]), theme.SMALL + 1)


class SidePanel:
    """It stays in memory, so a tab and a place in a list outlast the other players' actions."""

    def __init__(self) -> None:
        self.tab = next(iter(_TABS))
        self._scrollers: dict[tuple[str, str | None], Scroller] = defaultdict(Scroller)

    def draw(
        self,
        scene: Scene,
        view: TableView[State],
        picker: Picker,
        history: Callable[[], Sequence[Item]],
        known: Knowledge | None,
        *,
        hinting: bool,
    ) -> None:
        rect = layout.side_panel(len(view.state.players))
        card(scene, rect)
        room = rect.inset(12, 10)
        if picker.screen:
            places = room._replace(h=_TAB_HEIGHT).columns(len(_TABS), 6)
            for (name, (key, tip, shortcuts)), place in zip(_TABS.items(), places, strict=True):
                command = Command(name, partial(setattr, self, "tab", name), tip, shortcuts, key=key)
                button(scene, command, place, size=theme.SMALL, chosen=name == self.tab)
            room = Rect(room.x, room.y + _TAB_HEIGHT + 8, room.w, room.h - _TAB_HEIGHT - 8)
        if self.tab == "Icons":
            _draw_legend(scene, room, picker)
            return
        if self.tab == "Notebook":
            top, items = (
                notebook.draw_head(scene, view, room, picker, known),
                notebook.notes(scene, view, known),
            )
        else:
            top, items = room.y, [*history()]
        room = room._replace(y=top, h=max(0, (layout.HINT.y if hinting else room.bottom) - top))
        self._scrollers[self.tab, view.seat].draw(scene, items, room, live=bool(picker.screen))
