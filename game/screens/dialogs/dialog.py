"""What every dialog has: a card, a title, and a way to cancel."""

from collections.abc import Sequence

from game.screens.layer import Layer, Program
from game.ui import theme
from game.ui.fonts import text_width
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene
from game.ui.widgets import ICON_BUTTON, Command, banner, button, card, icon_button, keys_only

ANSWERS_HEIGHT = 56
_GAP = 8


class Dialog(Layer):
    """A card in the middle of the canvas. It faces the same way as the layer under it."""

    asks = True
    """If not, it has no answers, and a cross in its corner closes it."""

    def __init__(self, app: Program, title: str) -> None:
        super().__init__(app)
        self.title = title
        self._facing = app.top.facing

    @property
    def facing(self) -> int:
        return self._facing

    def size(self) -> tuple[float, float]:
        """The room that `fill` needs."""
        raise NotImplementedError

    def fill(self, scene: Scene, room: Rect) -> None:
        raise NotImplementedError

    def build(self, scene: Scene) -> None:
        w, h = self.size()
        whole = Rect(0, 0, w + 80, h + 136)
        turns = self.facing if whole.w < CANVAS.h else 0
        with scene.within(
            Rect.around(CANVAS.centre, *(whole[:1:-1] if turns else whole[2:])), quarter_turns=turns
        ):
            card(scene, whole, theme.OUTLINE)
            banner(scene, whole._replace(h=80))
            scene.text(self.title, (40, 42), theme.LARGE, bold=True, width=w - 48 * (not self.asks))
            self.fill(scene, Rect(40, 104, w, h))
            if not self.asks:
                close = self.cancel("Close")._replace(icon="close")
                icon_button(scene, close, Rect.around((whole.right - 44, 42), ICON_BUTTON))

    def cancel(self, label: str = "Cancel", *, primary: bool = False) -> Command:
        return Command(label, self.dismiss, shortcuts=("escape",), key="close", primary=primary)


def draw_answers(scene: Scene, commands: Sequence[Command], room: Rect) -> None:
    """Along the foot of the room, from its right, each as wide as its words."""
    keys_only(scene, *(command for command in commands if command.refusal))
    shown = [command._replace(icon="") for command in commands if not command.refusal]
    widths = [max(144, text_width(command.label, theme.BODY, True) + 56) + _GAP for command in shown]
    squeeze, right = min(1, (room.w + _GAP) / sum(widths)), room.right
    for command, width in zip(shown, widths, strict=True):
        right -= width * squeeze
        place = Rect(right + _GAP, room.bottom - ANSWERS_HEIGHT, width * squeeze - _GAP, ANSWERS_HEIGHT)
        button(scene, command, place)
