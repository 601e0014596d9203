"""The question before a grave action. It marks the place, and keeps to one side of the board."""

from typing import Any

from engine.core.events import Event
from game.screens.layer import Layer, Program
from game.tables.table import Caution, Table
from game.ui import theme
from game.ui.art import LINE_HEIGHT, halo
from game.ui.fonts import wrapped
from game.ui.geometry import CANVAS, Rect
from game.ui.placing import clearest
from game.ui.scene import Action, Control, Scene
from game.ui.widgets import Command, button_row, card

_WIDTH, _MARGIN, _BUTTONS = 400, 24, 56
_RING, _GLOW = 76, 16
_PULL = 20
_GOLD = theme.pair(0xFFC857, 0xF08A00)


class CautionCard(Layer):
    dims = False

    def __init__(self, app: Program, table: Table[Any], event: Event, caution: Caution, go: Action) -> None:
        super().__init__(app)
        self.event, self._caution = event, caution
        self._go = Command(caution.answer, go, key="confirm", primary=True)
        end = table.facing_of(event.actor)
        self._facing = end if app.settings.tabletop else 0
        table.draw(drawn := Scene(app.settings))
        self._marks = [Rect.around(point, _RING) for point in table.course(drawn, event, table.state)[-1:]]
        words = _height(caution.question, theme.LARGE, bold=True) + _height(caution.consequence, theme.BODY)
        self._whole = Rect(0, 0, _WIDTH, words + 8 + _BUTTONS + 3 * _MARGIN)
        self._place = self._clearest_place(drawn, table.stage, end)

    @property
    def facing(self) -> int:
        return self._facing

    def _clearest_place(self, drawn: Scene, stage: Rect, end: int) -> Rect:
        """Near the mark, and at the player's own end of a table that has ends."""
        x, y = (self._marks[0] if self._marks else CANVAS).centre
        x = {1: stage.x, 3: stage.right}.get(end, x)
        size = (self._whole.h, _WIDTH) if self._facing % 2 else (_WIDTH, self._whole.h)
        room = Scene(lit=[stage, *drawn.to_read])
        marks = [mark.inset(-_GLOW) for mark in self._marks]
        return clearest(room, [Rect.around((x, y), *size)], marks, _PULL)[1]

    def build(self, scene: Scene) -> None:
        scene.seize(self.dismiss)
        for mark in self._marks:
            scene.draw(halo(_GOLD, _GLOW, _RING / 2), mark.inset(-_GLOW))
            scene.keep_clear(mark)
        with scene.within(self._place, quarter_turns=self._facing):
            scene.control(
                Control("caution", self._whole, lambda: None, "", focusable=False, label="Question")
            )
            card(scene, self._whole, theme.AMBER)
            room = self._whole.inset(_MARGIN)
            end = scene.paragraph(self._caution.question, room, theme.LARGE, bold=True)
            scene.paragraph(self._caution.consequence, room._replace(y=end + 8), colour=theme.MUTED)
            cancel = Command("Cancel", self.dismiss, shortcuts=("escape",), key="close")
            row = room._replace(y=room.bottom - _BUTTONS, h=_BUTTONS)
            button_row(scene, [cancel, self.closing(self._go)], row, gap=8)


def _height(text: str, size: float, *, bold: bool = False) -> float:
    return len(wrapped(text, size, _WIDTH - 2 * _MARGIN, bold)) * size * LINE_HEIGHT
