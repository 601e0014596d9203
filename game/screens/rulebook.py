"""The rules, page by page, with pictures taken from the real table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from engine.core.events import Event
from engine.core.game import ONLOOKER
from engine.core.registry import find_game
from game.library.settings import Settings
from game.screens.layer import Layer, Program
from game.study.lessons_and_rulebook import Page, pages
from game.tables.memory import TableMemory
from game.tables.table import table_class, table_for
from game.tables.table_screen import Sheet
from game.ui import theme
from game.ui.art import Art
from game.ui.geometry import Rect
from game.ui.painter import paint_excerpt
from game.ui.prose import draw_prose
from game.ui.scene import Scene
from game.ui.widgets import Command, heading, list_row

_PAGE = Rect(408, 140, 694, 860)
_PICTURE = Rect(1150, 140, 710, 860)


class RulesScreen(Layer):
    opaque = True

    def __init__(self, app: Program, name: str) -> None:
        super().__init__(app)
        self.name = name
        self.pages = pages(name)
        self._turn_to(0)

    def _turn_to(self, number: int) -> None:
        self.number = max(0, min(number, len(self.pages) - 1))
        self._pictures = _pictures(self.pages[self.number], self.app.settings)

    def build(self, scene: Scene) -> None:
        heading(scene, f"{find_game(self.name).title}: the rules", self.dismiss)
        scene.shortcuts["f1"] = self.dismiss
        for key, step in (("pagedown", 1), ("wheel-down", 1), ("pageup", -1), ("wheel-up", -1)):
            scene.shortcuts[key] = partial(self._turn_to, self.number + step)
        rows = Rect(44, 140, 316, 860).rows(max(15, len(self.pages)), 4)
        for number, (each, row) in enumerate(zip(self.pages, rows, strict=False)):
            turn = Command(each.title, partial(self._turn_to, number), key=f"page:{number}")
            list_row(scene, turn, row, chosen=number == self.number)
        page = self.pages[self.number]
        scene.text(page.title, (_PAGE.x, _PAGE.y + 26), theme.HEADING, bold=True, width=_PAGE.w)
        draw_prose(scene, page.text, _PAGE.inset(0, 36).moved(0, 36), theme.BODY + 2)
        y = _PICTURE.y
        for picture, (_, _, w, h) in self._pictures:
            scale = min(_PICTURE.w / w, (_PICTURE.bottom - y) / h)
            frame = Rect(_PICTURE.centre[0] - w * scale / 2, y, w * scale, h * scale)
            scene.draw(picture, frame)
            y = frame.bottom + 24
        table = table_class(self.name)
        scene.text(table.credit, (60, 1024), theme.SMALL, theme.MUTED, width=1800)
        scene.text(table.small_print, (60, 1054), theme.SMALL, theme.AMBER, width=1800)


class _Model:
    """A screen that lets a table pose for a picture: its controls work, and nothing is played."""

    now = 0.0
    can_act = True
    waiting_for = None

    def __init__(self) -> None:
        self.memory = TableMemory()

    def commands(self, player: str | None = None) -> Sequence[Command]:
        return ()

    def may_interject(self, player: str) -> bool:
        return False

    def hand_over(self, player: str) -> None:
        return None

    def act(self, *events: Event) -> None:
        pass

    def explain(self, text: str) -> None:
        pass

    def refuse(self, reason: str) -> None:
        pass

    def focus_on(self, key: str) -> None:
        pass

    def show(self, sheet: Sheet) -> None:
        pass

    def sound(self, name: str) -> None:
        pass


def _pictures(page: Page, settings: Settings) -> list[tuple[Art, Rect]]:
    match = page.position.match()
    table = table_for(
        match, match.history.current, match.to_move or ONLOOKER, None if page.press is None else _Model()
    )

    def drawn() -> Scene:
        scene = Scene(replace(settings, tabletop=False))
        table.draw(scene)
        table.draw_menus(scene)
        return scene

    for key in page.press or ():
        drawn().controls[key].act()
    stamps, crops = tuple(drawn().stamps), [Rect(*crop) for crop in (page.crop, page.below) if crop]
    return [(Art(paint_excerpt, (stamps, crop)), crop) for crop in crops]
