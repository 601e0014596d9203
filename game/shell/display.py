"""Puts scenes in the window: the still part as one picture, and what moves as sprites above it."""

from math import inf

from arcade import ArcadeContext
from arcade.gl import geometry

from game.shell.atlas import Atlas
from game.shell.sheet import Sheet
from game.ui.art import Size
from game.ui.background_painter import BackgroundPainter
from game.ui.geometry import letterbox
from game.ui.pictures import CACHED_CANVASES, PictureKey
from game.ui.scene import Scene

_ART_SECONDS = 0.003
"""A frame's allowance for new art."""
_ACROSS, _DOWN = 2, 3
"""The atlas's size, in windows."""


class Display:
    def __init__(self, context: ArcadeContext) -> None:
        self._context, self._quad = context, geometry.quad_2d_fs()
        self.patient = False
        """Whether every frame waits for all its art, and so is never a draft or stretched."""
        self._pictures = BackgroundPainter(0)
        self.atlas: Atlas | None = None
        self.sheet: Sheet | None = None
        self._untidy = False
        self._expected: list[PictureKey] = []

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
        if (outdated := self._pictures.collect()) and self.sheet:
            self.sheet.outdate(outdated)
        return bool(outdated)

    def show(self, scene: Scene, window: Size, *, resizing: bool = False) -> None:
        """While the window is `resizing`, the picture keeps its old size and is stretched."""
        context, area, light = self._context, letterbox(*window), scene.settings.light_theme
        size, sheet = (max(1, int(area.w)), max(1, int(area.h))), self.sheet
        if not sheet or sheet.light != light or (sheet.size != size and (self.patient or not resizing)):
            sheet = self.sheet = self._new_sheet(size, light)
        self._pictures.allow(inf if self.patient else _ART_SECONDS)
        sheet.draw_still(scene.stamps)
        self._untidy = True

        context.screen.use()
        if size != window:
            self._aim(0, 0, *window)
            context.screen.clear(color=(0, 0, 0, 255))
        self._aim(int(area.x), window[1] - int(area.bottom), *size)
        sheet.still.filter = (context.NEAREST if sheet.size == size else context.LINEAR,) * 2
        sheet.still.use(0)
        with context.enabled_only():
            self._quad.render(context.utility_textured_quad_program)
        sheet.draw_movers(scene.movers)

    def prepare(self, scene: Scene | None = None) -> None:
        """Once a frame is out: start on the art that it lacked, and on that of a scene to come."""
        ahead = self.sheet.lacking(scene) if self.sheet and scene else []
        self._expected += ahead
        self._pictures.begin(ahead)

    def tidy(self) -> None:
        """While nobody waits, make room in the atlas and load what was prepared, so that no frame need."""
        if self._untidy and self.atlas and self.sheet and self.atlas.crowded:
            self.atlas.empty()
            self.atlas.load(self.sheet.images())
        if self.atlas and not self.atlas.crowded:
            self.atlas.load(self._pictures.at_hand(self._expected))
        self._expected = []
        self._untidy = False

    def close(self) -> None:
        """Forget everything. A later scene starts afresh."""
        self._pictures.close()
        self._pictures, self.atlas, self.sheet = BackgroundPainter(0), None, None

    def _new_sheet(self, size: Size, light: bool) -> Sheet:
        self._pictures.drafts.clear()
        self._pictures.room = CACHED_CANVASES * size[0] * size[1]
        # A new atlas takes several frames' time, so one that is roughly right is kept.
        if not self.atlas or not 0.75 <= self.atlas.size[0] / (_ACROSS * size[0]) <= 1.5:
            self.atlas = Atlas(self._context, (_ACROSS * size[0], _DOWN * size[1]))
        return Sheet(self._context, size, light, self._pictures, self.atlas)

    def _aim(self, *pixels: int) -> None:
        """Arcade multiplies the window's viewport by the monitor's scale, and rounds down."""
        ratio = self._context.window.get_pixel_ratio()
        self._context.screen.viewport = tuple((each + 0.5) / ratio for each in pixels)
