"""The library's search box. Typing anywhere on the screen goes into it."""

from game.screens.dialogs.text_entry import TextEntry
from game.screens.layer import Program
from game.ui import theme
from game.ui.editing import Line
from game.ui.geometry import Rect
from game.ui.icons import icon
from game.ui.scene import Scene
from game.ui.text_field import TextField
from game.ui.widgets import Command, icon_button

_LONGEST_QUERY = 100
_TIP = 'Find games by name, title, date, tag, level or result. Quotes keep words together: "Ada wins".'


class SearchBox:
    def __init__(self, app: Program) -> None:
        self._app = app
        self._field = TextField("", _LONGEST_QUERY, app.copy, app.paste)
        self._editing = False

    @property
    def query(self) -> str:
        return self._field.line.text.strip()

    def type(self, text: str) -> None:
        # Until the box has the keys, a space presses a button.
        if text.strip() and text.isprintable() and not self._editing:
            self._take_keys()
        if self._editing:
            self._field.type(text)

    def build(self, scene: Scene, rect: Rect) -> None:
        box = rect._replace(w=rect.w - 64)
        if self._editing:
            if not self._app.input.dragging:
                self._field.let_go()
            self._field.build(scene, box, self._give_up_keys, lambda: self._app.now)
            scene.shortcuts |= dict.fromkeys(("enter", "tab", "shift+tab", "up", "down"), self._give_up_keys)
            scene.shortcuts |= {"space": lambda: None, "escape": self._clear}
            scene.modal = True  # So that Ctrl+V pastes words, and not a game.
        else:
            self._draw_idle(scene, box)
        idle = None if self.query else "nothing is being searched for"
        clear = Command("Clear", self._clear, refusal=idle, icon="close")
        icon_button(scene, clear, rect._replace(x=box.right, w=rect.h))

    def _draw_idle(self, scene: Scene, box: Rect) -> None:
        search, y = Command("Search", self._edit, _TIP, ("ctrl+f",)), box.centre[1]
        edge = theme.ACCENT if scene.control(search.control(box, "piece")) else theme.OUTLINE
        scene.box(box, None, edge, radius=12)
        scene.draw(icon("search", theme.MUTED), Rect.around((box.x + 32, y), 26))
        words, ink = (self.query, theme.TEXT) if self.query else ("Type to search", theme.MUTED)
        scene.text(words, (box.x + 60, y), colour=ink, width=box.w - 76)

    def _edit(self) -> None:
        if self._app.settings.tabletop:
            self._app.open(TextEntry(self._app, "Search", self.query, self._set, _LONGEST_QUERY))
        else:
            self._take_keys()

    def _take_keys(self) -> None:
        self._field.line = self._field.line.all_selected()
        self._editing, self._app.input.by_keyboard = True, False

    def _give_up_keys(self) -> None:
        self._editing = False
        self._app.input.focus, self._app.input.by_keyboard = "search", True

    def _set(self, text: str) -> None:
        self._field.line = Line.of(text)

    def _clear(self) -> None:
        self._set("")
        self._editing = False
