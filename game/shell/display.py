"""Puts scenes in the window: the still part as one picture, and what moves as sprites above it."""

from math import inf

from arcade import ArcadeContext
from arcade.gl import geometry

from game.shell.sheet import Sheet
from game.ui.art import Size
from game.ui.background_painter import BackgroundPainter
from game.ui.geometry import letterbox
from game.ui.pictures import CACHED_CANVASES
from game.ui.scene import Scene

_ART_SECONDS = 0.003
"""A frame's allowance for new art."""


class Display:
    def __init__(self, context: ArcadeContext) -> None:
        self._context, self._quad = context, geometry.quad_2d_fs()
        self.patient = False
        """Whether every frame waits for all its art, and so is never a draft or stretched."""
        self._pictures = BackgroundPainter(0)
        self.sheet: Sheet | None = None

    @property
    def busy(self) -> bool:
        """Whether art is being painted for a later frame."""
        return self._pictures.busy

    @property
    def unfinished(self) -> bool:
        """Whether some of that art is missing from the frame that is shown."""
        return bool(self._pictures.drafts)

    def collect(self) -> bool:
        """Take in such art, and tell whether the same scene would now look better."""
        return self.sheet is not None and self.sheet.take(self._pictures.collect())

    def show(self, scene: Scene, window: Size, *, resizing: bool = False) -> None:
        """While the window is `resizing`, the picture keeps its old size and is stretched."""
        context, area, light = self._context, letterbox(*window), scene.settings.light_theme
        size, sheet = (max(1, int(area.w)), max(1, int(area.h))), self.sheet
        if not sheet or sheet.light != light or (sheet.size != size and (self.patient or not resizing)):
            self._drop_sheet()
            self._pictures.drafts.clear()
            self._pictures.room = CACHED_CANVASES * size[0] * size[1]
            sheet = self.sheet = Sheet(context, size, light, self._pictures)
        self._pictures.allow(inf if self.patient else _ART_SECONDS)
        sheet.lay_out(scene)

        context.screen.use()
        if size != window:
            self._aim(0, 0, *window)
            context.screen.clear(color=(0, 0, 0, 255))
        self._aim(int(area.x), window[1] - int(area.bottom), *size)
        sheet.still.filter = (context.NEAREST if sheet.size == size else context.LINEAR,) * 2
        sheet.still.use(0)
        with context.enabled_only():
            self._quad.render(context.utility_textured_quad_program)
        sheet.draw_movers()

    def prepare(self, scene: Scene | None = None) -> None:
        """Once a frame is out: start on the art that it lacked, and on that of a scene to come."""
        if self.sheet:
            self._pictures.begin(self.sheet.lacking(scene) if scene else ())

    def tidy(self) -> None:
        if self.sheet:
            self.sheet.tidy()
            self._context.gc()

    def close(self) -> None:
        """Forget everything. A later scene starts afresh."""
        self._drop_sheet()
        self._pictures.close()
        self._pictures = BackgroundPainter(0)

    def _drop_sheet(self) -> None:
        if self.sheet:
            self.sheet.close()
        self.sheet = None

    def _aim(self, *pixels: int) -> None:
        """Arcade multiplies the window's viewport by the monitor's scale, and rounds down."""
        ratio = self._context.window.get_pixel_ratio()
        self._context.screen.viewport = tuple((each + 0.5) / ratio for each in pixels)  # type: ignore[assignment]
