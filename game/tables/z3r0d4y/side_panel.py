"""The panel under the players, with a tab for each thing that it can show."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial

from engine.games.z3r0d4y.state import State
from game.tables.picker import Picker
from game.tables.view import TableView
from game.tables.z3r0d4y import layout, notebook
from game.tables.z3r0d4y.controls import piece
from game.tables.z3r0d4y.icons import ICONS, about_icon, icon
from game.tables.z3r0d4y.knowledge import Knowledge
from game.tables.z3r0d4y.scroller import Item, Scroller
from game.ui import theme
from game.ui.geometry import Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, keys_only

_TAB_HEIGHT, _LEGEND_ROW = 48, 44


def _draw_legend(scene: Scene, room: Rect, picker: Picker) -> None:
    rows = -(-len(ICONS) // 2)
    places = room._replace(h=min(room.h, rows * _LEGEND_ROW)).grid(2, rows, 2)
    for (name, each), rect in zip(ICONS.items(), places, strict=False):
        piece(scene, picker, f"icon:{name}", rect, f"Icon: {each.name}", about_icon(name))
        scene.draw(icon(name), Rect.around((rect.x + 14, rect.centre[1]), 26))
        scene.text(each.name, (rect.x + 40, rect.centre[1]), theme.SMALL, theme.MUTED)


class SidePanel:
    """It stays in memory, so a tab and a place in a list outlast the other players' actions."""

    def __init__(self) -> None:
        self.tab = "History"
        self._scrollers: dict[tuple[str, str | None], Scroller] = defaultdict(Scroller)

    def _tab(self, name: str, tip: str, key: str, *shortcuts: str) -> Command:
        return Command(name, partial(setattr, self, "tab", name), tip, shortcuts, key=key)

    @property
    def legend(self) -> Command:
        """It is chosen from the menu, and has a tab only while it is open."""
        return self._tab("Icons", "What each icon means.", "tab:icons")._replace(icon="search")

    def _draw_tabs(self, scene: Scene, row: Rect, with_history: bool) -> None:
        scene.box(row._replace(y=row.bottom - 1, h=1), theme.OUTLINE, radius=0)
        keys_only(scene, self.legend)
        tabs = [
            *[self._tab("History", "", "tab:history")] * with_history,
            self._tab("Notebook", "The hacks and peeks so far, and what they tell.", "notebook", "n"),
            *[self.legend] * (self.tab == "Icons"),
        ]
        for tab, place in zip(tabs, row.columns(len(tabs), 0), strict=True):
            chosen = tab.label == self.tab
            # The open tab is only the panel's title, which keeps the focus.
            hot = scene.control(tab.control(place, "piece" if chosen else "button"))
            ink = theme.TEXT if chosen or hot else theme.FAINT
            scene.text(tab.label, place.centre, theme.SMALL, ink, align="centre", bold=chosen)
            if chosen:
                scene.box(place._replace(y=place.bottom - 3, h=3), theme.ACCENT, radius=1)

    def draw(
        self,
        scene: Scene,
        view: TableView[State],
        picker: Picker,
        history: Callable[[], Sequence[Item]] | None,
        known: Knowledge | None,
        *,
        hinting: bool,
    ) -> None:
        room = layout.side_panel(len(view.state.players))
        if self.tab == "History" and not history:
            self.tab = "Notebook"
        if picker.screen:
            self._draw_tabs(scene, room._replace(h=_TAB_HEIGHT), bool(history))
            room = Rect(room.x, room.y + _TAB_HEIGHT + 12, room.w, room.h - _TAB_HEIGHT - 12)
        if self.tab == "Icons":
            _draw_legend(scene, room, picker)
            return
        if self.tab == "Notebook" or not history:
            top, items = (
                notebook.draw_head(scene, view, room, picker, known),
                notebook.notes(view, known) + notebook.deductions(known),
            )
        else:
            top, items = room.y, [*history()]
        room = room._replace(y=top, h=max(0, (layout.HINT.y if hinting else room.bottom) - top))
        self._scrollers[self.tab, view.seat].draw(scene, items, room, live=bool(picker.screen))
