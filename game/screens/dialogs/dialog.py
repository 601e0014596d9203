"""What every dialog has: a card, a title, and a way to cancel."""

from game.screens.layer import Layer, Program
from game.ui import theme
from game.ui.geometry import CANVAS, Rect
from game.ui.scene import Scene
from game.ui.widgets import Command, banner, card


class Dialog(Layer):
    """A card in the middle of the canvas. It faces the same way as the layer under it."""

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
            scene.text(self.title, (40, 42), theme.LARGE + 3, bold=True, width=w)
            self.fill(scene, Rect(40, 100, w, h))

    def cancel(self, label: str = "Cancel", *, primary: bool = False) -> Command:
        return Command(label, self.dismiss, shortcuts=("escape",), key="close", primary=primary)
